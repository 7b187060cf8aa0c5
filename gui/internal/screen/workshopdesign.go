package screen

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sakiyomi/gui/internal/command"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
)

// An optionEditor is the controls for the designs of one family.
type optionEditor interface {
	box() fyne.CanvasObject
	// show sets the controls, if the design is of its family, and reports whether it is.
	show(control.Design) bool
}

// designPage has the options beside the trial game.
type designPage struct {
	box *fyne.Container

	forms    *form.Forms
	workshop *control.Workshop
	trial    *trialBoard
	family   *parts.Switch
	games    *parts.GamePicker
	editors  []optionEditor
	fixed    fyne.CanvasObject
	rules    *parts.Prose

	name         *parts.Entry
	keep, forget *parts.Button
	problem      *parts.Prose
	// needGame are the buttons that work only while the design makes one.
	needGame []*parts.Button
	// shown is what the side column was last set for.
	shown designState
}

// trialShare is less than [boardShare], since the options matter as much as the board.
const trialShare = 0.56

type designState struct {
	design  control.Design
	name    string
	letters bool
}

func newDesignPage(forms *form.Forms, commands *command.Table, report func()) *designPage {
	w := forms.Control.Workshop()
	p := &designPage{
		forms: forms, workshop: w, trial: newTrialBoard(forms.Control, commands),
		editors: []optionEditor{newRowOptions(w), newPieceOptions(forms.Control)},
		fixed: parts.Card(parts.Paragraph("This game's rules are fixed. Moving pieces, above, " +
			"makes a copy that you can change, in which even perpetual check is a draw.")),
		rules: parts.Paragraph(""), name: parts.NewEntry(""), problem: newComplaint(),
	}
	p.family = parts.NewSwitch([2]string{"In a row", "Moving pieces"}, func(i int) { w.SetFamily(control.Family(i)) })
	p.games = parts.NewGamePicker(forms.Control.Home(), w.Load)
	p.games.More = w.Reports.Games
	p.name.PlaceHolder, p.name.OnSubmitted = tr.T("A name for your list"), func(string) { p.onKeep() }
	p.keep = parts.NewButton("Keep", p.onKeep)
	p.forget = parts.NewButton("Forget", func() { complain(p.problem, w.Forget()) })
	judge, play := parts.NewButton("Is it fair?", report).Primary(), parts.NewButton("Play it…", p.onPlay)
	p.needGame = []*parts.Button{judge, play, p.keep}

	naming := container.NewBorder(nil, nil, nil, container.NewHBox(p.forget, p.keep), p.name)
	game := container.NewVBox(
		p.family.Box, p.games.List, container.NewGridWithColumns(2, play, judge), naming, p.problem)
	side := parts.Column(nil, parts.Card(game), p.fixed)
	for _, editor := range p.editors {
		side.Add(editor.box())
	}
	side.Add(parts.Card(p.rules))
	p.box = parts.Split(p.trial.box, side, trialShare)
	return p
}

func (p *designPage) update() {
	w := p.workshop
	p.trial.update()
	game := w.Game()
	now := designState{w.Design(), w.NameOf(game), p.forms.Control.Settings().Letters}
	if now == p.shown {
		return
	}
	if now.name != "" || p.shown.name != "" { // a name that is being typed outlasts a change of options
		p.name.SetText(now.name)
	}
	p.shown = now
	p.games.Set(game)
	p.family.Set(int(now.design.Family()))
	for _, editor := range p.editors {
		parts.Show(editor.box(), editor.show(now.design))
	}
	parts.Show(p.fixed, now.design.Family() == control.NoFamily)
	for _, button := range p.needGame {
		parts.Enable(button, game != nil)
	}
	parts.Show(p.forget, now.name != "")
	complain(p.problem, w.NamesErr())
	if game != nil {
		say(p.rules, tr.Sentences(rules.Describe(game).Rules...))
	} else {
		say(p.rules, tr.Say(w.Trial.Status()))
	}
	parts.Reshare(p.box, shareFor(game, trialShare))
	p.box.Refresh()
}

func (p *designPage) onKeep() {
	if p.workshop.Game() != nil {
		complain(p.problem, p.workshop.Keep(p.name.Text))
	}
}

// onPlay first keeps a name that has been typed, which would otherwise be lost.
func (p *designPage) onPlay() {
	var err error
	if cmp.Or(p.name.Text, p.shown.name) != p.shown.name {
		err = p.workshop.Keep(p.name.Text)
	}
	if complain(p.problem, err); err == nil {
		p.forms.NewGameOf(p.workshop.Game())
	}
}
