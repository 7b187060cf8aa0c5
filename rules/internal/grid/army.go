package grid

import "math/bits"

// An army is one side's stones, on the open cells by their numbers.
type army struct {
	cells uint64
	// queue holds the cells again, a byte each and the newest lowest, where stones vanish.
	queue uint64
}

func (a army) count() int { return bits.OnesCount64(a.cells) }

// binomials[k][n] is the ways to choose k of n.
var binomials = func() (c [maxKeyCells/2 + 2][1<<stoneBits + 1]int) {
	for n := range c[0] {
		c[0][n] = 1
		for k := 1; k < len(c) && n > 0; k++ {
			c[k][n] = c[k][n-1] + c[k-1][n-1]
		}
	}
	return c
}()

// armies counts the ways to place so many stones on so many cells.
func (b *Board) armies(cells, stones int) float64 {
	if stones < 0 {
		return 0
	}
	ways := 1.0
	for i := range stones {
		if ways *= float64(max(cells-i, 0)); b.Keep == 0 {
			ways /= float64(i + 1)
		}
	}
	return ways
}

// rank numbers an army among those of its size that leave some cells alone.
func (b *Board) rank(a army, taken uint64) (rank int) {
	if b.Keep == 0 {
		for k, left := 1, a.cells; left != 0; k, left = k+1, left&(left-1) {
			rank += binomials[k][bits.OnesCount64(^taken&(left&-left-1))]
		}
		return rank
	}
	free := b.openCount - bits.OnesCount64(taken)
	for i := range a.count() {
		bit := uint64(1) << (a.queue >> (8 * i) & 63)
		rank, taken = rank*(free-i)+bits.OnesCount64(^taken&(bit-1)), taken|bit
	}
	return rank
}

// unrank returns the army of so many stones that has a rank.
func (b *Board) unrank(rank, stones int, taken uint64) (a army) {
	free := b.openCount - bits.OnesCount64(taken)
	if b.Keep == 0 {
		for cell, k := b.openCount-1, stones; k > 0; cell-- {
			if taken>>cell&1 != 0 {
				continue
			}
			if free--; binomials[k][free] <= rank {
				a.cells, rank, k = a.cells|1<<cell, rank-binomials[k][free], k-1
			}
		}
		return a
	}
	var digits [maxListed]int
	for i := stones - 1; i >= 0; i-- {
		digits[i], rank = rank%(free-i), rank/(free-i)
	}
	for i, digit := range digits[:stones] {
		open := ^(taken | a.cells)
		for range digit {
			open &= open - 1
		}
		a.cells, a.queue = a.cells|open&-open, a.queue|uint64(bits.TrailingZeros64(open))<<(8*i)
	}
	return a
}

func (b *Board) imageOf(a army, sym *symmetry) (image army) {
	if b.Keep == 0 {
		for left := a.cells; left != 0; left &= left - 1 {
			image.cells |= 1 << (sym.image[bits.TrailingZeros64(left)&63] & 63)
		}
		return image
	}
	for i := range a.count() {
		cell := uint64(sym.image[a.queue>>(8*i)&63])
		image.cells, image.queue = image.cells|1<<(cell&63), image.queue|cell<<(8*i)
	}
	return image
}

// armyOf returns the stones of a mark.
func (p *Position) armyOf(mark Mark) army {
	a := army{cells: p.numbering()[mark]}
	for age := 0; p.board.Keep > 0 && age < p.counts[mark]; age++ {
		n := 0
		for p.board.numbered[n] != p.placed(mark, age) {
			n++
		}
		a.queue |= uint64(n) << (8 * age)
	}
	return a
}

// redeploy changes the stones of a mark from one army to another, without their ages.
func (p *Position) redeploy(mark Mark, from, to army) {
	for changed := from.cells ^ to.cells; changed != 0; changed &= changed - 1 {
		p.flip(mark, p.board.numbered[bits.TrailingZeros64(changed)], 0)
	}
	p.counts[mark] = to.count()
}
