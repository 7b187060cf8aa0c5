package panel

import (
	"cmp"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/history"
	"sakiyomi/rules"
)

const (
	playersHeight = 64
	clockHeight   = 30
)

// Players shows who plays, whose turn it is, and the clocks.
type Players struct {
	*paint.Panel
	control *control.Controller
	onTap   func(rules.Side)
}

// NewPlayers returns the card. A click on a player calls onTap.
func NewPlayers(c *control.Controller, onTap func(rules.Side)) *Players {
	card := &Players{control: c, onTap: onTap}
	card.Panel = paint.NewPanel(fyne.NewSize(240, playersHeight), card.draw)
	return card
}

// Update draws the card again, making room for clocks if the game has them.
func (card *Players) Update() {
	card.Least.Height = playersHeight
	if card.control.Record().Clock.Timed() {
		card.Least.Height += clockHeight
	}
	card.Refresh()
}

func (card *Players) draw(p *paint.Painter) {
	parts.DrawCard(p, "")
	r := card.control.Record()
	for _, side := range []rules.Side{rules.First, rules.Second} {
		half := paint.Box{X: float32(side) * p.Size.Width / 2, W: p.Size.Width / 2, H: p.Size.Height}.Inset(4)
		p.Zone(paint.Zone{Box: half, Tap: func() { card.onTap(side) }})
		if card.Hovering(half) {
			p.Rect(half, paint.Shape{Fill: p.Colours.Raised, Radius: 8})
		}
		p.Picture(token(r, side), paint.Box{X: half.X + 10, Y: 18, W: 28, H: 28}, 1)
		line := paint.Box{X: half.X + 46, Y: 12, W: half.W - 48, H: 22}
		name, role := nameOf(r, side)
		p.Text(name, line, paint.Font{Size: 15, Bold: true, Colour: p.Colours.Text}.Shrunk(name, line.W, 11))
		small := paint.Font{Size: 12, Colour: p.Colours.Muted}
		if r.Position().State().ToMove() == side && !r.Outcome().Over() {
			small.Colour = p.Colours.Accent
			role = tr.T("to move")
			if engine := r.Players[side].Engine; engine != "" {
				role = control.PlayerTitle(engine) + " · " + role
			}
		}
		line.Y += 20
		p.Text(role, line, small.Shrunk(role, line.W, 10))
		if r.Clock.Timed() {
			card.drawClock(p, side, paint.Box{X: half.X + 8, Y: playersHeight - 6, W: half.W - 16, H: clockHeight - 2})
		}
	}
}

// nameOf returns what to call a side's player, and a few words more.
func nameOf(r *history.Record, side rules.Side) (name, role string) {
	player, colour := r.Players[side], tr.Text(r.SideNames()[side])
	switch {
	case player.Engine != "":
		return tr.T("Computer"), control.PlayerTitle(player.Engine)
	case r.Players[side.Other()].Engine != "":
		return cmp.Or(player.Name, tr.T("You")), colour
	case player.Name != "":
		return player.Name, colour
	}
	return colour, tr.T("Person")
}

func (card *Players) drawClock(p *paint.Painter, side rules.Side, box paint.Box) {
	const hurry = 10 * time.Second
	left, running := card.control.ClockOf(side)
	shape := paint.Shape{Fill: p.Colours.Raised, Radius: 6}
	font := paint.Font{Size: 17, Bold: true, Colour: p.Colours.Text, Align: fyne.TextAlignCenter}
	if running {
		shape.Fill, font.Colour = p.Colours.Accent, p.Colours.OnAccent
		if left.Main+left.Byoyomi < hurry {
			shape.Fill = p.Colours.Danger
		}
	}
	p.Rect(box, shape)
	p.Text(clockText(left), box, font)
}

// clockText rounds up, so that 0:00 shows only when the time is gone.
func clockText(left history.TimeControl) string {
	seconds := func(d time.Duration) int { return int((d + time.Second - 1) / time.Second) }
	text := fmt.Sprintf("%d:%02d", seconds(left.Main)/60, seconds(left.Main)%60)
	if left.Byoyomi > 0 {
		text += " + " + tr.T("%d s", seconds(left.Byoyomi))
	}
	return text
}
