package screen

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/history/format"
	"sakiyomi/history/library"
)

// Library lists the saved games.
type Library struct {
	// Content is the whole view.
	Content fyne.CanvasObject

	forms *form.Forms
	// all is every game, and shown those that pass the search and the filters.
	all, shown []shelved
	stop       func()
	// restores bring back the deleted games, the latest last.
	restores []func() error

	search       *parts.Entry
	game, result *parts.Select
	list         *widget.List
	count, score *widget.Label
	undo         *parts.Button
}

// NewLibrary returns the view, which is empty until [Library.Enter].
func NewLibrary(forms *form.Forms) *Library {
	l := &Library{forms: forms, search: parts.NewEntry(""), count: widget.NewLabel(""), score: parts.Paragraph(""), stop: func() {}}
	l.search.PlaceHolder, l.search.OnChanged = "Search titles, players, events and dates", func(string) { l.filter() }
	l.game = parts.NewSelect(nil, everyGame, l.search.OnChanged)
	l.result = parts.NewSelect(resultFilters, anyResult, l.search.OnChanged)
	l.list = widget.NewList(
		func() int { return len(l.shown) },
		func() fyne.CanvasObject { return newShelfRow(l) },
		func(i int, row fyne.CanvasObject) { row.(*shelfRow).set(l.shown[i]) },
	)
	l.list.OnSelected = func(i int) {
		l.list.UnselectAll()
		forms.Error("Cannot open the game", forms.Control.Open(l.shown[i].Path))
	}
	l.undo = parts.NewButton("Undo delete", l.Undo).Primary()
	l.undo.Hide()
	side := parts.Card(container.NewVBox(
		parts.Heading("Show"), l.game, l.result,
		parts.Heading("Your results against each level"), l.score,
		parts.NewButton("Import a folder…", l.Import),
	))
	games := parts.Card(l.list)
	l.Content = parts.Split(parts.Column(games, container.NewBorder(nil, nil, nil, container.NewHBox(l.count, l.undo), l.search), games), side)
	return l
}

// Enter reads the list afresh, in the background.
func (l *Library) Enter() {
	l.stop()
	games, titles := l.forms.Control.Library(), titlesIn(l.forms.Control.Home())
	l.stop = l.forms.Control.Go(func(ctx context.Context, post func(func())) {
		show := func(entries []library.Entry) {
			all := shelve(entries, titles)
			post(func() { l.set(all) })
		}
		entries, err := games.List(ctx, show)
		show(entries)
		post(func() { l.forms.Error("Cannot read the library", err) })
	})
}

func (l *Library) set(all []shelved) {
	l.all, l.game.Options = all, []string{everyGame}
	for _, s := range all {
		if s.gameTitle != "" && !slices.Contains(l.game.Options, s.gameTitle) {
			l.game.Options = append(l.game.Options, s.gameTitle)
		}
	}
	slices.Sort(l.game.Options[1:])
	l.filter()
}

func (l *Library) filter() {
	words := strings.Fields(fold(l.search.Text))
	ofGame := slices.DeleteFunc(slices.Clone(l.all), func(s shelved) bool { return l.game.Selected != everyGame && s.gameTitle != l.game.Selected })
	l.score.SetText(scoreByLevel(ofGame))
	l.shown = slices.DeleteFunc(ofGame, func(s shelved) bool { return !s.matches(words, l.result.Selected) })
	l.count.SetText(parts.Numbers.Sprintf("%d of %d games", len(l.shown), len(l.all)))
	l.list.Refresh()
}

// Import asks for a folder of records and adds them.
func (l *Library) Import() {
	l.forms.OpenFolder(func(folder string) { l.forms.Import(folder, l.Enter) })
}

func (l *Library) rename(s shelved) {
	l.forms.Ask("Rename", s.Title, "Rename", func(title string) error {
		defer l.Enter()
		return l.forms.Control.Rename(s.Path, strings.TrimSpace(title))
	})
}

func (l *Library) export(s shelved) {
	name := strings.TrimSuffix(filepath.Base(s.Path), format.Native)
	l.forms.SaveFile("Export", name, format.ExtensionsFor(s.game), func(path string) error {
		r, err := format.ReadFile(s.Path)
		if err != nil {
			return err
		}
		return format.WriteFile(path, r)
	})
}

func (l *Library) delete(s shelved) {
	restore, err := l.forms.Control.Discard(s.Path)
	if l.forms.Error("Cannot delete the game", err); err == nil {
		l.restores = append(l.restores, restore)
		l.undo.Show()
	}
	l.Enter()
}

// Undo brings back the game last deleted.
func (l *Library) Undo() {
	if last := len(l.restores) - 1; last >= 0 {
		l.forms.Error("Cannot bring the game back", l.restores[last]())
		l.restores = l.restores[:last]
		parts.Show(l.undo, last > 0)
		l.Enter()
	}
}
