package gui

import (
	"testing"
	"time"
)

func TestADozerSleepsOnlyWhenIdleAndWakesForWork(t *testing.T) {
	sleeping, woken := make(chan struct{}), make(chan struct{})
	d := &dozer{wake: func() { close(woken) }, wait: func(time.Duration) {
		close(sleeping)
		<-woken
	}}
	go func() {
		<-sleeping
		d.rouse()
	}()
	if d.nap(time.Hour) {
		t.Error("a nap that was cut short counts as undisturbed")
	}
	d.active = time.Now().Add(time.Hour)
	d.wait = func(time.Duration) { t.Error("it slept straight after work") }
	d.nap(time.Hour)
}
