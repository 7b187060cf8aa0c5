package screen

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/settings"
)

// replaySpeeds are in moves a second.
var replaySpeeds = []float64{0.5, 1, 2, 4}

// endWidth is that of the buttons at both ends, which keeps the steps in the middle.
const endWidth = 116

// navigation is the row of buttons under the board.
type navigation struct {
	box     *fyne.Container
	control *control.Controller

	undo, first, back, play, forward, last, speed *parts.Button
	// One of hint and resume shows at a time.
	hint, resume *parts.Button
}

func newNavigation(c *control.Controller) *navigation {
	n := &navigation{
		control: c,
		undo:    parts.NewButton("Undo", c.Undo),
		first:   parts.NewIconButton(theme.MediaSkipPreviousIcon(), c.ToStart),
		back:    parts.NewIconButton(theme.NavigateBackIcon(), c.Back),
		play:    parts.NewIconButton(theme.MediaPlayIcon(), c.PlayPause),
		forward: parts.NewIconButton(theme.NavigateNextIcon(), c.Forward),
		last:    parts.NewIconButton(theme.MediaSkipNextIcon(), c.ToEnd),
		hint:    parts.NewButton("Hint", c.Hint),
		resume:  parts.NewButton("Play from here", c.PlayFromHere),
	}
	n.speed = parts.NewButton("", func() {
		c.Configure(func(s *settings.Settings) {
			s.ReplaySpeed = replaySpeeds[(slices.Index(replaySpeeds, s.ReplaySpeed)+1)%len(replaySpeeds)]
		})
	}).Flat()
	steps := container.NewHBox(n.first, n.back, n.play, n.forward, n.last, n.speed)
	n.box = parts.Bar(parts.AtLeast(endWidth, 38, n.undo), container.NewCenter(steps), parts.AtLeast(endWidth, 38, container.NewStack(n.hint, n.resume)))
	return n
}

func (n *navigation) update() {
	c, r := n.control, n.control.Record()
	hasPast, hasFuture := r.Cursor() != r.Root() && !c.Practising(), len(r.Cursor().Children()) > 0
	parts.Enable(n.undo, c.CanUndo())
	parts.Enable(n.first, hasPast)
	parts.Enable(n.back, hasPast)
	parts.Enable(n.forward, hasFuture)
	parts.Enable(n.last, hasFuture)
	parts.Enable(n.play, hasPast || hasFuture || c.CanPause() || c.Paused())
	icon := theme.MediaPlayIcon()
	if c.CanPause() {
		icon = theme.MediaPauseIcon()
	}
	if icon != n.play.Icon {
		n.play.SetIcon(icon)
	}
	if text := fmt.Sprintf("%g×", c.Settings().ReplaySpeed); text != n.speed.Text {
		n.speed.SetText(text)
	}
	parts.Show(n.resume, (c.Analysing() || c.Paused()) && !c.Practising() && !r.Position().Outcome().Over())
	parts.Show(n.hint, !n.resume.Visible())
	parts.Enable(n.hint, c.Options() != nil)
}
