package translate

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
	// unseen matches the code whose words are never translated: protocols, drawings, the trainer and tests.
	unseen = regexp.MustCompile(`^(ai/usi|ai/internal/learn|rules/words|gui/internal/(art|credits|packaging))/|` +
		`^gui/gui\.go|rulestest|enginetest|testdata|_test\.go$|/write\.go$`)
	// forMachines matches text that only looks like prose.
	forMachines = regexp.MustCompile(`^<|/.*/|^(Sakiyomi|(Ctrl|Cmd)\+$|Enter$|Esc$|English$|` +
		`Icon\.png|Noto|Sjaak$|Thread$|Hash$|(set)?option |go |` +
		`id name|position s| value |sakiyomi (solution|table|proof)|\[evaluation|, proved)`)
)

// inspect visits the source that users hear from, as [ast.Inspect] does.
func inspect(t *testing.T, visit func(path string, n ast.Node) bool) {
	root := os.DirFS("../../..")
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
		ast.Inspect(file, func(n ast.Node) bool { return !forDevelopers(n) && visit(path, n) })
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// literals returns the strings in that source, each with one of its places.
func literals(t *testing.T) map[string]string {
	found := map[string]string{}
	inspect(t, func(path string, n ast.Node) bool {
		text, ok := constant(n)
		if ok {
			found[text] = path
		}
		return !ok
	})
	return found
}

func isProse(text string) bool { return prose.MatchString(text) && !forMachines.MatchString(text) }

func TestNoSentenceIsFinishedBeforeItIsTranslated(t *testing.T) {
	inspect(t, func(path string, n ast.Node) bool {
		if call, ok := n.(*ast.CallExpr); ok {
			switch types.ExprString(call.Fun) {
			case "fmt.Errorf":
				t.Errorf("%s: use words.Errorf", path)
			case "fmt.Sprintf":
				if format, _ := constant(call.Args[0]); isProse(format) {
					t.Errorf("%s: use words.Say for %q", path, format)
				}
			case "fmt.Fprint", "fmt.Fprintf", "fmt.Fprintln":
				for _, arg := range call.Args {
					if text, _ := constant(arg); isProse(text) && strings.HasPrefix(path, "cli/") {
						t.Errorf("%s: use the console's say for %q", path, text)
					}
				}
			}
		}
		return true
	})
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
	found, translations := literals(t), readPages()
	for _, text := range slices.Sorted(maps.Keys(found)) {
		if _, ok := translations[text]; !ok && isProse(text) {
			t.Errorf("%s: %q", found[text], text)
		}
	}
}

func TestEveryTranslatedSentenceIsStillInTheSource(t *testing.T) {
	found, translations := literals(t), readPages()
	for english := range translations {
		// Shorter keys may be put together at run time, as the names of endings are.
		if found[english] == "" && len(strings.Fields(english)) > 3 && !fromElsewhere(english) {
			t.Errorf("nothing says %q", english)
		}
	}
}

func fromElsewhere(english string) bool {
	page, _ := pages.ReadFile("ja/elsewhere.toml")
	return strings.Contains(string(page), strconv.Quote(english))
}
