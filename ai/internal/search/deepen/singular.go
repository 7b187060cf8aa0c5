package deepen

import "sakiyomi/ai/internal/search"

// A move that is far better than all others is searched deeper
// (Anantharaman, Campbell and Hsu, "Singular extensions", 1990).

// Singular says from what depth such moves are looked for, and how much better they must be.
type Singular struct{ LeastDepth, MarginPerPly int }

// SingularBar returns the score that the other moves must stay under for the table's to be
// singular, and whether the table's entry is good enough to make it worth finding out.
func (n *Node) SingularBar(
	s Singular, known search.Score, bound search.Bound, depth int,
) (bar search.Score, worthIt bool) {
	return known - score(s.MarginPerPly*n.Depth),
		n.Depth >= s.LeastDepth && bound&search.AtLeast != 0 && depth >= n.Depth-3 && !known.Decided()
}

// Singularity returns the plies to add for the table's move, given what the others scored at half of the depth.
// If several moves reach beta, the node needs no more search.
func (n *Node) Singularity(known, bar, others search.Score) (plies int, severalRefute bool) {
	const doubleMargin = 60
	switch {
	case others < bar-doubleMargin && !n.Principal:
		return 2, false
	case others < bar:
		return 1, false
	case bar >= n.Beta && !n.Principal && !n.Beta.Decided():
		return 0, true
	case known >= n.Beta || n.Cut:
		return -1, false
	}
	return 0, false
}
