package control

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"sakiyomi/ai/puzzle"
	"sakiyomi/gui/internal/progress"
	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/history/library"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// drillPatience is the longest that a fresh puzzle is looked for.
const drillPatience = 45 * time.Second

// practising sets one exercise after another: those that have come back, then the person's own positions, then
// fresh puzzles. Without a theme it sets only the first kind.
type practising struct {
	c     *Controller
	game  rules.Game
	theme fact.Theme
	// own holds the files of the games that are still to be looked through.
	own []string
	// last is the key of the exercise on the board, and from the mode to return to.
	last string
	from mode
	// ready is a fresh puzzle that was made ahead of time, if it has a position.
	ready puzzle.Drill
}

// Practise works on a kind of mistake.
func (c *Controller) Practise(game rules.Game, habit progress.Habit) {
	(&practising{c: c, game: game, theme: habit.Theme, own: habit.Paths, from: c.modeToReturnTo()}).next()
}

// Repeat sets the exercises of a game that have come back.
func (c *Controller) Repeat(game rules.Game) {
	(&practising{c: c, game: game, from: c.modeToReturnTo()}).next()
}

// modeToReturnTo returns another view that is on show, or else nil for the game in hand.
func (c *Controller) modeToReturnTo() mode {
	if c.Activity() == Elsewhere {
		return c.newAway(c.modeOfSwitch())
	}
	return nil
}

func (p *practising) next() {
	record, err := p.c.Practice()
	wanted := func(e progress.Exercise) bool {
		_, _, err := openExercise(p.game, e)
		return err == nil && e.Key() != p.last && (p.theme == "" || e.Theme == p.theme)
	}
	due, isDue := record.Due(p.game.Name(), time.Now(), wanted)
	switch {
	case isDue:
		p.set(due, words.Say("You missed this one before."))
	case p.theme == "":
		p.begin(words.Say("Nothing left to solve for now")).say(SayComing(record, p.game))
	default:
		p.look(record)
	}
	if err != nil {
		p.c.Warn(words.Of(err))
	}
}

// begin shows the first position, for as long as there is no exercise to show.
func (p *practising) begin(title words.Message) *exercise {
	e := p.c.beginExercise(history.NewPosition(p.game.Start()), false, title)
	e.previous = p.from
	return e
}

// look finds a position that the person has not tried, in the background.
func (p *practising) look(record progress.Practice) {
	waiting, games := p.begin(words.Say("Practice")), p.c.Library()
	waiting.work(words.Say("Making a puzzle…"), func() {
		var found progress.Exercise
		own, last, ready := p.own, p.last, p.ready
		isNew := isNewTo(record, last)
		waiting.task = p.c.Tasks.Go(func(ctx context.Context, _ func(func())) (err error) {
			for ; len(own) > 0; own = own[1:] {
				mistakes := ownMistakes(games, own[0], p.theme)
				if i := slices.IndexFunc(mistakes, isNew); i >= 0 {
					found = mistakes[i]
					return nil
				}
			}
			if found.Drill = ready; ready.Position == "" || !isNew(found) {
				found.Drill, err = p.makeDrill(ctx, isNew)
			}
			return err
		}, func(err error) {
			switch p.own = own; {
			case errors.Is(err, puzzle.ErrNone):
				waiting.say(words.Say("No new puzzle on this idea turned up."), Offer{"Look again", p.next})
			case err != nil:
				waiting.say(words.Of(err))
			default:
				if found.Position == ready.Position {
					p.ready = puzzle.Drill{}
				}
				p.set(found, words.Message{})
			}
		})
	})
}

func isNewTo(record progress.Practice, last string) func(progress.Exercise) bool {
	return func(e progress.Exercise) bool { return !record.Met(e) && e.Key() != last }
}

func (p *practising) makeDrill(ctx context.Context, isNew func(progress.Exercise) bool) (puzzle.Drill, error) {
	ctx, cancel := context.WithTimeout(ctx, drillPatience)
	defer cancel()
	return puzzle.MakeDrill(ctx, p.game, p.theme, rand.Uint64(), func(position string) bool {
		return !isNew(progress.Exercise{Drill: puzzle.Drill{Game: p.game.Name(), Position: position}})
	})
}

// makeAhead looks for the next fresh puzzle while the person thinks, since in shogi that takes seconds.
// Whatever goes wrong is met again, and told, when the puzzle is wanted.
func (p *practising) makeAhead() Task {
	record, err := p.c.Practice()
	if err != nil || p.theme == "" || p.ready.Position != "" {
		return Task{}
	}
	var made puzzle.Drill
	isNew := isNewTo(record, p.last)
	return p.c.Tasks.Go(func(ctx context.Context, _ func(func())) (err error) {
		made, err = p.makeDrill(ctx, isNew)
		return err
	}, func(error) { p.ready = made })
}

// ownMistakes returns those of one theme that the person made in a saved game.
func ownMistakes(games library.Library, path string, theme fact.Theme) (found []progress.Exercise) {
	g, err := games.Open(path)
	if err != nil {
		return nil // it has gone since it was counted
	}
	side := g.ImpliedStake().Side
	for _, n := range g.MainLine() {
		if g.ToMoveAt(n) != side && n.Review.Theme(side) == theme && len(n.Review.Best) > 0 {
			before := g.PositionAt(n.Parent())
			e := progress.Exercise{Drill: puzzle.DrillOf(before, n.Review), Swapped: g.Swapped}
			e.Game, e.Played = progress.KindOf(g.Game()).Name(), before.State().FormatMove(n.Move())
			found = append(found, e)
		}
	}
	return found
}

// openExercise reads an exercise's position and answer.
func openExercise(game rules.Game, e progress.Exercise) (start rules.State, answer []rules.Move, err error) {
	if start, err = game.ParsePosition(e.Position); err != nil || e.Plies > 0 {
		return start, nil, err
	}
	line := history.NewPosition(start)
	if err = line.PlayText(e.Answer); err == nil && len(line.Moves()) == 0 {
		err = puzzle.ErrNoWin
	}
	return start, line.Moves(), err
}

func (p *practising) set(e progress.Exercise, preface words.Message) {
	p.last = e.Key()
	start, answer, err := openExercise(p.game, e)
	switch {
	case err != nil:
		p.begin(words.Say("Practice")).say(words.Of(err), Offer{"Next", p.next})
	case e.Plies > 0:
		p.c.setPuzzle(e, start, preface, p.next).previous = p.from
	default:
		p.drill(e, history.NewPosition(start), answer, preface)
	}
}

// drill asks for a good move, as a retry does.
func (p *practising) drill(e progress.Exercise, pos *history.Position, answer []rules.Move, preface words.Message) {
	c := p.c
	r := &retrying{played: rules.NoMove, known: &history.Review{Best: answer}, lesson: e.Kind.Lesson(), next: p.next}
	r.exercise = c.beginExercise(pos, e.Swapped, words.Say("Practice"))
	r.previous, r.tally, r.ahead = p.from, c.newTally(e, p.game), p.makeAhead()
	r.onAid = func() { r.settle(false) }
	mover := r.board.SaySides()[r.board.toMove()]
	task := words.Say("%s is to move. Find the best move.", mover)
	if e.Punish {
		task = words.Say("%s is to move, and the other side has just made that mistake. Punish it.", mover)
	}
	if played, err := pos.ParseMove(e.Played); err == nil {
		r.title = words.Say("Practice: from your own game")
		task = words.Say("You played %s here. Find a better move.", c.phrase(played))
		r.played = played
		if len(p.own) > 0 {
			r.extra = []Offer{{"Fresh puzzles", func() { p.own = nil; p.next() }}}
		}
	}
	idea := words.Say("The mistake to unlearn: “%s”.", e.Theme.Say())
	r.prompt(words.Join("%s\n%s", idea, words.Join(words.Sentences, preface, task)))
}
