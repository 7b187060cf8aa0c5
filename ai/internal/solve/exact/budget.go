package exact

import (
	"fmt"
	"math"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/solve/endgame"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// solveMemory keeps the whole app under 2 GB while it solves a game.
const solveMemory = 1536 << 20

// instantCensus is a game that is listed within about a tenth of a second.
const instantCensus = 1e6

// The room that a builder needs. An entry is a key, a value and a degree.
const entryBytes, edgeBytes, slotBytes = 8 + 2 + 2, 4, 4

// A Budget says how large a table may be.
type Budget struct {
	// Census is the largest [rules.Enumerable.Census] worth a try.
	Census float64
	Memory int
	// Dense allows the table of a whole game by its index, which may take minutes and cannot be resumed.
	Dense bool
}

var (
	// Unasked is for tables that a player builds on its own: some seconds' work.
	Unasked = Budget{Census: 5e7, Memory: 256 << 20}
	// Asked is for a person who wants a game solved.
	Asked = Budget{Census: math.MaxFloat64, Memory: solveMemory, Dense: true}
)

// Instant reports whether the table for s takes no time to speak of.
func Instant(s rules.State) bool {
	listable, ok := s.(State)
	return ok && listable.Census() <= instantCensus
}

// Listable reports whether any position of the game may have a table.
func Listable(game rules.Game) bool {
	start, ok := game.Start().(State)
	return ok && !math.IsInf(start.Census(), 1)
}

// indexSize is infinite for a game that has no index.
func indexSize(game rules.Game) float64 {
	if indexer, ok := game.(rules.Indexer); ok && Listable(game) {
		return indexer.IndexSize()
	}
	return math.Inf(1)
}

// forecast is infinite for a listing that is not worth a try.
func (b Budget) forecast(s rules.State) forecast {
	if listable, ok := s.(State); ok && listable.Census() <= b.Census {
		return forecastOf(listable)
	}
	return forecast{math.Inf(1), math.Inf(1)}
}

// leastBytes is the size of the smaller table for s, to tell a person. It is infinite if there is no telling.
func (b Budget) leastBytes(s rules.State) float64 {
	bytes := b.forecast(s).bytes
	// Without keys, the ways to fill the board still tell. About a twentieth of them arise.
	if sized, ok := s.(endgame.State); ok && math.IsInf(bytes, 1) {
		bytes = sized.Remaining() / 20 * entryBytes
	}
	if indexer, ok := s.Game().(rules.Indexer); ok && b.Dense && indexer.IndexSize() > float64(b.Memory) {
		return min(bytes, indexer.IndexSize())
	}
	return bytes
}

// errSize says that a table of so many bytes does not fit.
func errSize(bytes float64, memory int) error {
	if math.IsInf(bytes, 1) {
		return words.Errorf("%w: its positions would not fit in the %d MB allowed", ai.ErrTooLarge, memory>>20)
	}
	size, unit := bytes/(1<<20), "MB"
	for _, larger := range []string{"GB", "TB", "PB"} {
		if size >= 10_000 {
			size, unit = size/1024, larger
		}
	}
	amount := fmt.Sprintf("%.0f %s", math.Ceil(size), unit)
	if size >= 10_000 {
		amount = fmt.Sprintf("10^%.0f %s", math.Log10(size), unit)
	}
	return words.Errorf("%w: its table would take about %s, and %d MB are allowed", ai.ErrTooLarge, amount, memory>>20)
}

// A forecast is the size that a table is likely to reach at least.
type forecast struct{ entries, bytes float64 }

func forecastOf(root State) forecast {
	// Of what the census counts, 70% to 95% arises where positions recur. Elsewhere
	// the sides must have equally many stones and games end early, so 5% to 30% does.
	share := 0.05
	if root.Game().Repetition().Limit > 0 {
		share = 0.7
	}
	// A few moves into the game show how much symmetry saves, and how many moves a position has.
	const samplePlies, slotsPerEntry = 6, 3
	s, symmetries := root.Clone().(State), 1
	moves := s.AppendMoves(nil)
	for ply := 0; ply < samplePlies && len(moves) > 0; ply++ {
		s.Play(moves[(ply+1)%len(moves)])
		_, images := s.Canonical()
		symmetries = max(symmetries, images)
		if s.Outcome().Over() {
			break
		}
		moves = s.AppendMoves(moves[:0])
	}
	entries := share * root.Census() / float64(symmetries)
	return forecast{entries, entries * float64(entryBytes+slotsPerEntry*slotBytes+len(moves)*edgeBytes)}
}
