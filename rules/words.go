package rules

import "fmt"

// Sentence says how a game ended and why, given the names of the two sides.
func (o Outcome) Sentence(sides [2]string) string {
	if winner, ok := o.Status.Winner(); ok {
		return o.Reason.win(sides[winner], sides[winner.Other()])
	}
	if o.Over() {
		return o.Reason.draw()
	}
	return "The game was left unfinished"
}

func (r Reason) win(winner, loser string) string {
	switch r {
	case Line:
		return fmt.Sprintf("%s wins with a line", winner)
	case LosingLine:
		return fmt.Sprintf("%s wins: %s made a line", winner, loser)
	case Checkmate:
		return fmt.Sprintf("%s wins by checkmate", winner)
	case NoLegalMove:
		return fmt.Sprintf("%s wins: %s has no legal move", winner, loser)
	case Repeated:
		return fmt.Sprintf("%s wins by repetition", winner)
	case PerpetualCheck:
		return fmt.Sprintf("%s wins: %s gave perpetual check", winner, loser)
	case Foul:
		return fmt.Sprintf("%s wins: %s made an illegal move", winner, loser)
	case Resignation:
		return fmt.Sprintf("%s wins: %s resigned", winner, loser)
	case Timeout:
		return fmt.Sprintf("%s wins: %s ran out of time", winner, loser)
	case Declaration:
		return fmt.Sprintf("%s wins by declaration", winner)
	case Impasse:
		return fmt.Sprintf("%s wins by impasse", winner)
	case Forfeit:
		return fmt.Sprintf("%s wins: %s forfeited", winner, loser)
	default:
		return fmt.Sprintf("%s wins", winner)
	}
}

func (r Reason) draw() string {
	switch r {
	case BothLines:
		return "Draw: both sides have a line"
	case FullBoard:
		return "Draw: the board is full"
	case Repeated:
		return "Draw by repetition"
	case Impasse:
		return "Draw by impasse"
	case Agreement:
		return "Draw by agreement"
	case MoveLimit:
		return "Draw: the move limit was reached"
	default:
		return "Draw"
	}
}
