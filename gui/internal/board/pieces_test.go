package board_test

import (
	"image"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"sakiyomi/gui/internal/board"
	"sakiyomi/rules/rulestest"
)

func TestPiecesNamedXAndOAreNotTakenForMarks(t *testing.T) {
	test.NewTempApp(t)
	pictures := func(line string) (all []image.Image) {
		b := board.New(board.Model{Scene: rulestest.Game(t, line).Start().Scene()})
		b.Resize(fyne.NewSquareSize(240))
		for _, object := range test.LaidOutObjects(b) {
			if picture, ok := object.(*canvas.Image); ok {
				all = append(all, picture.Image)
			}
		}
		return all
	}
	if reflect.DeepEqual(pictures("pieces:start=o2/3/2X,O=W,X=W"), pictures("pieces:start=o2/3/2X,O=K,X=K")) {
		t.Error("they do not show their moves")
	}
}
