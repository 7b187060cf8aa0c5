package weak

import (
	"slices"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/search"
	"sakiyomi/history"
	"sakiyomi/rules"
)

func indexOf(moves []ai.Evaluation, move rules.Move) int {
	return slices.IndexFunc(moves, func(e ai.Evaluation) bool { return e.Move == move })
}

// Complete returns a copy of some moves, followed by all the other legal ones.
func Complete(moves []ai.Evaluation, pos *history.Position) []ai.Evaluation {
	listed := func(e ai.Evaluation) bool { return indexOf(moves, e.Move) >= 0 }
	return slices.Concat(moves, slices.DeleteFunc(search.RootMoves(pos), listed))
}

// Conclude gives the value of a position to the move that achieves it, and puts that first. A loss goes to every move.
func Conclude(moves []ai.Evaluation, value ai.Value, move rules.Move) []ai.Evaluation {
	if value.Verdict == ai.Unknown {
		return moves
	}
	for i, e := range moves {
		if e.Value.Verdict == ai.Unknown && (e.Move == move || value.Verdict == ai.Loss) {
			moves[i] = ai.Evaluation{Move: e.Move, Value: value, Line: []rules.Move{e.Move}}
		}
	}
	if value.Verdict == ai.Loss {
		ai.Rank(moves, ai.Limits{})
		return moves
	}
	return Prefer(moves, move)
}

// Prefer puts one of the moves first, and keeps the order of the others.
func Prefer(moves []ai.Evaluation, move rules.Move) []ai.Evaluation {
	if i := indexOf(moves, move); i > 0 {
		preferred := moves[i]
		copy(moves[1:], moves[:i])
		moves[0] = preferred
	}
	return moves
}

// Merge returns a report in which the proofs of another take the place of estimates.
func Merge(report, proved ai.Report) ai.Report {
	report.Moves, report.Nodes = slices.Clone(report.Moves), report.Nodes+proved.Nodes
	for _, e := range proved.Moves {
		switch i := indexOf(report.Moves, e.Move); {
		case e.Value.Verdict == ai.Unknown:
		case i < 0:
			report.Moves = append(report.Moves, e)
		case report.Moves[i].Value.Verdict == ai.Unknown:
			report.Moves[i] = e
		}
	}
	ai.Rank(report.Moves, ai.Limits{})
	return report
}

// Outcome returns what the values of some moves, best first, prove of a position. It is Ongoing if that is nothing.
func Outcome(moves []ai.Evaluation, pos *history.Position) rules.Status {
	value := ai.Report{Moves: Complete(moves, pos)}.Value()
	return Status(value.Verdict, pos.State().ToMove())
}

// Status returns the result that is this verdict to the side to move.
func Status(verdict ai.Verdict, mover rules.Side) rules.Status {
	return [...]rules.Status{ai.Loss: mover.Other().Wins(), ai.Draw: rules.Draw, ai.Win: mover.Wins()}[verdict]
}
