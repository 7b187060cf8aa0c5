package control

import (
	"slices"

	"sakiyomi/ai"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// notice is a message that lasts until the position changes.
type notice struct {
	text    words.Message
	warning bool
}

// Tell shows a message.
func (c *Controller) Tell(text words.Message) {
	c.notice = notice{text: text}
	c.config.Changed(NewThought)
}

// Warn shows a message about something that did not work.
func (c *Controller) Warn(text words.Message) {
	c.notice = notice{text: text, warning: true}
	c.config.Changed(NewThought)
}

// Notice returns the line under the status, and whether it is a warning.
func (c *Controller) Notice() (text words.Message, warning bool) {
	pos := c.Record().Position()
	switch {
	case c.store.err != nil:
		return words.Join("%s\n%s", c.notice.text, words.Say("Not saved: %v", c.store.err)), true
	case !c.notice.text.IsZero():
		return c.notice.text, c.notice.warning
	case c.settingsErr != nil:
		return words.Say("The settings were not saved: %v", c.settingsErr), true
	case c.Activity() == Watching:
		return words.Say("The arrow keys step through this line, and Esc goes back"), false
	case c.Record().Outcome().Over():
		return words.Message{}, false
	case pos.Occurrences() > 1:
		return repetitionWarning(pos.Occurrences(), pos.Game().Repetition()), true
	}
	return c.tip(), false
}

// tip points out what the user can do, or what the values mean.
func (c *Controller) tip() words.Message {
	pos, analysis := c.Record().Position(), c.Analysis()
	moves := analysis.Report.Moves
	declared, _ := pos.Declaration()
	_, impasse := pos.Impasse()
	playing, _ := c.mode.(*playing)
	switch {
	case c.Can(Declare) && declared.Status == rules.Draw:
		return words.Say("You can draw by declaring: choose Declare in the Game menu")
	case c.Can(Declare):
		return words.Say("You can win by declaring: choose Declare in the Game menu")
	case playing != nil && playing.paused():
		return words.Say("Paused: Play from here goes on")
	case playing != nil && playing.board.Cursor().Depth() < 2 && playing.board.atStake() && !c.HasAids() &&
		playing.caution.cause == "":
		return words.Say("The game is rated, unless you use undo, a hint, values or the coach.")
	case len(analysis.Facts) > 0 && c.Advice().Title.IsZero():
		return analysis.Facts[0].Say(c.voice())
	case impasse && c.Can(Agree):
		return words.Say("Both kings have entered: the Game menu can end the game by agreement")
	case len(moves) == 0 || !c.Advice().Sketch.IsEmpty(): // the board shows no values
	case slices.ContainsFunc(moves, func(e ai.Evaluation) bool { return e.Value.Plies > 0 }):
		return words.Say("Distances count both players' moves: Win 3 is your move, the reply, and your win")
	case moves[0].Value.Verdict == ai.Unknown && moves[0].View.Headline == "":
		return words.Say("Percentages are estimates: the chance of the side to move, with a draw as half")
	}
	return words.Message{}
}

func repetitionWarning(occurrences int, rule rules.Repetition) words.Message {
	ordinal := func(n int) words.Message { return words.Term([...]string{2: "second", 3: "third", 4: "fourth"}[n]) }
	now, last := ordinal(occurrences), ordinal(rule.Limit)
	if rule.Status == rules.Draw {
		return words.Say("This position stands for the %s time; the %s is a draw", now, last)
	}
	return words.Say("This position stands for the %s time; the %s ends the game", now, last)
}
