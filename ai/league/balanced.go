package league

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/lookahead"
	"sakiyomi/ai/internal/match"
	"sakiyomi/history"
	"sakiyomi/rules"
)

const (
	// mostBalanced bounds the wait before the first game.
	mostBalanced = 200
	// drawsEach is how many random openings are judged for each that is kept.
	drawsEach = 6
	// An opening has fewestStones or a few more, each on one of the nearCells closest to a point of the edge.
	fewestStones, moreStones, nearCells = 3, 3, 20
	// judgeDepth and the depth below it are averaged, since a search favours whoever moves last in it.
	judgeDepth = 4
)

// balancedOpenings returns openings for a board so large that whoever starts in the open wins: a few
// stones by an edge, which cramps the attack. Of many such, it keeps those that a short search finds most even.
// It returns at least one, and what it has if ctx ends.
func balancedOpenings(ctx context.Context, game rules.Game, wanted int, seed uint64) (lines [][]rules.Move) {
	type judged struct {
		line []rules.Move
		tilt float64
	}
	var drawn []judged
	var judge lookahead.Engine
	wanted = min(wanted, mostBalanced)
	rng, seen := rand.New(rand.NewPCG(seed, 0)), map[uint64]bool{}
	for n := 0; n < drawsEach*wanted && ctx.Err() == nil; n++ {
		pos := stonesByAnEdge(game, rng)
		if hash := pos.State().Hash(); !seen[hash] && match.IsQuiet(pos) {
			seen[hash], drawn = true, append(drawn, judged{slices.Clone(pos.Moves()), tilt(ctx, &judge, pos)})
		}
	}
	if drawn == nil {
		return [][]rules.Move{nil}
	}
	slices.SortStableFunc(drawn, func(a, b judged) int { return cmp.Compare(a.tilt, b.tilt) })
	for _, opening := range drawn[:min(wanted, len(drawn))] {
		lines = append(lines, opening.line)
	}
	return lines
}

func stonesByAnEdge(game rules.Game, rng *rand.Rand) *history.Position {
	pos := history.NewPosition(game.Start())
	scene := pos.State().Scene()
	point := rules.Cell{Col: rng.IntN(scene.Cols), Row: rng.IntN(2) * (scene.Rows - 1)}
	if !scene.Wraps && rng.IntN(2) == 0 {
		point = rules.Cell{Col: rng.IntN(2) * (scene.Cols - 1), Row: rng.IntN(scene.Rows)}
	}
	for stones := fewestStones + rng.IntN(moreStones); stones > 0 && !pos.Outcome().Over(); stones-- {
		moves, distance := pos.Legal(), map[rules.Move]int{}
		for _, m := range moves {
			c := pos.State().Gesture(m).To.Cell
			distance[m] = (c.Col-point.Col)*(c.Col-point.Col) + (c.Row-point.Row)*(c.Row-point.Row)
		}
		slices.SortStableFunc(moves, func(a, b rules.Move) int { return distance[a] - distance[b] })
		pos.Play(moves[rng.IntN(min(nearCells, len(moves)))])
	}
	return pos
}

// undecided returns the first lines that throw no piece away, up to the number wanted. Where
// pieces start near each other many do, and any two players would win one game each from them.
// A game that starts lopsided keeps all its lines, since the even ones would be the blunders.
func undecided(ctx context.Context, game rules.Game, lines [][]rules.Move, wanted int) (kept [][]rules.Move) {
	const mostTilt, mostNodes = 0.3, 50_000
	judge := lookahead.Engine{Nodes: mostNodes}
	isOpen := func(line []rules.Move) bool { return tilt(ctx, &judge, after(game, line)) <= mostTilt }
	if len(lines) == 1 || !isOpen(nil) {
		return lines
	}
	for _, line := range lines[:min(len(lines), drawsEach*wanted)] {
		if len(kept) < wanted && ctx.Err() == nil && isOpen(line) {
			kept = append(kept, line)
		}
	}
	if kept == nil {
		return lines
	}
	return kept
}

// tilt returns how far the expected result is from a half.
func tilt(ctx context.Context, judge *lookahead.Engine, pos *history.Position) float64 {
	score := 0.0
	for _, judge.Depth = range []int{judgeDepth - 1, judgeDepth} {
		report, _ := judge.Search(ctx, pos, ai.Limits{Goal: ai.Play}, func(ai.Report) {}) // it cannot fail
		score += report.Moves[0].Value.Score / 2
	}
	return math.Abs(score - 0.5)
}
