package shogiai

import (
	"sakiyomi/ai/internal/engines/shogiai/eval"
	"sakiyomi/rules/shogi"
)

// The stages of a picker, in their order. In check, the hint is followed by the evasions alone.
type stage uint8

const (
	tableMove stage = iota
	listCaptures
	goodCaptures
	firstKiller
	secondKiller
	listQuiets
	quiets
	badCaptures
	evasions
)

// A picker yields the legal moves, likeliest first. It lists them in stages, since an early one often ends the search.
type picker struct {
	ply   int
	stage stage
	// hint is the table's move.
	hint    shogi.Move
	killers [2]shogi.Move
	// skipQuiets leaves out the quiet moves that are still to come, and skipBad the captures that lose material.
	skipQuiets, skipBad bool
	// bad counts the captures that have been put off, and badTried those that have had their turn since.
	bad, badTried int
}

// next returns noMove when there are no more, and must not be called after that.
func (k *picker) next(w *worker) shogi.Move {
	p, f := &w.pos, w.frame(k.ply)
	for {
		switch k.stage {
		case tableMove:
			k.stage++
			if k.hint != noMove && p.Allows(k.hint) {
				return k.hint
			}
		case listCaptures:
			if f.inCheck {
				w.listEvasions(k.ply)
				k.stage = evasions
				continue
			}
			w.listCaptures(f)
			k.stage++
		case goodCaptures:
			for m := k.nextUntried(p, f); m != noMove; m = k.nextUntried(p, f) {
				if w.yields(f, m, -k.bearableLoss(w, m)) {
					return m
				}
				f.badCaptures[k.bad] = m
				k.bad++
			}
			if k.skipBad {
				return noMove
			}
			k.stage++
		case firstKiller, secondKiller:
			i := k.stage - firstKiller
			m := f.killers[i]
			k.stage++
			if !k.skipQuiets && m != noMove && m != k.hint && m != k.killers[0] && p.At(m.To()) == shogi.NoPiece &&
				p.Allows(m) {
				k.killers[i] = m
				return m
			}
		case listQuiets:
			if k.skipQuiets {
				k.stage = badCaptures
				continue
			}
			w.listQuiets(k.ply)
			k.stage++
		case quiets:
			if !k.skipQuiets {
				if m := k.nextUntried(p, f); m != noMove {
					return m
				}
			}
			k.stage++
		case badCaptures:
			if k.badTried == k.bad {
				return noMove
			}
			k.badTried++
			return f.badCaptures[k.badTried-1]
		case evasions:
			return k.nextUntried(p, f)
		}
	}
}

// bearableLoss is what a capture may lose in its exchange, and still come before the quiet moves.
func (k *picker) bearableLoss(w *worker, m shogi.Move) score {
	const usual, meritsPerPoint = 300, 16
	if k.skipBad {
		return 0
	}
	return max(usual+score(*w.captureMerit(m))/meritsPerPoint, 0)
}

// merit returns that of the quiet move that was yielded last, with half of its common sense if it was listed.
func (k *picker) merit(w *worker, m shogi.Move) int {
	merit := w.meritOf(k.ply, m)
	if k.stage == quiets {
		return (merit + w.frame(k.ply).queue.last.priority()) / 2
	}
	return merit
}

// nextUntried returns the next legal move of the frame's queue that no earlier stage has yielded.
func (k *picker) nextUntried(p *shogi.Position, f *frame) shogi.Move {
	for {
		m := f.queue.next()
		if m == noMove || m != k.hint && m != k.killers[0] && m != k.killers[1] &&
			(f.inCheck || keepsKingSafe(p, &f.survey, m)) {
			return m
		}
	}
}

// keepsKingSafe reports whether m, in a position without check, is legal as far as the king is concerned.
func keepsKingSafe(p *shogi.Position, s *eval.Survey, m shogi.Move) bool {
	us, them := p.ToMove()&1, p.ToMove().Other()&1
	if m.From() == p.King(us) {
		return !s.Defended[them].Has(m.To())
	}
	mayBePinned := s.Exposed[us].And(s.Once[them])
	return m.IsDrop() || !mayBePinned.Has(m.From()) || p.Allows(m)
}
