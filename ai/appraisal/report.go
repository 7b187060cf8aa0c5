package appraisal

import (
	"math"
	"slices"

	"sakiyomi/ai"
	"sakiyomi/rules"
)

// Report is what is known of a game. It is plain data, which can be stored as JSON and is the same in every language.
type Report struct {
	Game string `json:"game"`
	// Outcome is first_wins, second_wins or draw under perfect play, if that is proved, and otherwise unknown.
	Outcome string `json:"outcome"`
	// Shares are those of the games between equal strong players, and Margins theirs at 95% confidence.
	Shares
	Margins Shares `json:"margins"`
	// Games counts those games, of which Different were unlike any before, and Unfinished were called drawn.
	Games      int `json:"games"`
	Different  int `json:"different_games"`
	Unfinished int `json:"unfinished_games"`
	// Plies is their median length. A tenth are no longer than Short, and a tenth no shorter than Long.
	Plies int `json:"plies"`
	Short int `json:"short_plies"`
	Long  int `json:"long_plies"`
	// MoveMS is the milliseconds that those players have for a move.
	MoveMS int `json:"move_ms"`
	// Unaided is set if those players kept to a proof.
	Unaided Unaided `json:"unaided,omitzero"`
	// FirstMoves is best first.
	FirstMoves []FirstMove `json:"first_moves"`
	Skill      Skill       `json:"skill"`
	// Verdict is [Report.Say] in English.
	Verdict string `json:"verdict"`
	Seed    uint64 `json:"seed"`
	// Fraction is the share of its time that the report has had. It is 1 for one that was not cut short.
	Fraction float64 `json:"fraction"`
}

// Shares are parts of 1.
type Shares struct {
	FirstWins  float64 `json:"first_wins"`
	SecondWins float64 `json:"second_wins"`
	Draws      float64 `json:"draws"`
}

// Unaided is how the same players do without the proof.
type Unaided struct {
	Shares
	Games int `json:"games"`
}

// FirstMove is the worth of one to the first player, with the fields of an [ai.Value].
type FirstMove struct {
	Move string `json:"move"`
	// Outcome is win, draw or loss if that is proved, and otherwise unknown.
	Outcome string  `json:"outcome"`
	Plies   int     `json:"plies,omitempty"`
	AtMost  bool    `json:"at_most,omitempty"`
	Score   float64 `json:"score"`
}

// Skill is how the top level of the ladder does against a middling one, each taking both sides in turn.
type Skill struct {
	Stronger string `json:"stronger"`
	Weaker   string `json:"weaker"`
	Games    int    `json:"games"`
	// Score is the stronger's share of the points, and Margin that of the score at 95% confidence.
	Score  float64 `json:"score"`
	Margin float64 `json:"margin"`
}

// Status returns the outcome, which is Ongoing unless it is proved.
func (r Report) Status() rules.Status {
	for _, status := range []rules.Status{rules.FirstWins, rules.SecondWins, rules.Draw} {
		if r.Outcome == status.String() {
			return status
		}
	}
	return rules.Ongoing
}

// Evaluations returns the first moves as moves of the game, without any that it lacks.
func (r Report) Evaluations(game rules.Game) (moves []ai.Evaluation) {
	start, verdicts := game.Start(), []ai.Verdict{ai.Unknown, ai.Loss, ai.Draw, ai.Win}
	for _, m := range r.FirstMoves {
		i := slices.IndexFunc(verdicts, func(v ai.Verdict) bool { return v.String() == m.Outcome })
		if move, err := start.ParseMove(m.Move); err == nil && i >= 0 {
			value := ai.Value{Verdict: verdicts[i], Plies: m.Plies, AtMost: m.AtMost, Score: m.Score}
			moves = append(moves, ai.Evaluation{Move: move, Value: value, Line: []rules.Move{move}})
		}
	}
	return moves
}

// margin returns that of a mean of so many results from 0 to 1, given the mean of their squares. It counts two more
// at each end (Agresti and Coull, "Approximate is better than 'exact'…", 1998), so that it is never 0.
func margin(mean, meanSquare float64, games int) float64 {
	n := float64(games + 4)
	mean, meanSquare = (mean*float64(games)+2)/n, (meanSquare*float64(games)+2)/n
	return 1.96 * math.Sqrt(max(meanSquare-mean*mean, 0)/n)
}
