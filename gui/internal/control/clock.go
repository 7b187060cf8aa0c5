package control

import (
	"time"

	"sakiyomi/history"
	"sakiyomi/rules"
)

const tickInterval = 200 * time.Millisecond

// clock measures the turn being played. Earlier turns are in the record.
type clock struct {
	// at is the node after which the turn is played, and before the time it had taken when last stopped.
	at     *history.Node
	before time.Duration
	// since is zero while the clock stands.
	since time.Time
	tick  timer
}

func (k *clock) spentAt(n *history.Node) time.Duration {
	switch {
	case k.at != n:
		return 0
	case k.since.IsZero():
		return k.before
	}
	return k.before + time.Since(k.since)
}

func (c *Controller) stopClock() {
	c.clock.tick.stop()
	c.clock.before, c.clock.since = c.clock.spentAt(c.clock.at), time.Time{}
}

// restartClock runs the clock if a timed game is being played. Looking at other moves in between does not reset the turn.
func (c *Controller) restartClock() {
	c.stopClock()
	if !c.Running() || !c.game.Clock.Timed() {
		return
	}
	if cursor := c.game.Cursor(); c.clock.at != cursor {
		c.clock.at, c.clock.before = cursor, 0
	}
	c.clock.since = time.Now()
	c.scheduleTick()
}

func (c *Controller) scheduleTick() {
	left, _ := c.ClockOf(c.toMove())
	c.clock.tick.start(c.config.Post, min(tickInterval, left.Main+left.Byoyomi), func() {
		if !c.flagFell() {
			c.scheduleTick()
			c.config.Changed(Tick)
		}
	})
}

// ClockOf returns the time that a side has left at this instant, and whether it is running down.
func (c *Controller) ClockOf(side rules.Side) (left history.TimeControl, running bool) {
	left = c.game.ClockAt(side)
	if side != c.toMove() {
		return left, false
	}
	spent := c.clock.spentAt(c.game.Cursor())
	left.Main, left.Byoyomi = max(0, left.Main-spent), max(0, left.Byoyomi-max(0, spent-left.Main))
	return left, !c.clock.since.IsZero()
}

// flagFell ends the game if the side to move is out of time, and reports whether it did.
func (c *Controller) flagFell() bool {
	left, running := c.ClockOf(c.toMove())
	if !running || left.Main+left.Byoyomi > 0 {
		return false
	}
	c.end(rules.Outcome{Status: c.toMove().Other().Wins(), Reason: rules.Timeout})
	return true
}
