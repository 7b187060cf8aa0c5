package pieces

import "sakiyomi/rules"

// A term is something that a side has, in any game of the family.
type term uint8

const (
	// The values of its pieces, and their numbers.
	valueOnBoard term = iota
	valueInHand
	lightsOnBoard
	heaviesOnBoard
	promotedOnBoard
	lightsInHand
	heaviesInHand
	kindsInHand
	// Where they can go.
	mobility
	control
	soleControl
	// Its pieces that are in danger.
	looseHeavies
	hangingLights
	hangingHeavies
	heaviesUnderLights
	// The squares beside the other king or lion that it attacks, that nothing else defends, and that it attacks twice.
	siege
	breaches
	doubleBreaches
	// The pieces that it could drop, times the empty breaches, the siege, and the empty squares there without a guard.
	dropsOnBreaches
	dropsInSiege
	dropsOnGaps
	// Its own king or lion: whether it has left its first rank, and the ranks that it has gone beyond the second.
	stepsOut
	exposure
	// Each of these begins a run of terms, by a piece's gap to its own king or to the other.
	heaviesAtHome
	heaviesAbroad = heaviesAtHome + farAway + 1
	lightsAtHome  = heaviesAbroad + farAway + 1
	lightsAbroad  = lightsAtHome + farAway + 1
	terms         = lightsAbroad + farAway + 1
)

// mostDrops is as many heavy pieces in hand as an attack is taken to need.
const mostDrops = 3

// A force is what one side has.
type force struct {
	amounts [terms]int32
	race    int
	// attacked holds the squares on which it could capture, and twice those on which two of its pieces could.
	// For guarded the piece must not be royal.
	attacked, twice, guarded, byLights squares
	heavies                            squares
}

// Evaluate implements [rules.Evaluator]. It adds the best capture, since the general search stops in mid-exchange.
func (p *position) Evaluate() int {
	us, them := p.toMove, p.toMove.Other()
	var ours, theirs force
	p.survey(&ours, &theirs)
	if p.game.Lion != 0 && ours.attacked.has(p.royals[them]) {
		return decisive
	}
	victims := ours.attacked.and(p.bySide[them])
	if theirs.attacked.has(p.royals[us]) {
		victims = victims.and(p.attackers(them, p.royals[us], p.occupied()))
	}
	gain := 0
	for sq := range victims.all() {
		gain = max(gain, p.exchange(us, sq, p.board[sq], p.occupied()))
	}
	gain -= gain / 16 // so that taking is better than being able to
	return gain + lead(&ours, &theirs)
}

// Standing implements [rules.Capturer].
func (p *position) Standing() int {
	var ours, theirs force
	p.survey(&ours, &theirs)
	return lead(&ours, &theirs)
}

func lead(mover, waiter *force) int {
	total := int32(0)
	for t := range terms {
		total += weights[t].moving*mover.amounts[t] - weights[t].waiting*waiter.amounts[t]
	}
	return int(total/weightUnit) + mover.race - waiter.race
}

// survey fills in the forces of the side to move and of the other.
func (p *position) survey(ours, theirs *force) {
	us, them := p.toMove, p.toMove.Other()
	p.muster(us, ours)
	p.muster(them, theirs)
	p.confront(us, ours, theirs)
	p.confront(them, theirs, ours)
}

// muster counts what does not depend on the other side's attacks.
func (p *position) muster(s rules.Side, f *force) {
	g, occupied, a := p.game, p.occupied(), &f.amounts
	home, abroad := &g.gap[p.royals[s]], &g.gap[p.royals[s.Other()]]
	for own := p.bySide[s]; !own.empty(); own = own.withoutFirst() {
		sq := own.first()
		m := g.movers[p.board[sq]]
		attacks := g.reach(&m.captures, sq, occupied)
		f.twice, f.attacked = f.twice.or(f.attacked.and(attacks)), f.attacked.or(attacks)
		f.race += int(m.race[sq])
		if sq == p.royals[s] {
			continue
		}
		f.guarded = f.guarded.or(attacks)
		a[valueOnBoard] += int32(m.value)
		if m.value <= lightValue {
			f.byLights = f.byLights.or(attacks)
			a[lightsOnBoard]++
			a[lightsAtHome+term(home[sq])]++
			a[lightsAbroad+term(abroad[sq])]++
			continue
		}
		f.heavies = f.heavies.or(sq.set())
		a[heaviesOnBoard]++
		a[heaviesAtHome+term(home[sq])]++
		a[heaviesAbroad+term(abroad[sq])]++
		a[mobility] += number(attacks.minus(p.bySide[s]))
		if p.board[sq].isPromoted() {
			a[promotedOnBoard]++
		}
	}
	for _, l := range g.holdable {
		n, m := int32(p.hands[s][l]), g.movers[l.of(s)]
		a[valueInHand] += n * int32(m.value)
		a[kindsInHand] += min(n, 1)
		if m.value <= lightValue {
			a[lightsInHand] += n
		} else {
			a[heaviesInHand] += n
		}
	}
}

// confront counts the rest.
func (p *position) confront(s rules.Side, f, foe *force) {
	g, a, own := p.game, &f.amounts, p.bySide[s]
	a[control], a[soleControl] = number(f.attacked), number(f.attacked.minus(foe.attacked))
	hanging := own.and(foe.attacked).minus(f.attacked).minus(p.royals[s].set())
	a[looseHeavies] = number(f.heavies.minus(f.attacked))
	a[hangingLights], a[hangingHeavies] = number(hanging.minus(f.heavies)), number(hanging.and(f.heavies))
	a[heaviesUnderLights] = number(f.heavies.and(foe.byLights))
	if royal := p.royals[s.Other()]; royal != noSquare {
		ring, drops := g.around[royal], min(a[heaviesInHand], mostDrops)
		open := ring.minus(foe.guarded)
		a[siege], a[breaches] = number(ring.and(f.attacked)), number(open.and(f.attacked))
		a[doubleBreaches] = number(open.and(f.twice))
		open = open.minus(p.occupied())
		a[dropsOnBreaches], a[dropsInSiege] = drops*number(open.and(f.attacked)), drops*a[siege]
		a[dropsOnGaps] = drops * number(open)
	}
	if royal := p.royals[s]; royal != noSquare {
		gone := int32(g.rows - 1 - g.ranksAhead(s, royal))
		a[stepsOut], a[exposure] = min(gone, 1), max(gone-1, 0)
	}
}

func number(s squares) int32 { return int32(s.count()) }
