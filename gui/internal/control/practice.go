package control

import (
	"sakiyomi/gui/internal/tr"
	"sakiyomi/history"
	"sakiyomi/history/library"
	"sakiyomi/rules"
)

// practice is an exercise. It has a scratch record on the board, which is never
// saved, with no values, no engine to play and no way to look ahead.
type practice struct {
	// paused is the game to go back to.
	paused *library.Game
	advice Advice
	// attempt receives the user's move once it is on the board. It is nil while no move is wanted.
	attempt func(rules.Move)
	// answer is the move that hints give away, in two steps, and hints counts those taken.
	answer rules.Move
	hints  int
	// task is whatever is being worked out.
	task Task
}

// Practising reports whether an exercise is on the board.
func (c *Controller) Practising() bool { return c.practice != nil }

// setUp puts a position on the board for an exercise, beginning practice if need be.
func (c *Controller) setUp(pos *history.Position, swapped bool) {
	paused := c.game
	if c.practice != nil {
		paused = c.practice.paused
	}
	scratch := history.NewRecord(pos.Start())
	scratch.Swapped = swapped
	scratch.Players[pos.State().ToMove()].Name, scratch.Players[pos.State().ToMove().Other()].Name = tr.T("You"), tr.T("Opponent")
	for _, m := range pos.Moves() {
		_ = scratch.Play(m) // they were played before
	}
	c.adopt(c.library.Add(scratch), false)
	c.practice = &practice{paused: paused, answer: rules.NoMove}
	c.update(NewGame)
}

// say sets the advice of the exercise, with a way out after the given offers.
func (c *Controller) say(advice Advice) {
	advice.Offers = append(advice.Offers, Offer{"Done", c.EndPractice})
	c.practice.advice = advice
	c.update(NewPosition)
}

// ask waits for the user's move.
func (c *Controller) ask(title, text string, answer rules.Move, attempt func(rules.Move), offers ...Offer) {
	if c.practice.answer != answer {
		c.practice.answer, c.practice.hints = answer, 0
	}
	c.practice.attempt = attempt
	c.say(Advice{Title: title, Text: text, Offers: append([]Offer{{"Hint", c.Hint}}, offers...)})
}

func (c *Controller) attempt(m rules.Move) {
	judge := c.practice.attempt
	c.practice.attempt = nil
	_ = c.game.Play(m) // a legal move, far from the limits of a tree
	judge(m)
}

// takeBack removes the user's wrong move.
func (c *Controller) takeBack() { c.game.Delete(c.game.Cursor()) }

// hintPractice first narrows the search, and then shows the move.
func (c *Controller) hintPractice() {
	p := c.practice
	if p.hints++; p.hints > 1 {
		c.pointAt(p.answer)
		return
	}
	state := c.game.Position().State()
	gesture := state.Gesture(p.answer)
	if gesture.From.Area != rules.Nowhere {
		c.hint = rules.Gesture{From: gesture.From}
		c.Tell("hint: %s", tr.T("use this piece"))
		return
	}
	c.Tell("hint: %s", tr.Text(whereabouts(gesture.To, state.Scene())))
}

// whereabouts names a third of the board.
func whereabouts(spot rules.Spot, scene rules.Scene) string {
	if spot.Area == rules.Edge {
		return "turn gravity"
	}
	at, size, words := spot.Cell.Col, scene.Cols, [...]string{"look on the left", "look in the middle", "look on the right"}
	if scene.Gravity == rules.Left || scene.Gravity == rules.Right {
		at, size, words = spot.Cell.Row, scene.Rows, [...]string{"look in the low rows", "look in the middle rows", "look in the high rows"}
	}
	return words[(6*at+3)/(2*size)]
}

// EndPractice puts the game back on the board.
func (c *Controller) EndPractice() {
	if c.practice != nil {
		c.adopt(c.practice.paused, false)
		c.update(NewGame)
	}
}
