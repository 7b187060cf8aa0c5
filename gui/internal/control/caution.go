package control

import (
	"sakiyomi/gui/internal/settings"
	"sakiyomi/history"
	"sakiyomi/rules/words"
)

// A caution asks before something makes a rated game unrated. A game has at most one that is accepted.
// The zero value asks nothing.
type caution struct {
	cause history.Unrated
	// proceed does what the user asked for. It is nil for a setting that gives help, and the game then waits.
	proceed func()
	// at is the node that proceed is about, or nil if it suits any.
	at *history.Node
}

func (k caution) halts() bool { return k.cause != "" && k.proceed == nil }

var cautionWords = map[history.Unrated]string{
	history.TookBack:   "If you take a move back, it will not count towards your rating.",
	history.HadHint:    "If you take a hint, it will not count towards your rating.",
	history.SawValues:  "If you analyse it or see values, it will not count towards your rating.",
	history.SawThreats: "With threats drawn, it will not count towards your rating.",
	history.WasCoached: "With the coach on, it will not count towards your rating.",
}

// costOf returns why a command would make the game unrated, or "".
func (p *playing) costOf(command Command) history.Unrated {
	switch command {
	case Hint, SolveMyself:
		return history.HadHint
	case Undo:
		return history.TookBack
	case PlayFromHere:
		if !p.board.atEnd() {
			return history.TookBack
		}
	case Analyse, Review, Explain, WhyNot, FindMate, CheckProblem, NextMistake, Retry:
		if p.board.begun() {
			return history.SawValues
		}
	}
	return ""
}

// atCost does what would make the game unrated. In a rated game it first asks, and being asked twice is a yes.
func (p *playing) atCost(k caution) {
	switch g := p.board; {
	case k.cause == "":
	case g.atStake() && !p.c.settings.NeverCaution && p.caution.cause != k.cause && !p.aidedFromTheStart():
		if !p.caution.halts() {
			p.caution = k
		}
		p.c.config.Changed(NewPosition)
		return
	default:
		halted := p.caution.halts()
		p.caution = caution{}
		if p.c.unrate(g, k.cause); halted {
			p.restart()
		}
		p.c.config.Changed(NewPosition)
	}
	if k.proceed != nil {
		k.proceed()
	}
}

// aidedFromTheStart reports whether the game is about to begin with help, and so has been shown as unrated all along.
func (p *playing) aidedFromTheStart() bool { return !p.board.begun() && p.c.HasAids() }

// checkAids drops a caution that is out of date, and raises one if help has been turned on in a rated game.
func (p *playing) checkAids() {
	g, aid := p.board, aidOf(p.c.settings)
	if k := p.caution; k.halts() || !g.atStake() || k.at != nil && k.at != g.Cursor() {
		p.caution = caution{}
	}
	switch {
	case aid == "" || !g.begun():
	case g.atStake() && !p.c.settings.NeverCaution:
		p.caution = caution{cause: aid}
	default:
		p.c.unrate(g, aid)
	}
}

func (p *playing) keepRated() {
	halted := p.caution.halts()
	if p.caution = (caution{}); halted {
		p.c.DropAids()
	} else {
		p.c.config.Changed(NewPosition)
	}
}

func (p *playing) goOnUnrated() { p.atCost(p.caution) }

func (p *playing) adviceOfCaution() Advice {
	never := func() {
		p.goOnUnrated()
		p.c.Configure(func(s *settings.Settings) { s.NeverCaution = true })
	}
	return Advice{
		Title: words.Say("This game is rated"), Text: words.Term(cautionWords[p.caution.cause]), Leads: true,
		Offers: []Offer{
			{"Go on unrated", p.goOnUnrated}, {"Keep it rated", p.keepRated}, {"Go on, and never ask", never},
		},
	}
}
