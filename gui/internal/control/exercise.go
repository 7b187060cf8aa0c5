package control

import (
	"cmp"
	"time"

	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// exercise asks the user for a move, on a board with no values and no way to
// look ahead. A problem or a retry drives it, one step after another.
type exercise struct {
	base
	title words.Message
	said  Advice
	// set is the one that the problem is from, and previous the mode to return to. Either may be nil.
	set      *ProblemSet
	previous mode

	// step starts the work under way. It runs again when the exercise is entered again.
	step  func()
	task  Task
	delay timer

	// ahead makes the next exercise while this one is being solved.
	ahead Task

	// attempt receives the user's move, and plays it if it is right. It is nil while no move is wanted.
	attempt func(rules.Move)
	// answer is the line that a hint gives away, and clues are facts that may stand for its idea.
	answer []rules.Move
	clues  []fact.Fact
	hint   hint
	// onAid hears of a hint or an analysis.
	onAid func()
	// thinking runs while a move is wanted and the board is in sight.
	thinking stopwatch
}

// beginExercise puts a position on the board, with the user to move.
func (c *Controller) beginExercise(pos *history.Position, swapped bool, title words.Message) *exercise {
	board := scratchGame(pos, swapped)
	board.seatSolver()
	e := &exercise{base: base{c, board}, title: title, onAid: func() {}}
	c.store.flush(c.game)
	c.switchTo(e)
	return e
}

// seatSolver gives the user the side to move.
func (g *game) seatSolver() {
	g.isExercise, g.solver = true, g.toMove()
	g.flipped = g.solver == rules.Second && g.Game().Info().Facing
}

func (e *exercise) activity() Activity { return Exercising }

func (e *exercise) enter() {
	if e.step != nil {
		e.step()
	}
	if e.attempt != nil {
		e.thinking.start(nil)
	}
}

func (e *exercise) leave() {
	e.thinking.stop()
	e.task.Stop()
	e.ahead.Stop()
	e.delay.stop()
	e.hint.task.Stop()
}

// say shows text and offers, and ends the step under way.
func (e *exercise) say(text words.Message, offers ...Offer) {
	e.said = Advice{Title: e.title, Text: text, Offers: append(offers, e.c.offer("Done", Return))}
	e.step, e.c.notice = nil, notice{}
	e.c.config.Changed(NewPosition)
}

// addToText puts a line under what has been said.
func (e *exercise) addToText(line words.Message) {
	e.said.Text = words.Join("%s\n%s", e.said.Text, line)
	e.c.config.Changed(NewPosition)
}

// work shows text while a step runs.
func (e *exercise) work(text words.Message, step func(), offers ...Offer) {
	e.say(text, offers...)
	e.step = step
	step()
}

// ask waits for the user's move.
func (e *exercise) ask(text words.Message, answer []rules.Move, attempt func(rules.Move), offers ...Offer) {
	e.answer, e.attempt = answer, attempt
	e.thinking.start(nil)
	e.say(text, offers...)
}

func (e *exercise) refusal() error {
	if e.attempt == nil {
		return errNoMoveWanted
	}
	return nil
}

func (e *exercise) move(m rules.Move) {
	judge := e.attempt
	e.thinking.stop()
	e.hint.task.Stop()
	e.attempt, e.hint = nil, hint{}
	judge(m)
}

// play puts a move on the board.
func (e *exercise) play(m rules.Move) {
	_ = e.board.Play(m) // a legal move, far from the limits of a tree
}

// weigh runs a task about the user's move, which is drawn meanwhile but not played.
func (e *exercise) weigh(m rules.Move, start func() Task) {
	e.work(words.Say("Checking your move…"), func() {
		e.said.Sketch.Played = e.board.Position().State().Gesture(m)
		e.task = start()
		e.c.config.Changed(NewPosition)
	})
}

// check reviews the user's move.
func (e *exercise) check(m rules.Move, within time.Duration, then judged) {
	e.weigh(m, func() Task { return e.c.judgeMove(e.board.Position(), m, within, then) })
}

// refute answers a wrong try on the board. Why is said if no fact shows it.
func (e *exercise) refute(m rules.Move, r *history.Review, why words.Message) {
	e.c.demonstrate(e.c.verdictOn(e.board.Cursor(), m, r).wrongTry(why))
}

func (e *exercise) action(command Command) func() {
	c := e.c
	switch command {
	case Return:
		return func() { c.switchTo(cmp.Or(e.previous, c.modeOfSwitch())) }
	case Play:
		return func() {
			c.rememberSwitch(false)
			c.switchTo(c.modeOfSwitch())
		}
	case Analyse:
		return e.analyse
	case Hint:
		return when(e.attempt != nil && e.hint.hasMore(), e.giveHint)
	case Edit:
		return c.edit
	}
	return nil
}

// analyse shows a copy of the position with its values, from which the user can come back.
func (e *exercise) analyse() {
	e.onAid()
	a := e.c.newAnalysing(e.board.copyAt(e.board.Cursor()))
	a.exercise = e
	e.c.switchTo(a)
}

func (e *exercise) analysis() Analysis {
	return Analysis{Hint: e.hint.shown().gesture, Facts: e.hint.shown().facts}
}

func (e *exercise) advice() Advice {
	advice := e.said
	if hint := e.hint.advice(e.c); !hint.Title.IsZero() {
		advice.Text = words.Say("%s: %s", hint.Title, hint.Text)
	}
	advice.Offers = append(e.c.offerIfPossible(nil, "Hint", Hint), advice.Offers...)
	return advice
}

func (e *exercise) giveHint() {
	e.onAid()
	if e.hint.begun() {
		e.hint.next(e.c)
	} else {
		e.hint.begin(e.c, e.answer, e.clues)
	}
}
