package appraisal

import (
	"slices"
	"time"

	"sakiyomi/ai/internal/levels"
	"sakiyomi/ai/solutions"
	"sakiyomi/rules"
)

const (
	strongPlayer = "best"
	// Beyond mostGames of a pairing, margins hardly shrink. Those that a proof guides all end alike.
	mostGames, mostGuided = 400, 100
	// skillMargin is close enough for the score between levels.
	skillMargin = 0.05
)

// A pairing is two players, with their games so far.
type pairing struct {
	tally
	names [2]string
	// weight is its share of the time, and most its number of games.
	weight, most int
	// guide, if there is one, holds both to a proof.
	guide solutions.Guide
	// begun includes the games that are under way.
	begun int
}

// pairings are all that a report plays.
type pairings struct{ equal, guided, unequal pairing }

// newPairings sets the top level against the first in the upper half of the dial, which is as able in every game.
// The lowest levels miss wins in one, and so lose at any game however shallow.
func newPairings(game rules.Game) pairings {
	steps := levels.LadderOf(game).Steps
	middling := 1 + slices.IndexFunc(steps[:], func(s levels.Step) bool { return s.Dial >= levels.Top/2 })
	equals, unequals := [2]string{strongPlayer, strongPlayer}, [2]string{levels.Name(levels.Count), levels.Name(middling)}
	return pairings{
		equal:   pairing{names: equals, weight: 3, most: mostGames},
		guided:  pairing{names: equals, weight: 2, most: mostGuided},
		unequal: pairing{names: unequals, weight: 1, most: mostGames},
	}
}

func (p *pairings) wants(pairing *pairing) bool {
	switch pairing {
	case &p.guided: // whose guide serves one game at a time
		if pairing.guide == nil || pairing.begun > pairing.games() {
			return false
		}
	case &p.unequal:
		if _, within := pairing.shares().score(pairing.games()); within <= skillMargin {
			return false
		}
	}
	return pairing.begun < pairing.most
}

// next returns the pairing that is most in need of a game, and the game's number in it. It is nil if none is.
func (p *pairings) next() (neediest *pairing, number int) {
	had := func(p *pairing) time.Duration { return p.took / time.Duration(p.weight) }
	for _, pairing := range []*pairing{&p.guided, &p.equal, &p.unequal} {
		if p.wants(pairing) && (neediest == nil || had(pairing) < had(neediest)) {
			neediest = pairing
		}
	}
	if neediest == nil {
		return nil, 0
	}
	neediest.begun++
	return neediest, neediest.begun
}
