package history

import (
	"fmt"
	"strings"

	"sakiyomi/rules"
)

// Mark is how bad a move was. Its text is stored in records and printed in JSON.
type Mark string

// The marks.
const (
	Sound      Mark = ""
	Inaccuracy Mark = "inaccuracy"
	Mistake    Mark = "mistake"
	Blunder    Mark = "blunder"
)

// Sign returns the mark as players write it after a move.
func (m Mark) Sign() string {
	return map[Mark]string{Inaccuracy: "?!", Mistake: "?", Blunder: "??"}[m]
}

// Review is the judgement of one move.
type Review struct {
	Mark Mark
	// Why explains a mark in a sentence.
	Why string
	// Best is the best line from the position before the move.
	Best []rules.Move
	// Refutation is the line that punishes a marked move, from the position after it.
	Refutation []rules.Move
}

// Mark returns how bad the node's move was, as far as it has been reviewed.
func (n *Node) Mark() Mark {
	if n.Review == nil {
		return Sound
	}
	return n.Review.Mark
}

// Annotation returns the comment followed by the review and the assessment, for formats that have only comments.
func (n *Node) Annotation() string {
	var lines []string
	if n.Comment != "" {
		lines = append(lines, n.Comment)
	}
	if mark := n.Mark(); mark != Sound {
		lines = append(lines, fmt.Sprintf("[%s] %s", mark, n.Review.Why))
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
