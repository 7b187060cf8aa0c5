package screen

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sakiyomi/ai/appraisal"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules/words"
)

// reportPage sets the report on the design beside that on another game.
type reportPage struct {
	box fyne.CanvasObject

	workshop   *control.Workshop
	own, other *reportCard
	problem    *parts.Prose
	solve      *parts.Button
	bar        *parts.Progress
	answer     *parts.Prose
}

func newReportPage(forms *form.Forms) *reportPage {
	w := forms.Control.Workshop()
	p := &reportPage{
		workshop: w, own: newReportCard(forms, w.Load), other: newReportCard(forms, w.Compare),
		problem: newComplaint(), bar: parts.NewProgress(), answer: parts.Paragraph(""),
	}
	p.own.verdict.Layout, p.other.verdict.Layout = asTallAs{p.other.verdict}, asTallAs{p.own.verdict}
	p.other.games.List.PlaceHolder = tr.T("Compare with another game")
	p.solve = parts.NewButton("Solve", func() {
		if w.Solver.Running() {
			w.Solver.Cancel()
		} else {
			w.Solver.Start()
		}
	})
	var times []parts.Option[time.Duration]
	for _, t := range control.ReportTimes {
		times = append(times, parts.Opt(tr.T("%g s", t.Seconds()), t))
	}
	within := parts.NewChoice(cmp.Or(w.Reports.Time, appraisal.DefaultTime),
		func(t time.Duration) { w.Reports.Time = t }, times...)
	beside := container.NewVBox(p.bar.Surface, p.answer)
	p.own.body.Add(container.NewBorder(nil, nil, container.NewVBox(parts.AtLeast(90, 0, p.solve)), nil, beside))
	limit := container.NewHBox(parts.Label("A report takes at most"), parts.AtLeast(100, 0, within.List))
	cards := parts.Tiles(cardWidth, 2, parts.Card(p.own.body), parts.Card(p.other.body))
	p.box = container.NewVScroll(parts.Page(1200, parts.Column(nil, p.problem, cards, limit)))
	return p
}

func (p *reportPage) update() {
	w := p.workshop
	complain(p.problem, w.Reports.Problem())
	p.own.update(w.Game(), w.Solver.Moves())
	p.other.update(w.Other(), nil)
	p.updateSolver(w.Solver)
	p.box.Refresh()
}

func (p *reportPage) updateSolver(s *control.Solver) {
	parts.Enable(p.solve, s.Running() || s.CanStart())
	if parts.Show(p.bar, s.Running()); s.Running() {
		done, caption := s.Progress()
		p.bar.Set(done, tr.Say(caption))
		relabel(p.solve, "Cancel")
		if say(p.answer, ""); s.TooLarge() != nil {
			say(p.answer, tr.Sentences(words.Say("%s.", tr.Error(s.TooLarge()))))
		}
		return
	}
	relabel(p.solve, "Solve")
	answer, err := s.Answer()
	if err != nil {
		answer = append([]words.Message{words.Say("%s.", tr.Error(err))}, answer...)
	}
	unsolved := tr.T("Who wins this game? Once it is solved, Best plays by the answer.")
	say(p.answer, cmp.Or(tr.Sentences(answer...), unsolved))
}

// asTallAs lays out one object, with at least the height of its neighbour's, so that what follows them lines up.
type asTallAs struct{ neighbour *fyne.Container }

func (l asTallAs) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().Max(fyne.NewSize(0, l.neighbour.Objects[0].MinSize().Height))
}

func (asTallAs) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }
