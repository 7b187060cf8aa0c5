package solutions

import (
	"context"
	"errors"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/solve/exact"
	"sakiyomi/ai/internal/solve/weak"
	"sakiyomi/ai/players"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// Proof is what is proved of a position.
type Proof struct {
	// Outcome is Ongoing until it is proved.
	Outcome rules.Status
	// Report has every legal move, and first one that achieves the outcome. Its estimates mean nothing.
	Report ai.Report
	// prover is the one that found the outcome, if one did.
	prover *weak.Prover
	// built is the table that was made to find it, if one was.
	built *exact.Table
}

// Prove finds who wins a position that is not over, and stops there. Limits without a memory allow 1 GB.
// When ctx or the time ends first, that is no error. It calls progress, which may be nil, as an [ai.Engine] does.
func Prove(
	ctx context.Context, pos *history.Position, o players.Options, limits ai.Limits, progress func(Proof),
) (Proof, error) {
	return newProving(pos, o, limits, progress).run(ctx, false)
}

// Survey proves the outcome of a game as [Prove] does, and then that of each first move, as far as time allows.
func Survey(
	ctx context.Context, game rules.Game, o players.Options, limits ai.Limits, progress func(Proof),
) (Proof, error) {
	return newProving(history.NewPosition(game.Start()), o, limits, progress).run(ctx, true)
}

// Keep saves in home the proved outcome of a game's first position, so that the player "best" never does worse.
func (p Proof) Keep(ctx context.Context, game rules.Game, home string) error {
	if p.built != nil {
		return savingError(p.built.Save(ctx, exact.Path(home, game), game))
	}
	if p.prover == nil { // a saved table or an engine had the answer
		_, err := Solve(ctx, game, home, nil)
		if errors.Is(err, ai.ErrTooLarge) {
			return keep(home, game, newSolution(game, p.Report, 0))
		}
		return err
	}
	first := p.Report.Moves[0]
	return savingError(p.prover.Proof(first.Value, first.Move).Save(weak.Path(home, game), game))
}

// Say tells who wins a game that has this outcome. It is empty for one that is not known.
func Say(game rules.Game, outcome rules.Status) words.Message {
	switch sides := game.Info().Sides; outcome {
	case rules.FirstWins:
		return words.Say("The first player (%s) wins", words.Term(sides[rules.First]))
	case rules.SecondWins:
		return words.Say("The second player (%s) wins", words.Term(sides[rules.Second]))
	case rules.Draw:
		return words.Say("The game is a draw")
	}
	return words.Message{}
}
