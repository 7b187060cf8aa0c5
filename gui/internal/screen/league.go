package screen

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/ai/league"
	"sakiyomi/ai/players"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/history/safefile"
	"sakiyomi/rules"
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
	bar         *widget.ProgressBar
	problem     *widget.Label
	results     *results
	column      *fyne.Container
	// stop is set while the league runs.
	stop func()
}

// NewLeague returns the view, set to the game on the board.
func NewLeague(forms *form.Forms) *League {
	l := &League{
		forms: forms, entrantRows: container.NewVBox(), count: parts.NewEntry("20"), time: parts.NewEntry("100"),
		bar: widget.NewProgressBar(), problem: parts.Paragraph(""), results: newResults(forms),
	}
	l.games = parts.NewGamePicker(forms.Control.Home(), func(rules.Game) {})
	l.games.Set(forms.Control.Record().Game())
	for _, name := range []string{"weak", "normal", "strong"} {
		l.addEntrant(name)
	}
	l.run = parts.NewButton("Start", l.onRun).Primary()
	l.export = parts.NewButton("Export CSV…", l.onExport)
	l.bar.TextFormatter = func() string {
		return fmt.Sprintf("%d of %d games", len(l.results.standings.Games), l.results.standings.Total)
	}
	field := func(label string, input fyne.CanvasObject) fyne.CanvasObject {
		return container.NewBorder(nil, nil, widget.NewLabel(label), parts.AtLeast(80, 0, input))
	}
	setup := parts.Card(container.NewVBox(
		parts.Heading("Game"), l.games.Select,
		field("Games for each pair", l.count), field("Milliseconds a move, at most", l.time),
		parts.Heading("Players"), l.entrantRows,
		parts.NewButton("Add a player", func() { l.addEntrant("best") }),
	))
	controls := container.NewVBox(container.NewBorder(nil, nil, parts.AtLeast(90, 0, l.run), l.export, l.bar), l.problem)
	l.column = parts.Column(l.results.list, controls, l.results.table, l.results.list)
	l.Content = parts.Split(l.column, setup)
	l.show(league.Standings{}, nil)
	return l
}

// Enter refreshes the lists of games and players, which the user may have added to.
func (l *League) Enter() {
	l.games.Set(l.games.Game())
	entrants := l.entrants
	l.entrants = nil
	l.entrantRows.RemoveAll()
	for _, picker := range entrants {
		name, _ := picker.Name() // a bad setting falls back to the first player
		l.addEntrant(name)
	}
}

func (l *League) addEntrant(name string) {
	picker := parts.NewPlayerPicker(l.forms.Control.Home(), name, false)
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
	config = league.Config{Game: l.games.Game(), Seed: rand.Uint64(), Options: players.Options{Home: l.forms.Control.Home()}}
	if config.Games, err = l.count.Number("the games for each pair", 1, league.MaxGames); err != nil {
		return config, err
	}
	milliseconds, err := l.time.Number("the milliseconds a move", 1, mostMilliseconds)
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
	if l.stop != nil {
		l.stop()
		return
	}
	config, err := l.config()
	if err != nil {
		l.show(l.results.standings, err)
		return
	}
	// Stop ends the games but not the task, whose last word is all the games that were finished.
	playing, stop := context.WithCancel(context.Background())
	l.stop = stop
	l.forms.Control.Go(func(ctx context.Context, post func(func())) {
		defer context.AfterFunc(ctx, stop)()
		progress := control.Throttle(post)
		standings, err := league.Run(playing, config, func(s league.Standings) { progress(func() { l.show(s, nil) }) })
		post(func() {
			l.stop = nil
			l.show(standings, err)
		})
	})
	l.results.clear()
	l.show(league.Standings{}, nil)
}

func (l *League) show(standings league.Standings, err error) {
	l.results.set(standings)
	l.run.SetText(map[bool]string{false: "Start", true: "Stop"}[l.stop != nil])
	l.bar.SetValue(float64(len(standings.Games)) / float64(max(1, standings.Total)))
	parts.Enable(l.export, len(standings.Games) > 0)
	parts.Complain(l.problem, err)
	parts.Show(l.problem, err != nil)
	parts.Rearrange(l.column)
}

func (l *League) onExport() {
	l.forms.SaveFile("Export the league", "league", []string{".csv"}, func(path string) error {
		var table bytes.Buffer
		if err := l.results.standings.WriteCSV(&table); err != nil {
			return err
		}
		return safefile.Write(path, table.Bytes())
	})
}
