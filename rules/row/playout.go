package row

import (
	"math/bits"
	"math/rand/v2"

	"sakiyomi/rules"
)

// Playout implements [rules.Playouter], picking moves straight from the bitboards.
func (s *state) Playout(rng *rand.PCG, maxPlies int) rules.Status {
	playout := *s
	turns := 0
	if s.game.spec.Shift {
		turns = len(directions) - 1
	}
	for ; maxPlies > 0 && playout.status == rules.Ongoing; maxPlies-- {
		targets := playout.targets()
		pick, _ := bits.Mul64(rng.Uint64(), uint64(turns+targets.count()))
		if int(pick) < turns {
			// Directions are numbered from 1, so this steps past the current one.
			playout.turn(directions[(int(playout.gravity)+int(pick))%len(directions)])
			continue
		}
		for range int(pick) - turns {
			targets &= targets - 1
		}
		playout.place(targets.lowest())
	}
	return playout.status
}
