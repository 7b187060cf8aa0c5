package control

import (
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"sakiyomi/ai"
	"sakiyomi/rules"
)

// Status says whose turn it is and what is proved, or how the game ended and why.
func (c *Controller) Status() string {
	names := c.game.SideNames()
	if outcome := c.game.Outcome(); outcome.Reason != "" {
		return outcome.Sentence(names)
	}
	status := names[c.toMove()] + " to move"
	if checker, ok := c.game.Position().State().(rules.Checker); ok && checker.InCheck() {
		status = names[c.toMove()] + " is in check"
	}
	switch {
	case len(c.report.Moves) > 0:
		return status + c.prospect()
	case c.stopCoach != nil:
		return status + ": the coach is looking…"
	case c.Running() && c.isComputer(c.toMove()):
		return status + ": the computer is thinking…"
	case c.againstComputer() && !c.isComputer(c.toMove()):
		return status + ": your turn"
	}
	return status
}

// prospect finishes the status with whatever is proved.
func (c *Controller) prospect() string {
	value, within := c.report.Value(), ""
	if value.AtMost && value.Plies > 0 {
		within = fmt.Sprintf(" within %d", value.Plies)
	} else if value.Plies > 0 {
		within = fmt.Sprintf(" in %d", value.Plies)
	}
	switch best := c.phrase(c.report.Moves[0].Move); value.Verdict {
	case ai.Win:
		return ", and wins" + within + " with " + best
	case ai.Loss:
		return ", and loses" + within
	case ai.Draw:
		return ": a draw with best play"
	default:
		return ""
	}
}

// notice is a message that lasts until the position changes.
type notice struct {
	text    string
	warning bool
}

// Tell shows a message.
func (c *Controller) Tell(format string, args ...any) {
	c.notice = notice{text: Sentence(fmt.Sprintf(format, args...))}
	c.config.Changed(NewThought)
}

// Warn shows a message about something that did not work.
func (c *Controller) Warn(format string, args ...any) {
	c.notice = notice{text: Sentence(fmt.Sprintf(format, args...)), warning: true}
	c.config.Changed(NewThought)
}

// Notice returns the line under the status, and whether it is a warning.
func (c *Controller) Notice() (text string, warning bool) {
	pos := c.game.Position()
	switch {
	case c.saveErr != nil:
		return "Not saved: " + c.saveErr.Error(), true
	case c.notice.text != "":
		return c.notice.text, c.notice.warning
	case c.game.Outcome().Over():
	case pos.Occurrences() > 1:
		return repetitionWarning(pos.Occurrences(), pos.Game().Repetition()), true
	case c.CanDeclare():
		return "You can win by declaring: choose Declare in the Game menu", false
	case c.Paused():
		return "Paused: Play from here goes on", false
	case slices.ContainsFunc(c.report.Moves, func(e ai.Evaluation) bool { return e.Value.Plies > 0 }):
		return "Distances count both players' moves: Win 3 is your move, the reply, and your win", false
	case len(c.report.Moves) > 0 && c.report.Moves[0].Value.Verdict == ai.Unknown && c.report.Moves[0].View.Headline == "":
		return "Percentages are estimates: the chance of the side to move, with a draw as half", false
	}
	return "", false
}

func repetitionWarning(occurrences int, rule rules.Repetition) string {
	ordinals := [...]string{2: "second", 3: "third", 4: "fourth"}
	consequence := "ends the game"
	if rule.Status == rules.Draw {
		consequence = "is a draw"
	}
	return fmt.Sprintf("This position stands for the %s time; the %s %s", ordinals[occurrences], ordinals[rule.Limit], consequence)
}

func (c *Controller) phrase(m rules.Move) string {
	return c.game.Position().Phrase(m, c.settings.Notation)
}

// Sentence gives text a capital, unless it starts with a cell's name such as "b2".
func Sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if second, _ := utf8.DecodeRuneInString(text[size:]); text == "" || unicode.IsDigit(second) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
