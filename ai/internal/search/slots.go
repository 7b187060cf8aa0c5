package search

import (
	"math/bits"
	"unsafe"
)

// Slots returns the largest power of two of entries that fit in so many bytes, and at least 1.
func Slots[Entry any](bytes int) int {
	var entry Entry
	return 1 << (bits.Len(uint(max(bytes/int(unsafe.Sizeof(entry)), 1))) - 1)
}
