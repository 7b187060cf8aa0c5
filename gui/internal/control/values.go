package control

import (
	"slices"
	"time"

	"sakiyomi/ai"
	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// Analysis is what engines have to show about the position on the board.
type Analysis struct {
	// Shown says that the user has asked for values, and Searching that the report may still improve.
	Shown, Searching bool
	Report           ai.Report
	// Analyst is the title of the player whose report it is, and Strongest says that this is the app's best.
	Analyst   words.Message
	Strongest bool
	// Hint is what to point at, or the zero gesture. Without a target, its lane is the part of the board to look at.
	Hint rules.Gesture
	// Facts are drawn for a hint, or as the threats that the user has asked to see.
	Facts []fact.Fact
}

// Analysis returns the values and the hint.
func (c *Controller) Analysis() Analysis { return c.mode.analysis() }

// Analyst returns the player whose values are shown: the chosen one, if it can play this game.
func (c *Controller) Analyst() string {
	if _, err := c.engines.get(c.settings.Analyst, c.Record().Game()); err != nil {
		return strongest
	}
	return c.settings.Analyst
}

// values works out the analysis of the position at the cursor.
type values struct {
	base
	Analysis
	analyst string
	hint    hint
	// hintWanted says that a hint waits for the next report.
	hintWanted bool
}

// reset forgets the last position.
func (v *values) reset(shown bool) {
	v.Analysis = Analysis{Shown: shown}
	v.dropHint()
	if shown {
		v.analyst = v.c.Analyst()
		v.Analyst, v.Strongest = v.c.Players.Title(v.analyst), v.analyst == strongest
	}
	if outcome := v.board.Outcome(); outcome.Over() {
		v.board.Cursor().Assessment = history.AssessResult(outcome.Status)
	}
}

// start searches the position, if values are shown.
func (v *values) start() {
	c, g := v.c, v.board
	if !v.Shown || g.Outcome().Over() {
		return
	}
	v.Searching = true
	node, began := g.Cursor(), time.Now()
	earlier := node.Assessment
	answer := func(thought ai.Thought) {
		v.Report, v.Searching = thought.Report, !thought.Final
		if thought.Ending.Over() {
			v.Report.Moves = nil // an engine that would not move has named none
			c.config.Changed(NewThought)
			return
		}
		// A short look must not replace what a review or a longer one has found.
		now, longEnough := thought.Value().Assessment(g.toMove()), time.Since(began) > 2*c.reviewTime()
		if v.Strongest && (earlier == nil || now.Proved || !earlier.Proved && longEnough) {
			node.Assessment, g.unsaved = now, true
		}
		if v.hintWanted {
			v.beginHint(thought.Moves[0])
		}
		if v.Strongest && !thought.Solved() {
			c.doubtTable(g.Game())
		}
		c.config.Changed(NewThought)
	}
	c.engines.analyse(g, question{v.analyst, c.Limits(), answer, v.fail})
}

func (v *values) stop() {
	v.c.engines.stop()
	v.hint.task.Stop()
	v.Searching = false
}

func (v *values) fail(err error) {
	v.Searching = false
	v.c.Warn(words.Of(err))
}

func (v *values) analysis() Analysis {
	analysis, step := v.Analysis, v.hint.shown()
	analysis.Hint, analysis.Facts = step.gesture, slices.Concat(step.facts, v.Facts)
	return analysis
}

func (v *values) dropHint() {
	v.hint.task.Stop()
	v.hint, v.hintWanted = hint{}, false
}

func (v *values) hintAction() func() {
	return when(v.c.refusal() == nil && v.hint.hasMore(), v.giveHint)
}

// giveHint gives the next step of a hint at the best move. It lasts until the position changes.
func (v *values) giveHint() {
	c := v.c
	switch {
	case v.hint.begun():
		v.hint.next(c)
	case len(v.Report.Moves) > 0:
		v.beginHint(v.Report.Moves[0])
	case v.Searching:
		c.Tell(words.Say("looking for a hint…"))
		v.hintWanted = true
	default:
		c.Tell(words.Say("looking for a hint…"))
		answer := func(thought ai.Thought) {
			if thought.Final {
				v.beginHint(thought.Moves[0])
			}
		}
		c.engines.analyse(v.board, question{strongest, c.limitsToPlay(c.config.MoveTime), answer, v.fail})
	}
}

func (v *values) beginHint(best ai.Evaluation) {
	v.hintWanted = false
	if len(best.Line) == 0 {
		best.Line = []rules.Move{best.Move}
	}
	v.hint.begin(v.c, best.Line, nil)
}
