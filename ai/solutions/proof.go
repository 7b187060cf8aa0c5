package solutions

import (
	"encoding/json"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/solve/exact"
	"sakiyomi/ai/internal/solve/weak"
	"sakiyomi/history"
	"sakiyomi/history/safefile"
	"sakiyomi/rules"
)

const (
	proofVersion = 1
	// maxProofSize is in bytes, and far more than the first moves of the largest board need.
	maxProofSize = 4 << 20
)

// A proofFile keeps what a search proved of a game that has no table. docs/solving.md describes it.
type proofFile struct {
	Version  int         `json:"version"`
	Game     string      `json:"game"`
	Moves    []firstMove `json:"moves"`
	Checksum uint32      `json:"checksum"`
}

type firstMove struct {
	Move    string   `json:"move"`
	Outcome string   `json:"outcome"`
	Plies   int      `json:"plies,omitempty"`
	AtMost  bool     `json:"at_most,omitempty"`
	Score   float64  `json:"score"`
	Line    []string `json:"line,omitempty"`
}

// proofPath is beside the place for the game's table.
func proofPath(home string, game rules.Game) string {
	table := exact.Path(home, game)
	return strings.TrimSuffix(table, filepath.Ext(table)) + ".json"
}

// checksum keeps a changed digit from passing as proved.
func (f proofFile) checksum() uint32 {
	sum := crc32.NewIEEE()
	_ = json.NewEncoder(sum).Encode(f.Moves) // what cannot be encoded cannot be saved or read either
	return sum.Sum32()
}

func saveProof(home string, game rules.Game, moves []ai.Evaluation) error {
	file, start := proofFile{Version: proofVersion, Game: game.Name()}, history.NewPosition(game.Start())
	for _, e := range moves {
		file.Moves = append(file.Moves, firstMove{
			Move: start.State().FormatMove(e.Move), Outcome: e.Value.Verdict.String(),
			Plies: e.Value.Plies, AtMost: e.Value.AtMost, Score: e.Value.Score, Line: start.Format(e.Line),
		})
	}
	file.Checksum = file.checksum()
	path := proofPath(home, game)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return safefile.Fill(path, func(w io.Writer) error { return json.NewEncoder(w).Encode(file) })
}

// loadProof is false for a file that is missing, damaged, of another version or of another game.
func loadProof(home string, game rules.Game) (report ai.Report, ok bool) {
	if home == "" {
		return report, false
	}
	opened, err := os.Open(proofPath(home, game))
	if err != nil {
		return report, false
	}
	defer opened.Close()
	var file proofFile
	if json.NewDecoder(io.LimitReader(opened, maxProofSize)).Decode(&file) != nil || file.Checksum != file.checksum() {
		return report, false
	}
	return file.report(game)
}

func (f proofFile) report(game rules.Game) (report ai.Report, ok bool) {
	if f.Version != proofVersion || f.Game != game.Name() {
		return report, false
	}
	for _, m := range f.Moves {
		e, ok := m.evaluation(game)
		if !ok {
			return ai.Report{}, false
		}
		report.Moves = append(report.Moves, e)
	}
	return report, weak.Outcome(report.Moves, history.NewPosition(game.Start())) != rules.Ongoing
}

func (m firstMove) evaluation(game rules.Game) (e ai.Evaluation, ok bool) {
	verdicts := []ai.Verdict{ai.Unknown, ai.Loss, ai.Draw, ai.Win}
	i := slices.IndexFunc(verdicts, func(v ai.Verdict) bool { return v.String() == m.Outcome })
	move, err := game.Start().ParseMove(m.Move)
	line := history.NewPosition(game.Start())
	outOfRange := m.Plies < 0 || m.Score < 0 || m.Score > 1
	if i < 0 || outOfRange || err != nil || line.PlayText(strings.Join(m.Line, " ")) != nil {
		return e, false
	}
	value := ai.Value{Verdict: verdicts[i], Plies: m.Plies, AtMost: m.AtMost, Score: m.Score}
	return ai.Evaluation{Move: move, Value: value, Line: line.Moves()}, true
}
