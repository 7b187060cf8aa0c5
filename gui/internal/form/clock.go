package form

import (
	"errors"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/gui/internal/parts"
	"sakiyomi/history"
)

// The kinds of clock, as the list shows them.
const (
	noClock     = "None"
	suddenDeath = "Sudden death"
	byoyomi     = "Byoyomi"
	increment   = "Increment"
)

type clockPicker struct {
	box              *fyne.Container
	kind             *parts.Select
	minutes, seconds *parts.Entry
}

func (f *Forms) newClockPicker(last history.TimeControl) *clockPicker {
	kind, main, extra := suddenDeath, last.Main, 10*time.Second
	switch {
	case !last.Timed():
		kind, main = noClock, 5*time.Minute
	case last.Byoyomi > 0:
		kind, extra = byoyomi, last.Byoyomi
	case last.Increment > 0:
		kind, extra = increment, last.Increment
	}
	p := &clockPicker{minutes: f.entry(strconv.Itoa(int(main.Minutes()))), seconds: f.entry(strconv.Itoa(int(extra.Seconds())))}
	mainBox := container.NewHBox(parts.AtLeast(52, 0, p.minutes), widget.NewLabel("min"))
	extraBox := container.NewHBox(parts.AtLeast(52, 0, p.seconds), widget.NewLabel("s a move"))
	p.kind = parts.NewSelect([]string{noClock, suddenDeath, byoyomi, increment}, "", func(kind string) {
		parts.Show(mainBox, kind != noClock)
		parts.Show(extraBox, kind == byoyomi || kind == increment)
		p.box.Refresh()
	})
	p.box = container.NewBorder(nil, nil, nil, container.NewHBox(mainBox, extraBox), p.kind)
	p.kind.SetSelected(kind)
	return p
}

func (p *clockPicker) control() (history.TimeControl, error) {
	const mostMinutes, mostSeconds = 600, 600
	kind := p.kind.Selected
	if kind == noClock {
		return history.TimeControl{}, nil
	}
	minutes, err := p.minutes.Number("the minutes", 0, mostMinutes)
	if err != nil {
		return history.TimeControl{}, err
	}
	clock := history.TimeControl{Main: time.Duration(minutes) * time.Minute}
	if minutes == 0 && kind != byoyomi {
		return clock, errors.New("without byoyomi, a clock needs at least a minute")
	}
	if kind == suddenDeath {
		return clock, nil
	}
	seconds, err := p.seconds.Number("the seconds a move", 1, mostSeconds)
	if kind == byoyomi {
		clock.Byoyomi = time.Duration(seconds) * time.Second
	} else {
		clock.Increment = time.Duration(seconds) * time.Second
	}
	return clock, err
}
