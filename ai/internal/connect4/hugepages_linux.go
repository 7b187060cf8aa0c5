package connect4

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// adviseHugePages spares each probe of the table a miss in the TLB.
func adviseHugePages(buckets []bucket) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&buckets[0])), len(buckets)*bucketBytes)
	toPageStart := -uintptr(unsafe.Pointer(&buckets[0])) % uintptr(os.Getpagesize())
	_ = unix.Madvise(memory[toPageStart:], unix.MADV_HUGEPAGE) // a refusal costs only speed
}
