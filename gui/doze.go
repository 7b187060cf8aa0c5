package gui

import (
	"sync"
	"sync/atomic"
	"time"

	"sakiyomi/gui/internal/parts"

	"fyne.io/fyne/v2"
)

// A dozer lets an idle window sleep. Fyne looks for input 60 times a second,
// which takes 2% of a core; a dozer holds its loop until there is some.
type dozer struct {
	// wait blocks until input comes, wake is called, or the time is up. Wake may be called only meanwhile.
	wait func(time.Duration)
	wake func()

	mu     sync.Mutex
	active time.Time
	asleep bool
	// closed says that the window, and perhaps the library that waits, has gone.
	closed atomic.Bool
}

const (
	// drowsyAfter outlasts every animation.
	drowsyAfter = time.Second
	// longestNap is how long Fyne's own errands, such as a change of the system's theme, may have to wait.
	longestNap = 500 * time.Millisecond
	// frameTime lets Fyne's loop go round once between naps.
	frameTime = 20 * time.Millisecond
)

// rouse keeps the window awake for a while. Any goroutine may call it.
func (d *dozer) rouse() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.active = time.Now(); d.asleep {
		d.wake()
	}
}

// post is [fyne.Do] for a window that may be asleep.
func (d *dozer) post(f func()) {
	fyne.Do(f)
	d.rouse()
}

// watch naps whenever it can, until the window closes.
func (d *dozer) watch(w fyne.Window) {
	w.SetOnClosed(func() { d.closed.Store(true) })
	d.rouse()
	d.run(w.Canvas(), frameTime)
}

// run starts with short naps, which let the ripple of a button finish.
func (d *dozer) run(canvas fyne.Canvas, length time.Duration) {
	if d.closed.Load() {
		return
	}
	_, blinking := canvas.Focused().(*parts.Entry)
	pause, next := drowsyAfter, frameTime
	if !blinking && d.nap(length) {
		pause, next = frameTime, min(2*length, longestNap)
	}
	time.AfterFunc(pause, func() { fyne.Do(func() { d.run(canvas, next) }) })
}

// nap sleeps unless something has happened lately, and reports whether it slept undisturbed.
func (d *dozer) nap(length time.Duration) bool {
	d.mu.Lock()
	drowsy := time.Since(d.active) >= drowsyAfter
	d.asleep = drowsy
	d.mu.Unlock()
	if !drowsy {
		return false
	}
	began := time.Now()
	d.wait(length)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.asleep = false
	return time.Since(began) >= length && d.active.Before(began)
}
