package roster

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/score"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// Sheet is where people are chosen, added, renamed, merged and removed.
type Sheet struct {
	*app.Env
	Title string
	// Solitaire also lists the seat that nobody named, which is how its records get a name.
	Solitaire bool
	// Current, if set, says who is marked.
	Current func() game.ID
	Choose  func(score.Person)
	// Changed is called when anyone is renamed, merged or removed, or that is undone.
	Changed func()
	// Above, if set, makes something to show over the list.
	Above func() fyne.CanvasObject
}

// Open shows the sheet.
func (r Sheet) Open() {
	choose := func(p score.Person) { r.CloseSheet(); r.Choose(p) }
	entry, problem, submit := NameField("", words.L("A new player's name"), func(name string) error {
		choose(r.Store.PersonNamed(name))
		return nil
	})
	people, list := r.Store.People(), kit.Column()
	listed := people.Present()
	if unnamed := people.Unnamed(); r.Solitaire && unnamed.Present() {
		listed = append([]score.Person{unnamed}, listed...)
	}
	for _, p := range listed {
		pick := kit.NewButton(shown(p.Name), func() { choose(p) })
		merge, remove := kit.NewButton(words.L("Merge"), func() { r.merge(p) }), kit.NewButton(words.L("Remove"), func() { r.remove(p) })
		pick.SetChosen(r.Current != nil && p.ID == people.Find(r.Current()).ID)
		merge.SetEnabled(len(r.others(p)) > 0)
		remove.SetEnabled(p.Name != "")
		list.Objects = append(list.Objects, kit.Row(kit.Grow(pick), kit.NewButton(words.L("Rename"), func() { r.rename(p) }), merge, remove))
	}
	list.Objects = append(list.Objects, r.undoable(people)...)
	body := kit.Column(kit.Grow(kit.NewScroller(list)), kit.Row(kit.Grow(entry), kit.NewButton(words.L("Add"), submit)), problem)
	height := float32(520)
	if r.Above != nil {
		height = 600
		body.Objects = append([]fyne.CanvasObject{r.Above(), kit.Rule()}, body.Objects...)
	}
	r.OpenSheet(kit.Sheet{Title: r.Title, Height: height, Width: 720, Focus: entry, Body: body})
}

func shown(name string) string { return words.Clip(words.Window().Person(name)) }

func (r Sheet) others(p score.Person) []score.Person {
	return slices.DeleteFunc(r.Store.People().Present(), func(other score.Person) bool { return other.ID == p.ID })
}

// undoable lists who has been merged or removed, each with the way back.
func (r Sheet) undoable(people score.People) (rows []fyne.CanvasObject) {
	row := func(text, action, name string, undo func() ([]score.Identity, error)) {
		rows = append(rows, kit.Row(kit.Grow(kit.NewText(text, kit.Style{Ink: kit.Faint, Lines: 1})), kit.NewButton(action, func() {
			if changed, err := undo(); err != nil {
				r.Explain(fmt.Sprintf(words.L("Someone else is called %s now. Rename them first."), shown(name)))
			} else {
				r.save(changed)
			}
		})))
	}
	for _, p := range people.Present() {
		for _, m := range slices.CompactFunc(slices.Clone(p.Merged), func(a, b score.Identity) bool { return score.SameName(a.Name, b.Name) }) {
			row(fmt.Sprintf(words.L("%s was merged into %s"), shown(m.Name), shown(p.Name)), words.L("Separate"), m.Name,
				func() ([]score.Identity, error) { return r.Store.People().Separate(m) })
		}
	}
	for _, p := range people.Removed() {
		row(fmt.Sprintf(words.L("%s was removed"), shown(p.Name)), words.L("Put back"), p.Name,
			func() ([]score.Identity, error) { return r.Store.People().PutBack(p.ID) })
	}
	if len(rows) > 0 {
		rows = append([]fyne.CanvasObject{kit.Rule()}, rows...)
	}
	return rows
}

// save keeps a change, and goes back to the list.
func (r Sheet) save(changed []score.Identity) {
	r.Store.SavePeople(changed...)
	r.Changed()
	r.Open()
}

// NameField is an entry for a name, and a line that says why one is refused.
func NameField(text, placeholder string, accept func(name string) error) (entry *kit.Entry, problem *kit.Text, submit func()) {
	entry, problem = kit.NewEntry(text, placeholder), kit.NewText("", kit.Style{Size: 12.5, Ink: kit.Bad, Lines: 1})
	submit = func() {
		name, err := score.CleanName(entry.Text)
		if err == nil {
			err = accept(name)
		}
		if err != nil {
			problem.Set(words.Window().Problem(err))
		}
	}
	entry.OnSubmitted = func(string) { submit() }
	return entry, problem, submit
}

func (r Sheet) rename(p score.Person) {
	entry, problem, submit := NameField(p.Name, "", func(name string) error {
		changed, err := r.Store.People().Rename(p.ID, name)
		if err == nil {
			r.save(changed)
		}
		return err
	})
	r.OpenSheet(kit.Sheet{Title: words.L("Rename"), Body: kit.Column(entry, problem), Focus: entry, Close: words.L("Cancel"),
		Buttons: []*kit.Button{kit.NewPrimary(words.L("Rename"), submit)}})
}

func (r Sheet) merge(p score.Person) {
	var others []fyne.CanvasObject
	for _, other := range r.others(p) {
		others = append(others, kit.NewButton(other.Name, func() {
			r.save(r.Store.People().Merge(p.ID, other.ID))
			r.Mention("merged", fmt.Sprintf(words.L("%s was merged into %s"), shown(p.Name), shown(other.Name)))
		}))
	}
	about := words.L("Who is the same person as %s? Their games and progress are joined under the name that you choose here. You can separate them again.")
	r.OpenSheet(kit.Sheet{Title: words.L("Merge two players"), Height: min(520, 230+42*float32((len(others)+1)/2)), Width: 580, Close: words.L("Cancel"),
		Body: kit.Column(kit.Body(fmt.Sprintf(about, shown(p.Name))), kit.Grow(kit.NewScroller(kit.Column(kit.Grid(2, others...)))))})
}

func (r Sheet) remove(p score.Person) {
	r.Ask(words.L("Remove this player?"), fmt.Sprintf(words.L("%s leaves every list and the standings. The games are kept, and the player can be put back."), p.Name),
		words.L("Remove"), func() { r.save(r.Store.People().Remove(p.ID)) })
}
