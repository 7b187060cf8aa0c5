package exact

import (
	"context"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/search"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// drawnLine is the plies shown of a draw, which may go on for ever.
const drawnLine = 10

// Report values every move of pos, which the table must have, true to the game's past.
// Its error is that of ctx, or wraps [ai.ErrTooLarge].
func (t *Table) Report(ctx context.Context, pos *history.Position, limits ai.Limits) (ai.Report, error) {
	barred := search.Barred(pos, func(s rules.State) uint64 { return s.(State).Key() })
	a, err := t.amend(ctx, pos.State().(State), barred, limits.Memory)
	if err != nil {
		return ai.Report{}, err
	}
	report := ai.Report{Nodes: t.positions, Fraction: 1}
	for _, m := range pos.Legal() {
		pos.Play(m)
		v, _ := a.find(ctx, pos.State().(State))
		line := a.extend(ctx, []rules.Move{m}, pos, v)
		report.Moves = append(report.Moves, ai.Evaluation{Move: m, Value: v.ofMove(), Line: line})
		pos.Undo()
	}
	ai.Rank(report.Moves, limits)
	return report, nil
}

// extend appends best play from pos, whose value is v.
func (a *amendment) extend(ctx context.Context, line []rules.Move, pos *history.Position, v value) []rules.Move {
	wanted := drawn
	switch {
	case v.won():
		wanted = lostIn(v.plies() - 1)
	case v.lost():
		wanted = wonIn(v.plies() - 1)
	case len(line) == drawnLine:
		return line
	}
	for _, m := range pos.Legal() {
		pos.Play(m)
		ok := a.has(ctx, pos.State().(State), wanted)
		if ok {
			line = a.extend(ctx, append(line, m), pos, wanted)
		}
		pos.Undo()
		if ok {
			break
		}
	}
	return line
}
