// Package pieceideas explains the games of moving pieces that one line defines. Package tactics names
// what they share with shogi, and this one the wins by taking a lion, reaching the far rank or leaving no move.
package pieceideas

import (
	"context"
	"slices"

	"sakiyomi/ai/internal/ideas"
	"sakiyomi/ai/internal/ideas/tactics"
	"sakiyomi/ai/internal/search"
	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
)

type family struct {
	army    *army
	tactics tactics.Family
}

// Of returns the family of a game whose states are a [rules.Tactician], and nil for any other.
func Of(game rules.Game) ideas.Family {
	start, ok := game.Start().(state)
	if !ok {
		return nil
	}
	f := &family{army: newArmy(start)}
	f.tactics = tactics.Family{
		BoardOf:       func(pos *history.Position) tactics.Board { return f.boardOf(pos) },
		PositionNodes: 200_000, LineNodes: 50_000,
	}
	return f
}

func (f *family) boardOf(pos *history.Position) *board {
	return f.army.board(pos.State().Clone().(state), search.Barred(pos, rules.State.Hash))
}

// Facts implements [ideas.Family]. Beside a win at once, nothing else matters.
func (f *family) Facts(ctx context.Context, pos *history.Position) (facts []fact.Fact) {
	b := f.boardOf(pos)
	threat, threatened := b.threat(ctx) // first, so that a short deadline leaves time for it
	if own, wins := b.winWithin(ctx, furthest); wins {
		if facts = append(facts, own.fact(fact.Playable)); own.plies == atOnce {
			return facts
		}
	}
	if threatened {
		facts = append(facts, threat.fact(fact.Threatened))
	}
	for _, t := range f.tactics.Facts(ctx, pos) {
		if !b.isMoot(ctx, t) && !slices.ContainsFunc(facts, func(known fact.Fact) bool { return repeats(t, known) }) {
			facts = append(facts, t)
		}
	}
	return facts
}

// repeats reports whether a tactic is about the move of a win.
func repeats(t, known fact.Fact) bool {
	return known.Kind.IsGoal() && t.Detail == known.Detail && t.Strokes[0] == known.Strokes[0]
}

// isMoot reports whether a tactic is a check to a lion, which is told as the threat to take it, or loses at once.
func (b *board) isMoot(ctx context.Context, t fact.Fact) bool {
	if t.Detail == fact.Standing {
		return t.Kind == fact.Check && b.Lion != ""
	}
	if t.Side != b.ToMove() {
		b = b.passed()
	}
	return b.FarRank && slices.ContainsFunc(b.state.AppendMoves(nil), func(m rules.Move) bool {
		if g := b.state.Gesture(m); g.From != t.Strokes[0].From || g.To != t.Strokes[0].To || g.Choice != t.Pieces[1] {
			return false
		}
		_, loses := b.after(m).winWithin(ctx, atOnce)
		return loses
	})
}

// Point implements [ideas.Family].
func (f *family) Point(ctx context.Context, pos *history.Position, line []rules.Move) (facts []fact.Fact) {
	b := f.boardOf(pos)
	if w, wins := b.winBy(ctx, line, furthest); wins {
		return []fact.Fact{w.fact(fact.Playable)}
	}
	if threat, ok := b.threat(ctx); ok && len(line) > 0 {
		if _, stands := b.after(line[0]).winWithin(ctx, threat.plies); !stands {
			facts = append(facts, threat.fact(fact.Threatened))
		}
	}
	isCheckToLion := func(t fact.Fact) bool { return t.Kind == fact.Check && b.Lion != "" }
	return append(facts, slices.DeleteFunc(f.tactics.Point(ctx, pos, line), isCheckToLion)...)
}

// Overlooked implements [ideas.Family]. A near win outweighs a piece, and a piece a win that is further off.
func (f *family) Overlooked(ctx context.Context, m ideas.Mistake) []fact.Fact {
	if len(m.Best) == 0 || m.Played == m.Best[0] {
		return nil
	}
	b := f.boardOf(m.Before)
	var wins []fact.Fact
	if w, ok := b.winBy(ctx, m.Best, reach(m.Missed)); ok {
		if _, also := b.winBy(ctx, []rules.Move{m.Played}, w.plies); !also {
			wins = append(wins, w.fact(fact.Missed))
		}
	}
	if w, ok := b.after(m.Played).winBy(ctx, m.Refutation, reach(m.Loses)); ok {
		if _, anyway := b.after(m.Best[0]).winWithin(ctx, w.plies); !anyway {
			wins = append(wins, w.fact(w.cause(ctx, b, m.Played)))
		}
	}
	slices.SortStableFunc(wins, func(x, y fact.Fact) int { return x.Count - y.Count })
	if len(wins) > 0 && wins[0].Count <= near {
		return wins
	}
	return append(f.tactics.Overlooked(ctx, m), wins...)
}

// reach is how far to look for a win that an engine has proved in so many plies, or with 0 has not.
func reach(proved int) int {
	if proved == 0 {
		return near
	}
	return furthest
}
