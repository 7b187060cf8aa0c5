package league

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/players"
	"sakiyomi/history"
	"sakiyomi/rules"
)

const (
	// MaxPlies is the length at which a game is called a draw, as in computer shogi.
	MaxPlies = 512
	// workTime is the time a move of a player with a fixed amount of work, where the league sets none.
	workTime = time.Minute
	// patience is how far a player may overrun its time. It allows for a busy machine, and for reading a solution.
	patience = 10 * time.Second
	// parting is how long a stopped league waits for a player.
	parting = time.Second
)

// A referee runs the games. Tests give it players of their own, and less patience.
type referee struct {
	Config
	newPlayer func(name string) (ai.Engine, error)
	patience  time.Duration
}

// play fills in the record and the outcome of a game, and reports false if ctx ended first.
func (r *referee) play(ctx context.Context, game *Game, opening []rules.Move) bool {
	record := history.NewRecord(r.Game.Start())
	record.Title = fmt.Sprintf("League game %d", game.Number)
	var seats [2]seat
	for side, player := range game.Players {
		name := r.Players[player]
		seats[side].name = name
		record.Players[side] = history.Player{Name: players.Title(name), Engine: name}
		defer seats[side].leave()
	}
	seeds := rand.NewPCG(r.Seed, uint64(game.Number))
	// The record cannot refuse: every move is legal, and the game is open and short.
	for pos := record.Position(); !record.Outcome().Over(); {
		mover, ply := pos.State().ToMove(), len(pos.Moves())
		switch {
		case ply < len(opening):
			_ = record.Play(opening[ply])
		case search.CanDeclare(pos.State()):
			_ = record.End(rules.Outcome{Status: mover.Wins(), Reason: rules.Declaration})
		case ply >= MaxPlies:
			_ = record.End(rules.Outcome{Status: rules.Draw, Reason: rules.MoveLimit})
		default:
			m, err := r.ask(ctx, &seats[mover], pos, seeds.Uint64())
			if ctx.Err() != nil {
				return false
			}
			if err == nil {
				_ = record.Play(m)
				break
			}
			_ = record.End(rules.Outcome{Status: mover.Other().Wins(), Reason: rules.Forfeit})
			game.Forfeit = fmt.Sprintf("%s forfeited at move %d: %v", seats[mover].name, ply+1, err)
			record.Cursor().Comment = game.Forfeit
		}
	}
	game.Record, game.Outcome = record, record.Outcome()
	return true
}

// A seat is a player in one game. Each game has fresh engines, so that none depends on the games before it.
type seat struct {
	name   string
	engine ai.Engine
	// answer carries the result of the search under way, and is nil between searches.
	answer chan ai.Thought
}

// ask returns a legal move, or the reason for a forfeit.
func (r *referee) ask(ctx context.Context, s *seat, pos *history.Position, seed uint64) (rules.Move, error) {
	if s.engine == nil {
		engine, err := r.newPlayer(s.name)
		if err != nil {
			return rules.NoMove, err
		}
		s.engine = engine
	}
	limits := ai.Limits{Goal: ai.Play, Time: r.timeFor(s.name), Threads: 1, Seed: seed}
	ctx, cancel := context.WithTimeout(ctx, limits.Time+r.patience)
	defer cancel()
	answer, board := make(chan ai.Thought, 1), pos.Clone()
	s.answer = answer
	go func() {
		report, err := ai.Search(ctx, s.engine, board, limits, func(ai.Report) {})
		answer <- ai.Thought{Report: report, Err: err}
	}()
	select {
	case <-ctx.Done():
		return rules.NoMove, fmt.Errorf("it stalled for %v", limits.Time+r.patience)
	case thought := <-answer:
		s.answer = nil
		switch {
		case thought.Err != nil:
			return rules.NoMove, thought.Err
		case len(thought.Moves) == 0:
			return rules.NoMove, errors.New("it gave no move")
		case !slices.Contains(pos.Legal(), thought.Moves[0].Move):
			return rules.NoMove, errors.New("it made an illegal move")
		}
		return thought.Moves[0].Move, nil
	}
}

func (r *referee) timeFor(name string) time.Duration {
	switch {
	case r.Time > 0:
		return r.Time
	case players.Timed(name):
		return DefaultTime
	default:
		return workTime
	}
}

// leave closes the engine once it has stopped searching. One that never stops is left behind.
func (s *seat) leave() {
	closed := make(chan struct{})
	go func() {
		if s.answer != nil {
			<-s.answer
		}
		ai.Close(s.engine)
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(parting):
	}
}
