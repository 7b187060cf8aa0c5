package control_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"sakiyomi/gui/internal/control"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

func workshopOn(t *testing.T, line string) (*control.Workshop, control.PieceDesign) {
	w := begin(t, "tictactoe", [2]string{}, "").Workshop()
	if err := w.Read(line); err != nil {
		t.Fatal(err)
	}
	return w, w.Design().(control.PieceDesign)
}

func offset(col, row int) rules.Cell { return rules.Cell{Col: col, Row: row} }

func TestEditsOfAPieceDesign(t *testing.T) {
	const both = rules.Moves | rules.Captures
	_, d := workshopOn(t, "pieces:start=1kp/3/3/PK1,K=K,P=fW,king=K")
	d.Chosen = "P"
	king := d.Click(cell(1, 0), false).(control.PieceDesign)
	for want, got := range map[string]control.Design{
		"P=fWsN,":                           d.Mark(offset(2, -1), both),
		"P=fR,":                             d.Mark(offset(0, 3), both),
		"P=cfRmfW,":                         d.Mark(offset(0, 3), rules.Captures),
		"P=mfR,":                            d.Mark(offset(0, 3), both).Mark(offset(0, 1), rules.Moves),
		"K=K,king":                          d.Mark(offset(0, 3), both).Mark(offset(0, 3), both),
		"=1kp/p2/2P/PK1,":                   d.Click(cell(0, 2), false),
		"=1kp/2p/3/PK1,":                    d.WithSymmetry(control.Unequal).Click(cell(2, 2), false),
		"=1k1/2p/P2/1K1,":                   d.Carry(cell(0, 0), cell(0, 1)),
		"=1k1/3/3/1K1,K=K,P=fW":             d.Carry(cell(0, 0), rules.Spot{}),
		"=pk1/3/3/PK1,":                     d.WithSymmetry(control.Reflected),
		"=2kp1/5/1PK2,":                     d.Resize(5, 3),
		"=1ap/3/3/PA1,A=K,P=fW,king=A":      king.Rename("A"),
		"=2p/3/3/P2,P=fW\n":                 king.Remove(),
		"+P=WfF,king=K,zone=1":              d.WithPromotion(true),
		"=1kp/3/3/PK1,K=K,P=fW,king=K,zone": d.WithPromotion(true).Remove(),
		"A=N,K=K":                           d.Add("K", "N"),
		"P=fW,lion=K":                       d.WithGoal("lion", ""),
	} {
		if !strings.Contains(got.Line()+"\n", want) {
			t.Errorf("%s lacks %s", got.Line(), want)
		}
	}
}

func TestRandomEditsLeaveALineThatReadsBackAndCanBeUndone(t *testing.T) {
	w, d := workshopOn(t, "dobutsu")
	rng := rand.New(rand.NewPCG(1, 2))
	spot := func() rules.Spot { return cell(rng.IntN(d.Start().Cols), rng.IntN(d.Start().Rows)) }
	mark := func() control.Design { return d.Mark(offset(rng.IntN(7)-3, rng.IntN(7)-3), rules.Use(1+rng.IntN(3))) }
	edits := []func() control.Design{
		mark, mark, mark,
		func() control.Design { return d.Click(spot(), rng.IntN(4) == 0) },
		func() control.Design { return d.Carry(spot(), spot()) },
		func() control.Design { return d.Resize(3+rng.IntN(3), 3+rng.IntN(3)) },
		func() control.Design { return d.WithSymmetry(control.Symmetry(rng.IntN(3))) },
		func() control.Design { return d.WithPromotion(rng.IntN(2) == 0) },
		func() control.Design { return d.WithGoal([]string{"", "king", "lion"}[rng.IntN(3)], "") },
		func() control.Design { return d.Add("X", []string{"", "N"}[rng.IntN(2)]) },
		func() control.Design { return d.Rename(rules.Kind(rune('A' + rng.IntN(26)))) },
		func() control.Design { return d.Remove() },
	}
	for range 300 {
		d = edits[rng.IntN(len(edits))]().(control.PieceDesign)
		w.Set(d)
		if err := w.Read(d.Line()); err != nil || w.Design().(control.PieceDesign).Draft != d.Draft {
			t.Fatalf("%s reads back as %s: %v", d.Line(), w.Design().Line(), err)
		}
		if option, reason := d.Refused(); (option == "") != (reason == nil) || w.Design().Line() != d.Line() {
			t.Fatalf("%s is %s, and refused at %q: %v", d.Line(), w.Design().Line(), option, reason)
		}
	}
	steps := 0
	for ; w.Game() == nil || w.Game().Name() != "dobutsu"; steps++ {
		if !w.CanUndo() {
			t.Fatal("Undo does not lead back to the start")
		}
		w.Undo()
	}
	for range steps {
		w.Redo()
	}
	if w.Design().Line() != d.Line() || w.CanRedo() {
		t.Errorf("Redo ends at %s", w.Design().Line())
	}
}

func TestShogiIsVariedAsALineWithItsMoves(t *testing.T) {
	w := begin(t, "tictactoe", [2]string{}, "").Workshop()
	for _, name := range []string{"shogi", "minishogi"} {
		game := rulestest.Game(t, name)
		w.Load(game)
		if w.SetFamily(control.PieceFamily); w.Game() == nil || w.Game() == game {
			t.Fatalf("%s gives %s", name, w.Design().Line())
		}
		start := w.Game().Start()
		if start.String() != game.Start().String() || len(start.AppendMoves(nil)) != len(game.Start().AppendMoves(nil)) {
			t.Errorf("%s starts at %v", name, start)
		}
	}
}
