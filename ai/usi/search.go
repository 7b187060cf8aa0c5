package usi

import (
	"context"
	"fmt"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/mate"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// quietInterval is how often a search speaks when it has nothing new to say.
const quietInterval = time.Second

// A search is the work of a task, on the task's own goroutine.
type search struct {
	order
	pos          *history.Position
	out          *output
	began, spoke time.Time
}

// findMove returns the "bestmove" line.
func (s *search) findMove(ctx context.Context, engine ai.Engine, limits ai.Limits) []string {
	if _, ok := s.pos.Declaration(); ok {
		return []string{"bestmove win"}
	}
	if s.pos.Outcome().Over() {
		return []string{"bestmove resign"}
	}
	ctx, enough := context.WithCancel(ctx)
	defer enough()
	depth, best := 0, rules.NoMove
	report, err := ai.Search(ctx, engine, s.pos.Clone(), limits, func(r ai.Report) {
		if r.Depth > depth || r.Moves[0].Move != best || time.Since(s.spoke) >= quietInterval {
			depth, best = r.Depth, r.Moves[0].Move
			s.tell(r, limits.Lines)
		}
		if s.depth > 0 && r.Depth >= s.depth || s.nodes > 0 && r.Nodes >= s.nodes {
			enough()
		}
	})
	if err != nil {
		s.out.complain(err)
		return []string{"bestmove resign"}
	}
	s.tell(report, limits.Lines)
	line := s.pos.Format(report.Moves[0].Line)
	if len(line) > 1 {
		return []string{"bestmove", line[0], "ponder", line[1]}
	}
	return []string{"bestmove", s.pos.State().FormatMove(report.Moves[0].Move)}
}

func (s *search) tell(report ai.Report, lines int) {
	work := s.work(report.Nodes)
	for i, e := range report.Moves[:min(lines, len(report.Moves))] {
		head := fmt.Sprintf("info depth %d multipv %d score %s %s pv", report.Depth, i+1, score(e), work)
		s.out.say(append([]string{head}, s.pos.Format(e.Line)...)...)
	}
}

func (s *search) work(nodes uint64) string {
	s.spoke = time.Now()
	spent := max(s.spoke.Sub(s.began), time.Millisecond)
	return fmt.Sprintf("time %d nodes %d nps %.0f", spent.Milliseconds(), nodes, float64(nodes)/spent.Seconds())
}

// score writes a value. USI counts a mate in plies.
func score(e ai.Evaluation) string {
	switch v := e.Value; {
	case v.Verdict == ai.Win && v.Plies == 0:
		return "mate +"
	case v.Verdict == ai.Loss && v.Plies == 0:
		return "mate -"
	case v.Verdict == ai.Win:
		return fmt.Sprint("mate ", v.Plies)
	case v.Verdict == ai.Loss:
		return fmt.Sprint("mate ", -v.Plies)
	}
	return fmt.Sprint("cp ", e.Centipawns)
}

// findMate returns the "checkmate" line.
func (s *search) findMate(ctx context.Context) []string {
	result, err := mate.Solve(ctx, s.pos.State(), 0, func(nodes uint64) {
		if time.Since(s.spoke) >= quietInterval {
			s.out.say("info", s.work(nodes))
		}
	})
	if err != nil {
		s.out.complain(err)
		result.Verdict = mate.NoMate
	}
	s.out.say("info", s.work(result.Nodes))
	if result.Verdict == mate.Mate {
		return append([]string{"checkmate"}, s.pos.Format(result.Line)...)
	}
	return []string{"checkmate", result.Verdict.String()}
}
