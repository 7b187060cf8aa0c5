package parts

import (
	"slices"

	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
	"sakiyomi/rules/catalog"
)

// GamePicker chooses among the built-in games and the user's variants.
type GamePicker struct {
	*Choice[rules.Game]
	// More, if set, returns further games to list.
	More func() []rules.Game
	home string
}

// NewGamePicker returns a picker that calls onPick when the user chooses. It is empty until [GamePicker.Set].
func NewGamePicker(home string, onPick func(rules.Game)) *GamePicker {
	p := &GamePicker{Choice: NewChoice(nil, onPick), home: home}
	p.List.OnOpening = func() { p.Set(p.Value()) } // another window may have added a variant
	return p
}

// Title returns what the chosen game is called.
func (p *GamePicker) Title() string { return p.List.Selected }

// Set lists the games afresh and shows one as chosen, adding it if it is not among them. Nil chooses none.
func (p *GamePicker) Set(chosen rules.Game) {
	var options []Option[rules.Game]
	add := func(game rules.Game, title string) {
		if chosen != nil && game.Name() == chosen.Name() {
			game = chosen
		}
		if !slices.ContainsFunc(options, func(o Option[rules.Game]) bool { return o.Value.Name() == game.Name() }) {
			options = append(options, Option[rules.Game]{title, game})
		}
	}
	for _, game := range catalog.Games() {
		add(game, tr.Say(rules.Describe(game).Title))
	}
	variants, _ := settings.Variants(p.home) // the workshop reports a damaged file
	for _, v := range variants {
		if game, err := catalog.Find(v.Game); err == nil {
			add(game, v.Title)
		}
	}
	if p.More != nil {
		for _, game := range p.More() {
			add(game, tr.Say(rules.Describe(game).Title))
		}
	}
	if chosen != nil {
		add(chosen, tr.Say(rules.Describe(chosen).Title))
	}
	if p.SetOptions(chosen, options...); chosen == nil {
		p.ChooseNone()
	}
}
