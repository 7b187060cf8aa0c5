package control

import (
	"slices"

	"sakiyomi/ai/review"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// mistakes returns the marked moves of people, leaving out the computer's.
func (c *Controller) mistakes() []*history.Node {
	return slices.DeleteFunc(c.reviewedLine(), func(n *history.Node) bool {
		return !isMarked(n) || len(n.Review.Best) == 0 || c.isComputer(c.game.ToMoveAt(n.Parent()))
	})
}

// CanRetry reports whether a review has found mistakes to try again.
func (c *Controller) CanRetry() bool { return c.practice == nil && len(c.mistakes()) > 0 }

// Retry sets up each of the user's mistakes in turn, to be played better.
func (c *Controller) Retry() {
	if c.CanRetry() {
		retry{Controller: c, record: c.game.Record, mistakes: c.mistakes()}.begin()
	}
}

// retry is the exercise on one of a game's mistakes.
type retry struct {
	*Controller
	record   *history.Record
	mistakes []*history.Node
	index    int
}

func (r retry) mistake() *history.Node { return r.mistakes[r.index] }

func (r retry) title() string { return tr.T("Mistake %d of %d", r.index+1, len(r.mistakes)) }

// onwards offers the next mistake, if there is one.
func (r retry) onwards(label string) []Offer {
	if r.index++; r.index == len(r.mistakes) {
		return nil
	}
	return []Offer{{label, r.begin}}
}

func (r retry) begin() {
	r.setUp(r.record.PositionAt(r.mistake().Parent()), r.record.Swapped)
	r.prompt(tr.T("You played %s here. Find a better move.", r.phrase(r.mistake().Move())))
}

func (r retry) prompt(text string) {
	r.ask(r.title(), text, r.mistake().Review.Best[0], r.judgeMove, r.onwards("Skip")...)
}

// judgeMove accepts any move that a review would not mark.
func (r retry) judgeMove(m rules.Move) {
	verdict := func(good bool, text string) {
		if good {
			r.say(Advice{Title: r.title(), Text: text, Offers: r.onwards("Next")})
		} else {
			r.takeBack()
			r.prompt(text)
		}
	}
	switch m {
	case r.mistake().Review.Best[0]:
		verdict(true, tr.T("Right: that is the best move."))
	case r.mistake().Move():
		verdict(false, tr.T("That is the move of the game. Try another."))
	default:
		r.say(Advice{Title: r.title(), Text: tr.T("Checking your move…")})
		var mark history.Mark
		r.practice.task = r.judge(r.game.Position(), 1, r.reviewTime(), func(f review.Finding) { mark = f.Mark }, func(err error) {
			switch {
			case err != nil:
				verdict(false, tr.T("That move could not be checked: %v", err))
			case mark == history.Sound:
				verdict(true, tr.T("Right: that is as good as the best move."))
			default:
				verdict(false, tr.T("There is a better move. Try again."))
			}
		})
	}
}
