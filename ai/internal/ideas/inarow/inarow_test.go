package inarow_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"sakiyomi/ai/internal/engines/enginetest"
	"sakiyomi/ai/internal/ideas"
	"sakiyomi/ai/internal/ideas/inarow"
	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
	"sakiyomi/rules/words"
)

func line(t *testing.T, from *history.Position, moves string) []rules.Move {
	t.Helper()
	pos := from.Clone()
	if err := pos.PlayText(moves); err != nil {
		t.Fatal(err)
	}
	return pos.Moves()[len(from.Moves()):]
}

// headline words the most telling fact, if there is one.
func headline(pos *history.Position, facts []fact.Fact) string {
	if len(facts) == 0 {
		return ""
	}
	sides := pos.Game().Info().Sides
	voice := fact.Voice{State: pos.State(), Sides: [2]words.Message{words.Term(sides[0]), words.Term(sides[1])}}
	return facts[0].Say(voice).String()
}

func TestShogiIsNotOfTheFamily(t *testing.T) {
	if inarow.Of(rulestest.Game(t, "shogi")) != nil {
		t.Error("shogi is taken for an in-a-row game")
	}
}

func TestTheMostTellingFactComesFirst(t *testing.T) {
	for _, c := range []struct{ game, moves, want string }{
		{"connect4", "", ""},
		{"connect4", "41424", "Red threatens to complete a vertical line in column 4."},
		{"connect4", "443",
			"Red threatens to play in column 2 and win with two threats at once, in column 1 and in column 5."},
		{"connect4", "4433", "Red can play in column 2 and win with two threats at once, in column 1 and in column 5."},
		{"connect4", "44332", "Red has two threats at once, in column 1 and in column 5."},
		{"tictactoe", "a2 c1",
			"X can win by a run of forcing moves (a1, then b2) that ends in two threats at once, at c2 and at c3."},
		{"vanishing", "a1 c3 b1 b2 c2 c1", "O threatens to complete a diagonal line at a3."},
		{"row:w=3,h=3,k=3,misere", "a1 b2 a2", "X must keep off a3, which would complete a vertical line and lose."},
		{"gravity4", "1 1 3 1 5 1 7", "Yellow threatens to complete a vertical line in column 1."},
		{"gravity4", "L 1 2 1 2 1", "Yellow threatens to complete a horizontal line in row 1."},
		{"gravity4", "1 1 3 3 5 5 7", "Turning gravity left would complete a horizontal line and win for Red."},
	} {
		pos := enginetest.After(t, c.game, c.moves)
		if got := headline(pos, inarow.Of(pos.Game()).Facts(t.Context(), pos)); got != c.want {
			t.Errorf("%s %s:\n got %q\nwant %q", c.game, c.moves, got, c.want)
		}
	}
}

func TestAThreatIsDrawnFromEndToEnd(t *testing.T) {
	pos := enginetest.After(t, "connect4", "11224")
	f := inarow.Of(pos.Game()).Facts(t.Context(), pos)[0]
	want := fact.Stroke{From: rules.OnBoard(rules.Cell{}), To: rules.OnBoard(rules.Cell{Col: 3})}
	drawn := slices.Equal(f.Strokes, []fact.Stroke{want})
	if f.Cells[0] != (rules.Cell{Col: 2}) || f.Detail != fact.Horizontal || !drawn {
		t.Errorf("%+v", f)
	}
}

func TestFactsThatNeedASearchAreLeftOutWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	pos := enginetest.After(t, "tictactoe", "a2 c1")
	if facts := inarow.Of(pos.Game()).Facts(ctx, pos); len(facts) > 0 {
		t.Errorf("%+v", facts)
	}
}

func TestMistakesAreExplainedByTheirLines(t *testing.T) {
	for _, c := range []struct {
		moves, played, best string
		proved              bool
		want                string
	}{
		{"41424", "34", "4", false,
			"Red was threatening to complete a vertical line in column 4, and Yellow did not block it."},
		{"414243", "1", "4", false, "Red missed the chance to win at once in column 4, with a vertical line."},
		{"443", "3215", "2", false,
			"This move lets Red play in column 2 and win with two threats at once, in column 1 and in column 5."},
		{"443", "34", "2", true, ""},    // the refutation is another
		{"4", "152627", "4", false, ""}, // the line is a win, but neither forced nor proved
		{"4", "141414", "4", true, ""},  // the line is a win only because nobody blocks
	} {
		pos := enginetest.After(t, "connect4", c.moves)
		played := line(t, pos, c.played)
		m := ideas.Mistake{Before: pos, Played: played[0], Refutation: played[1:], Best: line(t, pos, c.best)}
		if c.proved {
			m.Loses = len(played)
		}
		if got := headline(pos, inarow.Of(pos.Game()).Overlooked(t.Context(), m)); got != c.want {
			t.Errorf("%s, then %s:\n got %q\nwant %q", c.moves, c.played, got, c.want)
		}
	}
}

// BenchmarkFacts reports the median and the slowest of 500 positions from random games.
func BenchmarkFacts(b *testing.B) {
	for _, name := range []string{"vanishing", "connect4", "gravity4", "row:w=8,h=8,k=5", "row:w=8,h=8,k=5,drop"} {
		b.Run(name, func(b *testing.B) {
			p, rng := plain{Position: enginetest.After(b, name, "")}, rand.New(rand.NewPCG(1, 2))
			var positions []*history.Position
			for len(positions) < 500 {
				positions = append(positions, p.Clone())
				p.Play(p.wander(rng))
				if p.Outcome().Over() {
					p.Position = enginetest.After(b, name, "")
				}
			}
			// The best of its runs is a position's time without the machine's noise.
			family, times := inarow.Of(p.Game()), slices.Repeat([]time.Duration{time.Hour}, len(positions))
			for b.Loop() {
				for i, pos := range positions {
					began := time.Now()
					family.Facts(b.Context(), pos)
					times[i] = min(times[i], time.Since(began))
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
		})
	}
}

func TestALosingLineBelongsToItsMaker(t *testing.T) {
	pos := enginetest.After(t, "row:w=3,h=3,k=3,misere", "a1 b2 a2 c1")
	family, mistake := inarow.Of(pos.Game()), ideas.Mistake{Before: pos, Played: line(t, pos, "a3")[0]}
	made := family.Overlooked(t.Context(), mistake)[0]
	if made.Side != rules.Second || made.Owner() != rules.First ||
		made.Kind.Lesson().String() != "Before each move, check that it does not complete a line of your own." {
		t.Errorf("%+v teaches %q", made, made.Kind.Lesson())
	}
}
