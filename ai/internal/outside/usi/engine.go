// Package usi uses another program as an engine, over the Universal Shogi
// Interface (shogidokoro2.stars.ne.jp/usi.html). It trusts nothing that the
// program says, and waits for a silent one only until a deadline.
package usi

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/outside"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
	"sakiyomi/rules/words"
)

// patience holds the deadlines. Tests shorten them.
var patience = struct{ greeting, loading, answer, silence, lastAnswer, saving, quitting time.Duration }{
	greeting:   30 * time.Second, // of silence: gpsusi needs 5 s of a core before it says anything
	loading:    60 * time.Second, // of silence: large networks are read at "isready"
	answer:     5 * time.Second,  // to "stop"
	silence:    15 * time.Second, // in a search without a limit
	lastAnswer: time.Second,      // to "stop", while somebody waits to close the engine
	saving:     10 * time.Second, // after "quit", for an engine that may write what it has learnt
	quitting:   200 * time.Millisecond,
}

// Engine is an outside program. It starts the program when it is first needed, and again after a failure.
//
// All talking is done by tasks, which run one at a time in the background. So
// a caller can leave at once while the program is still starting or stopping.
type Engine struct {
	path     string
	settings []outside.Setting
	game     rules.Game
	life     context.Context
	close    context.CancelFunc
	// idle is closed when the latest task has ended. Until then, the fields below are the task's.
	idle    chan struct{}
	session *session
	failure error
}

// New finds the program, but does not start it.
func New(spec outside.Spec, game rules.Game) (*Engine, error) {
	if shogi.Usual(game) != shogi.Standard() && !slices.Contains(smallerGames, game.Name()) {
		return nil, errors.New("USI engines play only shogi, minishogi, Goro-goro and Judkins")
	}
	path, err := outside.Find(spec.Program)
	if err != nil {
		return nil, err
	}
	e := &Engine{path: path, settings: spec.Settings, game: game, idle: make(chan struct{})}
	e.life, e.close = context.WithCancel(context.Background())
	close(e.idle)
	return e, nil
}

// Prepare implements [ai.Preparer].
func (e *Engine) Prepare(ctx context.Context, limits ai.Limits) error {
	if !e.await(ctx) {
		return ctx.Err()
	}
	e.begin(func() error {
		if e.session != nil {
			e.session.finish(rules.Ongoing, rules.First)
			if e.session.ensureGame(e.life, limits) == nil {
				return nil
			}
		}
		// Whatever became of an earlier process, this game gets a new one.
		e.end()
		return e.ensureReady(limits)
	})
	if !e.await(ctx) {
		return ctx.Err()
	}
	return e.takeFailure()
}

// Search implements [ai.Engine]. The time limit counts from when the program is ready.
func (e *Engine) Search(
	ctx context.Context, pos *history.Position, limits ai.Limits, progress func(ai.Report),
) (ai.Report, error) {
	heard := newOpinion(pos, limits.Goal)
	if !e.await(ctx) {
		return heard.report(), nil
	}
	if err := e.takeFailure(); err != nil {
		return heard.report(), err // of a search that was left before it ended
	}
	e.begin(func() error {
		if err := e.ensureReady(limits); err != nil {
			return err
		}
		return e.session.think(ctx.Done(), e.life.Done(), limits, heard)
	})
	ticker := time.NewTicker(ai.ReportInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			if heard.named() && progress != nil {
				progress(heard.report())
			}
		case <-e.idle:
			return heard.report(), e.takeFailure()
		case <-ctx.Done():
			return heard.report(), nil
		}
	}
}

// Finish implements [ai.Finisher]. It does not wait.
func (e *Engine) Finish(status rules.Status, side rules.Side) {
	e.begin(func() error {
		if e.session != nil {
			e.session.finish(status, side)
		}
		return nil
	})
}

// Close ends the game and the program, and returns when the program has exited.
// That is at once, unless it has something to save.
func (e *Engine) Close() error {
	e.close()
	<-e.idle
	e.end()
	return nil
}

// await reports whether the latest task ended before ctx did.
func (e *Engine) await(ctx context.Context) bool {
	select {
	case <-e.idle:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// begin runs a task after those before it. If that fails, the program is ended.
func (e *Engine) begin(task func() error) {
	previous, idle := e.idle, make(chan struct{})
	e.idle = idle
	go func() {
		defer close(idle)
		<-previous
		e.failure = ai.Guard(task)
		if e.failure != nil {
			e.end()
		}
	}()
}

func (e *Engine) takeFailure() (err error) {
	if e.failure != nil && !errors.Is(e.failure, errUnstoppable) {
		err = words.Errorf("%s: %w", filepath.Base(e.path), e.failure)
	}
	e.failure = nil
	return err
}

// ensureReady starts the program and a game, as far as that is needed.
func (e *Engine) ensureReady(limits ai.Limits) (err error) {
	if e.session == nil {
		if e.session, err = connect(e.life, e.path); err != nil {
			return err
		}
		if err := e.session.configure(e.game, e.settings); err != nil {
			return err
		}
	}
	return e.session.ensureGame(e.life, limits)
}

func (e *Engine) end() {
	if e.session != nil {
		e.session.end()
		e.session = nil
	}
}
