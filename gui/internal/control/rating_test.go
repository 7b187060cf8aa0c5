package control_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sakiyomi/ai/ladder"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/rating"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/history"
	"sakiyomi/history/format"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

// rated begins a rated game of Connect Four and plays a move each. In these tests every level fills column 1.
func rated(t *testing.T, home string) *rig {
	r := newRig(t, home)
	r.until("the ratings", r.Counted)
	setup := r.SetupFor(rulestest.Game(t, "connect4"))
	setup.Experience = rating.Casual
	r.must(r.Choose(setup))
	r.play("4")
	return r
}

// play makes the user's moves, and waits for each reply.
func (r *rig) play(moves string) {
	r.t.Helper()
	for _, m := range strings.Fields(moves) {
		r.enter(m)
		r.until("the reply", func() bool { return r.Options() != nil || r.Record().Outcome().Over() })
	}
}

func (r *rig) rating() rating.Rating { return r.Rating(r.Record().Game()) }

func (r *rig) opponent() string { return r.Record().Stake.Opponent }

// recounted returns the rating that another launch works out from the files.
func (r *rig) recounted() rating.Rating {
	again := newRig(r.t, r.Home())
	again.until("the ratings", again.Counted)
	return again.Rating(r.Record().Game())
}

func TestTheEvenMatchFollowsResultsThatOnlyTheGamesHold(t *testing.T) {
	r := rated(t, t.TempDir())
	r.want("the first opponent", r.opponent(), "level5")
	before := r.rating()
	r.play("4 4 4")
	advice, won := r.Advice(), r.rating()
	r.want("the title", advice.Title.String(), "You won")
	r.want("a gain", won.Points() > before.Points(), true)
	r.untilAdvised("Red wins")
	r.untilAdvised(control.SayRating(won).String() + " (+")

	r.Do(control.Rematch)
	r.want("the opponent of a rematch", r.opponent(), "level5")
	r.play("4 4 4 4")
	even := r.EvenLevel(r.Setup(), rules.Second)
	r.accept("Next: " + strings.Replace(even.Name, "level", "level ", 1))
	r.want("the next opponent", r.opponent(), even.Name)
	r.want("its being higher", even.Number > 5, true)
	r.play("4")
	r.Do(control.Resign)
	r.untilAdvised("(−")

	r.must(os.Remove(filepath.Join(r.Home(), "people.json")))
	r.must(os.RemoveAll(filepath.Join(r.Home(), "index")))
	r.want("the rating from the games alone", r.recounted().Points(), r.rating().Points())
	r.want("its games", r.rating().Games, 3)
}

func TestHelpIsAskedAboutOnceAndUnratesTheGame(t *testing.T) {
	turnOn := func(field func(*settings.Settings) *bool) func(*rig) {
		return func(r *rig) { r.Configure(func(s *settings.Settings) { *field(s) = true }) }
	}
	for _, help := range []struct {
		why history.Unrated
		use func(*rig)
	}{
		{history.TookBack, func(r *rig) { r.Do(control.Undo) }},
		{history.TookBack, func(r *rig) { r.Do(control.ToStart); r.MoveText("5") }},
		{history.TookBack, func(r *rig) { r.Do(control.Back); r.Do(control.PlayFromHere) }},
		{history.HadHint, func(r *rig) { r.Do(control.Hint) }},
		{history.SawValues, func(r *rig) { r.Do(control.Analyse) }},
		{history.SawValues, func(r *rig) { r.Do(control.Explain) }},
		{history.SawValues, func(r *rig) { r.LeaveBoard(); r.Do(control.Analyse) }},
		{history.SawValues, turnOn(func(s *settings.Settings) *bool { return &s.ValuesInPlay })},
		{history.SawThreats, turnOn(func(s *settings.Settings) *bool { return &s.ThreatsInPlay })},
		{history.WasCoached, turnOn(func(s *settings.Settings) *bool { return &s.Coaching })},
	} {
		r := rated(t, t.TempDir())
		help.use(r)
		r.untilAdvised("will not count")
		r.want("the question leading", r.Advice().Leads, true)
		r.want("its being said twice", strings.Contains(r.notice(), "will not count"), false)
		helped := r.Analysis().Shown || r.Activity() != control.Playing || r.Record().TotalMoves() > 2
		r.want("help being given", helped, false)
		r.accept("Keep it rated")
		r.want("being rated", r.AtStake() && !r.HasAids(), true)

		r.Do(control.ToEnd)
		help.use(r)
		r.accept("Go on unrated")
		r.want("the saved reason", r.saved().Stake.Unrated, help.why)
		r.Do(control.Hint)
		r.want("being asked again", strings.Contains(r.notice(), "will not count"), false)
		r.Do(control.Resign)
		r.want("the rated games", r.rating().Games, 0)
	}
}

func TestAskingTwiceOrNeverToBeAskedIsAYes(t *testing.T) {
	r := rated(t, t.TempDir())
	r.Do(control.Undo)
	r.Do(control.Undo)
	r.want("the ply", r.plies(), 0)

	r = rated(t, t.TempDir())
	r.Do(control.Undo)
	r.accept("Go on, and never ask")
	r.must(r.Choose(r.Setup()))
	r.play("4")
	r.Do(control.Undo)
	r.want("the standing", r.Standing().String(), "Not rated: a move was taken back")
}

func TestAGameThatBeginsWithTheCoachSaysSoAndAsksNothing(t *testing.T) {
	r := newRig(t, t.TempDir())
	r.Configure(func(s *settings.Settings) { s.Coaching = true })
	r.want("the standing", r.Standing().String(), "Not rated: the coach is on")
	r.play("4")
	r.want("the standing", r.Standing().String(), "Not rated: the coach was on")
}

func TestNothingDoneToAFinishedGameChangesTheRating(t *testing.T) {
	r := rated(t, t.TempDir())
	r.Do(control.Resign)
	lost := r.rating()
	r.Do(control.Analyse)
	details := r.Details()
	details.Result = rules.Outcome{Status: rules.FirstWins, Reason: rules.Resignation}
	r.must(r.SetDetails(details))
	r.Delete(r.Record().Root().Last())
	r.Do(control.Play)
	r.play("4 4 4")
	r.want("the result on the board", r.Record().Result().Status, rules.FirstWins)
	r.want("the rating", r.recounted().Points(), lost.Points())
	r.want("the rated games", r.recounted().Games, 1)
}

func TestEditsCopiesAndImportsAreNotRated(t *testing.T) {
	won := rated(t, t.TempDir())
	won.play("4 4 4")
	text, err := format.Write(won.Record(), format.Native)
	won.must(err)
	for name, do := range map[string]func(r *rig){
		"an unfinished game": func(r *rig) { r.must(r.Choose(r.Setup())) },
		"a game without a move": func(r *rig) {
			r.must(r.Choose(r.Setup()))
			r.Do(control.Resign)
		},
		"a pasted game":    func(r *rig) { r.must(r.paste(string(text))) },
		"an imported game": func(r *rig) { r.must(r.open(won.Path())) },
		"a result that was set": func(r *rig) {
			details := r.Details()
			details.Result = rules.Outcome{Status: rules.FirstWins, Reason: rules.Resignation}
			r.must(r.SetDetails(details))
		},
		"another opponent": func(r *rig) {
			r.must(r.SetPlayer(rules.Second, "level9"))
			r.play("4 4 4")
		},
		"an edited start": func(r *rig) {
			r.must(r.NewGame(r.SetupFrom(r.Record().Position().State()), false))
			r.play("4 4 4")
		},
	} {
		r := rated(t, t.TempDir())
		do(r)
		r.want("the rated games after "+name, r.recounted().Games, 0)
	}
}

func TestOpeningAnUnfinishedRatedGameKeepsItRated(t *testing.T) {
	r := rated(t, t.TempDir())
	path := r.Path()
	r.must(r.NewGame(r.Setup(), true))
	r.must(r.open(path))
	r.play("4 4 4")
	r.want("the rated games", r.rating().Games, 1)
}

func TestEachPersonHasTheirOwnRatingAndKeepsItUnderANewName(t *testing.T) {
	r := rated(t, t.TempDir())
	r.play("4 4 4")
	first := r.rating().Points()
	r.must(r.RenamePerson("Ann"))
	r.want("Ann's rating", r.rating().Points(), first)
	r.want("a second Ann being refused", r.AddPerson(" ＡＮＮ ") != nil, true)
	r.must(r.AddPerson("Ben"))
	r.want("Ben's games", r.rating().Games, 0)
	r.must(r.Choose(r.SetupFor(r.Record().Game())))
	r.play("4")
	r.Do(control.Resign)
	r.want("the name on the game", r.saved().Players[rules.First].Name, "Ben")
	r.want("Ben's score", r.recounted().Score, 0.0)
	r.ChoosePerson("ann")
	r.want("Ann's rating", r.recounted().Points(), first)
}

func TestAPersonWhoIsRemovedLosesNothing(t *testing.T) {
	r := rated(t, t.TempDir())
	r.play("4 4 4")
	first := r.rating().Points()
	r.want("the only one being refused", r.RemovePerson() != nil, true)
	r.must(r.AddPerson("Ben"))
	r.ChoosePerson("")
	r.must(r.RemovePerson())
	r.recounted()
	people, err := r.People()
	r.must(err)
	r.want("the people left", len(people), 1)
	r.want("the one at the computer", r.Person().Name, "Ben")
	r.want("no name being refused", r.AddPerson(" ") != nil, true)
	r.must(r.AddPerson("you"))
	r.want("the rating of the one who came back", r.recounted().Points(), first)
}

func TestAHandicapCountsAtItsWorth(t *testing.T) {
	r, game := newRig(t, t.TempDir()), rulestest.Game(t, "shogi")
	setup := r.SetupFor(game)
	even := r.EvenLevel(setup, rules.Second).Number
	for _, handicap := range game.Info().Setups {
		if handicap.Name == "Six pieces" {
			setup.Start, _ = game.ParsePosition(handicap.Position)
		}
	}
	if _, measured := ladder.Handicap(game, setup.Start); !measured {
		t.Skip("the ladder has no worth for this handicap")
	}
	r.want("a stronger giver", r.EvenLevel(setup, rules.Second).Number > even, true)
	r.want("a weaker receiver", r.EvenLevel(setup, rules.First).Number < even, true)
	r.must(r.Choose(setup))
	r.want("the remembered handicap", r.SetupFor(game).Start.String(), setup.Start.String())
	r.untilAsked()
	r.play("7g7f")
	before := r.rating().Points()
	r.Do(control.Resign)
	r.want("the loss counting", r.rating().Games == 1 && r.rating().Points() < before, true)
}
