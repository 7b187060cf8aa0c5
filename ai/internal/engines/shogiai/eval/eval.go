// Package eval guesses who is ahead in shogi and minishogi, with a network that has a view from each king.
//
// The inputs for single pieces are updated move by move. Those for what the pieces attack come from a
// [Survey] of each position, which spares a small network from having to learn how the pieces move.
package eval

import (
	"embed"
	"sync"

	"sakiyomi/ai/internal/network"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// MaxLead bounds every evaluation.
const MaxLead = 15_000

// CentipawnsPerLogit returns the lead that multiplies the odds of winning by e. A pawn is worth far more of
// a game on the small board, and the search's margins are for leads that are measured like material.
func CentipawnsPerLogit(game rules.Game) int {
	if game == shogi.Mini() {
		return 240
	}
	return network.PointsPerLogit
}

var sides = [2]rules.Side{rules.First, rules.Second}

// Sums are those of the inputs for single pieces, in each side's view. A search keeps them for every ply.
type Sums [2]network.Sums

// Evaluator runs a network for one thread.
type Evaluator struct {
	*Inputs
	net                *network.Network
	centipawnsPerLogit int
	// whole has the attacks added. The others are room for lists of inputs.
	whole   Sums
	pieces  [maxPieceInputs]network.Input
	attacks [2]attackList
}

// New returns an evaluator for a game.
func New(net *network.Network, game rules.Game) *Evaluator {
	return &Evaluator{Inputs: InputsOf(game), net: net, centipawnsPerLogit: CentipawnsPerLogit(game)}
}

// Evaluate returns the lead of the side to move in centipawns.
// It fills in the survey, which a search has further uses for.
func (e *Evaluator) Evaluate(p *shogi.Position, sums *Sums, s *Survey) int {
	s.take(p)
	e.listAttacks(&e.attacks, p, s)
	for _, side := range sides {
		e.net.Update(&e.whole[side], &sums[side], e.attacks[side].inputs(), nil)
	}
	us := p.ToMove() & 1
	lead := e.net.Points(network.Lead, &e.whole[us], &e.whole[us^1]) * e.centipawnsPerLogit / network.PointsPerLogit
	return min(max(lead, -MaxLead), MaxLead)
}

//go:embed *.net
var files embed.FS

func builtIn(game rules.Game) func() (*network.Network, error) {
	return sync.OnceValues(func() (*network.Network, error) {
		name := game.Name() + ".net"
		file, err := files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		return network.Read(name, file, network.Shape{Inputs: InputsOf(game).Layout.Inputs, Views: 2, Outputs: 1})
	})
}

var trained = map[rules.Game]func() (*network.Network, error){
	shogi.Standard(): builtIn(shogi.Standard()),
	shogi.Mini():     builtIn(shogi.Mini()),
}

// Trained returns the built-in network of shogi or minishogi.
func Trained(game rules.Game) (*network.Network, error) { return trained[shogi.Usual(game)]() }
