// Package tr puts the window's words into the user's language.
//
// English is the key. The window's own text goes through [T], with its format
// and arguments. The packages below the window know only English, so what they
// say arrives finished and goes through [Text], which finds its format again.
// Users' own text goes through neither.
package tr

import (
	"slices"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// Language is a choice of language, as settings store it.
type Language string

// The choices.
const (
	System   Language = ""
	English  Language = "en"
	Japanese Language = "ja"
)

var inJapanese atomic.Bool

// Use makes a language the current one.
func Use(l Language) { inJapanese.Store(l == Japanese || l == System && systemPrefersJapanese()) }

// Current returns [English] or [Japanese].
func Current() Language {
	if inJapanese.Load() {
		return Japanese
	}
	return English
}

func systemPrefersJapanese() bool {
	locales, _ := locale.GetLocales() // a system that will not say gets English
	_, index := language.MatchStrings(language.NewMatcher([]language.Tag{language.English, language.Japanese}), locales...)
	return index == 1
}

// printer groups the digits of large numbers, as both languages do, and knows the English singulars.
var printer = func() *message.Printer {
	singulars := catalog.NewBuilder()
	for many, one := range map[string]string{"%d moves": "%d move", "%d nodes": "%d node"} {
		_ = singulars.Set(language.English, many, plural.Selectf(1, "%d", plural.One, one, plural.Other, many)) // constants that the tests use
	}
	return message.NewPrinter(language.English, message.Catalog(singulars))
}()

// T translates a format and fills it in. Errors among the arguments are translated too.
func T(format string, args ...any) string {
	if inJapanese.Load() {
		if translation, ok := japanese().translations[format]; ok {
			format = translation
		}
		args = slices.Clone(args)
		for i, arg := range args {
			if err, ok := arg.(error); ok {
				args[i] = Text(err.Error())
			}
		}
	}
	return printer.Sprintf(format, args...)
}

// Text translates finished English text. What it does not know, it leaves as it is.
func Text(english string) string {
	if inJapanese.Load() {
		return japanese().translate(english)
	}
	return english
}

// Error returns an error as a sentence for the user.
func Error(err error) string { return Capital(Text(err.Error())) }

// Capital gives English text a capital, unless it starts with a cell's name such as "b2".
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if second, _ := utf8.DecodeRuneInString(text[size:]); text == "" || unicode.IsDigit(second) || inJapanese.Load() {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// List translates English text that is a list with commas, an item at a time.
func List(english string) string {
	items := strings.Split(english, ", ")
	for i, item := range items {
		items[i] = Text(item)
	}
	return strings.Join(items, T(", "))
}

// Sentences translates whole sentences and runs them together, leaving out empty ones.
func Sentences(sentences ...string) (paragraph string) {
	for _, sentence := range sentences {
		if paragraph != "" && sentence != "" && !inJapanese.Load() {
			paragraph += " "
		}
		paragraph += Text(sentence)
	}
	return paragraph
}
