package words

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// texts maps every text that the source has translated to whether it has plural forms.
func texts(t *testing.T) map[string]bool {
	found, files := map[string]bool{}, token.NewFileSet()
	require.NoError(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || filepath.Base(path) == "window.go" {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, name := langCall(node); name == "L" || name == "N" {
				literal, ok := call.Args[0].(*ast.BasicLit)
				require.True(t, ok, "%s: a text must be a literal, or it cannot be checked", files.Position(call.Pos()))
				text, err := strconv.Unquote(literal.Value)
				require.NoError(t, err)
				found[text] = name == "N"
			}
		}
		return nil
	}))
	return found
}

func langCall(node ast.Node) (*ast.CallExpr, string) {
	if call, ok := node.(*ast.CallExpr); ok {
		if f, ok := call.Fun.(*ast.SelectorExpr); ok {
			return call, f.Sel.Name
		}
	}
	return nil, ""
}

var verb = regexp.MustCompile(`%(?:\[(\d)])?([sd])`)

// blanks maps the number of each argument that a format uses to its verb.
func blanks(format string) map[int]string {
	used, n := map[int]string{}, 0
	for _, m := range verb.FindAllStringSubmatch(format, -1) {
		if n++; m[1] != "" {
			n = int(m[1][0] - '0')
		}
		used[n] = m[2]
	}
	return used
}

func TestEveryLanguageHasEveryTextWithTheSameBlanks(t *testing.T) {
	wanted := texts(t)
	for _, language := range Languages() {
		file, err := language.texts()
		require.NoError(t, err)
		for text := range file {
			if _, used := wanted[text]; !used {
				t.Errorf("%s has %q, which nothing uses", language, text)
			}
		}
		for text, plural := range wanted {
			var forms struct{ One, Other string }
			if plural {
				err = json.Unmarshal(file[text], &forms)
			} else {
				err = json.Unmarshal(file[text], &forms.One)
				forms.Other = forms.One
			}
			if assert.NoError(t, err, "%s lacks %q", language, text) {
				for _, form := range []string{forms.One, forms.Other} {
					assert.NotEmpty(t, form, "%s: %q", language, text)
					assert.Equal(t, blanks(text), blanks(form), "%s: %q", language, text)
				}
			}
		}
	}
}

func TestALanguageWeLackGetsEnglishWithItsOwnPlurals(t *testing.T) {
	for _, locale := range []string{"sv", "mi-NZ", "tt_RU", "oc", "ja", "zh-CN", "pt-BR", "C", "", "sr@latin"} {
		l := In(Closest(locale))
		assert.Equal(t, []string{"0 marbles", "1 marble", "2 marbles"}, []string{l.Marbles(0), l.Marbles(1), l.Marbles(2)}, locale)
	}
}

func TestTheFirstWishThatWeCanMeetIsChosen(t *testing.T) {
	assert.Equal(t, German, Closest("de-AT"))
	assert.Equal(t, Spanish, Closest("ca", "es_ES.UTF-8", "fr"))
	assert.Equal(t, English, Closest("en-GB", "de"))
}

func TestLanguagesAreSpokenSideBySide(t *testing.T) {
	german, french := In(German), In(French)
	assert.Equal(t, []string{"0 Züge", "0 coup", "2 Züge", "1000000 coups"}, []string{german.Moves(0), french.Moves(0), german.Moves(2), french.Moves(1e6)})
	assert.Equal(t, "Abbrechen", german.L("Cancel"))
}
