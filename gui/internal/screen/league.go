package screen

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sakiyomi/ai/league"
	"sakiyomi/ai/players"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/history/safefile"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// League plays computer players against each other.
type League struct {
	// Content is the whole view.
	Content fyne.CanvasObject

	forms       *form.Forms
	games       *parts.GamePicker
	entrants    []*parts.PlayerPicker
	entrantRows *fyne.Container
	count, time *parts.Entry
	run, export *parts.Button
	bar         *parts.Progress
	problem     *parts.Prose
	results     *results
	column      *fyne.Container
	task        control.Task
	past        *pastLeagues
}

// NewLeague returns the view, set to the game on the board.
func NewLeague(forms *form.Forms) *League {
	l := &League{forms: forms, results: &results{forms: forms}}
	l.count, l.time = parts.NewEntry("20"), parts.NewEntry("100")
	l.past = &pastLeagues{forms: forms, show: l.show}
	l.build(forms.Control.Record().Game(), []string{"weak", "normal", "strong"})
	return l
}

// Enter builds the view again, around the same choices and results: the user
// may have added games or players, or changed the language.
func (l *League) Enter() {
	var names []string
	for _, picker := range l.entrants {
		name, _ := picker.Name() // a bad setting falls back to the default opponent
		names = append(names, name)
	}
	l.build(l.games.Value(), names)
	if !l.task.Running() && l.results.standings.Players == nil {
		l.past.openLatest()
	}
}

func (l *League) build(game rules.Game, entrants []string) {
	l.games = parts.NewGamePicker(l.forms.Control.Home(), func(game rules.Game) {
		for _, picker := range l.entrants {
			picker.SetGame(game)
		}
		l.show(l.results.standings, nil)
	})
	l.games.Set(game)
	l.entrants, l.entrantRows = nil, container.NewVBox()
	for _, name := range entrants {
		l.addEntrant(name)
	}
	l.run, l.export = parts.NewButton("", l.onRun).Primary(), parts.NewButton("Export CSV…", l.onExport)
	l.bar, l.problem = parts.NewProgress(), parts.Paragraph("")
	l.results.build()
	field := func(label string, input fyne.CanvasObject) fyne.CanvasObject {
		return container.NewBorder(nil, nil, nil, parts.AtLeast(70, 0, input), parts.Paragraph(label))
	}
	setup := parts.Card(container.NewVBox(
		parts.Heading("Game to play"), l.games.List,
		field("Games for each pair", l.count), field("Milliseconds a move", l.time),
		parts.Heading("Players"), l.entrantRows,
		parts.NewButton("Add a player", func() { l.addEntrant("best") }),
	))
	buttons := container.NewBorder(nil, nil, parts.AtLeast(90, 0, l.run), l.export, l.bar.Surface)
	controls := container.NewVBox(buttons, l.past.build(), l.problem)
	l.column = parts.Column(l.results.box, controls, l.results.box)
	l.Content = parts.Split(l.column, setup, 0.68)
	l.show(l.results.standings, nil)
}

func (l *League) addEntrant(name string) {
	picker := parts.NewPlayerPicker(l.forms.Control.Players, l.games.Value(), name)
	var row *fyne.Container
	remove := parts.NewIconButton(theme.ContentRemoveIcon(), func() {
		l.entrants = slices.DeleteFunc(l.entrants, func(p *parts.PlayerPicker) bool { return p == picker })
		l.entrantRows.Remove(row)
	})
	row = container.NewBorder(nil, nil, nil, container.NewVBox(remove), picker.Box)
	l.entrants = append(l.entrants, picker)
	l.entrantRows.Add(row)
}

func (l *League) config() (config league.Config, err error) {
	const mostMilliseconds = 600_000
	c := l.forms.Control
	config = league.Config{
		Game: l.games.Value(), Seed: rand.Uint64(), Options: players.Options{Home: c.Home()}, Memory: c.Limits().Memory,
	}
	if config.Games, err = l.count.Number(words.Say("the games for each pair"), 1, league.MaxGames); err != nil {
		return config, err
	}
	milliseconds, err := l.time.Number(words.Say("the milliseconds a move"), 1, mostMilliseconds)
	if err != nil {
		return config, err
	}
	config.Time = time.Duration(milliseconds) * time.Millisecond
	for _, picker := range l.entrants {
		name, err := picker.Name()
		if err != nil {
			return config, err
		}
		config.Players = append(config.Players, name)
	}
	return config, config.Check()
}

func (l *League) onRun() {
	if l.task.Running() {
		l.task.Hurry() // its last word is all the games that were finished
		return
	}
	config, err := l.config()
	if err != nil {
		l.show(l.results.standings, err)
		return
	}
	progress := func(s league.Standings) { l.show(s, nil) }
	l.task = l.forms.Control.RunLeague(config, progress, func(final league.Standings, path string, err error) {
		l.past.list(path)
		l.show(final, err)
	})
	l.past.list("")
	l.show(league.Standings{}, nil)
}

func (l *League) show(standings league.Standings, err error) {
	if l.task.Running() {
		l.run.SetText(tr.T("Stop"))
		l.results.placeholder = tr.T("The first games are under way")
	} else {
		l.run.SetText(tr.T("Start"))
		l.results.placeholder = tr.T("Choose the players and press Start")
	}
	l.results.set(standings)
	if done := len(standings.Games); standings.Total > 0 {
		l.bar.Set(float64(done)/float64(standings.Total), tr.T("%d of %d games", done, standings.Total))
	} else {
		l.bar.Set(0, "")
	}
	parts.Enable(l.export, len(standings.Games) > 0)
	l.past.update(l.task.Running())
	err = cmp.Or(err, l.past.err)
	l.problem.Complain(err)
	parts.Show(l.problem, err != nil)
	parts.Rearrange(l.column)
}

func (l *League) onExport() {
	l.forms.SaveFile("Export the league", "league", []string{".csv"}, func(path string) error {
		var table bytes.Buffer
		if err := l.results.titled().WriteCSV(&table); err != nil {
			return err
		}
		return safefile.Write(path, table.Bytes())
	})
}
