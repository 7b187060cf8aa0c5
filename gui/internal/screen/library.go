package screen

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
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
	listing    control.Task
	// restores bring back the deleted games, the latest last.
	restores []func() error

	search *parts.Entry
	// game holds a title, or "" for every game.
	game   *parts.Choice[string]
	result *parts.Choice[standing]
	list   *parts.List
	count  *widget.Label
	score  *parts.Prose
	undo   *parts.Button
}

// NewLibrary returns the view, which is empty until [Library.Enter].
func NewLibrary(forms *form.Forms) *Library {
	l := &Library{forms: forms}
	l.Build()
	return l
}

// Build makes the widgets, in the current language.
func (l *Library) Build() {
	forms := l.forms
	l.search, l.count, l.score = parts.NewEntry(""), widget.NewLabel(""), parts.Paragraph("")
	l.search.PlaceHolder, l.search.OnChanged = tr.T("Search titles, players, events and dates"), func(string) { l.filter() }
	l.game = parts.NewChoice("", l.search.OnChanged, parts.Opt("Every game", ""))
	l.result = parts.NewChoice(anyResult, func(standing) { l.filter() },
		parts.Opt("Any result", anyResult), parts.Opt("You won", won), parts.Opt("You lost", lost), parts.Opt("Drawn", drawn),
		parts.Opt("Unfinished", unfinished), parts.Opt("Reviewed", reviewed), parts.Opt("Damaged files", damaged),
	)
	l.list = parts.NewList(
		func() int { return len(l.shown) },
		func() *shelfRow { return newShelfRow(l) },
		func(i int, row *shelfRow) { row.set(l.shown[i]) },
		func(i int) { forms.Error("Cannot open the game", forms.Control.Open(l.shown[i].Path)) },
	)
	l.list.Keys[fyne.KeyDelete] = func(i int) { l.delete(l.shown[i]) }
	l.list.Keys[fyne.KeyF2] = func(i int) { l.rename(l.shown[i]) }
	l.undo = parts.NewButton("Undo delete", l.Undo).Primary()
	parts.Show(l.undo, len(l.restores) > 0)
	side := parts.Card(container.NewVBox(
		parts.Heading("Filter"), l.game, l.result,
		parts.Heading("Your results against each level"), l.score,
		parts.NewButton("Import a folder…", l.Import),
	))
	games := parts.Card(l.list)
	footer := container.NewBorder(nil, nil, l.count, l.undo)
	l.Content = parts.Split(container.NewBorder(l.search, footer, nil, nil, games), side, 0.7)
}

// Enter reads the list afresh, in the background.
func (l *Library) Enter() {
	l.listing.Stop()
	games, titles := l.forms.Control.Library(), titlesIn(l.forms.Control.Home())
	l.listing = l.forms.Control.Go(func(ctx context.Context, post func(func())) {
		show := func(entries []library.Entry) {
			all := shelve(entries, titles)
			post(func() { l.set(all) })
		}
		entries, err := games.List(ctx, show)
		show(entries)
		post(func() { l.forms.Error("Cannot read the library", err) })
	})
}

// Focus gives the keys to the list.
func (l *Library) Focus() { l.forms.Window.Canvas().Focus(l.list) }

func (l *Library) set(all []shelved) {
	l.all = all
	titles := map[string]bool{}
	for _, s := range all {
		titles[s.gameTitle] = true
	}
	delete(titles, "") // of damaged files
	options := []parts.Option[string]{parts.Opt("Every game", "")}
	for _, title := range slices.Sorted(maps.Keys(titles)) {
		options = append(options, parts.Option[string]{Label: title, Value: title})
	}
	l.game.SetOptions(l.game.Value(), options...)
	l.filter()
}

func (l *Library) filter() {
	words, title, result := strings.Fields(fold(l.search.Text)), l.game.Value(), l.result.Value()
	ofGame := slices.DeleteFunc(slices.Clone(l.all), func(s shelved) bool { return title != "" && s.gameTitle != title })
	l.score.SetText(scoreByLevel(ofGame))
	l.shown = slices.DeleteFunc(ofGame, func(s shelved) bool { return !s.matches(words, result) })
	l.count.SetText(tr.T("%d of %d games", len(l.shown), len(l.all)))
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
