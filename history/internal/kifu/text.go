// Package kifu holds what the formats of shogi records (棋譜) share: their two
// encodings, their ways of ending a game, and a [Builder] for the tree.
package kifu

import (
	"bytes"
	"iter"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"
)

// Decode returns the text of a record. Valid UTF-8 is UTF-8, and the rest is Shift_JIS.
func Decode(data []byte) string {
	if !utf8.Valid(data) {
		data, _ = japanese.ShiftJIS.NewDecoder().Bytes(data) // it replaces what it cannot read, and never fails
	}
	return string(bytes.TrimPrefix(data, []byte("\uFEFF")))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// lines yields each line that is not blank, with its number and without its indentation.
func lines(text string) iter.Seq2[int, string] {
	const endOfFile = "\x1a" // left by DOS editors
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(lineEnds.Replace(strings.TrimSuffix(text, endOfFile)), "\n") {
			number++
			if line = strings.TrimLeftFunc(line, unicode.IsSpace); line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// Shows reports whether one of the first lines of a text, comments aside, starts as a format's lines do.
func Shows(text string, signature *regexp.Regexp) bool {
	const enoughLines, enoughBytes = 2 * maxHeaders, 200
	seen := 0
	for _, line := range lines(text) {
		if strings.ContainsAny(line[:1], "#*'") {
			continue
		}
		if signature.MatchString(strings.Join(strings.Fields(line[:min(len(line), enoughBytes)]), " ")) {
			return true
		}
		if seen++; seen == enoughLines {
			break
		}
	}
	return false
}

// OneLine makes a text safe for a field, by turning whatever any program might take for a line break into a space.
func OneLine(text string) string {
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
	for line := range strings.SplitSeq(lineEnds.Replace(comment), "\n") {
		safe = append(safe, OneLine(line))
	}
	return safe
}
