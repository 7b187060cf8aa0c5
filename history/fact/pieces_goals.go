package fact

import "sakiyomi/rules/words"

// The kinds of games of pieces that are not won by mate alone. Each is the first move of a forced win of Count plies,
// and is laid out as the other kinds of pieces are.
const (
	// LionCapture takes the lion, and LionHunt does so later against every defence. The lion is the target of the hunt.
	LionCapture Kind = "lion_capture"
	LionHunt    Kind = "lion_hunt"
	// FarRank wins by getting there, and Breakthrough does so later against every defence that keeps its lion.
	FarRank      Kind = "far_rank"
	Breakthrough Kind = "breakthrough"
	// Blockade leaves the other side without a move, at once or later.
	Blockade Kind = "blockade"
	// WinningAttack wins in a way that depends on the defence.
	WinningAttack Kind = "winning_attack"
)

var goalAdvice = map[Kind]advice{
	LionCapture: {
		words.Say("You can win at once: look at all that you can take."),
		words.Say("Your lion is under attack."),
		words.Say("Look at both lions before every move: can you take theirs, and can they take yours?"),
	},
	LionHunt: {
		words.Say("The other lion is short of room: look for a move that leaves it no escape."),
		words.Say("Your lion is about to be trapped."),
		words.Say("Count the squares that each lion can run to. One that has none is lost to a single attack."),
	},
	FarRank: {
		words.Say("You can win at once: look at the far rank."),
		words.Say("Your opponent is one move from the far rank."),
		words.Say("Before every move, see whether either side can reach the far rank in one."),
	},
	Breakthrough: {
		words.Say("One of your pieces can get through to the far rank."),
		words.Say("Your opponent is about to get through to the far rank."),
		words.Say("Keep a guard in front of whatever can win by reaching the far rank."),
	},
	Blockade: {
		words.Say("Your opponent is running out of moves."),
		words.Say("You are running out of moves."),
		words.Say("A player who cannot move loses, so count the moves that each side has left."),
	},
	WinningAttack: {
		words.Say("There is a win: look for a move that has no good answer."),
		words.Say("Your opponent threatens a move that has no good answer."),
		words.Say("Before you move, find your opponent's best answer, and what you would do then."),
	},
}

func init() {
	for kind, a := range goalAdvice {
		wordings[kind] = wording{say: sayOfPieces, hint: a.hint, lesson: a.lesson}
	}
}

// IsGoal reports whether the kind is a win in a game of pieces, other than by mate.
func (k Kind) IsGoal() bool {
	_, ok := goalAdvice[k]
	return ok
}

// goalSentence leaves the length of a win that a move allows to the verdict on that move.
func (t telling) goalSentence() words.Message {
	const selfEvident = 3
	switch {
	case t.Kind == LionCapture && t.Detail == Offered:
		return words.Say("This puts the %s on %s, where %s's %s takes it and wins.",
			t.taken(), t.square(), t.side(), t.mover())
	case t.Kind == LionCapture && t.Detail == Ignored:
		return words.Say("The %s on %s is under attack from the %s, and this move leaves it to be taken.",
			t.taken(), t.square(), t.mover())
	case t.Count > selfEvident && (t.Detail == Playable || t.Detail == Missed):
		return words.Join(words.Sentences, t.framed(t.goalDeed()), words.Say("That is a win in %d.", t.Count))
	}
	return t.framed(t.goalDeed())
}

func (t telling) goalDeed() words.Message {
	switch {
	case t.Kind == LionCapture:
		return words.Say("win by taking the %s on %s with the %s", t.taken(), t.square(), t.mover())
	case t.Kind == LionHunt && t.Count == 3:
		return words.Say("%s, leaving the %s no escape", t.move(), t.target(0))
	case t.Kind == LionHunt:
		return words.Say("%s and hunt the %s down", t.move(), t.target(0))
	case t.Kind == FarRank:
		return words.Say("%s, winning on the far rank", t.move())
	case t.Kind == Breakthrough:
		return words.Say("%s and then get through to the far rank", t.move())
	case t.Kind == Blockade && t.Count == 1:
		return words.Say("%s, winning because %s then has no move", t.move(), t.other())
	case t.Kind == Blockade:
		return words.Say("%s and in the end leave %s with no move", t.move(), t.other())
	}
	return words.Say("%s and win whatever %s does", t.move(), t.other())
}
