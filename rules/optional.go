package rules

import "math/rand/v2"

// A state, or a game, implements those of these interfaces that its game has a use for.

// Evaluator is a state that can guess who is ahead without searching.
type Evaluator interface {
	// Evaluate favours the side to move when positive. A lead of 600 wins about 73% of games.
	Evaluate() int
}

// Capturer is a state whose pieces capture each other, with what a selective search needs to know of that.
// Its amounts are in the units of [Evaluator], and its moves fit 16 bits and are not 0.
type Capturer interface {
	// Standing is the lead of the side to move, whatever could be captured next.
	Standing() int
	// AppendCaptures appends the legal moves that capture, in a game that is not over.
	AppendCaptures(buf []Move) []Move
	// Gain is what a move captures and promotes, and Yield what is left of that once the replies on its square end.
	Gain(m Move) int
	Yield(m Move) int
	// Endangered reports whether the side to move must meet a threat to its king, or to a piece like one.
	Endangered() bool
	// Threatens reports whether the piece that makes a move would attack the other side's king, or a piece like one.
	Threatens(m Move) bool
	// Traits returns hashes of parts of the position, such as the hands. Positions that share one may be misjudged alike.
	Traits() [3]uint64
	// Pass gives the turn to the other side, and a second call takes that back.
	Pass()
	// MovesFreely reports whether having to move is unlikely to harm the side to move.
	MovesFreely() bool
}

// Playouter is a state that plays random games faster than its [State] methods could.
type Playouter interface {
	// Playout plays uniformly random moves on a copy, without allocating, and
	// returns the result. It is Ongoing if maxPlies did not end the game.
	Playout(rng *rand.PCG, maxPlies int) Status
}

// Shortlister is a state with many moves, of which few matter. Either list may be all the moves.
type Shortlister interface {
	// AppendShortlist appends the moves that are worth a search. The list is complete if the best move is
	// surely in it: the others lose at once, or this one wins at once. Only then can it prove a loss or a draw.
	// Any other has the likeliest moves first, and those that begin a shortest win of three plies.
	AppendShortlist(buf []Move) (moves []Move, complete bool)
	// AppendAttacks appends moves among which, if the side to move can win within plies, a shortest win begins.
	AppendAttacks(buf []Move, plies int) []Move
}

// Enumerable is a state that fits in one word, so that all positions can be listed.
type Enumerable interface {
	// Census is an upper bound on the positions that can follow this one. It is
	// infinite where keys do not fit, and then the other methods are not to be used.
	Census() float64
	// Key is different for different positions of the game.
	Key() uint64
	// Canonical returns the least key among the position's symmetric images, and
	// the number of different images.
	Canonical() (key uint64, images int)
	// Load sets the state to the position that has this key.
	Load(key uint64)
}

// Checker is a state with a king. A player who brings about a repetition by checking with every move loses,
// unless [Repetition.AllowsChecks]. Any game may have a king: this says nothing of the state's type.
type Checker interface {
	// InCheck reports whether the side to move is in check.
	InCheck() bool
}

// Declarer is a state in which a player may claim a win instead of moving.
type Declarer interface {
	// CanDeclare reports whether the side to move would win by declaring.
	CanDeclare() bool
}

// DrawDeclarer is a [Declarer] whose declaration may also draw. A side that can
// declare a draw is not lost, whatever its moves lead to.
type DrawDeclarer interface {
	// CanDeclareDraw reports whether the side to move would draw by declaring.
	CanDeclareDraw() bool
}

// ImpasseJudge is a state that the players may agree to have decided as it stands.
type ImpasseJudge interface {
	// Impasse returns the result of that, or Ongoing if this is no impasse.
	Impasse() Status
}

// Numbered is a state whose text says how far the game has gone.
type Numbered interface {
	// MoveNumber is that of the next ply, from 1.
	MoveNumber() int
}

// PlayoutLimiter is a game that says after how many plies a random game is given up as a draw.
// Other games get enough to fill their board, and at least 100.
type PlayoutLimiter interface {
	// PlayoutPlies is at least 1.
	PlayoutPlies() int
}

// Fouler is a state whose records may end with an illegal move.
type Fouler interface {
	// ParseFoul reads a move that is not legal but that a hand could make. Play,
	// Undo, FormatMove, Gesture and Notate accept it, and after it String and Scene still work.
	ParseFoul(text string) (Move, error)
}

// Composer is a game whose records may start from a composed position: one that
// could never arise in play, but that can be played on. Its methods are
// [Game.ParsePosition] and [Game.Arrange] with that allowance.
type Composer interface {
	ParseComposed(text string) (State, error)
	ArrangeComposed(scene Scene) (State, error)
}

// Explainer is a state that can tell why a gesture is no move.
type Explainer interface {
	// Explain returns the rule that the gesture breaks, or nil if it is a legal move.
	Explain(from, to Spot) error
}

// Notation is a way of writing moves for people.
type Notation string

// The notations of a [Notator].
const (
	Western  Notation = "western"
	Japanese Notation = "japanese"
)

// Notator is a state whose players read something other than [State.FormatMove].
// Its ParseMove reads these notations too.
type Notator interface {
	// Notate writes m. The move before it, or NoMove, is needed to write "the same square".
	Notate(m, previous Move, notation Notation) string
}
