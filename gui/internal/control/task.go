package control

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// tasks are the long jobs beside the game, such as a league.
type tasks struct {
	ctx     context.Context
	stopAll context.CancelFunc
	running sync.WaitGroup
}

// Go runs work in the background until it returns, stop is called, or the
// controller closes. Work reaches the window only through post, which does
// nothing once it has been stopped: so a late result lands nowhere.
func (c *Controller) Go(work func(ctx context.Context, post func(func()))) (stop func()) {
	ctx, stop := context.WithCancel(c.tasks.ctx)
	c.tasks.running.Go(func() {
		work(ctx, func(f func()) {
			c.config.Post(func() {
				if ctx.Err() == nil {
					f()
				}
			})
		})
		c.config.Post(stop) // after all that work posted
	})
	return stop
}

// Throttle returns a post for a task's progress, which drops all but two calls a
// second. Without a graphics card, drawing more would take the cores from the task.
func Throttle(post func(func())) func(func()) {
	sometimes := &rate.Sometimes{Interval: 500 * time.Millisecond}
	return func(f func()) { sometimes.Do(func() { post(f) }) }
}
