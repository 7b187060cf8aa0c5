package screen

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"sakiyomi/ai/ladder"
	"sakiyomi/gui/internal/chart"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/progress"
	"sakiyomi/gui/internal/rating"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules/words"
)

// pointOf returns all of a game's point but its heights. Its text ends with a figure.
func (v *Progress) pointOf(g *progress.Game, figure string) chart.Point {
	opponent, when := v.control.Players.Title(g.Opponent), g.Ended.Local().Format("2006-01-02 15:04")
	outcome := map[float64]string{0: "Lost", 0.5: "Drawn", 1: "Won"}[g.Score()]
	return chart.Point{
		Score: g.Score(), When: g.Ended, Text: joined(" · ", when, tr.Say(opponent), tr.Text(outcome), figure),
		Open: func() { v.forms.OpenRecord(g.Path) },
	}
}

func (v *Progress) ratingCard(r progress.Report) fyne.CanvasObject {
	if len(r.Steps) == 0 {
		return card("Rating", sentence(tr.T("Your rating, and how it changes from game to game. "+
			"It counts the games that you finish against a level without undo, hints, values or the coach.")))
	}
	steps, now := r.Steps[max(0, len(r.Steps)-v.latest.Value()):], r.Now("")
	series := chart.Series{Games: len(steps), At: func(i int) chart.Point {
		step := steps[i]
		change := control.SayChange(step.Before, step.After)
		point := v.pointOf(step.Game, control.SayPoints(step.After.Points())+" ("+change+")")
		point.Line, point.Mark, point.Doubt = step.After.Strength, step.After.Strength, step.After.Deviation
		return point
	}}
	series.Guides = levelGuides(r.Levels)
	even := rating.Nearest(r.Levels, now.Strength).Number
	return card("Rating",
		figure(tr.Say(control.SayRating(now))),
		sentence(tr.T("Your even match is level %d. Rated games: %d of %d.", even, now.Games, r.Finished)),
		chart.NewLine(series).Panel,
		caption(tr.T("The band is the doubt. The scale is that of this app's levels, and is no official rank.")),
	)
}

// levelGuides returns a guide at each level, and some at round numbers beyond both ends of the ladder.
func levelGuides(levels []ladder.Level) (guides []chart.Guide) {
	const step, beyond = 200, 1000
	add := func(height float64, label string) {
		points := control.SayPoints(int(math.Round(height)))
		guides = append(guides, chart.Guide{Height: height, Left: points, Right: label})
	}
	for height := 0.0; height < levels[0].Rating-step/2; height += step {
		add(height, "")
	}
	for _, level := range levels {
		add(level.Rating, tr.T("Level %d", level.Number))
	}
	top := levels[len(levels)-1].Rating
	for height := step * math.Ceil(top/step+0.5); height < top+beyond; height += step {
		add(height, "")
	}
	return guides
}

// meanAccuracy is that of the last of some games.
func meanAccuracy(games []*progress.Game) float64 {
	games = games[max(0, len(games)-progress.RecentGames):]
	total := 0
	for _, g := range games {
		total += g.Accuracy
	}
	return float64(total) / float64(len(games))
}

func (v *Progress) accuracyCard(r progress.Report) fyne.CanvasObject {
	if len(r.Graded) == 0 {
		return card("Accuracy", sentence(tr.Sentences(
			words.Say("How near your moves come to the best, from 0 to 100, in each game."), v.sayReviews(r),
		)))
	}
	first := max(0, len(r.Graded)-v.latest.Value())
	series := chart.Series{Games: len(r.Graded) - first, At: func(i int) chart.Point {
		g := r.Graded[first+i]
		point := v.pointOf(g, tr.T("accuracy %d", g.Accuracy))
		point.Line, point.Mark = meanAccuracy(r.Graded[:first+i+1]), float64(g.Accuracy)
		return point
	}}
	for height := 0; height <= 100; height += 10 {
		series.Guides = append(series.Guides, chart.Guide{Height: float64(height), Left: strconv.Itoa(height)})
	}
	summary := tr.T("The mean of your last %d reviewed games.", min(len(r.Graded), progress.RecentGames))
	if len(r.Graded) == 1 {
		summary = tr.T("That of your only reviewed game.")
	}
	return card("Accuracy",
		figure(strconv.Itoa(int(math.Round(meanAccuracy(r.Graded))))), sentence(summary), chart.NewLine(series).Panel,
		caption(tr.Sentences(
			words.Say("The line is the running mean. Stronger opponents make it harder to be accurate."),
			when(r.Unjudged > 0, v.sayReviews(r)),
		)),
	)
}

func when(wanted bool, text words.Message) words.Message {
	if !wanted {
		return words.Message{}
	}
	return text
}

// sayReviews says where reviews come from, and how many are on their way.
func (v *Progress) sayReviews(r progress.Report) words.Message {
	switch {
	case v.control.Settings().NoQuietReview:
		return words.Say("Only the games that you review yourself count here, as Settings has it.")
	case r.Unjudged > 0:
		return words.Say("Games still being reviewed: %d.", r.Unjudged)
	}
	return words.Say("Finished games are reviewed in the background, while no engine is thinking.")
}

func (v *Progress) resultsCard(r progress.Report) fyne.CanvasObject {
	const title = "Results against each level"
	if len(r.Results) == 0 {
		return card(title, sentence(tr.T("The rated games that you win, draw and lose.")))
	}
	var rows []chart.Tally
	for _, results := range r.Results {
		handicap := words.Term(results.Handicap)
		if results.Gave {
			handicap = words.Say("%s given", handicap)
		}
		label := tr.Say(words.Join(words.Commas, v.control.Players.Title(results.Opponent), handicap))
		rows = append(rows, chart.Tally{Label: label, Games: [3]int{results.Won, results.Drawn, results.Lost}})
	}
	return card(title, chart.NewTallies(rows))
}
