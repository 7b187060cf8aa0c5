package shogi

import (
	"slices"

	"sakiyomi/rules"
)

// KIF is the notation of KIF records, which is Japanese with the origin of every move: ７六歩(77).
const KIF rules.Notation = "kif"

var (
	marks     = [2]string{"▲", "△"}
	fileKanji = []rune("１２３４５６７８９")
	rankKanji = []rune("一二三四五六七八九")
	kanji     = [Kinds]string{"", "歩", "香", "桂", "銀", "角", "飛", "金", "玉", "と", "成香", "成桂", "成銀", "馬", "龍"}
)

// FormatMove implements [rules.State].
func (p *Position) FormatMove(m rules.Move) string { return Move(m).String() }

// Notate implements [rules.Notator].
func (p *Position) Notate(m, previous rules.Move, notation rules.Notation) string {
	switch notation {
	case rules.Japanese:
		return p.japanese(Move(m), previous)
	case KIF:
		return p.kif(Move(m), previous)
	}
	return p.western(Move(m))
}

// rivals returns the pieces of a kind that the side to move could bring to sq, pinned or not.
func (p *Position) rivals(k Kind, sq Square) (found Bitboard) {
	for from := range p.Attackers(sq, p.toMove, p.Occupied()).All() {
		if p.board[from].Kind() == k {
			found = found.Or(only[from])
		}
	}
	return found
}

// promotionWord returns yes for a promotion, and no where one was declined.
func (p *Position) promotionWord(m Move, yes, no string) string {
	switch {
	case m.IsPromotion():
		return yes
	case p.mayPromote(m):
		return no
	}
	return ""
}

// western writes P-76, Bx22+, S-34=, P*55, and G69-58 where two pieces could go.
// A foul always has its origin, since the rules cannot tell which piece made it.
func (p *Position) western(m Move) string {
	text, action := string(letters[p.Mover(m)]), "-"
	if m.IsDrop() {
		return text + "*" + m.To().digits()
	}
	if p.rivals(p.Mover(m), m.To()) != only[m.From()] || p.judge(m) != nil {
		text += m.From().digits()
	}
	if p.board[m.To()] != NoPiece {
		action = "x"
	}
	return text + action + m.To().digits() + p.promotionWord(m, "+", "=")
}

// japanese follows the Japan Shogi Association's 棋譜の表記方法. A foul is spelled out as in KIF.
func (p *Position) japanese(m Move, previous rules.Move) string {
	if p.judge(m) != nil {
		return marks[p.toMove] + p.kif(m, previous)
	}
	text := marks[p.toMove] + destination(m, previous) + kanji[p.Mover(m)]
	rivals := p.rivals(p.Mover(m), m.To())
	switch {
	case !m.IsDrop():
		return text + p.distinguish(m, rivals).String() + p.promotionWord(m, "成", "不成")
	case !rivals.Empty():
		return text + "打"
	}
	return text
}

func (p *Position) kif(m Move, previous rules.Move) string {
	text := destination(m, previous) + kanji[p.Mover(m)]
	if m.IsDrop() {
		return text + "打"
	}
	return text + p.promotionWord(m, "成", "") + "(" + m.From().digits() + ")"
}

func destination(m Move, previous rules.Move) string {
	if previous != rules.NoMove && Move(previous).To() == m.To() {
		return "同　"
	}
	return string([]rune{fileKanji[m.To().File()], rankKanji[m.To().Rank()]})
}

// A hint tells like pieces apart by where one stands and which way it goes. Either may be 0.
type hint struct{ place, motion rune }

const (
	fromLeft, fromRight, fromBehind = '左', '右', '直'
	forward, sideways, backward     = '上', '寄', '引'
)

func (h hint) String() string {
	return string(slices.DeleteFunc([]rune{h.place, h.motion}, func(r rune) bool { return r == 0 }))
}

// distinguish returns the first hint, in the customary order, that leaves m's piece alone among its rivals.
func (p *Position) distinguish(m Move, rivals Bitboard) hint {
	motion := p.motion(m.From(), m.To())
	for _, h := range []hint{{}, {0, motion}, {fromBehind, 0}, {fromLeft, 0}, {fromRight, 0}, {fromLeft, motion}} {
		if h.place == fromBehind && p.Mover(m).slides() {
			continue // horses and dragons are only ever left or right
		}
		if p.narrow(rivals, m.To(), h) == only[m.From()] {
			return h
		}
	}
	return hint{fromRight, motion}
}

func (p *Position) motion(from, to Square) rune {
	switch gain := p.game.ranksAhead(p.toMove, from) - p.game.ranksAhead(p.toMove, to); {
	case gain > 0:
		return forward
	case gain < 0:
		return backward
	}
	return sideways
}

// narrow returns those of the rivals for a square that fit a hint.
func (p *Position) narrow(rivals Bitboard, to Square, h hint) (fit Bitboard) {
	// towards is 1 or -1 if the hint points to the higher or the lower files.
	towards := 0
	if h.place == fromLeft || h.place == fromRight {
		towards = -1
		if (h.place == fromLeft) == (p.toMove == rules.First) {
			towards = 1
		}
	}
	furthest := -maxSize
	for from := range rivals.All() {
		motion, files := p.motion(from, to), from.File()-to.File()
		out := files * towards
		switch {
		case h.motion != 0 && h.motion != motion:
		case h.place == fromBehind && (files != 0 || motion != forward):
		case out < 0 && p.board[from].Kind() < Horse: // only horses and dragons are placed by each other
		case out > furthest:
			fit, furthest = only[from], out
		case out == furthest:
			fit = fit.Or(only[from])
		}
	}
	return fit
}
