package search

import (
	"context"
	"time"
)

// Expired reports whether ctx has ended. It reads the clock itself,
// as a context's timer comes late when all cores are busy.
func Expired(ctx context.Context) bool {
	if deadline, timed := ctx.Deadline(); timed && time.Now().After(deadline) {
		<-ctx.Done() // frees a core for the timer, so that callers see by ctx.Err that the search was cut
	}
	return ctx.Err() != nil
}
