package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"sakiyomi/history"
	"sakiyomi/rules"
)

// drawBoard prints the position at the cursor, with notes in the place of some empty cells.
func drawBoard(out io.Writer, record *history.Record, notes map[rules.Cell]string) {
	scene := record.Position().State().Scene()
	cells := map[rules.Cell]string{}
	for cell, note := range notes {
		cells[cell] = note
	}
	for _, piece := range scene.Pieces {
		cells[piece.Cell] = letterOf(record, piece)
	}
	width := 1
	for _, text := range cells {
		width = max(width, utf8.RuneCountInString(text))
	}
	drawRow := func(label string, text func(col int) string) {
		fmt.Fprintf(out, "%2s ", label)
		for col := range scene.Cols {
			fmt.Fprintf(out, " %*s", width, text(col))
		}
		fmt.Fprintln(out)
	}

	drawHand(out, record, scene, rules.Second)
	for row := scene.Rows - 1; row >= 0; row-- {
		label := ""
		if scene.RowLabels != nil {
			label = scene.RowLabels[row]
		}
		drawRow(label, func(col int) string { return cmp.Or(cells[rules.Cell{Col: col, Row: row}], ".") })
	}
	if scene.ColLabels != nil {
		drawRow("", func(col int) string { return scene.ColLabels[col] })
	}
	drawHand(out, record, scene, rules.First)
	if scene.Turnable {
		fmt.Fprintln(out, "Gravity points", scene.Gravity)
	}
}

// letterOf writes a stone as its side's initial, in lower case if it vanishes
// next, and any other piece as its kind, in lower case for the second side.
func letterOf(record *history.Record, p rules.Piece) string {
	letter, small := string(p.Kind), p.Side == rules.Second
	if p.Kind == rules.Stone {
		letter, small = record.SideNames()[p.Side][:1], p.Fading
	}
	if small {
		return strings.ToLower(letter)
	}
	return letter
}

func drawHand(out io.Writer, record *history.Record, scene rules.Scene, side rules.Side) {
	if scene.Hands[side] == nil {
		return
	}
	var held []string
	for _, h := range scene.Hands[side] {
		if h.Count > 0 {
			held = append(held, fmt.Sprintf("%s×%d", h.Kind, h.Count))
		}
	}
	fmt.Fprintf(out, "%s holds %s\n", record.SideNames()[side], cmp.Or(strings.Join(held, " "), "nothing"))
}

// standing says whose turn it is, or how the game ended.
func standing(record *history.Record) string {
	if outcome := record.Outcome(); outcome.Over() {
		return outcome.Sentence(record.SideNames())
	}
	state := record.Position().State()
	turn := record.SideNames()[state.ToMove()] + " to move"
	if checker, ok := state.(rules.Checker); ok && checker.InCheck() {
		turn += ", in check"
	}
	return turn
}
