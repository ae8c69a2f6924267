package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

func materialName[T ~string](material T) string {
	return map[string]string{
		"walnut": words.L("Walnut"), "cherry": words.L("Cherry"), "ebony": words.L("Ebony"),
		"green": words.L("Green"), "blue": words.L("Blue"), "wine": words.L("Wine"), "slate": words.L("Slate"),
		"ocean": words.L("Ocean"), "ember": words.L("Ember"), "jade": words.L("Jade"), "carnival": words.L("Carnival"),
	}[string(material)]
}

// swatches offers materials as pictures.
func swatches[T ~string](sh *shell, all []T, chosen T, set func(*theme.Look, T), paint func(*theme.Painting, T)) fyne.CanvasObject {
	if materialName(chosen) == "" {
		chosen = all[0]
	}
	return kit.Tall(57, kit.NewChoice(all, chosen, func(material T) *kit.Button {
		picture := kit.NewPicture(sh.Env, "swatch "+string(material), func(p *theme.Painting, _ theme.Look) { paint(p, material) })
		return kit.NewTile(picture, materialName(material), nil)
	}, func(material T) { sh.Adjust(func(s *app.Settings) { set(&s.Look, material) }) }).Fill(4))
}

func paintWood(p *theme.Painting, w theme.Wood) {
	size := p.Size()
	dark, pale := w.Timbers()
	p.Wood(theme.Slab{Shape: theme.Box(size.Mul(0.5), size.X, size.Y, 5), Timber: dark, Grain: theme.Grain(size, 0.1, 30), Bevel: 3})
	p.Wood(theme.Slab{Shape: theme.Box(size.Mul(0.5), size.X/2, size.Y-12, 4), Timber: pale, Grain: theme.Grain(size, 1.5, 30), Bevel: 1})
}

func paintMarbles(p *theme.Painting, set theme.MarbleSet) {
	size := p.Size()
	radius := min(size.Y*0.38, size.X/7.5)
	for i := range 3 {
		p.Marble(set.Glass(i), theme.Pt(size.X/2+float64(i-1)*radius*2.2, size.Y*0.44), radius, 0)
	}
}

// settings shows the settings, which take effect at once.
func (sh *shell) settings() { sh.OpenSheet(sh.settingsSheet(false)) }

// settingsSheet begins with the keyboard on the language if that is what has just been chosen.
func (sh *shell) settingsSheet(atLanguage bool) kit.Sheet {
	const width = 500
	now := sh.Settings()
	speeds := map[app.Speed]string{app.Off: words.L("Off"), app.Slow: words.L("Slow"), app.Normal: words.L("Normal"), app.Fast: words.L("Fast")}
	either := func(chosen bool, no, yes string, set func(*app.Settings, bool)) fyne.CanvasObject {
		return kit.NewChoice([]bool{false, true}, chosen, kit.Labelled(func(on bool) string { return map[bool]string{false: no, true: yes}[on] }),
			func(on bool) { sh.Adjust(func(s *app.Settings) { set(s, on) }) }).Row()
	}
	var focus fyne.Focusable
	languages := kit.NewChoice(append([]words.Language{""}, words.Languages()...), now.Language, func(l words.Language) *kit.Button {
		b := kit.NewButton(cmp.Or(l.Name(), words.L("System")), nil)
		if atLanguage && l == now.Language {
			focus = b
		}
		return b
	}, func(l words.Language) {
		sh.Remember(func(s *app.Settings) { s.Language = l })
		sh.speak()
		sh.OpenSheet(sh.settingsSheet(true))
	})
	data := kit.Grid(2, kit.NewButton(words.L("Back up…"), sh.backUp), kit.NewButton(words.L("Restore…"), func() { sh.askForBackup("") }))
	return kit.Sheet{Title: words.L("Settings"), Width: 700, Focus: focus, Body: kit.Spaced(6,
		kit.Field(words.L("Language"), width, languages.Row()),
		kit.Field(words.L("Wood"), width, swatches(sh, theme.Woods(), now.Look.Wood, func(l *theme.Look, w theme.Wood) { l.Wood = w }, paintWood)),
		kit.Field(words.L("Felt"), width, swatches(sh, theme.Felts(), now.Look.Felt, func(l *theme.Look, f theme.Felt) { l.Felt = f }, (*theme.Painting).Felt)),
		kit.Field(words.L("Solitaire marbles"), width, swatches(sh, theme.MarbleSets(), now.Look.Marbles, func(l *theme.Look, m theme.MarbleSet) { l.Marbles = m }, paintMarbles)),
		kit.Field(words.L("Panels"), width, either(now.Light, words.L("Dark"), words.L("Light"), func(s *app.Settings, on bool) { s.Light = on })),
		kit.Field(words.L("Text"), width, either(now.LargeText, words.L("Normal"), words.L("Large"), func(s *app.Settings, on bool) { s.LargeText = on })),
		kit.Field(words.L("Animation"), width, kit.NewChoice([]app.Speed{app.Off, app.Slow, app.Normal, app.Fast}, now.Speed,
			kit.Labelled(func(s app.Speed) string { return speeds[s] }),
			func(speed app.Speed) { sh.Remember(func(s *app.Settings) { s.Speed = speed }) }).Row()),
		kit.Field(words.L("Sound"), width, kit.NewSwitch(!now.Mute, func(on bool) {
			sh.Remember(func(s *app.Settings) { s.Mute = !on })
			sh.Sound(sound.Place)
		}).Row()),
		kit.Field(words.L("Games and players"), width, data))}
}
