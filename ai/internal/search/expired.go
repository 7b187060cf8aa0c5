package search

import (
	"context"
	"time"
)

// Expired reports whether ctx has ended. It reads the clock itself,
// as a context's timer comes late when all cores are busy.
func Expired(ctx context.Context) bool {
	deadline, timed := ctx.Deadline()
	return ctx.Err() != nil || timed && time.Now().After(deadline)
}
