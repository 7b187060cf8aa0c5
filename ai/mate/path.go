package mate

// A path holds the positions from the root to the one being searched.
type path struct {
	steps []step
	// seen counts the steps by the low bits of their keys, which spares most walks along them.
	seen [1 << 14]uint16
}

type step struct {
	board uint64
	hand  hand
	// route is a hash of the whole path up to here.
	route uint64
}

func (p *path) ply() int16 { return int16(len(p.steps)) }

func (p *path) push(board uint64, h hand) {
	p.steps = append(p.steps, step{board, h, p.routeTo(board, h)})
	p.seen[board%uint64(len(p.seen))]++
}

func (p *path) pop() {
	last := len(p.steps) - 1
	p.seen[p.steps[last].board%uint64(len(p.seen))]--
	p.steps = p.steps[:last]
}

// routeTo returns the hash of the path with one more position.
func (p *path) routeTo(board uint64, h hand) uint64 {
	const mixer = 0x9e3779b97f4a7c15
	route := uint64(h)
	if n := len(p.steps); n > 0 {
		route += p.steps[n-1].route
	}
	route *= mixer
	return (route ^ route>>32 + board) * mixer
}

// repeats returns the latest ply at which the attacker had this board and no less in hand.
// Coming back gains nothing, and doing so for ever loses by perpetual check.
func (p *path) repeats(board uint64, h hand) (ply int16, ok bool) {
	if p.seen[board%uint64(len(p.seen))] == 0 {
		return 0, false
	}
	for i := len(p.steps) - 2; i >= 0; i -= 2 {
		if p.steps[i].board == board && p.steps[i].hand.covers(h) {
			return int16(i), true
		}
	}
	return 0, false
}
