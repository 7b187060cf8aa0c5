package tr

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	// prose matches a capitalised word, or two words in a row.
	prose = regexp.MustCompile(`^[A-Z][a-z]+\b|[A-Za-z]{2},? [a-z%]|%[a-z],? [a-z]{2}`)
	// unseen matches the code whose words never reach the window: commands, protocols, drawings and tests.
	unseen = regexp.MustCompile(`^(cli|ai/usi|gui/internal/(art|tr|credits|packaging))/|^gui/gui\.go|rulestest|testdata|_test\.go$|/write\.go$`)
	// forMachines matches text that only looks like prose.
	forMachines = regexp.MustCompile(`^<|/.*/|^(Sakiyomi|English$|You wins?$|Icon\.png|Noto|Sjaak$|Thread$|Hash$|(set)?option |go |id name|position s| value |sakiyomi solution|\[evaluation|, proved)`)
)

// literals returns the strings in the source that the window is built from, each with one of its places.
func literals(t *testing.T) map[string]string {
	found, root := map[string]string{}, os.DirFS("../../..")
	err := fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || unseen.MatchString(path) {
			return err
		}
		source, err := fs.ReadFile(root, path)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, source, 0)
		if err != nil || file.Name.Name == "main" {
			return err
		}
		ast.Inspect(file, func(n ast.Node) bool {
			if text, ok := constant(n); ok {
				found[text] = path
				return false
			}
			return !forDevelopers(n)
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// constant returns the value of a string, or of a sum of strings.
func constant(n ast.Node) (string, bool) {
	switch n := n.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(n.Value)
		return text, err == nil && n.Kind == token.STRING
	case *ast.BinaryExpr:
		x, xOK := constant(n.X)
		y, yOK := constant(n.Y)
		return x + y, xOK && yOK && n.Op == token.ADD
	}
	return "", false
}

func forDevelopers(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.CallExpr:
		return slices.Contains([]string{"panic", "fyne.LogError"}, types.ExprString(n.Fun))
	case *ast.KeyValueExpr:
		return types.ExprString(n.Key) == "Keys" // the names on the keyboard
	}
	return false
}

func TestEveryTextInTheSourceHasATranslation(t *testing.T) {
	found := literals(t)
	for _, text := range slices.Sorted(maps.Keys(found)) {
		if _, ok := japanese().translations[text]; !ok && prose.MatchString(text) && !forMachines.MatchString(text) {
			t.Errorf("%s: %q", found[text], text)
		}
	}
}

func TestEveryTranslatedSentenceIsStillInTheSource(t *testing.T) {
	found := literals(t)
	for english := range japanese().translations {
		// Shorter keys may be put together at run time, as "column 4" is.
		if found[english] == "" && len(strings.Fields(english)) > 3 && !fromElsewhere(english) {
			t.Errorf("nothing says %q", english)
		}
	}
}

func fromElsewhere(english string) bool {
	page, _ := pages.ReadFile("ja/elsewhere.toml")
	return strings.Contains(string(page), strconv.Quote(english))
}
