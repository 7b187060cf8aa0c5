package shogi

import (
	"errors"
	"fmt"
	"strings"

	"sakiyomi/rules"
)

func (p *position) ParseMove(text string) (rules.Move, error) {
	m, err := p.parse(text)
	if err == nil {
		err = p.judge(m)
	}
	if err != nil {
		return rules.NoMove, err
	}
	return rules.Move(m), nil
}

func (p *position) ParseFoul(text string) (rules.Move, error) {
	m, err := p.parse(text)
	if err == nil {
		err = p.feasible(m)
	}
	if err == nil && p.judge(m) == nil {
		err = fmt.Errorf("%s is legal, not a foul", m)
	}
	if err != nil {
		return rules.NoMove, err
	}
	return rules.Move(m), nil
}

// parse returns the move that a text means, which may be illegal.
func (p *position) parse(text string) (move, error) {
	d, ok := describe(text)
	if d.to == noSquare {
		d.to = p.lastTo
	}
	us := sideNames[p.toMove]
	switch {
	case !ok:
		return 0, fmt.Errorf("%.20q is not a move like 7g7f, P*5e, P-76 or ７六歩", text)
	case d.marked && d.side != p.toMove:
		return 0, fmt.Errorf("it is %s's turn", us)
	case d.to == noSquare:
		return 0, errors.New("同 means the square of the move before, and there is none")
	case !p.game.board.has(d.to):
		return 0, errOffBoard
	case d.drop:
		return d.complete(dropMove(d.kind, d.to)), nil
	case d.from == noSquare:
		return p.findOrigin(d)
	case d.kind != noKind && p.board[d.from] != d.kind.of(p.toMove):
		return 0, fmt.Errorf("%s has no %s on %s", us, d.kind, d.from)
	}
	return d.complete(boardMove(d.from, d.to)), nil
}

// complete adds the promotion that d asks for.
func (d description) complete(m move) move {
	if d.promote {
		return m | promotes
	}
	return m
}

// findOrigin chooses the piece for a move that does not say where it starts.
// Writers differ on whether a pinned piece needs telling apart, so a legal reading goes first.
func (p *position) findOrigin(d description) (move, error) {
	var legal, illegal []move
	consider := func(m move) {
		if p.judge(m) == nil {
			legal = append(legal, m)
		} else {
			illegal = append(illegal, m)
		}
	}
	for from := range p.narrow(p.rivals(d.kind, d.to), d.to, d.hint).all() {
		consider(d.complete(boardMove(from, d.to)))
	}
	if drop := dropMove(d.kind, d.to); len(legal) == 0 && d.inHandToo && p.feasible(drop) == nil {
		consider(drop)
	}
	switch {
	case len(legal) == 1:
		return legal[0], nil
	case len(legal) > 1:
		var choices []string
		for _, m := range legal {
			choices = append(choices, fmt.Sprintf("%s (%s)", m, p.japanese(m, rules.NoMove)))
		}
		return 0, fmt.Errorf("more than one %s can go to %s: write %s", d.kind, d.to, strings.Join(choices, " or "))
	case len(illegal) > 0:
		return illegal[0], nil
	}
	return 0, fmt.Errorf("%s has no %s that can go to %s that way", sideNames[p.toMove], d.kind, d.to)
}
