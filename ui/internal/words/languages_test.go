package words

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2/lang"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/resources"
)

// texts maps every text that the source hands to lang to whether it has plural forms.
func texts(t *testing.T) map[string]bool {
	found, files := map[string]bool{}, token.NewFileSet()
	require.NoError(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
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
		if f, ok := call.Fun.(*ast.SelectorExpr); ok && fmt.Sprint(f.X) == "lang" {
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
	for _, language := range []string{"de", "fr", "es", "en"} {
		data, err := resources.Translations.ReadFile("translations/" + language + ".json")
		require.NoError(t, err)
		var file map[string]json.RawMessage
		require.NoError(t, json.Unmarshal(data, &file))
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

func TestALanguageWeLackGetsEnglish(t *testing.T) {
	require.NoError(t, Load("de"))
	assert.Equal(t, "2 Züge", Moves(2))
	require.NoError(t, Load("sv"))
	assert.Equal(t, "1 move", Moves(1))
	assert.Equal(t, "Cancel", lang.L("Cancel"))
}
