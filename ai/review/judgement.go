package review

import (
	"fmt"
	"slices"

	"sakiyomi/ai"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// longestLine keeps stored lines to what a person will step through.
const longestLine = 12

// A judgement compares the move that was played with the best.
type judgement struct {
	// pos is the position before the move.
	pos   *history.Position
	move  rules.Move
	foul  bool
	after outlook

	played, best ai.Evaluation
}

// weigh takes the values of the played and the best move from a report.
func (j *judgement) weigh(report ai.Report) {
	fromAfter := ai.Evaluation{Move: j.move, Value: j.after.value.Before(), Line: append([]rules.Move{j.move}, j.after.line...)}
	if j.after.over && fromAfter.Value.Verdict != ai.Draw {
		fromAfter.Value.Plies = 1
	}
	j.played = fromAfter
	// Two estimates are comparable only if one search made both, but a proof from anywhere beats them.
	if i := slices.IndexFunc(report.Moves, func(e ai.Evaluation) bool { return e.Move == j.move }); i >= 0 {
		here := report.Moves[i]
		if here.Value.Exact() || fromAfter.Value.Verdict == ai.Unknown && (here.Value.Verdict != ai.Unknown || !here.Doubtful) {
			j.played.Value = here.Value
			if len(here.Line) > len(j.played.Line) || here.Value.Exact() && len(here.Line) > 1 {
				j.played.Line = here.Line
			}
		}
	}
	j.best = j.played
	for _, e := range report.Moves {
		if e.Move != j.move {
			if e.Value.Compare(j.played.Value) > 0 || j.foul {
				j.best = e
			}
			break
		}
	}
}

// settledBy reports whether more thought could change neither the mark nor its explanation.
func (j *judgement) settledBy(report ai.Report) bool {
	j.weigh(report)
	switch {
	case j.played.Value.Verdict == ai.Win:
		return true
	case j.played.Value.Verdict == ai.Unknown || report.Value().Verdict == ai.Unknown:
		return false
	}
	return j.mark() == history.Sound || report.Solved() && len(j.best.Line) > 1 && (len(j.played.Line) > 1 || j.after.over)
}

// mark compares outcomes where both are proved, and otherwise chances.
func (j *judgement) mark() history.Mark {
	played, best := j.played.Value, j.best.Value
	proved := played.Verdict != ai.Unknown && best.Verdict != ai.Unknown
	// The small term keeps a drop of exactly 5, 10 or 15 points from being lost to rounding.
	switch drop := 100*(best.Score-played.Score) + 1e-9; {
	case j.foul:
		return history.Blunder
	case proved && played.Verdict >= best.Verdict:
		return history.Sound
	case proved && played.Verdict == ai.Draw:
		return history.Mistake
	case proved, drop >= 15:
		return history.Blunder
	case drop >= 10:
		return history.Mistake
	case drop >= 5:
		return history.Inaccuracy
	}
	return history.Sound
}

func (j *judgement) review() history.Review {
	r := history.Review{Mark: j.mark(), Best: []rules.Move{j.best.Move}}
	if r.Mark != history.Sound {
		r.Why = j.why()
		if len(j.best.Line) > 0 {
			r.Best = j.best.Line[:min(len(j.best.Line), longestLine)]
		}
		r.Refutation = j.played.Line[1:min(len(j.played.Line), longestLine)]
	}
	return r
}

func (j *judgement) why() string {
	played, best := j.played.Value, j.best.Value
	better := j.pos.Phrase(j.best.Move, rules.Western)
	switch {
	case j.foul:
		return "An illegal move loses at once."
	case played.Verdict == ai.Loss:
		instead := map[ai.Verdict]string{ai.Win: "would have won", ai.Draw: "would have held the draw", ai.Unknown: "was better"}
		return fmt.Sprintf("%s; %s %s.", j.allows(), better, instead[best.Verdict])
	case best.Verdict == ai.Win:
		return fmt.Sprintf("Missed %s, starting with %s.", j.win(best), better)
	}
	return fmt.Sprintf("The winning chance falls from %s to %s; %s was better.",
		ai.Estimate(best.Score).Figure(), ai.Estimate(played.Score).Figure(), better)
}

// allows says how a losing move loses.
func (j *judgement) allows() string {
	if j.after.over {
		return "Loses at once"
	}
	reply := j.played.Value
	reply.Plies = max(0, reply.Plies-1)
	text := "Allows " + j.win(reply)
	if len(j.played.Line) > 1 {
		j.pos.Play(j.move)
		defer j.pos.Undo()
		text += ", starting with " + j.pos.Phrase(j.played.Line[1], rules.Western)
	}
	return text
}

// win writes "a win in 3" or, in a game with a king, "mate in 5".
func (j *judgement) win(v ai.Value) string {
	text := "a win"
	if _, hasKing := j.pos.State().(rules.Checker); hasKing {
		text = "mate"
	}
	switch {
	case v.Plies == 0:
		return text
	case v.AtMost && v.Plies > 1:
		return fmt.Sprintf("%s in at most %d", text, v.Plies)
	}
	return fmt.Sprintf("%s in %d", text, v.Plies)
}
