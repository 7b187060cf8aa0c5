//go:build ci || !linux

package gui

import "time"

// newDozer returns one that never sleeps, since that has been tried only on Linux.
func newDozer() *dozer { return &dozer{wait: func(time.Duration) {}, wake: func() {}} }
