package shogi

import (
	"slices"

	"sakiyomi/rules"
)

// AppendCaptures implements [rules.Capturer]: the dearest victim first, then the cheapest taker, then promotion.
func (p *Position) AppendCaptures(buf []rules.Move) []rules.Move {
	all := p.AppendMoves(buf)
	captures := slices.DeleteFunc(all[len(buf):], func(m rules.Move) bool { return p.board[Move(m).To()] == NoPiece })
	gain := func(m Move) int {
		const victimWeight = 64 // so that the taker only breaks ties
		return victimWeight*boardValues[p.board[m.To()].Kind()] - boardValues[p.board[m.From()].Kind()] + int(m/promotes)
	}
	slices.SortFunc(captures, func(a, b rules.Move) int { return gain(Move(b)) - gain(Move(a)) })
	return all[:len(buf)+len(captures)]
}
