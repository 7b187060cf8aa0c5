package control

import (
	"sakiyomi/history/fact"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// Advice is what the coach has to say now, and what the user can do about it. The zero value is silence.
type Advice struct {
	Title, Text words.Message
	// Leads puts it ahead of all else beside the board, since the game waits for one of its offers.
	Leads bool
	// Busy says that work is under way, and Progress how far it is, from 0 to 1.
	Busy     bool
	Progress float64
	// Points follow the text.
	Points []Point
	// Offers has the likeliest choice first.
	Offers []Offer
	Sketch Sketch
}

// MostPoints is how many points advice may have.
const MostPoints = 4

// Point is a sentence about some move, with the way to show that move.
type Point struct {
	Text words.Message
	Show func()
}

// Sketch is what advice draws on the board, in the place of any values.
type Sketch struct {
	Facts []fact.Fact
	// Played is the move in question, and Better the one to prefer. Either may be the zero gesture.
	Played, Better rules.Gesture
	// Reply answers the move in question, where no fact shows what is wrong with it.
	Reply rules.Gesture
	// BeforeLast puts the position before the last move on the board, since that is the move in question.
	BeforeLast bool
	// Numbered is how many of the last moves get numbers on their pieces.
	Numbered int
}

// IsEmpty reports whether there is no fact or move to draw.
func (s Sketch) IsEmpty() bool { return len(s.Facts) == 0 && s.Played.To.Area == rules.Nowhere }

// Offer is a button.
type Offer struct {
	// Label is in English, as the label of every button is until it is drawn.
	Label  string
	Accept func()
}

// Advice returns the coach's word on the present state.
func (c *Controller) Advice() Advice {
	if advice := c.mode.advice(); !advice.Title.IsZero() {
		return advice
	}
	return c.adviceOnSolving()
}

func (c *Controller) offerIfPossible(offers []Offer, label string, command Command) []Offer {
	if !c.Can(command) {
		return offers
	}
	return append(offers, c.offer(label, command))
}
