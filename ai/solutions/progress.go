package solutions

import "sakiyomi/rules/words"

// Progress is how far a solve has come.
type Progress struct {
	// Positions counts those seen so far.
	Positions uint64
	// Fraction is the share of the work that seems done, from 0 to 1, or 0 if there is no telling.
	Fraction float64
	// Weak says that the game is too large to value every move, and only its outcome is sought now.
	Weak bool
	// TooLarge is set once a table is given up, and tells its size.
	TooLarge error
}

// Say tells it in a line.
func (p Progress) Say() words.Message {
	switch {
	case p.Weak:
		return words.Say("Seeking the outcome alone: %d positions", p.Positions)
	case p.Fraction > 0:
		return words.Say("%d positions, %d%% done", p.Positions, int(100*p.Fraction))
	}
	return words.Say("%d positions so far", p.Positions)
}
