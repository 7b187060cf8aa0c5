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

type solveStanding uint8

const (
	// unoffered is a game that needs no solving, is too large for it, or whose offer was declined.
	unoffered solveStanding = iota
	solvable
	solved
)

func (c *Controller) solveTerms(game rules.Game) solveTerms {
	return solveTerms{game.Name(), c.Limits().Memory}
}

func (c *Controller) solveStanding(game rules.Game) solveStanding {
	standing, known := c.solveOffer.standings[c.solveTerms(game)]
	if !known {
		switch {
		case !solutions.Worthwhile(game, c.Home(), c.Limits()):
		case solutions.Kept(game, c.Home()):
			standing = solved
		default:
			standing = solvable
		}
		c.solveOffer.standings[c.solveTerms(game)] = standing
	}
	return standing
}

// adviceOnSolving follows a solve, or offers one where the strongest player shows its values or is about to play.
func (c *Controller) adviceOnSolving() Advice {
	g, solver, analysis := c.mode.shows(), &c.solveOffer.solver, c.Analysis()
	if activity := c.Activity(); activity != Playing && activity != Analysing || g.isScratch() {
		return Advice{}
	}
	if solver.Running() {
		done, text := solver.Progress()
		return Advice{
			Title: words.Say("Solving %s", rules.Describe(solver.game).Title), Text: text, Busy: true, Progress: done,
			Offers: []Offer{{"Cancel", solver.Cancel}},
		}
	}
	game, players := g.Game(), g.Players
	opens := !g.begun() && (players[rules.First].Engine == strongest || players[rules.Second].Engine == strongest)
	if !opens && !analysis.Strongest || c.solveStanding(game) != solvable {
		return Advice{}
	}
	decline := func() { c.settleSolving(game, unoffered) }
	return Advice{
		Title:  words.Say("This game can be solved"),
		Text:   words.Say("That can take minutes, once. Then all values are exact, and Best plays perfectly."),
		Offers: []Offer{{"Solve", func() { c.solveInHand(game) }}, {"Not now", decline}},
	}
}

// doubtTable offers to solve a game again, since estimates mean that a table which is kept is damaged.
func (c *Controller) doubtTable(game rules.Game) {
	if c.solveStanding(game) == solved {
		c.settleSolving(game, solvable)
	}
}

func (c *Controller) settleSolving(game rules.Game, standing solveStanding) {
	c.solveOffer.standings[c.solveTerms(game)] = standing
	c.config.Changed(NewPosition)
}

func (c *Controller) solveInHand(game rules.Game) {
	solver, shown := &c.solveOffer.solver, -1
	*solver = Solver{c: c, game: game, changed: func() {
		percent := int(100 * solver.progress.Fraction)
		if !solver.Running() {
			c.endSolve(solver)
		} else if percent == shown { // without a graphics card, drawing the board takes the cores
			return
		}
		shown = percent
		c.config.Changed(NewPosition)
	}}
	if a, ok := c.mode.(*analysing); ok {
		a.values.stop() // which would take half of the cores
	}
	solver.Start()
}

func (c *Controller) endSolve(solver *Solver) {
	if a, ok := c.mode.(*analysing); ok {
		a.restart()
	}
	if solver.err != nil {
		c.Warn(words.Of(solver.err))
	} else if verdict := solver.solution.Message; !verdict.IsZero() {
		c.Tell(words.Say("%s.", verdict))
	}
}
