package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/gui/internal/command"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
)

// Workshop is the view in which a game is invented. It has a page for the design and one for reports.
type Workshop struct {
	// Content is the whole view.
	Content *fyne.Container

	workshop *control.Workshop
	pages    *parts.Switch
	line     *parts.Entry
	note     *parts.Prose
	design   *designPage
	reports  *reportPage
	stage    *fyne.Container
	// shownLine is the design's when the field was last set.
	shownLine string
}

// The pages, as positions of the switch.
const (
	onDesign = iota
	onReports
)

// NewWorkshop returns the view, which is blank until [Workshop.Update].
func NewWorkshop(forms *form.Forms, commands *command.Table) *Workshop {
	v := &Workshop{workshop: forms.Control.Workshop(), line: parts.NewEntry(""), note: parts.Paragraph("")}
	v.pages = parts.NewSwitch([2]string{"Design", "Report"}, func(int) { v.Update() })
	v.line.PlaceHolder, v.line.OnSubmitted = tr.T("The game's one line"), v.Read
	v.line.OnFocusLost = func() {
		if v.line.Text != v.shownLine {
			v.Read(v.line.Text)
		}
	}
	v.note.Hide()
	v.design, v.reports = newDesignPage(forms, commands, v.report), newReportPage(forms)
	v.stage = container.NewStack(v.design.box)
	clipboard := container.NewHBox(
		commands.IconButton(theme.ContentCopyIcon(), "Copy the game's line"),
		commands.IconButton(theme.ContentPasteIcon(), "Paste a game or a position"),
	)
	header := container.NewVBox(parts.Bar(v.pages.Box, parts.AtLeast(260, 0, v.line), clipboard), v.note)
	above := layout.NewCustomPaddedLayout(parts.Gap, -parts.Gap/2, parts.Gap, parts.Gap)
	v.Content = container.NewBorder(container.New(above, header), nil, nil, nil, v.stage)
	return v
}

// Update shows whatever is new, on the page that is on show.
func (v *Workshop) Update() {
	if line := v.workshop.Design().Line(); line != v.shownLine {
		v.shownLine = line
		v.line.SetText(line)
		v.tell("", widget.LowImportance)
	}
	page, update := fyne.CanvasObject(v.design.box), v.design.update
	if v.pages.Position() == onReports {
		page, update = v.reports.box, v.reports.update
	}
	if v.stage.Objects[0] != page {
		v.stage.Objects[0] = page
		v.stage.Refresh()
	}
	update()
}

// ShowDesign turns to the page of options.
func (v *Workshop) ShowDesign() {
	v.pages.Set(onDesign)
	v.Update()
}

// report turns to the design's report, and starts it if there is none.
func (v *Workshop) report() {
	v.pages.Set(onReports)
	if _, known := v.workshop.Reports.On(v.workshop.Game()); !known {
		v.workshop.Reports.Start(v.workshop.Game())
	}
	v.Update()
}

// Read takes the design from a game's one line.
func (v *Workshop) Read(line string) {
	if err := v.workshop.Read(line); err != nil {
		v.tell(tr.Error(err), widget.DangerImportance)
		return
	}
	v.shownLine = "" // so that the field gets the line as the app writes it
	v.Update()
	if v.workshop.Game() == nil {
		v.ShowDesign()
	}
}

// CopyLine puts the design's line on the clipboard.
func (v *Workshop) CopyLine() {
	fyne.CurrentApp().Clipboard().SetContent(v.workshop.Design().Line())
	v.tell(tr.T("Copied. The line is the whole game: paste it here, or give it to any command."), widget.LowImportance)
}

// Note returns what is said under the line.
func (v *Workshop) Note() string { return v.note.Text }

func (v *Workshop) tell(text string, importance widget.Importance) {
	if text != "" || v.note.Visible() {
		v.note.Importance = importance
		say(v.note, text)
		v.Content.Refresh()
	}
}

// say shows text in the user's language, or hides the prose if there is none. It redraws only for a change.
func say(p *parts.Prose, text string) {
	if !p.Says(text) {
		p.SetText(text)
	}
	parts.Show(p, text != "")
}

// newComplaint returns the prose for an error, which is hidden until there is one.
func newComplaint() *parts.Prose {
	p := parts.Paragraph("")
	p.Importance = widget.DangerImportance
	p.Hide()
	return p
}

func complain(p *parts.Prose, err error) {
	if err == nil {
		say(p, "")
	} else {
		say(p, tr.Error(err))
	}
}

func relabel(b *parts.Button, label string) {
	if text := tr.Text(label); b.Text != text {
		b.SetText(text)
	}
}
