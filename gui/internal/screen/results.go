package screen

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sakiyomi/ai/league"
	"sakiyomi/ai/players"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/look"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules/words"
)

const (
	tableRowHeight  = 52
	tableLeastWidth = 92
)

// results shows a league's cross table, its results by who moved first, and its games.
type results struct {
	box *fyne.Container

	forms     *form.Forms
	standings league.Standings
	titles    []string
	// placeholder is what the table says before any game has ended.
	placeholder string
	cross       *paint.Surface
	scroll      *container.Scroll
	course      *leagueCourse
	games       *parts.List
}

func (r *results) build() {
	r.cross = paint.NewSurface(fyne.Size{}, r.drawTable)
	r.course = newLeagueCourse()
	r.scroll = container.NewScroll(parts.Column(nil, r.cross, r.course.card))
	r.games = parts.NewList(
		func() int { return len(r.standings.Games) },
		func() *parts.Prose { return parts.Paragraph("") },
		r.showGame, r.open,
	)
	heading := parts.Heading("Games: click one to open it on the board")
	list := parts.Card(container.NewBorder(heading, nil, nil, nil, r.games))
	r.box = container.New(tablesOverList{}, r.scroll, list)
}

func (r *results) set(standings league.Standings) {
	r.standings, r.titles = standings, titlesOf(standings.Players, r.forms.Control.Players)
	count := float32(max(2, len(standings.Players)))
	r.cross.Least = fyne.NewSize((count+1)*tableLeastWidth, parts.TitleHeight+(count+0.5)*tableRowHeight+parts.Gap)
	r.course.set(standings, r.titles)
	parts.Rearrange(r.box)
	r.scroll.Refresh()
	r.games.Refresh()
}

// titlesOf returns what to call the players of a league. Those of one title get numbers.
func titlesOf(names []string, roster *control.Roster) (titles []string) {
	total, seen := map[string]int{}, map[string]int{}
	for _, name := range names {
		titles = append(titles, tr.Say(roster.Title(name)))
		total[titles[len(titles)-1]]++
	}
	for i, title := range titles {
		if total[title] > 1 {
			seen[title]++
			titles[i] = fmt.Sprintf("%s #%d", title, seen[title])
		}
	}
	return titles
}

// titled returns the standings with outside engines under their titles, and not their paths.
func (r *results) titled() league.Standings {
	standings := r.standings
	standings.Players = slices.Clone(standings.Players)
	for i, name := range standings.Players {
		if players.IsOutside(name) {
			standings.Players[i] = r.titles[i]
		}
	}
	return standings
}

// showGame fills a row, which is as tall as its text needs, so that the cause of a forfeit is whole.
func (r *results) showGame(i int, row *parts.Prose) {
	game := r.standings.Games[i]
	names := [2]string{r.titles[game.Players[0]], r.titles[game.Players[1]]}
	text := fmt.Sprintf("%d.  %s – %s  ·  %s", game.Number, names[0], names[1], resultText(game.Outcome, names))
	if game.Cause != nil {
		text += "\n" + tr.Say(words.Of(game.Cause))
	}
	row.SetText(text)
	if row.Size().Width > 0 {
		r.games.SetItemHeight(i, row.MinSize().Height)
	}
}

func (r *results) open(i int) {
	r.forms.Error("Cannot open the game", r.forms.Control.OpenLeagueGame(r.standings.Games[i]))
}

func (r *results) drawTable(p *paint.Painter) {
	parts.DrawCard(p, "Won – lost – drawn, and Elo lead ± margin")
	count := len(r.standings.Players)
	text := paint.Font{Size: 14, Bold: true, Colour: p.Colours.Text, Align: fyne.TextAlignCenter}
	muted := paint.Font{Size: 12, Colour: p.Colours.Muted, Align: fyne.TextAlignCenter}
	if count == 0 {
		p.Text(r.placeholder, p.Bounds(), muted)
	}
	width := (p.Size.Width - 2*parts.CardPadding) / float32(count+1)
	cell := func(row, col int) paint.Box {
		x, y := parts.CardPadding+float32(col+1)*width, parts.TitleHeight+(float32(row)+0.5)*tableRowHeight
		return paint.Box{X: x, Y: y, W: width, H: tableRowHeight}.Inset(2)
	}
	for a := range count {
		heading := cell(-1, a)
		heading.Y, heading.H = heading.Y+heading.H/2, heading.H/2
		name := text.Shrunk(r.titles[a], heading.W, 10)
		p.Text(r.titles[a], heading, name)
		name.Align = fyne.TextAlignLeading
		p.Text(r.titles[a], cell(a, -1), name)
		for b := range count {
			if a == b {
				continue
			}
			pair, box := r.standings.Between(a, b), cell(a, b)
			lead, tint := float32(pair.Score())-0.5, p.Colours.Accent
			if lead < 0 {
				lead, tint = -lead, p.Colours.Loss
			}
			level := look.Mix(p.Colours.Panel, p.Colours.Raised, 0.6)
			p.Rect(box, paint.Shape{Fill: look.Mix(level, tint, 0.4*lead), Radius: 6})
			score := fmt.Sprintf("%d – %d – %d", pair.Wins, pair.Losses, pair.Draws)
			p.Text(score, paint.Box{X: box.X, Y: box.Y + 4, W: box.W, H: 22}, text)
			small := paint.Font{Size: 12, Colour: p.Colours.Text, Align: fyne.TextAlignCenter}
			p.Text(pair.EloText(), paint.Box{X: box.X, Y: box.Y + 25, W: box.W, H: 18}, small)
		}
	}
}

// tablesOverList gives the scrolling tables the height that they need, as far as that leaves the list a few rows.
type tablesOverList struct{}

const leastListHeight = 110

func (tablesOverList) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(objects[1].MinSize().Width, 2*leastListHeight+parts.Gap)
}

func (tablesOverList) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	tables, list := objects[0].(*container.Scroll), objects[1]
	height := min(tables.Content.MinSize().Height, size.Height-parts.Gap-max(leastListHeight, size.Height/4))
	tables.Resize(fyne.NewSize(size.Width, height))
	list.Move(fyne.NewPos(0, height+parts.Gap))
	list.Resize(fyne.NewSize(size.Width, size.Height-height-parts.Gap))
}
