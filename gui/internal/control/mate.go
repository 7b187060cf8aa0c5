package control

import (
	"context"

	"sakiyomi/ai/mate"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
)

// mateSearch is a search for mate at the cursor, and then its answer. Both go when the position changes.
type mateSearch struct {
	advice Advice
	task   Task
}

// CanFindMate reports whether the position has a king to be mated.
func (c *Controller) CanFindMate() bool {
	_, hasKing := c.game.Position().State().(rules.Checker)
	return hasKing && c.practice == nil && !c.game.Outcome().Over()
}

// FindMate looks for a mate by checks, in the place of the analysis, until it knows or is cancelled.
func (c *Controller) FindMate() {
	if !c.CanFindMate() {
		return
	}
	c.stopReview()
	c.setMode(true)
	c.update(NewPosition)
	c.thinker.Stop()
	c.searching = false

	search, state, memory := &mateSearch{}, c.game.Position().State().Clone(), c.Limits().Memory
	say := func(advice Advice) {
		search.advice = advice
		c.config.Changed(NewPosition)
	}
	busy := func(nodes uint64) Advice {
		return Advice{Title: tr.T("Looking for mate"), Text: tr.T("%d positions so far", nodes), Offers: []Offer{{"Cancel", search.task.Hurry}}}
	}
	// A search that is cancelled may still have a mate to tell of, though not yet the shortest.
	search.task = c.Go(func(ctx context.Context, post func(func())) {
		result, err := mate.Solve(ctx, state, memory, func(nodes uint64) { post(func() { say(busy(nodes)) }) })
		post(func() { say(c.adviceOnMate(result, err)) })
	})
	c.mateSearch = search
	say(busy(0))
}

func (c *Controller) adviceOnMate(result mate.Result, err error) Advice {
	dismiss := Offer{"Close", func() { c.update(NewPosition) }}
	switch {
	case err != nil:
		return Advice{Title: tr.T("Cannot look for mate"), Text: tr.Error(c.Logged(err)), Offers: []Offer{dismiss}}
	case result.Verdict == mate.NoMate:
		return Advice{Title: tr.T("No mate"), Text: tr.T("It is proved that checks alone cannot force mate."), Offers: []Offer{dismiss}}
	case result.Verdict == mate.Timeout || len(result.Line) == 0:
		return Advice{Title: tr.T("No answer"), Text: tr.T("The search was stopped before it knew."), Offers: []Offer{dismiss}}
	}
	advice := Advice{
		Title: tr.T("Mate in %d", result.Plies), Text: tr.T("It starts with %s.", c.phrase(result.Line[0])),
		Offers: []Offer{{"Show the line", func() { c.showLine(c.game.Cursor(), result.Line) }}, dismiss},
	}
	if !result.Shortest {
		advice.Title = tr.T("Mate in at most %d", result.Plies)
	}
	return advice
}

func (c *Controller) dismissMate() {
	if c.mateSearch != nil {
		c.mateSearch.task.Stop()
		c.mateSearch = nil
	}
}
