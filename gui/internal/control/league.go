package control

import (
	"context"
	"time"

	"golang.org/x/time/rate"

	"sakiyomi/ai/league"
	"sakiyomi/gui/internal/kept"
	"sakiyomi/rules/words"
)

// RunLeague plays a league and keeps it, also if it is hurried or the window closes.
// Done gets the standings with the path of their file.
func (c *Controller) RunLeague(
	config league.Config, progress func(league.Standings), done func(league.Standings, string, error),
) Task {
	var final league.Standings
	recorder := kept.NewRecorder(c.Home(), config)
	return c.Tasks.Go(func(ctx context.Context, post func(func())) (err error) {
		post, againstCrashes := Throttle(post), rate.Sometimes{Interval: time.Minute}
		final, err = league.Run(ctx, config, func(s league.Standings) {
			recorder.Add(s.Games[len(s.Games)-1])
			againstCrashes.Do(func() { _ = recorder.Save() }) // the last save says what is wrong
			post(func() { progress(s) })
		})
		if err := recorder.Save(); err != nil {
			return words.Errorf("the league was not saved: %w", err)
		}
		return err
	}, func(err error) { done(final, recorder.Path, err) })
}

// OpenLeagueGame shows one for analysis. It is copied to the library once, however often it is opened.
func (c *Controller) OpenLeagueGame(game league.Game) error {
	file, err := c.Library().Copy(game.Record)
	if err == nil {
		c.begin(file, true)
	}
	return err
}

// ReadLeague reads a kept league in the background.
func (c *Controller) ReadLeague(l kept.League, done func(league.Standings, error)) Task {
	var standings league.Standings
	return c.Tasks.Go(func(context.Context, func(func())) (err error) {
		standings, err = l.Standings()
		return err
	}, func(err error) { done(standings, err) })
}
