package form

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
)

// People asks who is at the computer, and lets them be added, renamed and removed, each with effect at once.
func (f *Forms) People() {
	c := f.Control
	list := parts.NewPersonPicker(c, func() {})
	remove := parts.NewButton("Remove…", nil)
	update := func() {
		list.Update()
		parts.Enable(remove, len(list.List.Options) > 1)
	}
	remove.OnTapped = func() {
		name := tr.Say(c.Person().Title())
		question := tr.T("No game is deleted. Adding “%s” again brings back the ratings and the progress.", name)
		f.confirm("Remove from the list", question, "Remove", func() {
			f.Error("Remove from the list", c.RemovePerson())
			update()
		})
	}
	update()
	ask := func(title, name, verb string, save func(string) error) {
		f.Ask(title, name, verb, func(name string) error {
			err := save(name)
			update()
			return err
		})
	}
	page := container.NewVBox(
		parts.Paragraph("Everyone who shares this computer has their own ratings, progress and choices."),
		list.List,
		parts.Flow(
			parts.NewButton("Add a person…", func() { ask("The new person's name", "", "Add", c.AddPerson) }),
			parts.NewButton("Rename…", func() { ask("Your name", c.Person().Name, "Rename", c.RenamePerson) }),
			remove,
		),
	)
	_, err := c.People()
	f.show("Who is playing?", fyne.NewSize(440, 300), page, nil).complain(err)
}

// personRow returns the choice of person, which is hidden while there is only one.
func (f *Forms) personRow(changed func()) formRow {
	list := parts.NewPersonPicker(f.Control, changed).List
	r := formRow{parts.Label("Player"), list}
	r.show(len(list.Options) > 1)
	return r
}

// stakeWarning returns a sentence for a dialog that can make a game unrated. It is hidden in any other game.
func (f *Forms) stakeWarning(text string) fyne.CanvasObject {
	warning := parts.Paragraph(text)
	warning.Importance = widget.WarningImportance
	parts.Show(warning, f.Control.AtStake())
	return warning
}
