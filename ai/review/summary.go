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
	plurals := map[history.Mark]string{history.Blunder: "blunders", history.Mistake: "mistakes", history.Inaccuracy: "inaccuracies"}
	var parts []string
	for _, mark := range []history.Mark{history.Blunder, history.Mistake, history.Inaccuracy} {
		if n := counts[mark]; n == 1 {
			parts = append(parts, "1 "+string(mark))
		} else if n > 1 {
			parts = append(parts, fmt.Sprintf("%d %s", n, plurals[mark]))
		}
	}
	if parts == nil {
		return "no mistakes"
	}
	return strings.Join(parts, ", ")
}
