package appraisal

import (
	"fmt"
	"slices"
	"time"

	"sakiyomi/history"
	"sakiyomi/rules"
)

// A tally counts the games of one pairing.
type tally struct {
	// results is indexed by status. In games between unequal players, the first player stands for the stronger.
	results    [rules.Draw + 1]int
	lengths    []int
	lines      map[string]bool
	unfinished int
	took       time.Duration
}

func (t *tally) add(record *history.Record, swapped bool, took time.Duration) {
	outcome, moves := record.Outcome(), record.Position().Moves()
	if winner, ok := outcome.Status.Winner(); ok && swapped {
		outcome.Status = winner.Other().Wins()
	}
	if t.results[outcome.Status]++; outcome.Reason == rules.MoveLimit {
		t.unfinished++
	}
	if t.lines == nil {
		t.lines = map[string]bool{}
	}
	t.lines[fmt.Sprint(moves)] = true
	i, _ := slices.BinarySearch(t.lengths, len(moves))
	t.lengths, t.took = slices.Insert(t.lengths, i, len(moves)), t.took+took
}

func (t *tally) games() int { return len(t.lengths) }

func (t *tally) shares() Shares {
	share := func(s rules.Status) float64 { return float64(t.results[s]) / float64(max(t.games(), 1)) }
	return Shares{share(rules.FirstWins), share(rules.SecondWins), share(rules.Draw)}
}

// length returns the plies that so many tenths of the games do not pass.
func (t *tally) length(tenths int) int {
	if t.games() == 0 {
		return 0
	}
	return t.lengths[t.games()*tenths/10]
}

// score returns the first player's share of the points in so many games, and its margin.
func (s Shares) score(games int) (score, within float64) {
	score = s.FirstWins + s.Draws/2
	return score, margin(score, s.FirstWins+s.Draws/4, games)
}

func (s Shares) margins(games int) Shares {
	of := func(share float64) float64 { return margin(share, share, games) }
	return Shares{of(s.FirstWins), of(s.SecondWins), of(s.Draws)}
}
