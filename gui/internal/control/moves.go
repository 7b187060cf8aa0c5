package control

import (
	"slices"

	"sakiyomi/history"
	"sakiyomi/rules"
)

// Options returns the moves that the user may make now.
func (c *Controller) Options() []rules.Move {
	waiting := c.stopCoach != nil || c.practice != nil && c.practice.attempt == nil
	if waiting || c.game.Outcome().Over() || !c.Analysing() && c.isComputer(c.toMove()) {
		return nil
	}
	return c.game.Position().Legal()
}

// Move makes the user's move. One that is not among the options is ignored,
// since the position may have changed between the drawing and the click.
func (c *Controller) Move(m rules.Move) {
	if slices.Contains(c.Options(), m) {
		c.play(m)
	}
}

// MoveText makes a move that the user typed, or says why it cannot be made. It reports whether it was.
func (c *Controller) MoveText(text string) bool {
	m, err := c.game.Position().ParseMove(text)
	if c.refuse(err) {
		return false
	}
	c.play(m)
	return true
}

// Refuse says why a gesture on the board is no move.
func (c *Controller) Refuse(from, to rules.Spot) {
	var err error
	if explainer, ok := c.game.Position().State().(rules.Explainer); ok {
		err = explainer.Explain(from, to)
	}
	c.refuse(err)
}

// refuse tells the user why they cannot move at all or, failing that, the given reason. It reports whether there was one.
func (c *Controller) refuse(reason error) bool {
	switch {
	case c.game.Outcome().Over():
		c.Warn("the game is over: undo, or start a new game")
	case c.stopCoach != nil:
		c.Warn("the coach is still looking at the last move")
	case c.Options() == nil && c.practice != nil:
		c.Warn("no move is wanted now")
	case c.Options() == nil:
		c.Warn("it is the computer's turn")
	case reason != nil:
		c.Warn("%v", reason)
	default:
		return false
	}
	return true
}

// play is the one door for the moves of people and engines.
func (c *Controller) play(m rules.Move) {
	coached := c.settings.Coaching && !c.Analysing() && !c.isComputer(c.toMove())
	switch {
	case c.practice != nil:
		c.attempt(m)
	case c.flagFell():
	case c.extend(func() error { return c.game.Play(m) }) && coached && !c.game.Outcome().Over():
		c.coach()
	}
}

func (c *Controller) end(outcome rules.Outcome) {
	if c.practice == nil {
		c.extend(func() error { return c.game.End(outcome) })
	}
}

// extend adds a node. In a game still being played the newest line is the main
// one; a finished game keeps its result, and analysis displaces no move.
func (c *Controller) extend(add func() error) (added bool) {
	playing, spent := !c.Analysing(), c.clock.spentAt(c.game.Cursor())
	unfinished, known := !c.game.Result().Over(), c.game.Cursor().Children()
	forComputer := !playing && c.isComputer(c.toMove())
	if err := add(); err != nil {
		c.live = false
		c.update(NewPosition)
		c.Warn("%v", err)
		return false
	}
	node := c.game.Cursor()
	if isNew := !slices.Contains(known, node); isNew && playing && c.game.Clock.Timed() {
		node.Elapsed = spent
	} else if isNew && forComputer && node.OnMainLine() {
		c.game.Casual = true
	}
	if playing && unfinished {
		c.game.Promote(node)
	}
	c.replay.stop()
	c.live = true
	c.commit(NewPosition)
	return true
}

// Resign gives the game up for the person to move, or for the only person playing.
func (c *Controller) Resign() {
	c.ToEnd() // looking back must not cut the game short
	loser := c.toMove()
	if c.isComputer(loser) && !c.isComputer(loser.Other()) {
		loser = loser.Other()
	}
	if !c.game.Outcome().Over() {
		c.end(rules.Outcome{Status: loser.Other().Wins(), Reason: rules.Resignation})
	}
}

// CanDeclare reports whether the user can claim the win instead of moving.
func (c *Controller) CanDeclare() bool {
	_, ok := c.game.Position().Declaration()
	return ok && c.Options() != nil
}

// Declare claims the win, if the position allows it.
func (c *Controller) Declare() {
	if won, _ := c.game.Position().Declaration(); c.CanDeclare() {
		c.end(won)
	}
}

// PlayFromHere goes on with the game from the cursor, as a branch if moves follow already.
func (c *Controller) PlayFromHere() {
	c.EndPractice()
	if _, ended := c.game.Cursor().Ending(); ended {
		c.game.Back()
	}
	c.replay.stop()
	c.stopReview()
	c.live = true
	c.setMode(false)
	c.update(NewPosition)
}

// Promote makes the line through a node the main line.
func (c *Controller) Promote(n *history.Node) {
	c.game.Promote(n)
	c.save()
	c.config.Changed(NewPosition)
}

// Delete removes a node and all that follows it.
func (c *Controller) Delete(n *history.Node) {
	if c.practice != nil {
		return
	}
	c.game.Delete(n)
	c.replay.stop()
	c.live = c.live && c.atEnd() && !c.isComputer(c.toMove())
	c.commit(NewPosition)
}

// Comment sets the text after a node.
func (c *Controller) Comment(n *history.Node, text string) {
	n.Comment = text
	c.save()
	c.config.Changed(NewPosition)
}
