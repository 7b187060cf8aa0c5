package appraisal

import (
	"math"

	"sakiyomi/ai"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

const (
	// fewGames say nothing.
	fewGames = 10
	// Shares of the games: most is nearly all of them.
	most, many = 0.85, 0.5
	// Scores: one side's from which a game leans and is unfair, and the stronger player's from which skill tells.
	leaning, unfair, telling = 0.55, 0.7, 0.7
	// surelyAhead is the least that an unfair score may be, within its margin.
	surelyAhead = 0.6
	// closeMargin is small enough to call a game fair, or leaning.
	closeMargin = 0.125
	// brief is the plies of a game that is over before it has begun.
	brief = 8
)

// Say gives the verdict in plain words. Its first sentence is the answer, and the others are the reasons.
func (r Report) Say(game rules.Game) words.Message {
	return words.Join(words.Sentences, r.SayAnswer(), r.SayReasons(game))
}

// SayReasons is the verdict without its first sentence.
func (r Report) SayReasons(game rules.Game) words.Message {
	return words.Join(words.Sentences, r.sayPractice(), r.sayUnaided(), r.sayTheory(game), r.sayLength(), r.saySkill())
}

// SayPlies gives the length of the games.
func (r Report) SayPlies() words.Message {
	if r.Short == r.Long {
		return words.Say("%d moves", r.Plies)
	}
	return words.Say("%d moves, and mostly %d to %d", r.Plies, r.Short, r.Long)
}

// favoured returns the side that scores more, its score, and the margin of that.
func (r Report) favoured() (side rules.Side, score, within float64) {
	if score, within = r.score(r.Games); score < 0.5 {
		return rules.Second, 1 - score, within
	}
	return rules.First, score, within
}

// SayAnswer is the verdict's first sentence.
func (r Report) SayAnswer() words.Message {
	side, score, within := r.favoured()
	player := [...]words.Message{words.Say("the first player"), words.Say("the second player")}[side]
	_, decided := r.Status().Winner()
	// A few games may go one way by chance, so they must do so by far.
	isUnfair := score >= unfair && score-within >= surelyAhead
	switch leans := isUnfair || score >= leaning && score-within > 0.5 && within <= closeMargin; {
	case r.Games < fewGames:
		return words.Say("Too few games have been played to say whether it is fair.")
	case leans && r.Draws < most && r.Status() == rules.Draw:
		return words.Say("The game is fair in theory, but easier for %s.", player)
	case isUnfair:
		return words.Say("The game is unfair: it favours %s.", player)
	case r.Draws >= most:
		return words.Say("The game is fair, but nearly always drawn.")
	case leans:
		return words.Say("The game leans towards %s.", player)
	case within > closeMargin:
		return words.Say("No side is clearly ahead, but it would take more games to call it fair.")
	case decided:
		return words.Say("The game is fair in practice, though not in theory.")
	case r.Skill.Games >= fewGames && r.Skill.Score >= telling && r.Draws < many && r.Plies > brief:
		return words.Say("The game looks fair and worth playing.")
	}
	return words.Say("The game looks fair.")
}

// percent is 0 or 100 only for none or all.
func percent(share float64) int {
	if share <= 0 || share >= 1 {
		return int(100 * share)
	}
	return min(max(int(math.Round(100*share)), 1), 99)
}

func (r Report) sayPractice() words.Message {
	switch {
	case r.Games < fewGames:
		return words.Message{}
	case r.FirstWins == 1:
		return words.Say("Between strong players, the first won every game.")
	case r.SecondWins == 1:
		return words.Say("Between strong players, the second won every game.")
	case r.Draws == 1:
		return words.Say("Between strong players, every game was drawn.")
	case r.Draws >= many:
		return words.Say("Between strong players, %d%% of games were draws; the first won %d%% and the second %d%%.",
			percent(r.Draws), percent(r.FirstWins), percent(r.SecondWins))
	}
	return words.Say("Between strong players, the first won %d%% of the games and the second %d%%.",
		percent(r.FirstWins), percent(r.SecondWins))
}

// sayUnaided is silent where the proof makes little difference.
func (r Report) sayUnaided() words.Message {
	u := r.Unaided
	if u.Games < fewGames || min(u.FirstWins, r.FirstWins)+min(u.SecondWins, r.SecondWins)+min(u.Draws, r.Draws) >= most {
		return words.Message{}
	}
	return words.Say("They knew the proof: without it, the first won %d%% and the second %d%%.",
		percent(u.FirstWins), percent(u.SecondWins))
}

func (r Report) sayTheory(game rules.Game) words.Message {
	switch sides := game.Info().Sides; r.Status() {
	case rules.FirstWins:
		wins := words.Say("With perfect play the first player (%s) wins.", words.Term(sides[rules.First]))
		return words.Join(words.Sentences, wins, r.sayRemedy())
	case rules.SecondWins:
		return words.Say("With perfect play the second player (%s) wins.", words.Term(sides[rules.Second]))
	case rules.Draw:
		return words.Say("With perfect play it is a draw.")
	}
	return words.Say("Who wins with perfect play is not proved.")
}

// sayRemedy is for a game that the first player wins.
func (r Report) sayRemedy() words.Message {
	for _, m := range r.FirstMoves {
		if m.Outcome == ai.Draw.String() {
			return words.Say("If the first move had to be %s, it would be a draw.", m.Move)
		}
	}
	return words.Message{}
}

func (r Report) sayLength() words.Message {
	switch {
	case r.Games < fewGames:
	case float64(r.Unfinished) >= 0.1*float64(r.Games):
		return words.Say("%d%% of the games had not ended after %d moves.",
			percent(float64(r.Unfinished)/float64(r.Games)), longestGame)
	case r.Plies <= brief:
		return words.Say("Games are over very soon, in about %d moves.", r.Plies)
	}
	return words.Message{}
}

func (r Report) saySkill() words.Message {
	switch s := r.Skill; {
	case s.Games < fewGames:
		return words.Message{}
	case s.Score-s.Margin > 0.5 && s.Score >= telling:
		return words.Say("Skill matters: a strong player scores %d%% against a middling one.", percent(s.Score))
	case s.Score+s.Margin < telling:
		return words.Say("Skill matters little: a strong player scores %d%% against a middling one.", percent(s.Score))
	case s.Score-s.Margin > 0.5:
		return words.Say("Skill matters somewhat: a strong player scores %d%% against a middling one.", percent(s.Score))
	}
	return words.Say("It would take more games to say whether skill matters.")
}
