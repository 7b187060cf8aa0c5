package row

import (
	"math/bits"

	"sakiyomi/rules"
)

var directions = [...]rules.Direction{rules.Down, rules.Up, rules.Left, rules.Right}

// A slope is gravity in one direction on one board. Rotating a bitboard moves
// it either way, so all four directions share one code path without branches.
type slope struct {
	// rise is the left rotation that takes a cell to the one above it.
	rise int
	// floor holds the lowest cell of each lane, and raised all the others.
	floor, raised bitboard
	lanes         []bitboard
}

func newSlope(g geometry, d rules.Direction) slope {
	var s slope
	switch d {
	case rules.Down:
		s.rise, s.floor = stride, firstRow
	case rules.Up:
		s.rise, s.floor = -stride, firstRow<<((g.height-1)*stride)
	case rules.Left:
		s.rise, s.floor = 1, firstColumn
	default:
		s.rise, s.floor = -1, firstColumn<<(g.width-1)
	}
	s.floor &= g.all
	s.raised = g.all &^ s.floor
	for foot := range s.floor.squares() {
		s.lanes = append(s.lanes, foot.bit()|s.allAbove(foot.bit()))
	}
	return s
}

func isVertical(d rules.Direction) bool { return d == rules.Down || d == rules.Up }

func rotate(b bitboard, by int) bitboard { return bitboard(bits.RotateLeft64(uint64(b), by)) }

// above returns the cells directly above those of b.
func (s *slope) above(b bitboard) bitboard { return rotate(b, s.rise) & s.raised }

// allAbove returns the cells anywhere above those of b, by a Kogge-Stone fill.
func (s *slope) allAbove(b bitboard) bitboard {
	b, open := s.above(b), s.raised
	b |= open & rotate(b, s.rise)
	open &= rotate(open, s.rise)
	b |= open & rotate(b, 2*s.rise)
	open &= rotate(open, 2*s.rise)
	return b | open&rotate(b, 4*s.rise)
}

// landings returns the cell in which a disc would come to rest, for each lane with room.
func (s *slope) landings(occupied bitboard) bitboard {
	return (s.floor | s.above(occupied)) &^ occupied
}

// settle lets all discs fall. Each round lowers by one cell every disc with a gap under it.
func (s *slope) settle(first, second bitboard) (bitboard, bitboard) {
	for {
		occupied := first | second
		falling := occupied & s.allAbove((s.floor|s.raised)&^occupied)
		if falling == 0 {
			return first, second
		}
		first = first&^falling | rotate(first&falling, -s.rise)
		second = second&^falling | rotate(second&falling, -s.rise)
	}
}

// slides returns the path of each disc that settling would move. Discs keep
// their order in a lane, so the nth before is the nth after.
func (s *slope) slides(occupied bitboard) (slides []rules.Slide) {
	settled, _ := s.settle(occupied, 0)
	for _, lane := range s.lanes {
		after := (settled & lane).cells()
		for i, from := range (occupied & lane).cells() {
			if from != after[i] {
				slides = append(slides, rules.Slide{From: from, To: after[i]})
			}
		}
	}
	return slides
}
