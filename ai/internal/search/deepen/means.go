package deepen

import (
	"cmp"
	"slices"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/search"
)

const leastTableBytes, usualTableBytes, mostTableBytes = 1 << 20, 16 << 20, 256 << 20

// Means shares the memory between threads, each with a Worker, and their table.
// A search of so many nodes, unless they are 0, has one thread and a small table, so that it repeats exactly.
func Means[Worker any](limits ai.Limits, nodes uint64) (threads, tableBytes int) {
	if nodes > 0 {
		return 1, leastTableBytes
	}
	if threads = limits.Workers(); limits.Memory > 0 {
		threads = max(min(threads, search.Fit[Worker](limits.Memory/4)), 1)
	}
	return threads, min(cmp.Or(limits.Memory/4*3, usualTableBytes), mostTableBytes)
}

// Staff returns a tree for each thread, keeping those at hand with what they have learned.
func Staff[T Tree](trees []T, threads int, newTree func() T) []T {
	trees = slices.Delete(trees, min(threads, len(trees)), len(trees))
	for len(trees) < threads {
		trees = append(trees, newTree())
	}
	return trees
}
