package control

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"sakiyomi/ai"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// strongest is the player that gives hints and whose opinions are kept.
const strongest = "best"

// thinking is the controller's use of engines. One search runs at a time: for
// the computer's move, or else for a hint, or else for the values.
type thinking struct {
	thinker *ai.Thinker
	// engines are those of the current game, by name. They keep their tables from move to move.
	engines map[string]*hired
	report  ai.Report
	// searching says that the report may still improve.
	searching bool
	hint      rules.Gesture
	reply     timer
}

// ShowsValues reports whether the user has asked to see values.
func (c *Controller) ShowsValues() bool {
	return c.practice == nil && (c.Analysing() || c.settings.ValuesInPlay)
}

// Report returns the values of the position at the cursor, and whether they may still improve.
func (c *Controller) Report() (report ai.Report, searching bool) { return c.report, c.searching }

// Hinted returns what to point at, or the zero gesture.
func (c *Controller) Hinted() rules.Gesture { return c.hint }

func (c *Controller) rethink() {
	c.thinker.Stop()
	c.reply.stop()
	c.report, c.searching, c.hint = ai.Report{}, false, rules.Gesture{}
	switch outcome := c.game.Outcome(); {
	case outcome.Over():
		c.game.Cursor().Assessment = history.AssessResult(outcome.Status)
	case c.away || c.reviewing != nil:
	case c.Running() && c.isComputer(c.toMove()):
		c.askComputer()
	case c.ShowsValues():
		c.analyse()
	}
}

// Analyst returns the player whose values are shown: the chosen one, if it can play this game.
func (c *Controller) Analyst() string {
	if name := c.settings.Analyst; c.engines[name] != nil || c.CheckPlayer(name, c.game.Game()) == nil {
		return name
	}
	return strongest
}

// Limits returns those of an analysis without end, with the threads and memory that the user allows.
func (c *Controller) Limits() ai.Limits {
	return ai.Limits{Goal: ai.Analyse, Threads: c.settings.Threads, Memory: c.settings.MemoryMB << 20}
}

func (c *Controller) toPlay(within time.Duration) ai.Limits {
	limits := c.Limits()
	limits.Goal, limits.Time = ai.Play, within
	return limits
}

// think starts a search. Only sound thoughts reach receive.
func (c *Controller) think(name string, limits ai.Limits, receive func(ai.Thought)) {
	engine := c.hire(name)
	if engine == nil {
		return
	}
	limits.Seed = rand.Uint64()
	legal := c.game.Position().Legal()
	c.thinker.Start(engine, c.game.Position(), limits, func(thought ai.Thought) {
		isIllegal := func(e ai.Evaluation) bool { return !slices.Contains(legal, e.Move) }
		switch {
		case thought.Err != nil, thought.Final && len(thought.Moves) == 0, slices.ContainsFunc(thought.Moves, isIllegal):
			c.fail(name, cmp.Or(thought.Err, errors.New("it gave no legal move")))
			c.config.Changed(NewPosition)
		case len(thought.Moves) > 0:
			receive(thought)
		}
	})
}

func (c *Controller) askComputer() {
	answer := func(delay time.Duration, act func()) { c.reply.start(c.config.Post, delay, act) }
	if won, ok := c.game.Position().Declaration(); ok {
		answer(c.config.Pace, func() { c.end(won) })
		return
	}
	began, limit, pace := time.Now(), c.config.MoveTime, c.config.Pace
	if c.game.Clock.Timed() {
		clock, _ := c.ClockOf(c.toMove())
		limit = ai.Budget(clock)
		pace = min(pace, limit)
	}
	name, limits := c.game.Players[c.toMove()].Engine, c.toPlay(limit)
	limits.Clocked = c.game.Clock.Timed()
	if !c.ready(name, limits) {
		return
	}
	c.think(name, limits, func(thought ai.Thought) {
		switch {
		case thought.Final && thought.Ending.Over():
			answer(pace-time.Since(began), func() { c.end(thought.Ending) })
		case thought.Final:
			answer(pace-time.Since(began), func() { c.play(thought.Moves[0].Move) })
		}
	})
}

func (c *Controller) analyse() {
	c.searching = true
	analyst, node, began := c.Analyst(), c.game.Cursor(), time.Now()
	earlier := node.Assessment
	c.think(analyst, c.Limits(), func(thought ai.Thought) {
		c.report, c.searching = thought.Report, !thought.Final
		// A glance must not replace what a review or a longer look has found.
		now := thought.Value().Assessment(c.toMove())
		if analyst == strongest && (earlier == nil || now.Proved || !earlier.Proved && time.Since(began) > 2*c.reviewTime()) {
			node.Assessment, c.unsaved = now, true
		}
		c.config.Changed(NewThought)
	})
}

// Hint points at the best move, until the position changes.
func (c *Controller) Hint() {
	switch {
	case c.refuse(nil):
	case c.practice != nil:
		c.hintPractice()
	case len(c.report.Moves) > 0:
		c.pointAt(c.report.Moves[0].Move)
	case !c.searching:
		c.Tell("looking for a hint…")
		c.think(strongest, c.toPlay(c.config.MoveTime), func(thought ai.Thought) {
			if thought.Final {
				c.pointAt(thought.Moves[0].Move)
			}
		})
	}
}

func (c *Controller) pointAt(m rules.Move) {
	c.hint = c.game.Position().State().Gesture(m)
	c.Tell("hint: %s", c.phrase(m))
}
