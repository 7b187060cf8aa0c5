package control

import (
	"context"
	"fmt"

	"sakiyomi/ai/mate"
	"sakiyomi/rules"
)

// mateSearch is a search for mate at the cursor, and then its answer. Both go when the position changes.
type mateSearch struct {
	advice Advice
	stop   func()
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

	// Cancel ends the search but not the task, which may have a mate to tell of that is not yet known to be the shortest.
	searching, cancel := context.WithCancel(context.Background())
	search, state := &mateSearch{}, c.game.Position().State().Clone()
	say := func(advice Advice) {
		search.advice = advice
		c.config.Changed(NewPosition)
	}
	busy := func(nodes uint64) Advice {
		return Advice{Title: "Looking for mate", Text: fmt.Sprintf("%d positions so far", nodes), Offers: []Offer{{"Cancel", cancel}}}
	}
	search.stop = c.Go(func(ctx context.Context, post func(func())) {
		defer context.AfterFunc(ctx, cancel)()
		result, err := mate.Solve(searching, state, 0, func(nodes uint64) { post(func() { say(busy(nodes)) }) })
		post(func() { say(c.adviceOnMate(result, err)) })
	})
	c.mateSearch = search
	say(busy(0))
}

func (c *Controller) adviceOnMate(result mate.Result, err error) Advice {
	dismiss := Offer{"Close", func() { c.update(NewPosition) }}
	switch {
	case err != nil:
		return Advice{Title: "Cannot look for mate", Text: Sentence(err.Error()), Offers: []Offer{dismiss}}
	case result.Verdict == mate.NoMate:
		return Advice{Title: "No mate", Text: "It is proved that checks alone cannot force mate.", Offers: []Offer{dismiss}}
	case result.Verdict == mate.Timeout || len(result.Line) == 0:
		return Advice{Title: "No answer", Text: "The search was stopped before it knew.", Offers: []Offer{dismiss}}
	}
	advice := Advice{
		Title: fmt.Sprintf("Mate in %d", result.Plies), Text: "It starts with " + c.phrase(result.Line[0]) + ".",
		Offers: []Offer{{"Show the line", func() { c.showLine(c.game.Cursor(), result.Line) }}, dismiss},
	}
	if !result.Shortest {
		advice.Title = fmt.Sprintf("Mate in at most %d", result.Plies)
	}
	return advice
}

func (c *Controller) dismissMate() {
	if c.mateSearch != nil {
		c.mateSearch.stop()
		c.mateSearch = nil
	}
}
