package fact

import "sakiyomi/rules/words"

// advice is what to tell a player about a kind: a hint for whom it favours, a warning for the other, and the lesson.
type advice struct{ chance, warning, lesson words.Message }

func (a advice) hint(_ Fact, ours bool) words.Message {
	if ours {
		return a.chance
	}
	return a.warning
}

var (
	freePieceHint = words.Say("There is a piece to be had for nothing.")
	hangingHint   = words.Say("One of your pieces can be taken for nothing.")
	mateHint      = words.Say("There is a mate: look at every check.")
	inDangerHint  = words.Say("Your king is in danger of mate.")
	mateLesson    = words.Say("When the other king has few squares left, try every check before anything else.")
)

var pieceAdvice = map[Kind]advice{
	Hanging: {freePieceHint, hangingHint,
		words.Say("Before each move, check which of your pieces will be attacked and undefended after it.")},
	FreePiece: {freePieceHint, hangingHint,
		words.Say("After each of your opponent's moves, look first at everything that you can take.")},
	LosingExchange: {
		words.Say("There is an exchange that wins material."),
		words.Say("Your opponent threatens an exchange that wins material."),
		words.Say("Before an exchange, count the attackers and the defenders, and what each side gives up."),
	},
	Recapture: {
		words.Say("A piece has just been taken: can you take back?"),
		words.Say("Your opponent can take back."),
		words.Say("When a piece of yours is taken, look first at taking back."),
	},
	Combination: {
		words.Say("A few forcing moves win a piece."),
		words.Say("Your opponent can win a piece with a few forcing moves."),
		words.Say("Follow each check, capture and attack, yours and your opponent's, until the position is quiet."),
	},
	Fork: {
		words.Say("Look for a move that attacks two pieces at once."),
		words.Say("Beware of an attack on two of your pieces at once."),
		words.Say("Watch for squares from which one piece, moved or dropped, would attack two."),
	},
	Pin: {
		words.Say("Look for a piece that cannot move without exposing a better one."),
		words.Say("Beware of a pin: two of your pieces stand in a line."),
		words.Say("A piece that shields a more valuable one is stuck, and easy to attack."),
	},
	Skewer: {
		words.Say("Look for two pieces that stand in a line."),
		words.Say("Beware of a skewer: two of your pieces stand in a line."),
		words.Say("Two valuable pieces on one open line invite an attack through both."),
	},
	DiscoveredAttack: {
		words.Say("Moving one of your pieces opens a line for another."),
		words.Say("Your opponent can open a line by moving a piece out of the way."),
		words.Say("Follow the lines of long-range pieces through whatever stands in front of them."),
	},
	Trapped: {
		words.Say("One of your opponent's pieces has nowhere to go."),
		words.Say("One of your pieces is short of safe squares."),
		words.Say("Before you send a piece forward or shut it in, make sure that it has a way out."),
	},
	Promotion: {
		words.Say("One of your pieces can promote safely."),
		words.Say("Your opponent is about to promote a piece."),
		words.Say("Keep track of the squares on which a piece could promote without being taken."),
	},
	Check: {
		words.Say("Look for a check."),
		words.Say("You are in check: compare all the ways out."),
		words.Say("In check, compare all three answers: take, block and move away."),
	},
	Mate:       {mateHint, inDangerHint, mateLesson},
	MateMissed: {mateHint, inDangerHint, mateLesson},
	MateAllowed: {mateHint, inDangerHint,
		words.Say("Before each move, go through the checks that your opponent will have, drops included.")},
	MateThreat: {words.Say("Look for a quiet move that threatens mate."), inDangerHint,
		words.Say("Near a king, a quiet move that threatens mate is often stronger than a check.")},
	MatingAttack: {words.Say("Attack the king: it cannot hold out."), inDangerHint,
		words.Say("In the endgame, ask whose king falls first before you think of material.")},
	KingHunt: {words.Say("Look for a check."), words.Say("Your king is open to a run of checks."),
		words.Say("When a king is exposed, follow the runs of checks for both sides before you play a quiet move.")},
	Brinkmate: {words.Say("Look for a threat of mate that cannot be stopped."), inDangerHint,
		words.Say("A king that is hemmed in can be lost without a check: give it room in time.")},
}
