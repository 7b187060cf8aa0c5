package shogiai

import (
	"slices"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/rules/shogi"
)

// quietMoves returns the quiet moves as a worker that has learnt nothing yet would try them.
func quietMoves(t *testing.T, sfen string) (moves []string) {
	t.Helper()
	workers, err := New(Config{TableMB: 1}).prepare(position(t, shogi.Standard(), sfen, ""), ai.Limits{Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	k := picker{stage: listQuiets}
	for m := k.next(workers[0]); m != noMove; m = k.next(workers[0]) {
		moves = append(moves, m.String())
	}
	return moves
}

func TestCommonSenseRanksQuietMoves(t *testing.T) {
	for _, c := range []struct{ why, sfen, better, worse string }{
		{"a fork", "k8/9/3r1g3/9/9/9/9/9/8K b N 1", "N*5e", "N*1e"},
		{"a safe check", "k8/9/9/9/9/9/9/9/8K b R 1", "R*9e", "R*5e"},
		{"a gift", "k8/9/4p4/9/9/9/9/9/8K b G 1", "G*4d", "G*5d"},
		{"fleeing a pawn", "k8/9/9/4p4/4G4/9/P8/9/8K b - 1", "5e4e", "9g9f"},
		{"promoting", "k8/9/9/4P4/9/9/9/9/8K b - 1", "1i1h", "5d5c"},
	} {
		moves := quietMoves(t, c.sfen)
		if i := slices.Index(moves, c.better); i < 0 || i > slices.Index(moves, c.worse) {
			t.Errorf("%s: %s does not come before %s in %v", c.why, c.better, c.worse, moves)
		}
	}
}

func TestEveryQuietMoveIsListedOnce(t *testing.T) {
	for _, sfen := range benchPositions[shogi.Standard()] {
		pos := position(t, shogi.Standard(), sfen, "")
		var want []string
		for _, legal := range pos.Legal() {
			if m := shogi.Move(legal); pos.State().(*shogi.Position).At(m.To()) == shogi.NoPiece {
				want = append(want, m.String())
			}
		}
		got := quietMoves(t, sfen)
		slices.Sort(got)
		if slices.Sort(want); !slices.Equal(got, want) {
			t.Errorf("%s: %v, want %v", sfen, got, want)
		}
	}
}
