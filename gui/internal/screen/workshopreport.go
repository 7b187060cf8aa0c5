package screen

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sakiyomi/ai"
	"sakiyomi/ai/players"
	"sakiyomi/gui/internal/board"
	"sakiyomi/gui/internal/chart"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/kept"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// reportCard shows the report on one game.
type reportCard struct {
	body  *fyne.Container
	games *parts.GamePicker

	control     *control.Controller
	game        rules.Game
	name        string
	run, remove *parts.Button
	bar         *parts.Progress
	verdict     *fyne.Container
	answer      *parts.Prose
	key         *parts.Prose
	figures     *fyne.Container
	equal       *parts.Prose
	shares      *chart.Shares
	length      *parts.Prose
	unequal     *parts.Prose
	skill       *chart.Shares
	firstMoves  *fyne.Container
	model       board.Model
	reasons     *parts.Prose
}

func newReportCard(forms *form.Forms, onPick func(rules.Game)) *reportCard {
	reports := forms.Control.Workshop().Reports
	c := &reportCard{
		control: forms.Control, games: parts.NewGamePicker(forms.Control.Home(), onPick), bar: parts.NewProgress(),
		answer: parts.Paragraph(""), equal: parts.Caption(""), shares: chart.NewShares(3), length: parts.Paragraph(""),
		unequal: parts.Caption(""), skill: chart.NewShares(1), reasons: parts.Paragraph(""),
	}
	c.games.More = reports.Games
	c.games.Set(nil)
	c.answer.TextStyle.Bold = true
	c.run = parts.NewButton("Start", func() {
		if reports.Runs(c.game) {
			reports.Stop()
		} else {
			reports.Start(c.game)
		}
	}).Primary()
	c.remove = parts.NewIconButton(theme.DeleteIcon(), func() {
		game := c.game
		forms.DeleteKept("Delete the report?", func() { reports.Delete(game) })
	})
	tight := func(p *parts.Prose) fyne.CanvasObject { return parts.Pad(p, 0, -6) }
	c.figures = container.NewVBox(tight(c.equal), c.shares.Surface, tight(c.length), tight(c.unequal), c.skill.Surface)
	picture := paint.NewSurface(fyne.NewSize(240, 270), func(p *paint.Painter) {
		if c.model.Scene.Cols > 0 {
			board.Draw(p, c.model)
		}
	})
	c.key = parts.Caption("")
	c.firstMoves = container.NewVBox(
		tight(parts.Caption("What each first move is worth to the first player")), picture, tight(c.key))
	c.verdict = container.NewStack(container.NewVBox(tight(c.answer), tight(c.reasons)))
	controls := container.NewBorder(nil, nil, parts.AtLeast(90, 0, c.run), c.remove, c.bar.Surface)
	c.body = container.NewVBox(c.games.List, controls, c.verdict, c.figures, c.firstMoves)
	return c
}

// update shows a game, or none. Solved holds first moves that are proved apart from the report.
func (c *reportCard) update(game rules.Game, solved []ai.Evaluation) {
	if name := c.control.Workshop().NameOf(game); game != c.game || name != c.name {
		c.game, c.name = game, name
		c.games.Set(game)
	}
	reports := c.control.Workshop().Reports
	report, known := reports.On(game)
	running := reports.Runs(game)
	c.showControls(report, known, running)
	parts.Show(c.figures, known)
	if parts.Show(c.firstMoves, game != nil); game == nil {
		say(c.answer, "")
		say(c.reasons, "")
		return
	}
	moves := report.Evaluations(game)
	if len(solved) >= len(moves) || !slices.ContainsFunc(moves, isProved) && len(solved) > 0 {
		moves = solved
	}
	start := game.Start()
	c.model = board.Model{
		Scene: start.Scene(), Values: board.ValuesOf(start, moves),
		Style: board.Style{Letters: c.control.Settings().Letters},
	}
	c.model.Shaded = c.model.Scene.Look != rules.Tiles && max(c.model.Scene.Cols, c.model.Scene.Rows) > mostLabelled
	c.showKey(start, moves)
	if !known {
		say(c.answer, tr.T("This game has no report yet."))
		say(c.reasons, tr.T("A report says who wins, how games between strong players go, and whether skill matters."))
		return
	}
	say(c.answer, tr.Say(report.SayAnswer()))
	say(c.reasons, tr.Say(report.SayReasons(game)))
	c.showFigures(report)
}

// mostLabelled is the side of the largest board whose picture has room for a value on each cell.
const mostLabelled = 8

// showKey names the moves whose values the picture cannot show: it has only shades, or arrows for the best three.
func (c *reportCard) showKey(start rules.State, moves []ai.Evaluation) {
	const few, many = 3, 30
	list := func(most int) words.Message {
		var values []words.Message
		for _, e := range moves[:min(most, len(moves))] {
			value := cmp.Or(tr.Text(e.Value.Word()), e.Value.Figure())
			values = append(values, words.Verbatim(start.FormatMove(e.Move)+"\u00a0"+value))
		}
		return words.Join(words.Commas, values...)
	}
	var key string
	switch {
	case len(moves) > 0 && c.model.Shaded:
		key = tr.T("A larger mark is a better move, and a round one is proved. The best: %s", list(few))
	case len(moves) > few && c.model.Values[0].From.Area != rules.Nowhere:
		key = tr.Say(list(many))
	}
	say(c.key, key)
}

func isProved(e ai.Evaluation) bool { return e.Value.Verdict != ai.Unknown }

func (c *reportCard) showControls(r kept.Report, known, running bool) {
	parts.Enable(c.run, c.game != nil)
	parts.Enable(c.remove, known && !running)
	label, caption, made := "Again", "", r.Made.Local().Format(dateAndTime)
	switch {
	case running:
		label, caption = "Stop", tr.T("%d games so far", r.Games+r.Skill.Games)
	case !known:
		label = "Start"
	case r.Fraction < 1:
		caption = tr.T("%s, cut short", made)
	default:
		caption = made
	}
	relabel(c.run, label)
	c.bar.Set(r.Fraction, caption)
}

func (c *reportCard) showFigures(r kept.Report) {
	var shares, skill []chart.Share
	length := " " // which keeps its room
	if r.Games > 0 {
		shares = []chart.Share{
			{Label: tr.T("First player wins"), Share: r.FirstWins, Margin: r.Margins.FirstWins, Score: 1},
			{Label: tr.T("Draws"), Share: r.Draws, Margin: r.Margins.Draws, Score: 0.5},
			{Label: tr.T("Second player wins"), Share: r.SecondWins, Margin: r.Margins.SecondWins},
		}
		length = tr.T("Length: %s", r.SayPlies())
	}
	say(c.equal, tr.T("Between equal strong players: %d games at %d ms a move", r.Games, r.MoveMS))
	c.shares.Set(shares...)
	say(c.length, length)
	unequal := " "
	if s := r.Skill; s.Games > 0 {
		unequal = tr.T("%s against %s: %d games", players.SayTitle(s.Stronger), players.SayTitle(s.Weaker), s.Games)
		skill = []chart.Share{{Label: tr.T("The stronger scores"), Share: s.Score, Margin: s.Margin, Score: 1}}
	}
	say(c.unequal, unequal)
	c.skill.Set(skill...)
}
