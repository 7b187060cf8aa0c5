package rules

// Tactician is a state whose pieces move as [Scene.Faces] says, and that tells enough for its tactics to be named.
// Its board is at most 9×9.
type Tactician interface {
	// Pass gives the turn away, and a second Pass takes that back.
	Pass()
	// Worth is how far the lead swings when a piece of a kind is captured, in the units of [Evaluator].
	Worth(k Kind) int
	Goals() Goals
}

// Goals are the ways to win a game of pieces, beside leaving the other side without a move.
type Goals struct {
	// King is the kind to checkmate and Lion the kind to capture. Either or both are empty.
	King, Lion Kind
	// FarRank says that some piece wins by getting there.
	FarRank bool
}
