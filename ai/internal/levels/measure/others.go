package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"sakiyomi/ai/internal/levels"
	"sakiyomi/ai/internal/search"
	"sakiyomi/rules"
)

// approaches is the number of bouts with which an opponent of equal strength is sought.
const approaches = 4

// nearest returns the level whose rating is nearest to one that is wanted.
func nearest(ladder levels.Ladder, rating float64) levels.Step {
	return slices.MinFunc(ladder.Steps[:], func(a, b levels.Step) int {
		return cmp.Compare(math.Abs(float64(a.Rating)-rating), math.Abs(float64(b.Rating)-rating))
	})
}

// ratePlayers places the named players, by half as many games as a pair of levels has.
func (m *measurer) ratePlayers(ctx context.Context, ladder levels.Ladder) (map[string]int, error) {
	names := []string{"weak", "easy", "normal", "strong"}
	if slices.Contains(solved, m.game.Name()) {
		names = append(names, "best")
	}
	ratings, rating := map[string]int{}, float64(levels.FirstRating)
	for _, name := range names {
		var results []result
		for n := range approaches {
			level := nearest(ladder, rating)
			t, err := m.bout(ctx, fmt.Sprint("approach ", n), name, playerAt(level.Dial), 2*max(m.games/approaches/4, 1))
			if err != nil {
				return nil, err
			}
			results = append(results, result{t, float64(level.Rating)})
			rating = ratingFor(results)
		}
		if name == "best" { // it is perfect, and any other at most that
			rating = max(rating, float64(ladder.Steps[levels.Count-1].Rating), float64(ratings["strong"]))
		}
		ratings[name] = int(rating)
		fmt.Fprintf(m.out, "%s: %s: %.0f\n", m.game.Name(), name, rating)
	}
	return ratings, nil
}

// A handicap is the results of those who received it, each against the rating by which the giver was stronger.
type handicap struct {
	name string
	// material is the receiver's lead by a plain count, in thousands.
	material float64
	results  []result
}

// rateHandicaps finds for each handicap how much weaker its receiver may be, and still hold a middle level.
func (m *measurer) rateHandicaps(ctx context.Context, ladder levels.Ladder) (map[string]int, error) {
	const giverLevel = 10
	giver, worth := ladder.Steps[giverLevel-1], 0.0
	var handicaps []handicap
	for _, setup := range m.game.Info().Setups {
		start, err := m.game.ParsePosition(setup.Position)
		if err != nil {
			return nil, err
		}
		h := handicap{name: setup.Name, material: float64(search.Lead(start)) / 1000}
		if start.ToMove() != rules.First {
			h.material = -h.material
		}
		for n := range approaches {
			receiver, tag := nearest(ladder, float64(giver.Rating)-worth), fmt.Sprint(setup.Name, " ", n)
			t, err := m.handicapBout(ctx, tag, start, receiver.Dial, giver.Dial, max(m.games/approaches/5, 1))
			if err != nil {
				return nil, err
			}
			h.results = append(h.results, result{t, float64(giver.Rating - receiver.Rating)})
			worth = ratingFor(h.results)
		}
		handicaps = append(handicaps, h)
	}
	worths := fitWorths(handicaps)
	for _, h := range handicaps {
		fmt.Fprintf(m.out, "%s: %s: %d (by its own games alone %.0f)\n",
			m.game.Name(), h.name, worths[h.name], ratingFor(h.results))
	}
	return worths, nil
}

// fitWorths lays one power of the material through all handicaps, since
// a small one is worth less than the luck in as many games as can be played.
func fitWorths(handicaps []handicap) map[string]int {
	worth := func(h handicap, factor, tenths float64) float64 {
		return factor * math.Pow(max(h.material, 0), tenths/10)
	}
	fit := func(factor, tenths float64) (sum float64) {
		for _, h := range handicaps {
			sum += likelihood(h.results, worth(h, factor, tenths))
		}
		return sum
	}
	factorFor := func(tenths float64) float64 {
		return likeliest(0, 1000, func(factor float64) float64 { return fit(factor, tenths) })
	}
	tenths := likeliest(5, 20, func(tenths float64) float64 { return fit(factorFor(tenths), tenths) })
	worths, factor := map[string]int{}, factorFor(tenths)
	for _, h := range handicaps {
		worths[h.name] = int(math.Round(worth(h, factor, tenths)))
	}
	return worths
}
