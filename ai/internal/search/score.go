package search

import (
	"sakiyomi/ai"
	"sakiyomi/rules"
)

// Score is what a minimax search compares: a lead in the units of
// [rules.Evaluator] or, beyond any lead, [Won] less the plies from the root to the end.
type Score int

// The landmarks of the scale, which fits in 16 bits.
const (
	MaxLead  Score = 29_000
	Won      Score = 30_000
	Infinite Score = Won + 1
)

// Lead returns the score of the side to move without searching. It is 0 in a game that cannot guess.
func Lead(s rules.State) Score {
	if evaluator, ok := s.(rules.Evaluator); ok {
		return min(max(Score(evaluator.Evaluate()), -MaxLead), MaxLead)
	}
	return 0
}

// Ending returns the score of the side to move in a game that ended ply plies from the root.
func Ending(status rules.Status, toMove rules.Side, ply int) Score {
	return ScoreOf(ai.Value{Verdict: Verdict(status, toMove), Plies: ply})
}

// ScoreOf returns the score of a root move that is proved.
func ScoreOf(v ai.Value) Score {
	switch v.Verdict {
	case ai.Win:
		return Won - Score(v.Plies)
	case ai.Loss:
		return Score(v.Plies) - Won
	default:
		return 0
	}
}

// Decided reports whether the score is a forced win or loss.
func (s Score) Decided() bool { return s > MaxLead || s < -MaxLead }

// Value returns the worth of a root move with this score, after a search of every line to depth.
// The search is complete if it never had to guess.
func (s Score) Value(depth int, complete bool) ai.Value {
	var value ai.Value
	switch {
	case s > MaxLead:
		value = ai.Proved(ai.Win, int(Won-s))
	case s < -MaxLead:
		value = ai.Proved(ai.Loss, int(Won+s))
	case complete:
		return ai.Proved(ai.Draw, 0)
	default:
		return ai.EstimateLead(int(s))
	}
	// Any end within the depth would have been seen.
	value.AtMost = value.Plies > depth+1 && !complete
	return value
}
