package tr

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
)

//go:embed ja/*.toml
var pages embed.FS

var japanese = sync.OnceValue(func() *phrasebook {
	translations := map[string]string{}
	names, _ := fs.Glob(pages, "ja/*.toml") // the pattern is well formed
	for _, name := range names {
		if _, err := toml.DecodeFS(pages, name, &translations); err != nil {
			panic(fmt.Sprintf("the embedded %s: %v", name, err))
		}
	}
	return newPhrasebook(translations)
})

// A phrasebook holds the translations of English texts and formats.
type phrasebook struct {
	translations map[string]string
	// patterns has the wordiest first, since "move %d: %w" says more than "%s: %w".
	patterns []pattern
}

// A pattern recognises what a format prints.
type pattern struct {
	format string
	// words are the format's fixed parts. Looking for them is much quicker than matching.
	words []string
	match *regexp.Regexp
	// translation takes every argument as a string.
	translation string
}

// verb matches a formatting verb, with its argument index and its letter.
var verb = regexp.MustCompile(`%[-+#]?[0-9]*(?:\.[0-9]+)?(\[[0-9]+\])?([a-z])`)

// printed gives the text that each verb can print. A string has no colon and
// space in it, so that it never swallows the context of a wrapped error.
var printed = map[string]string{
	"d": `(-?[0-9][0-9,]*)`, "g": `([0-9.]+)`, "f": `([0-9.]+)`, "c": `(.)`, "q": `("(?:[^"\\]|\\.)*"|'.+?')`,
	"s": `((?:[^:]|:[^ ])+?)`, "v": `(.+)`, "w": `(.+)`,
}

func newPhrasebook(translations map[string]string) *phrasebook {
	book := &phrasebook{translations: translations}
	for format, translation := range translations {
		if verb.MatchString(format) {
			book.patterns = append(book.patterns, newPattern(format, translation))
		}
	}
	wordiness := func(p pattern) int { return len(strings.Join(p.words, "")) }
	slices.SortFunc(book.patterns, func(a, b pattern) int { return cmp.Or(wordiness(b)-wordiness(a), cmp.Compare(a.format, b.format)) })
	return book
}

func newPattern(format, translation string) pattern {
	words := verb.Split(format, -1)
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, "%%", "%")
	}
	expression := "(?s)^" + regexp.QuoteMeta(words[0])
	for i, found := range verb.FindAllStringSubmatch(format, -1) {
		expression += printed[found[2]] + regexp.QuoteMeta(words[i+1])
	}
	return pattern{format, words, regexp.MustCompile(expression + "$"), verb.ReplaceAllString(translation, "%${1}s")}
}

var shogiSquare = regexp.MustCompile(`^[1-9][a-i]$`)

// translate finds the format that printed text, and fills its translation with the translated arguments.
func (b *phrasebook) translate(text string) string {
	if translation, ok := b.translations[text]; ok {
		return translation
	}
	if shogiSquare.MatchString(text) {
		return string([]rune{'０' + rune(text[0]-'0'), []rune("一二三四五六七八九")[text[1]-'a']})
	}
	for _, p := range b.patterns {
		if slices.ContainsFunc(p.words, func(word string) bool { return !strings.Contains(text, word) }) {
			continue
		}
		if found := p.match.FindStringSubmatch(text); found != nil {
			args := make([]any, len(found)-1)
			for i, arg := range found[1:] {
				args[i] = b.translate(arg)
			}
			return fmt.Sprintf(p.translation, args...)
		}
	}
	return text
}
