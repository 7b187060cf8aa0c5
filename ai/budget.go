package ai

import (
	"time"

	"sakiyomi/history"
)

// Budget returns how long to think about one move with this much on the clock.
func Budget(clock history.TimeControl) time.Duration {
	const (
		// movesToGo spreads the main time thinly enough that a long game never runs out.
		movesToGo = 30
		// margin covers stopping the search and getting the move to the board.
		margin = 200 * time.Millisecond
	)
	wanted := clock.Main/movesToGo + clock.Increment + clock.Byoyomi
	left := clock.Main + clock.Byoyomi
	return max(time.Millisecond, min(wanted, left-min(margin, left/3), clock.Main/2+clock.Byoyomi))
}
