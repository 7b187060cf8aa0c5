package review

import (
	"fmt"
	"strings"

	"sakiyomi/history"
	"sakiyomi/rules"
)

// Keep stores a finding on the node of its move.
func (f Finding) Keep(n *history.Node) {
	n.Review, n.Assessment, n.Parent().Assessment = &f.Review, f.After, f.Before
}

// Summary counts a side's marks along a line of the tree, from its root: "1 blunder, 2 inaccuracies".
func Summary(t *history.Tree, line []*history.Node, side rules.Side) string {
	counts := map[history.Mark]int{}
	for _, n := range line[1:] {
		if t.ToMoveAt(n.Parent()) == side {
			counts[n.Mark()]++
		}
	}
	var parts []string
	add := func(mark history.Mark, one, many string) {
		if counts[mark] == 1 {
			parts = append(parts, one)
		} else if counts[mark] > 1 {
			parts = append(parts, many)
		}
	}
	add(history.Blunder, "1 blunder", fmt.Sprintf("%d blunders", counts[history.Blunder]))
	add(history.Mistake, "1 mistake", fmt.Sprintf("%d mistakes", counts[history.Mistake]))
	add(history.Inaccuracy, "1 inaccuracy", fmt.Sprintf("%d inaccuracies", counts[history.Inaccuracy]))
	if parts == nil {
		return "no mistakes"
	}
	return strings.Join(parts, ", ")
}
