package pieces

import (
	"math"
	"math/bits"

	"sakiyomi/rules"
)

// A keyLayout makes a key a number with a digit for the side to move, and one for each piece of the set. That digit
// is 0 for a piece out of play, then counts the two hands, and then each square with each piece that can stand there.
type keyLayout struct {
	fits  bool
	forms [letters]uint64
	// weights holds the place value of the digit of each piece of a letter.
	weights [letters][]uint64
}

const firstInHand, firstOnBoard = 1, 3

func (g *game) radix(forms uint64) uint64 { return firstOnBoard + forms*uint64(g.board.count()) }

// formsOf is 2 for a letter that has only its two sides, and 4 if it also promotes.
func (g *game) formsOf(l Letter) uint64 {
	if g.defines(l.of(rules.First).promoted()) {
		return 4
	}
	return 2
}

func (g *game) layKeys() (k keyLayout) {
	weight := uint64(len(sides))
	for _, l := range g.inSet {
		k.forms[l] = g.formsOf(l)
		for range g.set[l] {
			k.weights[l] = append(k.weights[l], weight)
			var carry uint64
			if carry, weight = bits.Mul64(weight, g.radix(k.forms[l])); carry > 0 {
				return k
			}
		}
	}
	k.fits = true
	return k
}

// Key implements [rules.Enumerable].
func (p *position) Key() uint64 { return p.key(false) }

// Canonical implements [rules.Enumerable]. Every gait is the same to the left and to the right.
func (p *position) Canonical() (key uint64, images int) {
	key, mirrored := p.key(false), p.key(true)
	if key == mirrored {
		return key, 1
	}
	return min(key, mirrored), 2
}

// key lists like pieces in the order of their places, so that a position has one key.
func (p *position) key(mirrored bool) uint64 {
	g, key := p.game, uint64(p.toMove)
	var listed [letters]uint8
	list := func(l Letter, digit uint64) {
		key += digit * g.keys.weights[l][listed[l]]
		listed[l]++
	}
	for _, l := range g.holdable {
		for _, s := range sides {
			for range p.hands[s][l] {
				list(l, firstInHand+uint64(s))
			}
		}
	}
	for rowStart := 0; rowStart < g.cols*g.rows; rowStart += g.cols {
		for col := range g.cols {
			pc := p.board[rowStart+col]
			if mirrored {
				pc = p.board[rowStart+g.cols-1-col]
			}
			if l := pc.letter(); pc != noPiece {
				list(l, firstOnBoard+uint64(rowStart+col)*g.keys.forms[l]+uint64(pc-l.of(rules.First)))
			}
		}
	}
	return key
}

// Load implements [rules.Enumerable]. A key holds no move number.
func (p *position) Load(key uint64) {
	g := p.game
	*p, key = g.emptyPosition(rules.Side(key%2)), key/2
	for _, l := range g.inSet {
		forms := g.keys.forms[l]
		for range g.set[l] {
			digit := key % g.radix(forms)
			if key /= g.radix(forms); digit >= firstOnBoard {
				digit -= firstOnBoard
				p.put(l.of(rules.First)+piece(digit%forms), square(digit/forms))
			} else if digit >= firstInHand {
				p.hold(rules.Side(digit-firstInHand), l, +1)
			}
		}
	}
}

// Census implements [rules.Enumerable].
func (p *position) Census() float64 {
	if !p.game.keys.fits {
		return math.Inf(1)
	}
	return p.arrangements()
}

// arrangements counts every way to place the pieces that are still in play.
func (p *position) arrangements() float64 {
	g := p.game
	var inPlay [letters][2]int
	for sq := range p.occupied().all() {
		inPlay[p.board[sq].letter()][p.board[sq].side()]++
	}
	ways := make(placements, g.board.count()+1)
	ways[g.board.count()] = float64(len(sides))
	for _, l := range g.inSet {
		forms := float64(g.formsOf(l))
		if g.canHold(l) {
			ways = ways.add(inPlay[l][0]+inPlay[l][1]+int(p.hands[0][l]+p.hands[1][l]), forms, true)
		} else {
			ways = ways.add(inPlay[l][0], forms/2, false).add(inPlay[l][1], forms/2, false)
		}
	}
	total := 0.0
	for _, n := range ways {
		total += n
	}
	return total
}

// placements counts arrangements by the number of squares that they leave empty.
type placements []float64

// add places up to n like pieces, each in one of some forms. The rest are out of play, or else held by either side.
func (before placements) add(n int, forms float64, held bool) placements {
	after := make(placements, len(before))
	for empty, ways := range before {
		for placed := 0; placed <= min(n, empty); placed++ {
			if after[empty-placed] += ways; held {
				after[empty-placed] += ways * float64(n-placed)
			}
			ways *= forms * float64(empty-placed) / float64(placed+1)
		}
	}
	return after
}
