package puzzle

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/match"
	"sakiyomi/ai/ladder"
	"sakiyomi/ai/players"
	"sakiyomi/ai/review"
	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
)

// Drill is a position in which to find a good move, and which turns on one idea.
type Drill struct {
	Game     string     `json:"game"`
	Position string     `json:"position"`
	Theme    fact.Theme `json:"theme,omitempty"`
	// Kind is that of the fact to see, and Answer the moves of a good line.
	Kind   fact.Kind `json:"kind,omitempty"`
	Answer string    `json:"answer,omitempty"`
	// Punish says that the mistake has just been made, by the opponent.
	Punish bool `json:"punish,omitempty"`
	// Rating is as [Rate] gives it, or 0 for none.
	Rating float64 `json:"rating,omitempty"`
}

// DrillOf returns the drill of doing better than a reviewed move from a position.
func DrillOf(before *history.Position, r *history.Review) Drill {
	d := Drill{
		Game: before.Game().Name(), Position: before.State().String(),
		Theme: r.Theme(before.State().ToMove()), Answer: strings.Join(before.Format(r.Best), " "),
	}
	if len(r.Facts) > 0 {
		d.Kind = r.Facts[0].Kind
	}
	return d
}

// MakeDrill has low levels play each other until one makes a mistake of a theme, where most moves would be
// mistakes. It passes over the positions for which seen is true. If ctx has a deadline and none is found
// by then, or none in many games, the error is [ErrNone]. A panic comes back as an [ai.Crash].
func MakeDrill(
	ctx context.Context, game rules.Game, theme fact.Theme, seed uint64, seen func(position string) bool,
) (d Drill, err error) {
	const mostGames = 1000
	judge, err := players.New("best", game, players.Options{})
	if err != nil {
		return Drill{}, err
	}
	defer ai.Close(judge)
	h := hunt{game, theme, seen, judge, rand.New(rand.NewPCG(seed, 2))}
	err = ai.Guard(func() (err error) {
		for i := 0; i < mostGames && err == nil && d.Position == ""; i++ {
			d, err = h.inOneGame(ctx)
		}
		return err
	})
	switch {
	case d.Position != "":
		return d, nil
	case errors.Is(err, context.DeadlineExceeded):
		return Drill{}, ErrNone
	}
	return Drill{}, cmp.Or(err, ErrNone)
}

type hunt struct {
	game  rules.Game
	theme fact.Theme
	seen  func(string) bool
	judge ai.Engine
	rng   *rand.Rand
}

const (
	// A glance at every move finds the mistakes that may do, and a closer look at those makes sure.
	glanceTime, lookTime = 4 * time.Millisecond, 200 * time.Millisecond
	huntMemory           = 32 << 20
)

func (h hunt) reviewer(each time.Duration) review.Reviewer {
	return review.Reviewer{Engine: h.judge, Time: each, Threads: 1, Memory: huntMemory}
}

// play returns the end of a game between two of the lower levels, which err as people do.
func (h hunt) play(ctx context.Context) (*history.Position, error) {
	const longest, lowLevels, moveTime = 160, 6, 20 * time.Millisecond
	levels := ladder.Of(h.game)
	game := match.Game{Start: h.game.Start(), MaxPlies: longest}
	for side := range game.Engines {
		engine, err := players.New(levels[h.rng.IntN(min(lowLevels, len(levels)-1))].Name, h.game, players.Options{})
		if err != nil {
			return nil, err
		}
		defer ai.Close(engine)
		game.Engines[side] = engine
	}
	game.Limits = func(rules.Side) ai.Limits {
		return ai.Limits{Goal: ai.Play, Time: moveTime, Threads: 1, Memory: huntMemory, Seed: h.rng.Uint64()}
	}
	end := history.NewPosition(h.game.Start())
	game.OnMove = func(_ *history.Position, chosen ai.Evaluation) rules.Move {
		end.Play(chosen.Move)
		return chosen.Move
	}
	_, err := game.Play(ctx)
	return end, err
}

// inOneGame returns the zero drill if the game has none.
func (h hunt) inOneGame(ctx context.Context) (found Drill, err error) {
	pos, err := h.play(ctx)
	if err != nil {
		return Drill{}, err
	}
	var suspects []review.Finding
	err = h.reviewer(glanceTime).Game(ctx, pos, len(pos.Moves()), func(f review.Finding) {
		if h.suits(f, h.game.Start().ToMove()^rules.Side((f.Ply-1)%2)) && isOpen(f.BestValue) {
			suspects = append(suspects, f)
		}
	})
	for i := 0; i < len(suspects) && err == nil && found.Position == ""; i++ {
		var slip rules.Move
		for len(pos.Moves()) >= suspects[i].Ply {
			slip = pos.LastMove()
			pos.Undo()
		}
		found, err = h.examine(ctx, pos.Clone(), slip)
	}
	return found, err
}

// isOpen reports whether a player with this to hope for is not about to lose anyway.
func isOpen(best ai.Value) bool {
	const soon = 8
	return best.Verdict != ai.Loss || best.Plies == 0 || best.Plies > soon
}

// suits reports whether a slip has the theme's idea, for either side.
func (h hunt) suits(f review.Finding, mover rules.Side) bool {
	return f.Theme(mover) == h.theme || f.Theme(mover) == h.theme.Mirror()
}

// examine makes a drill of doing better than a slip or, where most moves would, of punishing it.
func (h hunt) examine(ctx context.Context, pos *history.Position, slip rules.Move) (Drill, error) {
	mover := pos.State().ToMove()
	f, err := h.reviewer(lookTime).Move(ctx, pos, slip)
	if err != nil || !h.suits(f, mover) {
		return Drill{}, err
	}
	d := DrillOf(pos, &f.Review)
	mirrored, passedUp := d.Theme != h.theme, len(f.Facts) > 0 && f.Facts[0].Side == mover
	// A chance that one side passed up is one that the other had just allowed.
	if d.Theme, d.Punish = h.theme, mirrored; passedUp || !mirrored {
		if d, err := h.finish(ctx, pos, d, f.Best[0]); err != nil || d.Position != "" {
			return d, err
		}
	}
	// A win in one is too plain, except for whoever passes such wins up.
	if len(f.Facts) == 0 || passedUp || len(f.Refutation) == 0 || len(f.Refutation) == 1 && !mirrored {
		return Drill{}, nil
	}
	pos.Play(slip)
	d.Position, d.Answer, d.Punish = pos.State().String(), strings.Join(pos.Format(f.Refutation), " "), !mirrored
	return h.finish(ctx, pos, d, f.Refutation[0])
}

// finish rates a drill, or returns the zero one if it has been seen or if a guess would do.
func (h hunt) finish(ctx context.Context, pos *history.Position, d Drill, answer rules.Move) (Drill, error) {
	const fewestChoices, goodOneIn = 3, 3
	legal := len(pos.Legal())
	if legal < fewestChoices || h.seen(d.Position) {
		return Drill{}, nil
	}
	limits := ai.Limits{Goal: ai.Analyse, Time: lookTime, Threads: 1, Memory: huntMemory}
	report, err := ai.Search(ctx, h.judge, pos.Clone(), limits, func(ai.Report) {})
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return Drill{}, err
	}
	good := goodMoves(report)
	if len(good) == len(report.Moves) || len(good) > min(legal/goodOneIn, mostGood) || !slices.Contains(good, answer) {
		return Drill{}, nil
	}
	d.Rating = Rate(ctx, pos.State(), good)
	return d, nil
}

// mostGood keeps out the positions of a wide game in which any of a dozen quiet moves would do.
const mostGood = 5

// goodMoves returns those that are about as good as the best. In a lost game they are those that do not lose soon.
func goodMoves(report ai.Report) (good []rules.Move) {
	const margin = 0.05
	for _, e := range report.Moves {
		best := report.Moves[0].Value
		letsWinGo := best.Verdict == ai.Win && e.Value.Verdict != ai.Win
		if e.Value.Score >= best.Score-margin && isOpen(e.Value) && !letsWinGo {
			good = append(good, e.Move)
		}
	}
	return good
}
