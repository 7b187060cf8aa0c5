// Package ideastest helps to test a family of facts.
package ideastest

import (
	"iter"
	"math/rand/v2"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/enginetest"
	"sakiyomi/ai/internal/ideas"
	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
)

// Position returns the one after some moves from a position of the game, or with "" from its first.
func Position(t testing.TB, game rules.Game, from, moves string) *history.Position {
	t.Helper()
	start := game.Start()
	if from != "" {
		var err error
		if start, err = game.ParsePosition(from); err != nil {
			t.Fatal(err)
		}
	}
	pos := history.NewPosition(start)
	for _, m := range Line(t, pos, moves) {
		pos.Play(m)
	}
	return pos
}

// Line reads the moves that follow a position.
func Line(t testing.TB, pos *history.Position, moves string) []rules.Move {
	t.Helper()
	end := pos.Clone()
	if err := end.PlayText(moves); err != nil {
		t.Fatal(err)
	}
	return end.Moves()[len(pos.Moves()):]
}

// Sentences words facts in English.
func Sentences(pos *history.Position, facts []fact.Fact) (said []string) {
	for _, f := range facts {
		said = append(said, f.Say(history.NewRecord(pos.Game().Start()).Voice(rules.Western)).String())
	}
	return said
}

// Mistakes yields the positions of games in which every third move is made by chance,
// each with the engine's line, a move by chance and the engine's answer to that.
func Mistakes(t testing.TB, engine ai.Engine, start rules.State, count int) iter.Seq[ideas.Mistake] {
	rng := rand.New(rand.NewPCG(1, 9))
	bestLine := func(pos *history.Position) (line []rules.Move, winsIn int) {
		if pos.Outcome().Over() {
			return nil, 0
		}
		limits := ai.Limits{Goal: ai.Play, Threads: 1, Memory: 1 << 16, Seed: rng.Uint64()}
		best := enginetest.Think(t, engine, pos, limits).Moves[0]
		if best.Value.Verdict == ai.Win {
			winsIn = best.Value.Plies
		}
		return append([]rules.Move{best.Move}, best.Line[min(1, len(best.Line)):]...), winsIn
	}
	return func(yield func(ideas.Mistake) bool) {
		pos := history.NewPosition(start)
		for range count {
			if pos.Outcome().Over() || pos.Occurrences() > 1 { // plain checks know nothing of repetition
				pos = history.NewPosition(start)
			}
			legal := pos.Legal()
			m := ideas.Mistake{Before: pos, Played: legal[rng.IntN(len(legal))]}
			m.Best, m.Missed = bestLine(pos)
			pos.Play(m.Played)
			m.Refutation, m.Loses = bestLine(pos)
			pos.Undo()
			if !yield(m) {
				return
			}
			pos.Play([]rules.Move{m.Played, m.Best[0], m.Best[0]}[rng.IntN(3)])
		}
	}
}
