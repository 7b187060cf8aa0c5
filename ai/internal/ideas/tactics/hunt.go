package tactics

import "sakiyomi/history/fact"

// huntChecks is how many checks in a row make a hunt.
const huntChecks = 3

// hunts reports whether the side that starts the line gives nothing but checks at first.
func (l line) hunts() bool {
	for ply := 1; ply < 2*huntChecks; ply += 2 {
		if ply > len(l.moves) || !l.positions[ply].InCheck() {
			return false
		}
	}
	return true
}

func (l line) hunt() tactic {
	return tactic{kind: fact.KingHunt, pos: l.positions[0], move: l.moves[0]}
}

// kingHunts returns the run of checks that the move allows and the one that it misses, unless the other line has it too.
// Where the game is lost, the best line's checks may only put the end off.
func (m mistake) kingHunts(lost bool) (facts []fact.Fact) {
	if m.refutation().hunts() && !m.best.from(1).hunts() {
		facts = append(facts, m.refutation().hunt().fact(fact.Allowed))
	}
	if !lost && m.best.hunts() && !m.played.positions[1].InCheck() {
		facts = append(facts, m.best.hunt().fact(fact.Missed))
	}
	return facts
}
