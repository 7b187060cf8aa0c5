package fact

import (
	"sakiyomi/rules/words"
)

// The kinds of games in which pieces move and capture.
//
// Each is about one move of the side that it favours. The first cell is where that move ends, and the
// first stroke is its arrow. The first two pieces are the mover as it leaves and as it arrives. The
// other cells and pieces are its targets. Detail is one of the details below.
//
// Unless the kind is a mate, Count is the plies of forcing play that come before the move. If there
// are any, the last cell, the last stroke and the last two pieces describe the first of them in the same way.
const (
	// Hanging is a capture that cannot be taken back, and FreePiece one that was missed. The target is the piece taken.
	Hanging   Kind = "hanging"
	FreePiece Kind = "free_piece"
	// LosingExchange is a capture that gains even if it is taken back. With [Traded], the second target is what was had for it.
	LosingExchange Kind = "losing_exchange"
	// Recapture takes the piece that has just captured, and Combination a piece that forcing play has won.
	Recapture   Kind = "recapture"
	Combination Kind = "combination"
	// Fork attacks two targets.
	Fork Kind = "fork"
	// Pin and Skewer attack the first target, and the second behind it. In a pin the second is worth more.
	Pin    Kind = "pin"
	Skewer Kind = "skewer"
	// DiscoveredAttack uncovers an attack on the first target by the second, which is the mover's own.
	DiscoveredAttack Kind = "discovered_attack"
	// Trapped attacks a target that has no safe move.
	Trapped Kind = "trapped"
	// Promotion promotes where the piece cannot be won.
	Promotion Kind = "promotion"
	// Check is an attack on the king, which is its target.
	Check Kind = "check"

	// Mate starts a mate by checks, of Count plies if that is known to be the shortest.
	// MateAllowed and MateMissed are the same as the fault of a move.
	Mate        Kind = "mate"
	MateAllowed Kind = "mate_allowed"
	MateMissed  Kind = "mate_missed"
	// MateThreat is such a mate that would follow a pass, and Brinkmate one that no move prevents.
	// With a detail other than [Threatened], their move is the one that makes the threat, and a second
	// arrow is the first move of the mate. Their second cell is the king's.
	MateThreat Kind = "mate_threat"
	Brinkmate  Kind = "brinkmate"
	// MatingAttack starts a proved mate that may need moves other than checks.
	MatingAttack Kind = "mating_attack"
	// KingHunt is the first of three checks in a row, which need not end in mate.
	KingHunt Kind = "king_hunt"
)

// The details of those kinds, which say when the move comes.
const (
	// Playable is a move of the side to move, Threatened one of the other side, and Standing one that has been made.
	Playable   = "playable"
	Threatened = "threatened"
	Standing   = "standing"
	// Missed is what a mistake should have been, and Allowed the reply to it. The rest are such replies too.
	Missed  = "missed"
	Allowed = "allowed"
	// Ignored was threatened before the mistake.
	Ignored = "ignored"
	// Offered takes the piece that the mistake moved, and Traded does so after that piece has captured.
	// The target is that piece as it was before it moved.
	Offered = "offered"
	Traded  = "traded"
	// Unguarded takes a piece that the mistake stopped defending, and Exposed one that it stopped shielding.
	Unguarded = "unguarded"
	Exposed   = "exposed"
)

func init() {
	for kind, a := range pieceAdvice {
		wordings[kind] = wording{say: sayOfPieces, hint: a.hint, lesson: a.lesson}
	}
}

// sayOfPieces words a fact of any of these kinds.
func sayOfPieces(f Fact, v Voice) words.Message {
	if len(f.Cells) == 0 || len(f.Pieces) < 2 {
		return words.Message{}
	}
	t := telling{f, v}
	if len(f.Pieces) < 2+t.targets() {
		return words.Message{}
	}
	return t.sentence()
}
