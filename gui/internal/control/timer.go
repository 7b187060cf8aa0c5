package control

import "time"

// A timer runs a function later on the controller's goroutine. Once stopped it
// never fires, even if its time had come and the call was already posted.
type timer struct{ pending *time.Timer }

func (t *timer) start(post func(func()), delay time.Duration, fire func()) {
	t.stop()
	var this *time.Timer
	this = time.AfterFunc(delay, func() {
		post(func() {
			if t.pending == this {
				t.pending = nil
				fire()
			}
		})
	})
	t.pending = this
}

func (t *timer) stop() {
	if t.pending != nil {
		t.pending.Stop()
		t.pending = nil
	}
}

func (t *timer) running() bool { return t.pending != nil }
