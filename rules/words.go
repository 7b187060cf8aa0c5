package rules

import "strings"

// reasonWords finishes "Red wins …" or "Draw …". A %s stands for the loser.
var reasonWords = map[Reason]string{
	Line:           " with a line",
	LosingLine:     ": %s made a line",
	BothLines:      ": both sides have a line",
	FullBoard:      ": the board is full",
	Checkmate:      " by checkmate",
	NoLegalMove:    ": %s has no legal move",
	Repeated:       " by repetition",
	PerpetualCheck: ": %s gave perpetual check",
	Foul:           ": %s made an illegal move",
	Resignation:    ": %s resigned",
	Timeout:        ": %s ran out of time",
	Declaration:    " by declaration",
	Impasse:        " by impasse",
	Agreement:      " by agreement",
	Forfeit:        ": %s forfeited",
	MoveLimit:      ": the move limit was reached",
}

// Sentence says how a game ended and why, given the names of the two sides.
func (o Outcome) Sentence(sides [2]string) string {
	result, loser := "Draw", "a player"
	if winner, ok := o.Status.Winner(); ok {
		result, loser = sides[winner]+" wins", sides[winner.Other()]
	} else if !o.Over() {
		return "The game was left unfinished"
	}
	return result + strings.Replace(reasonWords[o.Reason], "%s", loser, 1)
}
