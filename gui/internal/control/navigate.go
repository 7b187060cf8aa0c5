package control

import (
	"time"

	"sakiyomi/history"
)

// Jump shows the position after a node. The game goes on only if nothing follows it.
func (c *Controller) Jump(n *history.Node) { c.browse(func() { c.game.Jump(n) }) }

// Back steps one move back.
func (c *Controller) Back() { c.browse(func() { c.game.Back() }) }

// Forward steps one move on.
func (c *Controller) Forward() { c.browse(func() { c.game.Forward() }) }

// ToStart shows the first position.
func (c *Controller) ToStart() { c.Jump(c.game.Root()) }

// ToEnd shows the last position of the current line.
func (c *Controller) ToEnd() {
	line := c.game.Line()
	c.Jump(line[len(line)-1])
}

// SwitchBranch shows the next (+1) or previous (-1) alternative to the current line.
func (c *Controller) SwitchBranch(step int) { c.browse(func() { c.game.SwitchBranch(step) }) }

func (c *Controller) browse(move func()) {
	if c.practice != nil {
		return
	}
	from, wasReplaying := c.game.Cursor(), c.Replaying()
	c.replay.stop()
	if move(); c.game.Cursor() != from || wasReplaying {
		c.live, c.unsaved = c.atEnd(), true
		c.update(NewPosition)
	}
}

// againstComputer reports whether a person is playing a computer, so that their moves come in pairs.
func (c *Controller) againstComputer() bool {
	return !c.Analysing() && c.isComputer(c.toMove()) != c.isComputer(c.toMove().Other())
}

// undoTarget returns the node before the user's last move, or nil.
func (c *Controller) undoTarget() *history.Node {
	for n := c.game.Cursor().Parent(); n != nil && c.practice == nil; n = n.Parent() {
		if !c.againstComputer() || !c.isComputer(c.game.ToMoveAt(n)) {
			return n
		}
	}
	return nil
}

// CanUndo reports whether there is a move to take back.
func (c *Controller) CanUndo() bool { return c.undoTarget() != nil }

// Undo takes back the user's last move, and the computer's reply with it.
func (c *Controller) Undo() {
	if target := c.undoTarget(); target != nil {
		c.game.Jump(target)
		c.resume()
	}
}

// Redo plays again what Undo took back.
func (c *Controller) Redo() {
	if c.practice != nil || !c.game.Forward() {
		return
	}
	if c.againstComputer() && c.isComputer(c.toMove()) {
		c.game.Forward()
	}
	c.resume()
}

// resume lets a person play on from the cursor. Two computers wait, or they would undo the undoing.
func (c *Controller) resume() {
	c.replay.stop()
	c.live = c.atEnd() || !c.isComputer(c.toMove())
	c.commit(NewPosition)
}

// Replaying reports whether the moves are being shown one after another.
func (c *Controller) Replaying() bool { return c.replay.running() }

// CanPause reports whether anything moves by itself: a replay, a clock, or two computers.
func (c *Controller) CanPause() bool {
	bothComputers := c.isComputer(c.toMove()) && c.isComputer(c.toMove().Other())
	return c.Replaying() || c.Running() && (bothComputers || c.game.Clock.Timed())
}

// Paused reports whether the computer or a clock waits for [Controller.PlayFromHere].
func (c *Controller) Paused() bool {
	busy := c.practice != nil || c.stopCoach != nil || c.warning != nil
	return !c.live && !busy && !c.Analysing() && !c.Replaying() && !c.game.Outcome().Over() && (c.isComputer(c.toMove()) || c.game.Clock.Timed())
}

// PlayPause stops whatever moves by itself, or resumes a paused game, or else
// replays the moves from here, or from the start if there are no more.
func (c *Controller) PlayPause() {
	switch {
	case c.practice != nil:
		return
	case c.CanPause():
		c.replay.stop()
		c.live = false
	case c.Paused() && c.atEnd():
		c.live = true
	case len(c.game.Root().Children()) > 0:
		if c.atEnd() {
			c.game.Jump(c.game.Root())
		}
		c.scheduleReplay()
	}
	c.update(NewPosition)
}

func (c *Controller) scheduleReplay() {
	c.live = false
	c.replay.start(c.config.Post, time.Duration(float64(time.Second)/c.settings.ReplaySpeed), func() {
		if c.game.Forward(); c.atEnd() {
			c.live = true
		} else {
			c.scheduleReplay()
		}
		c.update(NewPosition)
	})
}
