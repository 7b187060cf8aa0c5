package search_test

import (
	"context"
	"testing"
	"time"

	"sakiyomi/ai/internal/search"
)

// A lateContext is past its deadline, but its timer has yet to end it.
type lateContext struct{ context.Context }

func (lateContext) Deadline() (time.Time, bool) { return time.Unix(0, 0), true }

func TestWhoeverStartedAnExpiredSearchCanSeeThatItWasCut(t *testing.T) {
	if search.Expired(t.Context()) {
		t.Error("a context without a deadline has expired")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if !search.Expired(lateContext{ctx}) || ctx.Err() == nil {
		t.Error("the search goes on, or ends before its context says so")
	}
}
