package control

import (
	"context"
	"slices"
	"time"

	"sakiyomi/ai/explain"
	"sakiyomi/history/fact"
	"sakiyomi/rules/words"
)

// factTime is the longest that anyone waits for facts that need a search.
const factTime = 2 * time.Second

// findFacts works out the facts of a position in the background.
func (c *Controller) findFacts(g *game, found func([]fact.Fact)) Task {
	var facts []fact.Fact
	pos := g.Position().Clone()
	return c.Tasks.Go(func(ctx context.Context, _ func(func())) error {
		ctx, cancel := context.WithTimeout(ctx, factTime)
		defer cancel()
		facts = explain.Position(ctx, pos)
		return nil
	}, func(err error) {
		found(facts)
		if err != nil {
			c.Warn(words.Of(err))
		}
	})
}

// drawThreats shows what either side threatens to win at once, and keeps the deeper ideas to itself.
func (p *playing) drawThreats() {
	threats := []fact.Kind{
		fact.Threat, fact.WinningTurn, fact.LosingCell, fact.MateThreat, fact.Brinkmate, fact.Hanging,
		fact.LionCapture, fact.FarRank,
	}
	p.threats = p.c.findFacts(p.board, func(facts []fact.Fact) {
		p.values.Facts = slices.DeleteFunc(facts, func(f fact.Fact) bool { return !slices.Contains(threats, f.Kind) })
		p.c.config.Changed(NewThought)
	})
}
