package row

import "sakiyomi/rules"

// IndexSize implements [rules.Indexer].
func (g *gridGame) IndexSize() float64 { return g.board.IndexSize() }

// Index implements [rules.Indexer].
func (g *gridGame) Index() rules.Index { return g.board.Index() }

// IndexSize implements [rules.Indexer].
func (g *game) IndexSize() float64 { return newGridGame(g.definition).IndexSize() }

// Index implements [rules.Indexer]. Both kinds of board have the same keys.
func (g *game) Index() rules.Index { return newGridGame(g.definition).Index() }
