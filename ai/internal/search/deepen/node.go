package deepen

import (
	"math"

	"sakiyomi/ai/internal/search"
)

// A Node is a position being searched, with what is known about it so far.
type Node struct {
	Ply, Depth  int
	Alpha, Beta search.Score
	// Principal marks a node with an open window, and Cut one that is expected to fail high.
	Principal, Cut bool
	// Improving says that the side to move stands better than at its previous turn.
	Improving bool
	Best      search.Score
	// Tried counts the moves so far, those that were pruned too.
	Tried int
	// Surprise, unless it is 0, is by how much a reduced move must beat the best to earn an extra ply.
	Surprise search.Score
}

// NewNode returns a node of which no move has been tried.
func NewNode(ply, depth int, alpha, beta, best search.Score, cut bool) Node {
	return Node{Ply: ply, Depth: depth, Alpha: alpha, Beta: beta, Principal: beta-alpha > 1, Cut: cut, Best: best}
}

// RootNode returns the root, as [Tree.Try] finds it.
func RootNode(depth, nth int, alpha, beta search.Score) Node {
	return Node{Depth: depth, Alpha: alpha, Beta: beta, Principal: true, Improving: true, Tried: nth}
}

// Search returns the score of the side to move, or a bound on it if that is outside the window.
type Search func(ply, depth int, alpha, beta search.Score, cut bool) search.Score

// Descend returns the score of the move that has just been played from the node. Any but the first must show, with
// a null window and less depth, that it deserves more. This is principal variation search (Marsland and Campbell,
// "Parallel search of strongly ordered game trees", 1982).
func (n *Node) Descend(below Search, depth, reduction int) (s search.Score) {
	if n.Tried > 1 {
		reduced := max(depth-reduction, min(depth, 1))
		s = -below(n.Ply+1, reduced, -n.Alpha-1, -n.Alpha, reduced < depth || !n.Cut)
		if s > n.Alpha && reduced < depth {
			if depth += n.secondThoughts(s); reduced < depth {
				s = -below(n.Ply+1, depth, -n.Alpha-1, -n.Alpha, !n.Cut)
			}
		}
	}
	if n.Tried == 1 || s > n.Alpha && s < n.Beta {
		s = -below(n.Ply+1, depth, -n.Beta, -n.Alpha, !n.Principal && !n.Cut)
	}
	return s
}

// secondThoughts returns the plies to add for a move whose reduced search has beaten alpha with this score.
func (n *Node) secondThoughts(s search.Score) int {
	switch {
	case n.Surprise == 0:
	case s > n.Best+n.Surprise:
		return 1
	case s < n.Best+n.Surprise/7:
		return -1
	}
	return 0
}

// logs holds natural logarithms, in 32nds.
var logs = func() (logs [64]int) {
	for i := 1; i < len(logs); i++ {
		logs[i] = int(32 * math.Log(float64(i)))
	}
	return logs
}()

// Lateness is the measure by which the nth move at a depth is reduced: the product of their logarithms, in 1024ths.
func Lateness(depth, nth int) int { return logs[min(depth, len(logs)-1)] * logs[min(nth, len(logs)-1)] }
