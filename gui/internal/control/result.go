package control

import (
	"fmt"
	"slices"

	"sakiyomi/ai/ladder"
	"sakiyomi/gui/internal/progress"
	"sakiyomi/gui/internal/rating"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// adviceOnResult is the card of a finished game: who won and why, what that did to the rating, and the ways on.
func (b *browsing) adviceOnResult() Advice {
	c, g := b.c, b.board
	if !g.Outcome().Over() || g.isScratch() {
		return Advice{}
	}
	advice := Advice{Title: words.Say("Game over"), Text: words.Say("%s.", g.Outcome().Say(g.SaySides())), Leads: true}
	if g.isOwnResult() {
		titles := map[float64]string{0: "You lost", 0.5: "You drew", 1: "You won"}
		advice.Title = words.Term(titles[rating.Score(g.Stake.Result, g.Stake.Side)])
		advice.Text = words.Join("%s\n%s", advice.Text, c.sayChange(g))
	}
	advice.Offers = c.offerIfPossible(c.offerIfPossible(nil, "Review game", Review), "Rematch", Rematch)
	if next, ok := c.nextLevel(); ok && c.Can(NextLevel) {
		advice.Offers = append(advice.Offers, c.offer(tr.T("Next: level %d", next.Number), NextLevel))
	}
	if advice.Offers == nil {
		return Advice{}
	}
	return advice
}

// isOwnResult reports whether the cursor is at the end that the person came to against the computer.
func (g *game) isOwnResult() bool {
	return g.Stake.Result == g.Outcome().Status && g.Stake.Unrated != history.WasImported && g.Cursor().OnMainLine()
}

func (c *Controller) sayChange(g *game) words.Message {
	if whyNot := g.whyUnrated(); !whyNot.IsZero() {
		return words.Say("%s.", words.Say("Not rated: %s", whyNot))
	}
	step, found := c.course(g.person(c), g.Game()).StepAt(g.Stake.Ended)
	switch {
	case !found || !c.Counted():
		return words.Message{}
	case step.After.Games == 1:
		return words.Say("Your first rating: %s (%s).", SayRating(step.After), SayChange(step.Before, step.After))
	}
	return words.Say("Your rating: %s (%s).", SayRating(step.After), SayChange(step.Before, step.After))
}

// SayChange gives the way from one rating to another, with its sign.
func SayChange(before, after rating.Rating) string {
	change := after.Points() - before.Points()
	if change < 0 {
		return fmt.Sprint("−", -change)
	}
	return fmt.Sprint("+", change)
}

// onwardAction returns the action of a command that follows a finished game with another.
func (b *browsing) onwardAction(command Command) func() {
	c, g := b.c, b.board
	if g.isScratch() || !g.Outcome().Over() || g.file.IsImported() {
		return nil
	}
	opponent := g.Stake.Opponent
	if command == NextLevel {
		next, ok := c.nextLevel()
		if !ok {
			return nil
		}
		opponent = next.Name
	}
	return func() { c.playAgain(opponent, command == NextLevel && !g.Stake.Even) }
}

// playAgain begins the game in hand afresh. Against the computer the opponent may be another, and may be remembered.
func (c *Controller) playAgain(opponent string, remember bool) {
	setup, last := c.Setup(), c.game.Stake
	if last.Opponent != "" {
		setup.Engines[last.Side], setup.Engines[last.Side.Other()] = "", opponent
	}
	start := func(s Setup) error { return c.NewGame(s, false) }
	if remember {
		start = c.Choose
	}
	if err := start(setup); err != nil {
		c.Warn(words.Of(err))
		return
	}
	if last.Even {
		c.game.Stake.Even, c.game.unsaved = true, true // so that the game after it follows the rating again
	}
}

// nextLevel returns the level to play after the game in hand: the next up or, after a loss, down.
// An even match goes further if the rating has.
func (c *Controller) nextLevel() (next ladder.Level, ok bool) {
	g, kind := c.game, progress.KindOf(c.game.Game())
	played, rated := ladder.Rating(kind, g.Stake.Opponent)
	if !rated || g.Stake.Result == rules.Ongoing {
		return next, false
	}
	levels, way := slices.Clone(ladder.Of(kind)), 1.0
	if g.Stake.Result == g.Stake.Side.Other().Wins() {
		slices.Reverse(levels)
		way = -1
	}
	i := slices.IndexFunc(levels, func(l ladder.Level) bool { return way*l.Rating > way*played })
	if i < 0 {
		return next, false
	}
	if even := c.EvenLevel(c.Setup(), g.Stake.Side.Other()); g.Stake.Even && way*even.Rating > way*played {
		return even, true
	}
	return levels[i], true
}
