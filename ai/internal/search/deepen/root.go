package deepen

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/search"
	"sakiyomi/rules"
)

const (
	maxDepth = 64
	// usualLines is how many moves are searched in depth when an analysis asks for all.
	usualLines = 3
)

// A candidate is a root move.
type candidate struct {
	move rules.Move
	// score includes the noise. With depth 0 it is only an upper bound, unless it is decided.
	score score
	noise score
	depth int
	// continuation is the expected play after the move.
	continuation []rules.Move
	// ending is the value of a move that ends the game.
	ending ai.Value
}

// A root is one thread's search of a position.
type root struct {
	*Meter
	tree Tree
	// candidates are best first. The first few, as many as lines, are searched for their values.
	candidates []candidate
	lines      int
	// valuesAll says that the other moves need values too, though shallower ones.
	valuesAll, plays bool
	// depth has been completed, and limit is the last to try.
	depth, limit       int
	centipawnsPerLogit int
	// line continues the move that was last searched.
	line []rules.Move
}

func newRoot(tree Tree, plan Plan) *root {
	r := &root{
		Meter: tree.OwnMeter(), tree: tree, lines: 1, plays: plan.Limits.Goal == ai.Play,
		limit: cmp.Or(plan.Depth, maxDepth), centipawnsPerLogit: plan.CentipawnsPerLogit,
	}
	noise, rng := plan.Noise, rand.New(plan.Limits.Source(1))
	if lines := plan.Limits.Lines; !r.plays {
		r.lines, r.valuesAll, noise = min(cmp.Or(lines, usualLines), len(plan.Moves)), lines == 0, 0
	}
	r.candidates = make([]candidate, len(plan.Moves))
	for i, e := range plan.Moves {
		c := &r.candidates[i]
		c.move, c.noise = e.Move, score(rng.IntN(noise+1)-noise/2)
		if e.Value.Exact() {
			c.ending, c.score = e.Value, search.ScoreOf(e.Value)
		}
		if plan.Nudge != nil {
			c.noise = plan.Nudge(c.move, c.noise)
		}
	}
	return r
}

// deepen searches one ply deeper each time, until it is stopped or has no more to learn.
func (r *root) deepen() {
	for r.depth < r.limit && !r.settled() {
		for line := 0; line < r.lines && !r.Stopped; line++ {
			r.findBest(r.candidates[line:])
		}
		if r.Stopped {
			return
		}
		r.depth++
		if r.valuesAll {
			r.valueOthers()
		}
		if r.depth == 1 || r.valuesAll {
			slices.SortStableFunc(r.candidates[r.lines:], byScore)
		}
		slices.SortStableFunc(r.candidates[:r.lines], byScore)
	}
}

func byScore(a, b candidate) int { return cmp.Compare(b.score, a.score) }

// settled reports whether every move that matters is proved, and has been searched deeply enough to shorten its proof.
func (r *root) settled() bool {
	if r.plays && len(r.candidates) == 1 {
		return r.depth > 0
	}
	wanted := r.candidates[:r.lines]
	if r.valuesAll {
		wanted = r.candidates
	}
	return !slices.ContainsFunc(wanted, func(c candidate) bool {
		return !c.ending.Exact() && (!c.score.Decided() || r.depth < c.score.Plies()+2)
	})
}

// findBest brings the best of these moves to the front.
// It expects a score near the last one, and widens the window when that fails.
func (r *root) findBest(moves []candidate) {
	const (
		firstWidth = 45
		lastWidth  = 2000
	)
	alpha, beta := -search.Infinite, search.Infinite
	if last := moves[0].score; r.depth >= 3 && !last.Decided() {
		alpha, beta = last-firstWidth, last+firstWidth
	}
	for width := score(2 * firstWidth); ; width *= 2 {
		best := r.searchAll(moves, alpha, beta)
		switch {
		case r.Stopped || alpha < best && best < beta:
			return
		case best.Decided() || width > lastWidth:
			alpha, beta = -search.Infinite, search.Infinite
		case best <= alpha:
			alpha = best - width
		default:
			beta = best + width
		}
	}
}

// searchAll returns the best score, and moves each candidate that raises alpha to the front.
func (r *root) searchAll(moves []candidate, alpha, beta score) score {
	best := -search.Infinite
	for i := 0; i < len(moves) && best < beta; i++ {
		c := &moves[i]
		s := r.searchOne(c, r.depth+1, i+1, alpha, beta)
		if r.Stopped {
			break
		}
		best = max(best, s)
		if s > alpha {
			r.record(c, s, r.depth+1)
			raised := *c
			copy(moves[1:], moves[:i])
			moves[0], alpha = raised, s
		} else if s.IsLoss() || c.depth == 0 && !s.Decided() && !c.score.Decided() {
			c.score = s
		}
	}
	return best
}

// searchOne returns the score of a candidate, as the nth move tried. It never forgets a proof.
func (r *root) searchOne(c *candidate, depth, nth int, alpha, beta score) score {
	r.line = r.line[:0]
	if c.ending.Exact() {
		return c.score
	}
	s := withBonus(r.tree.Try(c.move, depth, nth, withBonus(alpha, -c.noise), withBonus(beta, -c.noise)), c.noise)
	if c.score.IsWin() && s < c.score || c.score.IsLoss() && s > c.score {
		r.line = append(r.line, c.continuation...)
		return c.score
	}
	r.line = r.tree.AppendLine(r.line)
	return s
}

// withBonus adds to a lead, and leaves a proof as it is.
func withBonus(s, bonus score) score {
	if s.Decided() {
		return s
	}
	return min(max(s+bonus, -search.MaxLead), search.MaxLead)
}

func (r *root) record(c *candidate, s score, depth int) {
	c.score, c.depth, c.continuation = s, depth, append(c.continuation[:0], r.line...)
}

// valueOthers values the moves beyond the best few. At two thirds of the depth they cost about as much as those do.
func (r *root) valueOthers() {
	depth := max(2*r.depth/3, 1)
	for i := r.lines; i < len(r.candidates); i++ {
		if c := &r.candidates[i]; c.depth < depth {
			s := r.searchOne(c, depth, 1, -search.Infinite, search.Infinite)
			if r.Stopped {
				return
			}
			r.record(c, s, depth)
		}
	}
}
