package fact

import (
	"strings"

	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// Theme is a kind of mistake as a player would name it, and so an idea to practise. Its text is stored.
type Theme string

// Unnamed is the theme of a mistake that no fact explains.
const Unnamed Theme = "unnamed"

// A theme is an idea after one of these, which say whether the player could have used it or the opponent did.
const missed, allowed = "missed_", "allowed_"

// kin gives the kinds that a player would not tell apart one name.
var kin = map[Kind]Kind{
	LosingTurn: WinningTurn, ThreatAndTurn: TurnAttack, LosingPop: WinningPop, OpenFour: OpenThree,
	DoubleThree: FourThree, PoisonedBlock: ForcedWin, LastSafeMove: ForcedWin,
	FreePiece: Hanging, Recapture: Hanging, MateAllowed: Mate, MateMissed: Mate,
	MateThreat: MatingAttack, Brinkmate: MatingAttack, KingHunt: MatingAttack, Skewer: Pin,
	Breakthrough: FarRank, WinningAttack: ForcedWin,
}

// ThemeOf returns the theme of a side's mistake, from the facts that it overlooked.
func ThemeOf(overlooked []Fact, mover rules.Side) Theme {
	if len(overlooked) == 0 {
		return Unnamed
	}
	f := overlooked[0]
	idea := Kind(strings.TrimPrefix(strings.TrimPrefix(string(f.Kind), missed), allowed))
	if same, ok := kin[idea]; ok {
		idea = same
	}
	theme := Theme(allowed + idea)
	switch {
	case f.Kind == MissedBlock:
		theme = Theme("unblocked_" + f.Detail)
	case f.Side == mover:
		theme = Theme(missed + idea)
	}
	if _, known := themeWords[theme]; !known {
		return Unnamed
	}
	return theme
}

// Mirror returns the same idea from the other side: passing up a fork for allowing one. It may be no theme at all.
func (t Theme) Mirror() Theme {
	if idea, ok := strings.CutPrefix(string(t), missed); ok {
		return Theme(allowed + idea)
	}
	return Theme(missed + strings.TrimPrefix(string(t), allowed))
}

// Say tells the player what they did: "You missed a diagonal threat".
func (t Theme) Say() words.Message { return words.Term(themeWords[t]) }

var themeWords = map[Theme]string{
	Unnamed: "You made a mistake with no simple name",

	"unblocked_horizontal":    "You missed a horizontal threat",
	"unblocked_vertical":      "You missed a vertical threat",
	"unblocked_diagonal":      "You missed a diagonal threat",
	"missed_win":              "You passed up an immediate win",
	"allowed_win":             "You allowed an immediate win",
	"allowed_opened_cell":     "You opened the cell that your opponent needed",
	"allowed_spoiled_threat":  "You spoiled a threat of your own",
	"allowed_own_line":        "You completed a line that loses",
	"missed_double_threat":    "You passed up a double threat",
	"allowed_double_threat":   "You allowed a double threat",
	"missed_stacked_threats":  "You passed up two stacked threats",
	"allowed_stacked_threats": "You allowed two stacked threats",
	"missed_forcing_run":      "You passed up a winning run of threats",
	"allowed_forcing_run":     "You allowed a winning run of threats",
	"missed_zugzwang":         "You passed up a win by waiting",
	"allowed_zugzwang":        "You allowed a win by waiting",
	"missed_winning_turn":     "You passed up a winning turn of gravity",
	"allowed_winning_turn":    "You overlooked a turn of gravity",
	"missed_turn_attack":      "You passed up an attack that turns gravity",
	"allowed_turn_attack":     "You allowed an attack that turns gravity",
	"missed_vanishing_block":  "You passed up a win on a mark about to vanish",
	"allowed_vanishing_block": "You relied on a mark about to vanish",
	"missed_winning_pop":      "You passed up a winning pop",
	"allowed_winning_pop":     "You overlooked a pop",
	"missed_open_three":       "You passed up an open four",
	"allowed_open_three":      "You allowed an open four",
	"missed_four_three":       "You passed up a four-three or a double three",
	"allowed_four_three":      "You allowed a four-three or a double three",
	"missed_forced_win":       "You passed up a forced win",
	"allowed_forced_win":      "You allowed a forced win",

	"missed_hanging":            "You passed up a free piece",
	"allowed_hanging":           "You left a piece to be taken",
	"missed_losing_exchange":    "You passed up a winning exchange",
	"allowed_losing_exchange":   "You lost material in an exchange",
	"missed_combination":        "You passed up a combination",
	"allowed_combination":       "You allowed a combination",
	"missed_fork":               "You passed up a fork",
	"allowed_fork":              "You allowed a fork",
	"missed_pin":                "You passed up a pin or a skewer",
	"allowed_pin":               "You allowed a pin or a skewer",
	"missed_discovered_attack":  "You passed up a discovered attack",
	"allowed_discovered_attack": "You allowed a discovered attack",
	"missed_trapped":            "You passed up trapping a piece",
	"allowed_trapped":           "You let a piece be trapped",
	"missed_promotion":          "You passed up a safe promotion",
	"allowed_promotion":         "You allowed a safe promotion",
	"missed_mate":               "You passed up a mate",
	"allowed_mate":              "You allowed a mate",
	"missed_mating_attack":      "You passed up an attack on the king",
	"allowed_mating_attack":     "You allowed an attack on your king",

	"missed_lion_capture":  "You passed up taking the lion",
	"allowed_lion_capture": "You left your lion to be taken",
	"missed_lion_hunt":     "You passed up trapping the lion",
	"allowed_lion_hunt":    "You let your lion be trapped",
	"missed_far_rank":      "You passed up a win on the far rank",
	"allowed_far_rank":     "You allowed a win on the far rank",
	"missed_blockade":      "You passed up a blockade",
	"allowed_blockade":     "You allowed a blockade",
}
