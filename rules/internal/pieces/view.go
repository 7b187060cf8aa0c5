package pieces

import "sakiyomi/rules"

// A view is a way to see the board that changes nothing about the game. Seeing it so twice gives it back.
type view struct {
	// first is the side that gets the first player's pieces.
	first   rules.Side
	squares [maxSquares + 1]square
}

// newView turns the board over if first is the second side.
func (g *geometry) newView(first rules.Side, mirrored bool) view {
	v := view{first: first}
	v.squares[noSquare] = noSquare
	for sq := range g.board.all() {
		c := g.cellOf(sq)
		if first == rules.Second {
			c.Row = g.rows - 1 - c.Row
		}
		if mirrored {
			c.Col = g.cols - 1 - c.Col
		}
		v.squares[sq], _ = g.squareOf(c)
	}
	return v
}

func (v *view) put(p *position, pc piece, sq square) { p.put(pc^piece(v.first), v.squares[sq]) }

// of returns the image of a position, without its hash.
func (v *view) of(p *position) position {
	image := p.game.emptyPosition(p.toMove ^ v.first)
	image.hands[v.first], image.hands[v.first.Other()] = p.hands[0], p.hands[1]
	for sq := range p.occupied().all() {
		v.put(&image, p.board[sq], sq)
	}
	return image
}
