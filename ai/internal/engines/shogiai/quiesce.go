package shogiai

import (
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/rules/shogi"
)

// quiesce plays out the captures and the answers to checks beyond the horizon, so that only
// calm positions are judged. Beyond counts its plies so far.
func (w *worker) quiesce(ply, beyond int, alpha, beta score) score {
	const (
		// After freePlies only recaptures are tried, or a long run of captures would never end.
		freePlies = 5
		// positionalGain is what a capture may bring besides its material.
		positionalGain = 150
		// After so many answers to a check, only captures are tried.
		evasions = 3
	)
	p, f := &w.pos, w.frame(ply)
	n := node{Node: deepen.NewNode(ply, 0, alpha, beta, search.LossAt(ply), false)}
	if s, done := w.enter(&n); done {
		return s
	}
	moves := picker{ply: ply, stage: listCaptures, skipBad: true}
	if !f.inCheck {
		n.Best = max(n.Best, n.known.Refine(f.static))
		if n.Best >= beta {
			return n.Best
		}
		n.Alpha = max(alpha, n.Best)
	}
	result := entry{Bound: search.AtMost}
	for m := moves.next(w); m != noMove; m = moves.next(w) {
		checks := w.givesCheck(f, m)
		switch {
		case w.overlooks(m):
			continue
		case n.Best.IsLoss():
		case f.inCheck:
			if p.At(m.To()) == shogi.NoPiece && n.Tried >= evasions || !exchangeYields(p, m, 0) {
				continue
			}
		case declinesForNothing(p, m), beyond >= freePlies && m.To() != w.frame(ply-1).move.To():
			continue
		case !checks && f.static+gain(p, m)+positionalGain <= n.Alpha:
			n.Best = max(n.Best, f.static+gain(p, m)+positionalGain)
			continue
		}
		n.Tried++
		w.play(ply, m, checks)
		s := -w.quiesce(ply+1, beyond+1, -beta, -n.Alpha)
		w.takeBack(ply)
		if w.Stopped {
			return 0
		}
		n.Best = max(n.Best, s)
		if s >= beta {
			result.Move, result.Bound = m, search.AtLeast
			break
		}
		if s > n.Alpha {
			n.Alpha, result.Move = s, m
			f.line.Extend(m, &w.frame(ply+1).line)
		}
	}
	result.Score = n.Best
	if n.Tried > 0 {
		w.table.Store(p.Hash(), ply, result)
	}
	return n.Best
}
