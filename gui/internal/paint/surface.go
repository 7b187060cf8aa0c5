package paint

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Surface is a widget that is drawn by a function. Refresh draws it again.
type Surface struct {
	widget.BaseWidget
	Draw func(*Painter)
	// Least is the smallest size that the picture works at.
	Least   fyne.Size
	painter Painter
	// anchor is an empty object that is always drawn. Refreshing it repaints the
	// window without throwing away the textures of all the others.
	anchor canvas.Rectangle
}

// NewSurface returns a surface that ignores the mouse.
func NewSurface(least fyne.Size, draw func(*Painter)) *Surface {
	s := &Surface{Draw: draw, Least: least}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements [fyne.Widget].
func (s *Surface) CreateRenderer() fyne.WidgetRenderer {
	return renderer{s}
}

type renderer struct{ surface *Surface }

func (r renderer) Layout(fyne.Size) { r.Refresh() }

func (r renderer) MinSize() fyne.Size { return r.surface.Least }

func (r renderer) Objects() []fyne.CanvasObject { return r.surface.painter.objects }

func (r renderer) Destroy() {}

func (r renderer) Refresh() {
	s := r.surface
	s.painter.begin(s.Size(), pixelScale())
	s.painter.objects = append(s.painter.objects, &s.anchor)
	if s.Size().Width > 0 && s.Size().Height > 0 {
		s.Draw(&s.painter)
	}
	s.anchor.Refresh()
}

// pixelScale asks the window, which a surface that is not yet shown cannot find through itself.
func pixelScale() float32 {
	const sample = 1000
	windows := fyne.CurrentApp().Driver().AllWindows()
	if len(windows) == 0 {
		return 1
	}
	pixels, _ := windows[0].Canvas().PixelCoordinateForPosition(fyne.NewPos(sample, 0))
	return max(1, float32(pixels)/sample)
}

// Zone is a part of a picture that answers the mouse.
type Zone struct {
	Box
	Tap func()
	// Menu is called on a right click, with the place in the window.
	Menu func(at fyne.Position)
	// Hover is called when the mouse enters and when it leaves.
	Hover func(inside bool)
}

// Zone adds a zone, above those so far.
func (p *Painter) Zone(zone Zone) { p.zones = append(p.zones, zone) }

// Panel is a [Surface] whose zones answer the mouse.
type Panel struct {
	Surface
	hovered Zone
}

// NewPanel returns a panel.
func NewPanel(least fyne.Size, draw func(*Painter)) *Panel {
	p := &Panel{Surface: Surface{Draw: draw, Least: least}}
	p.ExtendBaseWidget(p)
	return p
}

func (p *Panel) zoneAt(at fyne.Position) Zone {
	for _, zone := range slices.Backward(p.painter.zones) {
		if zone.Contains(at) {
			return zone
		}
	}
	return Zone{}
}

// Hovering reports whether the mouse is on the zone with this box.
func (p *Panel) Hovering(box Box) bool { return p.hovered.Box == box }

func (p *Panel) hover(zone Zone) {
	if zone.Box == p.hovered.Box {
		return
	}
	left := p.hovered
	p.hovered = zone
	if left.Hover != nil {
		left.Hover(false)
	}
	if zone.Hover != nil {
		zone.Hover(true)
	}
	p.Refresh()
}

// Tapped implements [fyne.Tappable].
func (p *Panel) Tapped(e *fyne.PointEvent) {
	if tap := p.zoneAt(e.Position).Tap; tap != nil {
		tap()
	}
}

// TappedSecondary implements [fyne.SecondaryTappable].
func (p *Panel) TappedSecondary(e *fyne.PointEvent) {
	if menu := p.zoneAt(e.Position).Menu; menu != nil {
		menu(e.AbsolutePosition)
	}
}

// MouseIn implements [desktop.Hoverable].
func (p *Panel) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }

// MouseMoved implements [desktop.Hoverable].
func (p *Panel) MouseMoved(e *desktop.MouseEvent) { p.hover(p.zoneAt(e.Position)) }

// MouseOut implements [desktop.Hoverable].
func (p *Panel) MouseOut() { p.hover(Zone{}) }

// Cursor implements [desktop.Cursorable].
func (p *Panel) Cursor() desktop.Cursor {
	if p.hovered.Tap != nil {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
