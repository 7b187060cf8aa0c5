package inarow_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sakiyomi/ai/internal/engines/enginetest"
	"sakiyomi/ai/internal/ideas"
	"sakiyomi/ai/internal/ideas/inarow"
	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
	"sakiyomi/rules/row"
	"sakiyomi/rules/testdata/cases"
)

// An optioned is a plain position of a game with any options. Its facts are checked by playing the moves they name.
type optioned struct {
	plain
	v row.Variant
}

// games returns a number of them, which is far greater on request.
func games(usually int) int {
	if long {
		return 80 * usually
	}
	return usually
}

func eachOptioned(t *testing.T, count int, visit func(p optioned, rng *rand.Rand)) {
	rng := rand.New(rand.NewPCG(7, 8))
	for range games(count) {
		game := cases.Variant(rng, 4+rng.IntN(2))
		v, _ := row.VariantOf(game)
		p := optioned{plain{t, history.NewPosition(game.Start()), v.Spec, 3, map[question]bool{}}, v}
		for ; !p.Outcome().Over() && len(p.Moves()) < 24; p.Play(p.wander(rng)) {
			if rng.IntN(4) == 0 {
				visit(p, rng)
			}
		}
	}
}

// wouldComplete reports whether one more stone with a mark, on c, makes a line.
func (p optioned) wouldComplete(board letters, mark byte, c rules.Cell) bool {
	for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
		run := map[rules.Cell]bool{c: true}
		for _, way := range []int{-1, 1} {
			for d := c; ; run[d] = true {
				if d.Col, d.Row = d.Col+way*step[0], d.Row+way*step[1]; p.v.Wrap {
					d.Col = (d.Col + p.Width) % p.Width
				}
				if board[d] != mark {
					break
				}
			}
		}
		if len(run) == p.K || len(run) > p.K && !p.v.Exact {
			return true
		}
	}
	return false
}

func TestThreatsFollowEveryOption(t *testing.T) {
	eachOptioned(t, 25, func(p optioned, _ *rand.Rand) {
		if p.v.Stones > 0 && p.v.Exact {
			return // the stone that moves may be what makes a run too long
		}
		got, want := map[[3]int]int{}, map[[3]int]int{}
		for _, f := range inarow.Of(p.Game()).Facts(t.Context(), p.Position) {
			if f.Kind == fact.Threat {
				got[[3]int{int(f.Side), f.Cells[0].Col, f.Cells[0].Row}]++
			}
		}
		for _, side := range []rules.Side{rules.First, rules.Second} {
			board, marks := p.letters(side), sideLetters[side:side+1]
			if p.v.Marks != row.OwnMarks {
				marks = sideLetters
			}
			for c, letter := range board {
				completes := func(mark rune) bool { return p.wouldComplete(board, byte(mark), c) }
				counts := !p.Misere && (!p.v.Maker || side == rules.First)
				if letter == empty && counts && strings.ContainsFunc(marks, completes) {
					want[[3]int{int(side), c.Col, c.Row}] = 1
				}
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("%s %s: got %v, want %v", p.v, p.State(), got, want)
		}
	})
}

// named returns the legal move to a fact's first cell, with the mark or the origin that it gives, or NoMove.
func (p optioned) named(f fact.Fact) rules.Move {
	from := rules.Spot{}
	for _, s := range f.Strokes {
		if p.v.Stones > 0 && s.Arrow && s.To == firstSpot(f) {
			from = s.From
		}
	}
	for _, m := range p.Legal() {
		g := p.State().Gesture(m)
		if g.From == from && g.To == firstSpot(f) && (f.Pieces == nil || g.Choice == f.Pieces[0]) {
			return m
		}
	}
	return rules.NoMove
}

// checkAny plays out what a fact says of the side to move.
func (p optioned) checkAny(f fact.Fact, seen tally) {
	p.t.Helper()
	seen[f.Kind]++
	voice := history.NewRecord(p.Start()).Voice(rules.Western)
	p.require(f.Fits(p.State()) && !f.Say(voice).IsZero(), f, p.v.String()+": it cannot be drawn or said")
	m, ours := p.named(f), f.Side == p.mover()
	winsIn := func(plies int) bool {
		return m != rules.NoMove && p.after(m).distance(f.Side, plies-1) >= 0 || p.canRepeat()
	}
	idea := string(f.Kind)
	for _, chance := range []fact.Chance{fact.ChanceNow, fact.ChanceAllowed, fact.ChanceMissed} {
		idea = strings.TrimPrefix(idea, string(chance))
	}
	isTrue, isChance := true, idea != string(f.Kind) && f.Kind != fact.MissedBlock
	switch idea := fact.Kind(idea); {
	case f.Kind == fact.Threat && ours:
		isTrue = winsIn(1) == (f.Count == 0) || p.canRepeat()
	case f.Kind == fact.WinningPop && ours, idea == fact.Win, isChance && idea == fact.WinningPop:
		isTrue = ours && winsIn(1)
	case f.Kind == fact.LosingCell && !ours && m != rules.NoMove, f.Kind == fact.OwnLine, f.Kind == fact.LosingPop:
		isTrue = !ours && winsIn(1)
	case f.Kind == fact.PoisonedBlock:
		block := p.moveTo(firstSpot(f))
		isTrue = !ours && (p.after(block).wonBy(f.Side) || p.Keep > 0 && p.v.Exact)
	case idea == fact.ForcedWin && f.Count <= 5:
		isTrue = ours && winsIn(f.Count)
	case isChance && f.Count == 1 && (idea == fact.DoubleThreat || idea == fact.PoisonedBlock || idea == fact.OpenFour):
		isTrue = ours && winsIn(3)
	case isChance && idea == fact.ForcingRun && f.Count <= 2:
		isTrue = ours && winsIn(5)
	case isChance && idea != fact.TurnAttack && idea != fact.WinningTurn:
		isTrue = ours && m != rules.NoMove
	}
	p.require(isTrue, f, p.v.String()+": it is false")
}

func TestFactsAreTrueWithEveryOption(t *testing.T) {
	seen := tally{}
	eachOptioned(t, 70, func(p optioned, rng *rand.Rand) {
		family, moves := inarow.Of(p.Game()), p.Legal()
		m := ideas.Mistake{Before: p.Position, Played: moves[rng.IntN(len(moves))], Best: p.bestLine(p.mover(), rng)}
		facts := family.Facts(t.Context(), p.Position)
		for _, f := range append(facts, family.Point(t.Context(), p.Position, m.Best)...) {
			p.checkAny(f, seen)
		}
		next := optioned{p.after(m.Played), p.v}
		m.Refutation = next.bestLine(p.mover().Other(), rng)
		m.Missed, m.Loses = len(m.Best), len(m.Refutation)
		for _, f := range family.Overlooked(t.Context(), m) {
			if strings.HasPrefix(string(f.Kind), string(fact.ChanceAllowed)) {
				next.checkAny(f, seen)
			} else {
				p.checkAny(f, seen)
			}
		}
	})
	seen.want(t, fact.Threat, fact.WinningPop, fact.LosingCell, fact.OwnLine, fact.MissedBlock,
		"can_forced_win", "can_double_threat", "allowed_win")
}

func TestThreesAreOpenWithEveryOption(t *testing.T) {
	seen, rng := tally{}, rand.New(rand.NewPCG(1, 2))
	for _, options := range []string{"exact", "wrap", "exact,wrap,blocked=e5+c4", "maker"} {
		for range games(1) {
			pos := enginetest.After(t, "row:w=9,h=8,k=5,"+options, "")
			v, _ := row.VariantOf(pos.Game())
			for p := (optioned{plain{t, pos, v.Spec, 3, map[question]bool{}}, v}); !p.Outcome().Over(); {
				for _, f := range inarow.Of(p.Game()).Facts(t.Context(), pos) {
					p.checkAny(f, seen)
					for _, c := range f.Cells {
						isThree := f.Kind == fact.OpenThree || f.Kind == fact.DoubleThree
						p.require(!isThree || p.threatsAfter(f.Side, c) >= 2, f, options+": it is not open")
					}
				}
				moves, _ := p.State().(rules.Shortlister).AppendShortlist(nil)
				p.Play(moves[rng.IntN(len(moves))])
			}
		}
	}
	seen.want(t, fact.OpenThree, fact.OpenFour, "can_open_four")
}

// threatsAfter counts those that a side would have after a stone on c.
func (p optioned) threatsAfter(side rules.Side, c rules.Cell) (threats int) {
	board, mark := p.letters(side), sideLetters[side]
	board[c] = mark
	for d, letter := range board {
		if letter == empty && p.wouldComplete(board, mark, d) {
			threats++
		}
	}
	return threats
}

func TestFactsUseTheWordsOfTheirGame(t *testing.T) {
	for _, c := range []struct{ game, moves, want string }{
		{"gomoku", "h8 a1 i8 a3 j8", "X has an open three, and threatens an open four at g8."},
		{"gomoku", "h8 a1 i8 a3 k8", "X has an open three, and threatens an open four at j8."},
		{"gomoku", "h8 g8 i8 a3 j8", ""},
		{"gomoku", "h8 a1 i8 a3 j8 a5", "X can play at g8 and win with an open four."},
		{"gomoku", "h8 a1 i8 a3 j8 o1 k8", "X has an open four, and makes five at g8 or at l8."},
		{"gomoku", "h8 g8 i8 a3 j8 o1 k8", "X has a four, and threatens five at l8."},
		{"gomoku", "h8 a1 i8 a3 j9 o1 j10",
			"X threatens to play at j8 and make a double three: two open threes at once."},
		{"gomoku", "h8 a1 i8 a3 j9 o1 j10 o3", "X can play at j8 and make a double three: two open threes at once."},
		{"gomoku", "h8 a1 i8 a3 j9 o1 j10 o3 j8",
			"X has a double three, and threatens an open four both at g8 and at j7."},
		{"gomoku", "h8 g8 i8 a1 j8 a3 k9 o1 k10 o3",
			"X can play at k8 and make a four-three: a four and an open three at once."},
		{"row:w=15,h=15,k=5,exact", "f8 a1 g8 a3 h8 e8 j8 o1 k8", ""},
		{"row:w=9,h=3,k=3,wrap", "a1 e3 i1", "X has two threats at once, at b1 and at h1."},
		{"squava", "a1 c2 b1 c3 d1",
			"X threatens a horizontal line at c1, and O cannot block there without making a run that loses."},
		{"morris", "a1 b2 b1 a3 c2 b3", "X threatens to complete a horizontal line at c1 (from c2)."},
		{"orderchaos", "b2o a6x c2o c6x d2o f6o e2o",
			"Order has two threats at once, at a2 (with O) and at f2 (with O)."},
	} {
		pos := enginetest.After(t, c.game, c.moves)
		if got := headline(pos, inarow.Of(pos.Game()).Facts(t.Context(), pos)); got != c.want {
			t.Errorf("%s %s:\n got %q\nwant %q", c.game, c.moves, got, c.want)
		}
	}
}

func TestALineRoundTheBoardIsDrawnInTwoParts(t *testing.T) {
	pos := enginetest.After(t, "row:w=6,h=3,k=4,wrap", "a1 c1 f1 c3 b1")
	cell := func(col int) rules.Spot { return rules.OnBoard(rules.Cell{Col: col}) }
	want := []fact.Stroke{{From: cell(4), To: cell(5)}, {From: cell(0), To: cell(1)}}
	if f := inarow.Of(pos.Game()).Facts(t.Context(), pos)[0]; !slices.Equal(f.Strokes, want) {
		t.Errorf("%+v", f)
	}
}

func BenchmarkFactsOfGomoku(b *testing.B) {
	pos := enginetest.After(b, "gomoku", "h8 i9 i7 g9 h9 h7 j8 g8 i8 g10 k8 l8")
	for b.Loop() {
		inarow.Of(pos.Game()).Facts(b.Context(), pos)
	}
}
