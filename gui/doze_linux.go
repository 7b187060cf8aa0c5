//go:build !ci

package gui

import (
	"time"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// newDozer waits in the window library that Fyne itself uses, which hands any input to Fyne as usual.
func newDozer() *dozer {
	return &dozer{wait: func(d time.Duration) { glfw.WaitEventsTimeout(d.Seconds()) }, wake: glfw.PostEmptyEvent}
}
