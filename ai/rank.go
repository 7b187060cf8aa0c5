package ai

import (
	"math/rand/v2"
	"slices"
)

// Rank sorts evaluations best first. In play, equal moves come in a random
// order; in analysis they keep theirs, so that the list holds still.
func Rank(moves []Evaluation, limits Limits) {
	if limits.Goal == Play {
		rand.New(limits.Source(0)).Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	}
	slices.SortStableFunc(moves, func(a, b Evaluation) int { return b.Value.Compare(a.Value) })
}
