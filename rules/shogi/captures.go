package shogi

import (
	"slices"

	"sakiyomi/rules"
)

// AppendCaptures implements [rules.Capturer]: the dearest victim first, then the cheapest taker, then promotion.
func (p *position) AppendCaptures(buf []rules.Move) []rules.Move {
	all := p.AppendMoves(buf)
	captures := slices.DeleteFunc(all[len(buf):], func(m rules.Move) bool { return p.board[move(m).to()] == noPiece })
	gain := func(m move) int {
		const victimWeight = 64 // so that the taker only breaks ties
		return victimWeight*boardValues[p.board[m.to()].kind()] - boardValues[p.board[m.from()].kind()] + int(m/promotes)
	}
	slices.SortFunc(captures, func(a, b rules.Move) int { return gain(move(b)) - gain(move(a)) })
	return all[:len(buf)+len(captures)]
}
