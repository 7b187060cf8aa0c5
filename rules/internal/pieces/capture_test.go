package pieces_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

func TestCapturesAreTheLegalMovesThatTakeAPiece(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 19))
	for _, name := range []string{"dobutsu", "gorogoro", "judkins", "hexapawn"} {
		for range 10 {
			for s := rulestest.State(t, name, ""); !s.Outcome().Over() && rng.IntN(100) > 0; {
				c, moves, onBoard := s.(rules.Capturer), s.AppendMoves(nil), onBoardIn(s)
				captures := slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool {
					return !onBoard[s.Gesture(m).To.Cell]
				})
				if got := c.AppendCaptures(nil); !slices.Equal(got, captures) {
					t.Fatalf("%v: got %v, want %v", s, got, captures)
				}
				for _, m := range moves {
					if m == 0 || m >= 1<<16 || c.Yield(m) > c.Gain(m) || slices.Contains(captures, m) && c.Gain(m) <= 0 {
						t.Fatalf("%v: %s gains %d and yields %d", s, s.FormatMove(m), c.Gain(m), c.Yield(m))
					}
				}
				m := moves[rng.IntN(len(moves))]
				threatens, hands, traits := c.Threatens(m), s.Scene().Hands, c.Traits()
				if s.Play(m); threatens && !c.Endangered() {
					t.Fatalf("%v is no threat", s)
				}
				if reflect.DeepEqual(hands, s.Scene().Hands) != (traits[2] == c.Traits()[2]) {
					t.Fatalf("the trait of the hands in %v does not follow them", s)
				}
			}
		}
	}
}

func onBoardIn(s rules.State) map[rules.Cell]bool {
	cells := map[rules.Cell]bool{}
	for _, p := range s.Scene().Pieces {
		cells[p.Cell] = true
	}
	return cells
}
