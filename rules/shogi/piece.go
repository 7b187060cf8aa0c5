package shogi

import (
	"slices"

	"sakiyomi/rules"
)

// A kind is a piece without its owner. The order makes promotion one bit.
type kind uint8

const (
	noKind kind = iota
	pawn
	lance
	knight
	silver
	bishop
	rook
	gold
	king
	tokin
	promotedLance
	promotedKnight
	promotedSilver
	horse
	dragon

	kinds          = 16
	promotion kind = tokin - pawn
)

// handOrder is the customary order of a hand.
var handOrder = [...]kind{rook, bishop, gold, silver, knight, lance, pawn}

func (k kind) promotable() bool { return k < gold }
func (k kind) promoted() kind   { return k | promotion }

func (k kind) slides() bool {
	const sliders uint16 = 1<<lance | 1<<bishop | 1<<rook | 1<<horse | 1<<dragon
	return sliders>>k&1 != 0
}

// unpromoted returns what k becomes when it is captured.
func (k kind) unpromoted() kind {
	if k > king {
		return k - promotion
	}
	return k
}

// gaits maps each kind to the one that it moves like.
var gaits = [kinds]kind{noKind, pawn, lance, knight, silver, bishop, rook, gold, king, gold, gold, gold, gold, horse, dragon}

var (
	letters = [kinds]rules.Kind{"", "P", "L", "N", "S", "B", "R", "G", "K", "+P", "+L", "+N", "+S", "+B", "+R"}
	names   = [kinds]string{"", "pawn", "lance", "knight", "silver", "bishop", "rook", "gold", "king",
		"tokin", "promoted lance", "promoted knight", "promoted silver", "horse", "dragon"}
	sideNames = [2]string{"Sente", "Gote"}
)

func (k kind) String() string { return names[k] }

// kindOf returns the kind with this SFEN letter, or noKind.
func kindOf(letter rules.Kind) kind { return kind(max(0, slices.Index(letters[:], letter))) }

// A piece is a kind and its owner.
type piece uint8

const (
	noPiece piece = 0
	pieces        = 2 * kinds
)

func (k kind) of(s rules.Side) piece { return piece(k) | piece(s)*kinds }

func (pc piece) kind() kind       { return kind(pc % kinds) }
func (pc piece) side() rules.Side { return rules.Side(pc / kinds % 2) }
