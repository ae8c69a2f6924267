package phone

import (
	_ "embed"
	"html/template"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"marbles/ui/internal/words"
)

var (
	//go:embed page/page.html
	markup string
	//go:embed page/page.css
	style []byte
	//go:embed page/page.js
	script []byte
)

var templates = sync.OnceValue(func() *template.Template {
	tenths := func(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }
	// The oldest trail must still show.
	fade := func(fresh float64) string { return tenths(0.3 + 0.7*fresh) }
	// Space between tags would only be nodes for the script to compare.
	tight := regexp.MustCompile(`\r?\n\s*`).ReplaceAllString(markup, "")
	return template.Must(template.New("").Funcs(template.FuncMap{"n": tenths, "fade": fade}).Parse(tight))
})

// oneLine keeps a name with a line break from ending an event.
var oneLine = strings.NewReplacer("\r", " ", "\n", " ")

func render[T *view | frame](name string, data T) string {
	var out strings.Builder
	if err := templates().ExecuteTemplate(&out, name, data); err != nil {
		panic(err) // the template is built in, and tests render every part of it
	}
	return oneLine.Replace(out.String())
}

// frame is the page around the view.
type frame struct {
	View           *view
	Language       words.Language
	Colours        []string
	Lost, NoScript string
}

func frameOf(art Art, v *view, l *words.Localizer) frame {
	return frame{View: v, Language: l.Language(), Colours: art.Colours(),
		Lost:     l.L("Reconnecting… If this stays, scan the code on the big screen again, or check the Wi-Fi."),
		NoScript: l.L("This page needs JavaScript. Switch it on in the browser's settings.")}
}
