package connect4

import (
	_ "embed"
	"sync"
	"weak"
)

// The board that the book is for.
const (
	BookWidth  = 7
	BookHeight = 6
)

//go:embed book.bin
var standardBook Book

// appTableBits sizes the app's table at 64 MiB.
const appTableBits = 26

type solverKind struct {
	width, height int
	book          bool
}

// solvers lets all the engines of a game share one table, which goes with the last of them.
var solvers = struct {
	sync.Mutex
	byKind map[solverKind]weak.Pointer[Solver]
}{byKind: map[solverKind]weak.Pointer[Solver]{}}

func sharedSolver(board *Board, useBook bool) *Solver {
	kind := solverKind{board.width, board.height, useBook && board.width == BookWidth && board.height == BookHeight}
	solvers.Lock()
	defer solvers.Unlock()
	solver := solvers.byKind[kind].Value()
	if solver == nil {
		var book Book
		if kind.book {
			book = standardBook
		}
		solver = NewSolver(board, book, 1<<min(board.cells, appTableBits))
		solvers.byKind[kind] = weak.Make(solver)
	}
	return solver
}
