package control

import (
	"sakiyomi/ai/solutions"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// A solveOffer is the card that offers to solve the game in hand. The solve goes on whatever the user does meanwhile.
type solveOffer struct {
	solver Solver
	// standings holds what has been found out, or answered, about each game.
	standings map[solveTerms]solveStanding
}

type solveTerms struct {
	game   string
	memory int
}

type solveStanding struct{ worthwhile, kept bool }

func (c *Controller) solveTerms(game rules.Game) solveTerms {
	return solveTerms{game.Name(), c.Limits().Memory}
}

func (c *Controller) solveStanding(game rules.Game) solveStanding {
	standing, known := c.solveOffer.standings[c.solveTerms(game)]
	if !known {
		standing.worthwhile = solutions.Worthwhile(game, c.Home(), c.Limits())
		standing.kept = standing.worthwhile && solutions.Kept(game, c.Home())
		c.solveOffer.standings[c.solveTerms(game)] = standing
	}
	return standing
}

// adviceOnSolving follows a solve, or offers one where the strongest player shows estimates or is about to play.
func (c *Controller) adviceOnSolving() Advice {
	g, solver, analysis := c.mode.shows(), &c.solveOffer.solver, c.Analysis()
	if activity := c.Activity(); activity != Playing && activity != Analysing || g.isScratch() {
		return Advice{}
	}
	if solver.Running() {
		done, text := solver.Progress()
		return Advice{
			Title: words.Say("Solving %s", rules.Describe(solver.game).Title), Text: text, Busy: true, Progress: done,
			Offers: []Offer{{"Cancel", func() { solver.Cancel(); c.renewValues() }}},
		}
	}
	// Estimates beside a table that is kept mean that it is damaged.
	estimates := analysis.Strongest && len(analysis.Report.Moves) > 0 && !analysis.Report.Solved()
	opens := !g.begun() && (g.Players[rules.First].Engine == strongest || g.Players[rules.Second].Engine == strongest)
	if !estimates && !opens {
		return Advice{}
	}
	game := g.Game()
	if standing := c.solveStanding(game); !standing.worthwhile || !estimates && standing.kept {
		return Advice{}
	}
	decline := func() {
		c.solveOffer.standings[c.solveTerms(game)] = solveStanding{}
		c.changed()
	}
	return Advice{
		Title:  words.Say("This game can be solved"),
		Text:   words.Say("That can take minutes, once. Then all values are exact, and Best plays perfectly."),
		Offers: []Offer{{"Solve", func() { c.solveInHand(game) }}, {"Not now", decline}},
	}
}

func (c *Controller) solveInHand(game rules.Game) {
	solver := &c.solveOffer.solver
	*solver = Solver{c: c, game: game, ended: func() {
		clear(c.solveOffer.standings)
		c.renewValues()
		if solver.err != nil {
			c.Warn(words.Of(solver.err))
		} else {
			c.Tell(words.Say("%s.", solver.solution.Message))
		}
	}}
	if a, ok := c.mode.(*analysing); ok {
		a.values.stop() // which would take half of the cores
	}
	solver.Start()
}

func (c *Controller) renewValues() {
	if a, ok := c.mode.(*analysing); ok {
		a.restart()
	}
}
