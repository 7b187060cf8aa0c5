package league

import (
	"context"
	"math/rand/v2"
	"slices"

	"sakiyomi/ai/internal/match"
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/solve/exact"
	"sakiyomi/history"
	"sakiyomi/rules"
)

const (
	// maxOpeningPlies keeps chance from deciding games.
	maxOpeningPlies = 4
	// With enoughOpenings no longer ones are listed, and with plenty no more of the same length.
	enoughOpenings, plenty = 500, 10_000
)

// openings returns different first moves in a random order, as short as can be
// for the number wanted. There may be fewer. None leaves a win in 1.
func openings(ctx context.Context, game rules.Game, wanted int, seed uint64) [][]rules.Move {
	if search.IsVast(game) {
		return balancedOpenings(ctx, game, wanted, seed)
	}
	plies, tiny := maxOpeningPlies, exact.Instant(game.Start())
	if tiny {
		plies = 1 // in a game this small, a random second move mostly loses
	}
	lines := [][]rules.Move{nil}
	for ply := 0; ply < plies && len(lines) < min(wanted, enoughOpenings); ply++ {
		if longer := extend(game, lines); len(longer) > 0 {
			lines = longer
		}
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	if game.Info().Facing && !tiny {
		return undecided(ctx, game, lines, min(wanted, enoughOpenings))
	}
	return lines
}

// extend returns a line to each quiet position that is one move further on.
func extend(game rules.Game, lines [][]rules.Move) (longer [][]rules.Move) {
	seen := map[uint64]bool{}
	for _, line := range lines {
		pos := after(game, line)
		for _, m := range pos.Legal() {
			pos.Play(m)
			if hash := pos.State().Hash(); !seen[hash] && match.IsQuiet(pos) {
				seen[hash], longer = true, append(longer, slices.Clone(pos.Moves()))
			}
			pos.Undo()
		}
		if len(longer) > plenty {
			break
		}
	}
	return longer
}

func after(game rules.Game, line []rules.Move) *history.Position {
	pos := history.NewPosition(game.Start())
	for _, m := range line {
		pos.Play(m)
	}
	return pos
}
