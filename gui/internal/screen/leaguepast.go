package screen

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sakiyomi/ai/league"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/kept"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
	"sakiyomi/rules/catalog"
)

// pastLeagues chooses among the leagues that are kept.
type pastLeagues struct {
	forms *form.Forms
	show  func(league.Standings, error)

	box     *fyne.Container
	choice  *parts.Choice[string]
	leagues []kept.League
	// shown is the path of the one on show, and err why one could not be listed.
	shown   string
	err     error
	reading control.Task
}

const dateAndTime = "2006-01-02 15:04"

func (p *pastLeagues) build() fyne.CanvasObject {
	p.choice = parts.NewChoice("", p.open)
	remove := parts.NewIconButton(theme.DeleteIcon(), func() { p.forms.DeleteKept("Delete the league?", p.delete) })
	p.box = container.NewBorder(nil, nil, nil, remove, p.choice.List)
	p.list(p.shown)
	return p.box
}

// list reads the folder, and shows the league of a path as chosen.
func (p *pastLeagues) list(shown string) {
	if shown != p.shown {
		p.reading.Stop()
	}
	home := p.forms.Control.Home()
	p.shown = shown
	p.leagues, p.err = kept.Leagues(home)
	variants, _ := settings.Variants(home) // the workshop reports a damaged file
	var options []parts.Option[string]
	for _, l := range p.leagues {
		began, game := l.Began.Local().Format(dateAndTime), gameTitle(l.Game, variants)
		options = append(options, parts.Option[string]{Label: tr.T("%s · %s · %d ms", began, game, l.MoveMS), Value: l.Path})
	}
	if p.choice.SetOptions(shown, options...); p.choice.Value() != shown {
		p.choice.ChooseNone()
	}
}

func gameTitle(name string, variants []settings.Variant) string {
	if i := slices.IndexFunc(variants, func(v settings.Variant) bool { return v.Game == name }); i >= 0 {
		return variants[i].Title
	}
	if game, err := catalog.Find(name); err == nil {
		return tr.Say(rules.Describe(game).Title)
	}
	return name
}

func (p *pastLeagues) update(running bool) { parts.Show(p.box, !running && len(p.leagues) > 0) }

func (p *pastLeagues) find(path string) (kept.League, bool) {
	if i := slices.IndexFunc(p.leagues, func(l kept.League) bool { return l.Path == path }); i >= 0 {
		return p.leagues[i], true
	}
	return kept.League{}, false
}

func (p *pastLeagues) openLatest() {
	if len(p.leagues) > 0 {
		p.open(p.leagues[0].Path)
	}
}

func (p *pastLeagues) open(path string) {
	p.reading.Stop()
	if l, ok := p.find(path); ok {
		p.list(path)
		p.reading = p.forms.Control.ReadLeague(l, p.show)
	}
}

func (p *pastLeagues) delete() {
	var err error
	if l, ok := p.find(p.shown); ok {
		err = l.Delete()
	}
	p.list("")
	p.err = cmp.Or(err, p.err)
	p.show(league.Standings{}, nil)
	if err == nil {
		p.openLatest()
	}
}
