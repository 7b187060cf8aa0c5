package shogi

import (
	"slices"

	"sakiyomi/rules"
)

// danger finds, in one pass over the few pieces that could matter, those that check
// the side to move, those alone between its king and a slider, and where the king can go.
func (p *Position) danger() (checkers, pinned, escapes Bitboard) {
	us, kingAt := p.toMove, p.kings[p.toMove]
	if kingAt == NoSquare {
		return checkers, pinned, escapes
	}
	escapes = reach[kingAt][King].And(p.game.board).Minus(p.bySide[us])
	// The king shields nothing: it cannot retreat along the line of a check.
	occupied := p.Occupied().Minus(only[kingAt])
	for b := p.sliders().Or(vicinity[kingAt]).And(p.bySide[us.Other()]); !b.Empty(); b = b.Rest() {
		from := b.First()
		pc := p.board[from]
		reached := reach[from][pc]
		if reached.Has(kingAt) {
			if shields := between(from, kingAt).And(occupied); shields.Empty() {
				checkers = checkers.Or(only[from])
			} else if shields.Rest().Empty() {
				pinned = pinned.Or(shields)
			}
		}
		if reached.Meets(escapes) {
			escapes = escapes.Minus(Attacks(pc, from, occupied))
		}
	}
	return checkers, pinned, escapes
}

// AppendMoves implements [rules.State]. It is fastest with room for [rules.MaxMoves].
func (p *Position) AppendMoves(buf []rules.Move) []rules.Move {
	if free := buf[len(buf):cap(buf)]; len(free) >= rules.MaxMoves {
		return buf[:len(buf)+p.generate((*moveList)(free))]
	}
	var list moveList
	return append(buf, list[:p.generate(&list)]...)
}

// AppendCandidates appends the moves on the board from some squares to others,
// those too that leave the king in check. It is fastest with room for [rules.MaxMoves].
func (p *Position) AppendCandidates(buf []rules.Move, from, to Bitboard) []rules.Move {
	buf = slices.Grow(buf, rules.MaxMoves)
	list, ours := (*moveList)(buf[len(buf):cap(buf)]), p.bySide[p.toMove]
	movers, targets := from.And(ours), to.And(p.game.board).Minus(ours)
	n := p.addSteps(list, 0, movers.And(p.byGait[King]), targets)
	return buf[:len(buf)+p.addBoardMoves(list, n, movers, Bitboard{}, targets)]
}

// generate lists the legal moves and returns their number. Each stage
// takes a set of targets, which is all that changes to answer a check.
func (p *Position) generate(list *moveList) int {
	us := p.toMove
	checkers, pinned, escapes := p.danger()
	n := list.add(0, BoardMove(p.kings[us], 0), escapes)
	targets := p.game.board.Minus(p.bySide[us])
	if !checkers.Empty() {
		if !checkers.Rest().Empty() {
			return n
		}
		targets = between(p.kings[us], checkers.First()).Or(checkers)
	}
	n = p.addBoardMoves(list, n, p.bySide[us], pinned, targets)
	if vacant := targets.Minus(p.Occupied()); p.hands[us] != (Hand{}) && !vacant.Empty() {
		n = p.addDrops(list, n, vacant)
	}
	return n
}

// addBoardMoves leaves the king out.
func (p *Position) addBoardMoves(list *moveList, n int, movers, pinned, targets Bitboard) int {
	us, free := p.toMove, movers.Minus(pinned)
	pawns := p.byGait[Pawn].And(free).And(p.game.alive[us][Pawn])
	steppers := p.byGait[Knight].Or(p.byGait[Silver]).Minus(p.game.approach[us]).Or(p.byGait[Gold]).And(free)
	others := movers.Minus(pawns).Minus(steppers).Minus(p.byGait[King])
	n = p.addPawnMoves(list, n, pawns, targets)
	n = p.addSteps(list, n, steppers, targets)
	return p.addOtherMoves(list, n, others, pinned, targets)
}

// addPawnMoves advances pawns that are not pinned, all at once.
func (p *Position) addPawnMoves(list *moveList, n int, pawns, targets Bitboard) int {
	us := p.toMove
	ahead, first := pawns.Advanced(us).And(targets), BoardMove(1, 0)
	if us == rules.Second {
		first = -first
	}
	n = list.addParallel(n, first+promotes, ahead.And(p.game.zone[us]))
	return list.addParallel(n, first, ahead.And(p.game.alive[us][Pawn]))
}

// addSteps is the short way for most pieces: those that do not slide, are not pinned and cannot promote now.
func (p *Position) addSteps(list *moveList, n int, movers, targets Bitboard) int {
	for ; !movers.Empty(); movers = movers.Rest() {
		from := movers.First()
		n = list.add(n, BoardMove(from, 0), reach[from][p.board[from]%pieces].And(targets))
	}
	return n
}

func (p *Position) addOtherMoves(list *moveList, n int, movers, pinned, targets Bitboard) int {
	us := p.toMove
	for ; !movers.Empty(); movers = movers.Rest() {
		from := movers.First()
		pc := p.board[from]
		if !reach[from][pc].Meets(targets) {
			continue
		}
		to := Attacks(pc, from, p.Occupied()).And(targets)
		if pinned.Has(from) {
			to = to.And(rays[p.kings[us]][bearings[p.kings[us]][from]])
		}
		if zone := p.game.zone[us]; zone.Meets(to.Or(only[from])) && pc.Kind().Promotable() {
			promoting := to
			if !zone.Has(from) {
				promoting = to.And(zone)
			}
			n = list.add(n, BoardMove(from, 0)|promotes, promoting)
			to = to.And(p.game.alive[us][pc.Kind()])
		}
		n = list.add(n, BoardMove(from, 0), to)
	}
	return n
}

func (p *Position) addDrops(list *moveList, n int, targets Bitboard) int {
	for k := Pawn; k <= Gold; k++ {
		if p.hands[p.toMove][k] > 0 {
			n = list.add(n, DropMove(k, 0), p.Drops(k, targets))
		}
	}
	return n
}

// Drops returns those of these empty squares on which a held piece may be dropped, if no check has to be answered.
func (p *Position) Drops(k Kind, vacant Bitboard) Bitboard {
	us := p.toMove
	to := vacant.And(p.game.alive[us][k])
	if k == Pawn {
		to = to.And(p.pawnlessFiles(us))
		if check := to.And(p.frontOfKing(us.Other())); !check.Empty() && p.pawnDropMates(check.First()) {
			to = to.Minus(check)
		}
	}
	return to
}

func (p *Position) pawnlessFiles(s rules.Side) Bitboard {
	return p.byGait[Pawn].And(p.bySide[s]).emptyFiles()
}

// frontOfKing returns the square from which a pawn would check s, if there is one.
func (p *Position) frontOfKing(s rules.Side) Bitboard {
	if p.kings[s] == NoSquare {
		return Bitboard{}
	}
	return reach[p.kings[s]][Pawn.Of(s)]
}

// pawnDropMates reports whether a pawn dropped on sq, in front of the opponent's king, would mate.
func (p *Position) pawnDropMates(sq Square) bool {
	if p.Attackers(sq, p.toMove, p.Occupied()).Empty() {
		return false // the king takes it
	}
	after := *p
	after.Play(rules.Move(DropMove(Pawn, sq)))
	_, pinned, escapes := after.danger()
	if !escapes.Empty() {
		return false
	}
	// A piece that is pinned cannot take: the pawn now shields the only line that leads to it.
	takers := after.Attackers(sq, after.toMove, after.Occupied())
	return takers.Minus(after.byGait[King]).Minus(pinned).Empty()
}
