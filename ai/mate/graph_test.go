package mate

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sakiyomi/rules/shogi"
)

// distanceByGraph lists every position of the problem and works back from the mates, which
// needs no rule for cycles and no reasoning about hands. It returns 0 for no mate, and false past a size.
func distanceByGraph(root shogi.Position, most int) (plies int, ok bool) {
	positions, index := []shogi.Position{root}, map[uint64]int{root.Hash(): 0}
	var next [][]int
	for i := 0; i < len(positions); i++ {
		if len(positions) > most {
			return 0, false
		}
		next = append(next, nil)
		for _, m := range positions[i].AppendMoves(nil) {
			after := positions[i]
			if after.Play(m); after.ToMove() != root.ToMove() && !after.InCheck() {
				continue
			}
			if _, seen := index[after.Hash()]; !seen {
				index[after.Hash()], positions = len(positions), append(positions, after)
			}
			next[i] = append(next[i], index[after.Hash()])
		}
	}
	mated := make([]bool, len(positions))
	isMated, holds := func(i int) bool { return mated[i] }, func(i int) bool { return !mated[i] }
	for ; ; plies++ {
		now := make([]bool, len(positions))
		for i := range positions {
			if positions[i].ToMove() == root.ToMove() {
				now[i] = slices.ContainsFunc(next[i], isMated)
			} else {
				now[i] = !slices.ContainsFunc(next[i], holds)
			}
		}
		if now[0] {
			return plies, true
		}
		if slices.Equal(now, mated) {
			return 0, true
		}
		mated = now
	}
}

func TestAgreesWithTheWholeGraph(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	mates, others := 0, 0
	for game := range 12 {
		pos := shogi.Mini().Start().(*shogi.Position)
		for ply := 0; ply < 60 && !pos.Outcome().Over(); ply++ {
			if want, ok := distanceByGraph(*pos, 1500); ok {
				got := newSearcher(t.Context(), pos, maxEntries>>(game%2*14)).solve()
				if got.Verdict == Timeout || got.Plies != want {
					t.Fatalf("%v: got %+v, want %d plies", pos, got, want)
				}
				mates, others = mates+min(want, 1), others+1-min(want, 1)
			}
			moves := pos.AppendMoves(nil)
			pos.Play(moves[rng.IntN(len(moves))])
		}
	}
	if t.Log(mates, others); mates == 0 || others == 0 {
		t.Errorf("only %d mates and %d others were compared", mates, others)
	}
}
