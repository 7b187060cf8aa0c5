// Package kifu holds what the formats of shogi records (棋譜) share: their two
// encodings, their ways of ending a game, and a [Builder] for the tree.
package kifu

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"
)

// decode returns the text of a record. Valid UTF-8 is UTF-8, and the rest is Shift_JIS.
func decode(data []byte) string {
	if !utf8.Valid(data) {
		data, _ = japanese.ShiftJIS.NewDecoder().Bytes(data) // it replaces what it cannot read, and never fails
	}
	const endOfFile = "\x1a" // left by DOS editors
	return plainLineEnds(strings.TrimSuffix(strings.TrimPrefix(string(data), "\uFEFF"), endOfFile))
}

// loneReturns is kept apart from the pairs, because a replacer of single bytes is far faster.
var loneReturns = strings.NewReplacer("\r", "\n")

func plainLineEnds(text string) string {
	return loneReturns.Replace(strings.ReplaceAll(text, "\r\n", "\n"))
}

// lines yields each line that is not blank, with its number and without its indentation.
func lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(text, "\n") {
			number++
			if line = strings.TrimLeftFunc(line, unicode.IsSpace); line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// oneLine makes a text safe for a field, by turning whatever any program might take for a line break into a space.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
}

// CommentLines returns the lines of a comment, each safe to write after a comment mark.
func CommentLines(comment string) (safe []string) {
	if comment == "" {
		return nil
	}
	for line := range strings.SplitSeq(plainLineEnds(comment), "\n") {
		safe = append(safe, oneLine(line))
	}
	return safe
}
