package league

import (
	"sync"

	"sakiyomi/ai"
)

// A bench keeps players that are slow to start from one game to the next, by name.
type bench struct {
	mu      sync.Mutex
	waiting map[string][]ai.Engine
}

// take returns nil if no such player is waiting.
func (b *bench) take(name string) (engine ai.Engine) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if waiting := b.waiting[name]; len(waiting) > 0 {
		engine, b.waiting[name] = waiting[0], waiting[1:]
	}
	return engine
}

// put keeps an [ai.Preparer]. Any other engine is closed, so that no game depends on those before it.
func (b *bench) put(name string, engine ai.Engine) {
	if _, slow := engine.(ai.Preparer); !slow {
		ai.Close(engine)
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.waiting == nil {
		b.waiting = map[string][]ai.Engine{}
	}
	b.waiting[name] = append(b.waiting[name], engine)
}

// clear closes all who wait.
func (b *bench) clear() {
	b.mu.Lock()
	defer b.mu.Unlock()
	var closing sync.WaitGroup
	for _, engines := range b.waiting {
		for _, engine := range engines {
			closing.Go(func() { ai.Close(engine) })
		}
	}
	closing.Wait()
	b.waiting = nil
}
