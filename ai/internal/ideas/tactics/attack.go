package tactics

import (
	"slices"

	"sakiyomi/history/fact"
)

// An attack is a piece that has just moved, or stands, on a square.
type attack struct {
	tactic
	// next has the defender to move, and again is the same board with the attacker to move.
	next, again Board
}

func attackBy(p Board, m Move) attack {
	a := attack{tactic: tactic{pos: p, move: m}, next: p}
	if !a.isInPlace() {
		a.next = p.After(m)
	}
	a.again = a.next.Passed()
	return a
}

// tactics returns the ways in which the attack aims at material, whether or not there is a defence.
func (a attack) tactics() (found []tactic) {
	found = a.discoveries()
	if hit := a.reach(a.move.To(), occupied(a.next)); !hit.Empty() && isSafe(a.next, a.move.To()) {
		found = slices.Concat(a.forks(hit), a.lineUps(hit), found, a.traps(hit))
	}
	return found
}

func (a attack) as(kind fact.Kind, worth int, targets ...Square) tactic {
	return tactic{kind: kind, pos: a.pos, move: a.move, worth: worth, targets: targets}
}

// reach returns the defender's pieces that are worth a word, and that the piece on sq attacks.
// Only the blockers stop a slide.
func (a attack) reach(sq Square, blockers Squares) Squares {
	hit := a.next.Attacks(sq, blockers).And(a.next.Pieces(a.next.ToMove()))
	for target := range hit.All() {
		if a.next.Price(target) < Material {
			hit = hit.Minus(target.Set())
		}
	}
	return hit
}

// threat returns what the piece on from would win by taking on to, if it were its turn.
func (a attack) threat(from, to Square) (won int) {
	if isKing(a.next, to) {
		return Priceless
	}
	for m := range captures(a.again, to) {
		if m.From() == from {
			won = max(won, exchangeBetween(a.again, m, won, Priceless))
		}
	}
	return won
}

func (a attack) forks(hit Squares) []tactic {
	from := a.move.To()
	targets := slices.DeleteFunc(slices.Collect(hit.All()), func(sq Square) bool { return a.threat(from, sq) < Material })
	if len(targets) < 2 {
		return nil
	}
	slices.SortStableFunc(targets, func(x, y Square) int { return a.next.Price(y) - a.next.Price(x) })
	return []tactic{a.as(fact.Fork, min(a.threat(from, targets[0]), a.threat(from, targets[1])), targets[:2]...)}
}

// behind returns the defender's piece that the attacker would hit if the one on front were gone.
func (a attack) behind(front Square) (Square, bool) {
	from, all := a.move.To(), occupied(a.next)
	hidden := a.reach(from, all.Minus(front.Set())).Minus(a.reach(from, all))
	if hidden.Empty() {
		return NoSquare, false
	}
	return hidden.First(), true
}

// lineUps returns the pins and skewers.
func (a attack) lineUps(hit Squares) (found []tactic) {
	from := a.move.To()
	for front := range hit.All() {
		back, ok := a.behind(front)
		if !ok {
			continue
		}
		// The piece behind is at stake if it is worth more than the attacker, or if no other defends it.
		stake := a.next.Price(back)
		if !a.next.Attackers(back, a.next.ToMove(), occupied(a.next)).Minus(front.Set()).Empty() {
			stake -= a.next.Price(from)
		}
		switch {
		case stake < Material:
		case a.next.Price(back) > a.next.Price(front):
			found = append(found, a.as(fact.Pin, min(stake, a.next.Price(front)), front, back))
		case a.threat(from, front) >= Material:
			found = append(found, a.as(fact.Skewer, stake, front, back))
		}
	}
	return found
}

// mostDiscovered ranks a discovered attack, which is often easy to meet, no higher than a silver.
const mostDiscovered = 5 * Pawn

// discoveries returns the attacks that the move has uncovered.
func (a attack) discoveries() (found []tactic) {
	if a.move.IsDrop() || a.isInPlace() {
		return nil
	}
	all := occupied(a.next)
	for slider := range a.next.Attackers(a.move.From(), a.side(), all).Minus(a.move.To().Set()).All() {
		for sq := range a.reach(slider, all).Minus(a.reach(slider, occupied(a.pos))).All() {
			if won := a.threat(slider, sq); won >= Material {
				found = append(found, a.as(fact.DiscoveredAttack, min(won, mostDiscovered), sq, slider))
			}
		}
	}
	return found
}

// traps returns the attacks on pieces that are lost wherever they move.
func (a attack) traps(hit Squares) (found []tactic) {
	if a.next.InCheck() {
		return nil
	}
	for sq := range hit.All() {
		escapes := func(m Move) bool { return m.From() == sq && yields(a.next, m, 1-Material) }
		if won := a.threat(a.move.To(), sq); won >= Material && !slices.ContainsFunc(a.next.Moves(), escapes) {
			found = append(found, a.as(fact.Trapped, won, sq))
		}
	}
	return found
}

// wins reports whether the tactic gains material against every reply, but for checks that only put that off.
func (t tactic) wins() bool {
	next := attackBy(t.pos, t.move).next
	for _, reply := range next.Moves() {
		delays := !next.InCheck() && next.GivesCheck(reply) && !isCapture(next, reply) && !slices.Contains(t.targets, reply.From())
		if !delays && !canGainAnywhere(next.After(reply), Material+gain(next, reply)) {
			return false
		}
	}
	return true
}

// holdsIn reports whether the same move is the same tactic in another position.
func (t tactic) holdsIn(p Board) bool {
	if !p.Allows(t.move) {
		return false
	}
	found := attackBy(p, t.move).tactics()
	for _, find := range []func(Board, Move) (tactic, bool){capture, promotion} {
		if other, ok := find(p, t.move); ok {
			found = append(found, other)
		}
	}
	return slices.ContainsFunc(found, func(other tactic) bool {
		return other.kind == t.kind && slices.Equal(other.targets, t.targets)
	})
}
