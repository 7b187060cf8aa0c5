package kifu

import (
	"fmt"
	"strings"

	"sakiyomi/history"
	"sakiyomi/rules"
)

// Annotation returns a node's comment followed by its review and its assessment, since these formats have only comments.
func Annotation(n *history.Node, before *history.Position) string {
	var lines []string
	if n.Comment != "" {
		lines = append(lines, n.Comment)
	}
	if mark := n.Mark(); mark != history.Sound {
		words := append([]string{"[" + string(mark) + "]"}, n.Review.Explain(before, n.Move(), rules.Western)...)
		lines = append(lines, strings.Join(words, " "))
	}
	if a := n.Assessment; a != nil && n.Review != nil {
		text := fmt.Sprintf("[evaluation] %.0f%% for the first player", 100*a.Score)
		if a.Proved {
			text += ", proved"
		}
		lines = append(lines, text)
	}
	return strings.Join(lines, "\n")
}
