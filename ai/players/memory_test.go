package players_test

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/enginetest"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // pools last one collection
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestEnginesKeepToALimitOfMemoryThatFalls(t *testing.T) {
	const limit = 16 << 20
	for _, c := range []struct{ player, game, moves string }{
		{"best", "connect4", "4444453356216"},
		{"best", "row:w=8,h=7,k=4,drop", ""},
		{"best", "gravity4", ""},
		{"best", "row:w=8,h=8,k=5", ""},
		{"best", "row:w=4,h=4,k=4", ""},
		{"best", "shogi", ""},
		{"mcts", "row:w=8,h=8,k=5", ""},
		{"tally", "row:w=4,h=4,k=4", ""},
	} {
		pos, before := enginetest.After(t, c.game, c.moves), liveBytes()
		engine := player(t, c.player, pos)
		for _, memory := range []int{0, limit} {
			ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
			_, err := ai.Search(ctx, engine, pos, ai.Limits{Threads: 2, Memory: memory}, func(ai.Report) {})
			cancel()
			if err != nil {
				t.Fatal(err)
			}
		}
		if taken := liveBytes() - before; taken > limit*11/10 {
			t.Errorf("%s in %s holds %d MB", c.player, c.game, taken>>20)
		}
		runtime.KeepAlive(engine)
	}
}

// A fragile state panics in the copy that is made once its fuse has burnt down.
type fragile struct {
	rules.State
	fuse *atomic.Int32
}

func (f fragile) Clone() rules.State {
	if f.fuse.Add(-1) == 0 {
		panic("boom")
	}
	return fragile{f.State.Clone(), f.fuse}
}

func TestAPanicOnAnyThreadOfATreeSearchIsACrash(t *testing.T) {
	for copies := range int32(8) {
		state := fragile{rulestest.State(t, "connect4", ""), new(atomic.Int32)}
		pos := history.NewPosition(state)
		engine := player(t, "mcts", pos)
		state.fuse.Store(copies + 1)
		_, err := ai.Search(t.Context(), engine, pos, ai.Limits{Threads: 8}, nil)
		if crash, ok := errors.AsType[*ai.Crash](err); !ok || crash.Cause != "boom" {
			t.Errorf("got %v", err)
		}
	}
}
