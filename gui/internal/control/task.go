package control

import (
	"context"
	"sync"
	"time"

	"sakiyomi/ai"

	"golang.org/x/time/rate"
)

// tasks are the long jobs beside the game, such as a league.
type tasks struct {
	ctx     context.Context
	stopAll context.CancelFunc
	running sync.WaitGroup
}

// Task is a job in the background. The zero value is one that has ended.
type Task struct{ hurry, stop func() }

// Hurry ends the work's context, but still lets it post what it has found.
func (t Task) Hurry() {
	if t.hurry != nil {
		t.hurry()
	}
}

// Stop ends the work's context, and drops whatever it posts: so a late result lands nowhere.
func (t Task) Stop() {
	if t.stop != nil {
		t.stop()
	}
}

// Go runs work in the background until it returns, it is stopped, or the
// controller closes. Work reaches the window only through post. A panic in it becomes a message.
func (c *Controller) Go(work func(ctx context.Context, post func(func()))) Task {
	wanted, stop := context.WithCancel(c.tasks.ctx)
	working, hurry := context.WithCancel(wanted)
	post := func(f func()) {
		c.config.Post(func() {
			if wanted.Err() == nil {
				f()
			}
		})
	}
	c.tasks.running.Go(func() {
		crash := ai.Guard(func() error {
			work(working, post)
			return nil
		})
		if crash != nil {
			post(func() { c.Warn("%v", c.Logged(crash)) })
		}
		c.config.Post(stop) // after all that work posted
	})
	return Task{hurry, stop}
}

// Throttle returns a post for a task's progress, which drops all but two calls a
// second. Without a graphics card, drawing more would take the cores from the task.
func Throttle(post func(func())) func(func()) {
	sometimes := &rate.Sometimes{Interval: 500 * time.Millisecond}
	return func(f func()) { sometimes.Do(func() { post(f) }) }
}
