package appraisal

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/match"
	"sakiyomi/ai/players"
	"sakiyomi/history"
	"sakiyomi/rules"
)

const (
	// The pace aims at wantedGames between equal players.
	wantedGames       = 150
	quickest, slowest = time.Millisecond, 50 * time.Millisecond
	// levelTime is how many times the pace a level may take, which does a fixed amount of work.
	levelTime = 4
	// guideTime is what the proof of one move may take.
	guideTime = time.Second
	// longestGame is in plies. One that goes on is called a draw.
	longestGame = 400
	// playerMemory suits searches of some milliseconds.
	playerMemory = 32 << 20
)

// A table is one thread's players, by name.
type table map[string]ai.Engine

func (t table) close() {
	for _, engine := range t {
		ai.Close(engine)
	}
}

// seat returns a game from the real start. Games differ by the chance that decides between nearly equal moves.
// The players know no saved solution, so that their strength does not depend on what was solved before.
func (a *appraisal) seat(t table, names [2]string, moveTime time.Duration, rng *rand.Rand) (_ match.Game, err error) {
	game := match.Game{Start: a.Game.Start(), MaxPlies: longestGame, Limits: func(rules.Side) ai.Limits {
		return ai.Limits{
			Goal: ai.Play, Time: moveTime, Clocked: true, Threads: 1, Seed: rng.Uint64(),
			Memory: min(playerMemory, cmp.Or(a.Memory, playerMemory)),
		}
	}}
	for side, name := range names {
		if t[name] == nil {
			if t[name], err = players.New(name, a.Game, players.Options{}); err != nil {
				return game, err
			}
		}
		game.Engines[side] = t[name]
	}
	return game, nil
}

// A size is what a few of the quickest games show of a game. They count for nothing.
type size struct {
	// pace is the time for a move between equal players.
	pace time.Duration
	// digits are those of the number of possible games, going by the choices along these.
	digits float64
}

func (a *appraisal) measure(ctx context.Context) (s size, err error) {
	t, began := table{}, time.Now()
	defer t.close()
	game, err := a.seat(t, a.pairings.equal.names, quickest, rand.New(rand.NewPCG(a.Seed, 0)))
	games, plies := 0, 0
	game.OnMove = func(pos *history.Position, chosen ai.Evaluation) rules.Move {
		plies, s.digits = plies+1, s.digits+math.Log10(float64(len(pos.Legal())))
		return chosen.Move
	}
	for ; err == nil && (games == 0 || games < 5 && time.Since(began) < a.Time/50); games++ {
		_, err = game.Play(ctx)
	}
	// About half of all the threads' time goes to these games.
	budget := a.Time * time.Duration(ai.Limits{Threads: a.Threads}.Workers()) / 2
	pace := budget * time.Duration(games) / time.Duration(wantedGames*max(plies, 1))
	return size{min(max(pace, quickest), slowest).Truncate(time.Millisecond), s.digits / float64(max(games, 1))}, err
}

// playGames is the job of one thread.
func (a *appraisal) playGames(ctx context.Context) error {
	t := table{}
	defer t.close()
	size, err := a.size()
	a.locked(func() { a.moveTime = size.pace })
	for err == nil {
		var (
			pairing *pairing
			number  int
		)
		if a.locked(func() { pairing, number = a.pairings.next() }); pairing == nil {
			break
		}
		err = a.play(ctx, t, pairing, number, size.pace)
	}
	return err
}

func (a *appraisal) play(ctx context.Context, t table, p *pairing, number int, moveTime time.Duration) error {
	names, swapped, began := p.names, false, time.Now()
	if names[0] != names[1] {
		moveTime, swapped = levelTime*moveTime, number%2 == 0
	}
	if swapped {
		names[0], names[1] = names[1], names[0]
	}
	game, err := a.seat(t, names, moveTime, rand.New(rand.NewPCG(a.Seed, uint64(number))))
	if err != nil {
		return err
	}
	if p.guide != nil {
		game.OnMove = func(pos *history.Position, chosen ai.Evaluation) rules.Move {
			return p.guide(ctx, pos, chosen, ai.Limits{Time: guideTime, Threads: 1, Memory: a.Memory})
		}
	}
	record, err := game.Play(ctx)
	if err = cmp.Or(err, ctx.Err()); err == nil {
		a.locked(func() { p.add(record, swapped, time.Since(began)) })
	}
	return err
}
