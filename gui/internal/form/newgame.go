package form

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/gui/internal/board"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/rules"
)

const evenGame = "Even game"

// newGame is the New game dialog. Its rows go by colour, since who starts is a choice of its own.
type newGame struct {
	*Forms
	games   *parts.GamePicker
	picture *parts.Thumbnail
	rules   *widget.Label
	yours   *widget.RadioGroup
	starter *widget.RadioGroup
	// handicap takes the place of starter in a game whose sides are not alike.
	handicap   *parts.Select
	startLabel *widget.Label
	colours    [2]*widget.Label
	players    [2]*parts.PlayerPicker
	clock      *clockPicker
}

// NewGame asks how to begin a game, starting from the way that the current one began.
func (f *Forms) NewGame() {
	last := f.Control.Setup()
	d := &newGame{Forms: f, picture: parts.NewThumbnail(132), rules: parts.Paragraph(""), startLabel: widget.NewLabel("")}
	d.games = parts.NewGamePicker(f.Control.Home(), d.onGame)
	d.handicap = parts.NewSelect(nil, "", nil)
	d.yours = &widget.RadioGroup{Horizontal: true, OnChanged: d.onYours}
	d.starter = &widget.RadioGroup{Horizontal: true, Required: true}
	d.clock = f.newClockPicker(last.Clock)
	if last.Swapped {
		slices.Reverse(last.Engines[:])
	}
	for colour, name := range last.Engines {
		d.colours[colour], d.players[colour] = widget.NewLabel(""), parts.NewPlayerPicker(f.Control.Home(), name, true)
		d.players[colour].OnChanged = d.showYours
	}
	d.choose(last.Start.Game())
	if last.Swapped {
		d.starter.SetSelected(d.starter.Options[rules.Second])
	}

	custom := parts.NewButton("Custom game…", func() { f.Workshop(d.games.Game(), d.choose) })
	f.show("New game", fyne.NewSize(620, 640), container.NewVBox(
		container.NewBorder(nil, nil, nil, custom, d.games.Select),
		container.NewBorder(nil, nil, container.NewCenter(d.picture.Surface), nil, d.rules),
		rows(
			widget.NewLabel("You play"), d.yours,
			d.startLabel, container.NewStack(d.starter, d.handicap),
			d.colours[0], d.players[0].Box,
			d.colours[1], d.players[1].Box,
			widget.NewLabel("Clock"), d.clock.box,
		),
	), &action{"Start", d.start})
}

func (d *newGame) choose(game rules.Game) {
	d.games.Set(game)
	d.onGame(game)
}

func (d *newGame) onGame(game rules.Game) {
	info, sample := game.Info(), parts.SampleOf(game)
	d.picture.Set(sample, board.Style{Letters: d.Control.Settings().Letters})
	d.rules.SetText(strings.Join(info.Rules, " "))
	for colour, name := range info.Sides {
		d.colours[colour].SetText(name)
	}
	starter := max(0, slices.Index(d.starter.Options, d.starter.Selected))
	d.starter.Options, d.starter.Selected = info.Sides[:], info.Sides[starter]
	d.starter.Refresh()
	d.yours.Options = info.Sides[:]
	d.showYours()

	d.handicap.Options = []string{evenGame}
	for _, setup := range info.Setups {
		d.handicap.Options = append(d.handicap.Options, setup.Name)
	}
	d.handicap.SetSelected(evenGame)
	fixedSides := sample.Look == rules.Tiles
	parts.Show(d.handicap, fixedSides)
	parts.Show(d.starter, !fixedSides)
	d.startLabel.SetText(map[bool]string{false: "Starts", true: "Handicap"}[fixedSides])
}

// showYours marks the colour of the only person, if there is just one.
func (d *newGame) showYours() {
	d.yours.Selected = ""
	for colour, picker := range d.players {
		if picker.IsPerson() && !d.players[1-colour].IsPerson() {
			d.yours.Selected = d.yours.Options[colour]
		}
	}
	d.yours.Refresh()
}

// onYours seats the user at a colour, and the computer at the other.
func (d *newGame) onYours(name string) {
	if colour := slices.Index(d.yours.Options, name); colour >= 0 {
		mine, theirs := d.players[colour], d.players[1-colour]
		if theirs.IsPerson() {
			opponent, _ := mine.Name() // a bad setting falls back to the default opponent
			theirs.Set(cmp.Or(opponent, control.DefaultOpponent))
		}
		mine.Set("")
	}
	d.showYours()
}

func (d *newGame) start() (err error) {
	game := d.games.Game()
	setup := control.Setup{Start: game.Start(), Swapped: d.starter.Visible() && d.starter.Selected == d.starter.Options[rules.Second]}
	if i := d.handicap.SelectedIndex(); i > 0 {
		if setup.Start, err = game.ParsePosition(game.Info().Setups[i-1].Position); err != nil {
			return err
		}
	}
	for colour, picker := range d.players {
		if setup.Engines[colour], err = picker.Name(); err != nil {
			return err
		}
	}
	if setup.Swapped {
		slices.Reverse(setup.Engines[:])
	}
	if setup.Clock, err = d.clock.control(); err != nil {
		return err
	}
	return d.Control.NewGame(setup, false)
}
