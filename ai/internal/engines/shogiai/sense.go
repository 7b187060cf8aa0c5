package shogiai

import (
	"sakiyomi/ai/internal/engines/shogiai/eval"
	"sakiyomi/rules/shogi"
)

// This file is common sense about quiet moves, which ranks the many that have no merits yet. Its numbers add up to
// the log odds, in tenths, that a move refutes the opponent's. docs/training.md says how they were found.

// A tenth is worth so much merit. Minishogi has so few moves that nearly all soon have merits of their own.
const (
	meritPerTenth     = 370
	meritPerTenthMini = 120
)

// A stake is how much is lost with a piece.
type stake uint8

const (
	pawnStake stake = iota
	minorStake
	generalStake
	majorStake
	kingStake
	stakes
)

var stakeOf = [shogi.Kinds]stake{
	shogi.Pawn: pawnStake, shogi.Lance: minorStake, shogi.Knight: minorStake, shogi.King: kingStake,
	shogi.Silver: generalStake, shogi.Gold: generalStake, shogi.Tokin: generalStake,
	shogi.PromotedLance: generalStake, shogi.PromotedKnight: generalStake, shogi.PromotedSilver: generalStake,
	shogi.Bishop: majorStake, shogi.Rook: majorStake, shogi.Horse: majorStake, shogi.Dragon: majorStake,
}

// A danger is what a piece has to fear on a square.
type danger uint8

const (
	unattacked danger = iota
	// A defended piece either holds its square, or is still worth taking.
	holding
	losing
	hanging
	dangers
)

// Where a piece arrives, and where it comes from.
var (
	stepping = [stakes][dangers]int{
		pawnStake:    {3, 0, -15, -18},
		minorStake:   {-1, 0, -19, -32},
		generalStake: {1, -2, -30, -33},
		majorStake:   {-1, -13, -38, -56},
		kingStake:    {2},
	}
	dropping = [stakes][dangers]int{
		pawnStake:    {-7, 4, -8, -11},
		minorStake:   {0, 5, -16, -27},
		generalStake: {-5, 2, -21, -40},
		majorStake:   {-3, -2, -29, -50},
	}
	fleeing = [stakes][dangers]int{
		minorStake:   {0, 0, 12, 8},
		generalStake: {0, 6, 30, 10},
		majorStake:   {0, 18, 37, 24},
	}
)

// What a piece does from its new square.
const (
	checking         = 20
	threatening      = 9
	threateningMajor = 8
	touching         = 4
	rescuing         = 9
	sheltering       = 5

	// declining is for a move that should have promoted.
	declining = -60
)

// closingIn is indexed by the enemy king's square and the piece's.
var closingIn = func() (closingIn [shogi.Squares + 1][shogi.Squares]int8) {
	byDistance := [9]int8{1: 7, 2: 7, 3: 4}
	for king := range shogi.NoSquare {
		for sq := range shogi.NoSquare {
			files, ranks := king.File()-sq.File(), king.Rank()-sq.Rank()
			closingIn[king][sq] = byDistance[max(files, -files, ranks, -ranks)]
		}
	}
	return closingIn
}()

// A sense holds what the quiet moves of one position are judged by.
type sense struct {
	p             *shogi.Position
	meritPerTenth int
	closingIn     *[shogi.Squares]int8
	occupied      shogi.Bitboard
	// These squares are attacked by the enemy: at all, by more than the king, by a pawn, and more often than defended.
	attacked, byPieces, byPawns, outnumbered shogi.Bitboard
	// These are defended, and supported by more than a piece that goes there.
	defended, supported shogi.Bitboard

	// Enemies leaves out their king. Targets are those that a piece of each stake would gain by taking.
	enemyKing, enemies, majors shogi.Bitboard
	targets                    [stakes]shogi.Bitboard
	// prey are own pieces that hang, and pressed the attacked neighbours of the own king.
	prey, pressed shogi.Bitboard
}

func (s *sense) take(p *shogi.Position, survey *eval.Survey) {
	us, them := p.ToMove()&1, p.ToMove().Other()&1
	ring := eval.Reach(shogi.King.Of(us), p.King(us))
	s.p, s.closingIn, s.occupied = p, &closingIn[p.King(them)], p.Occupied()
	if s.meritPerTenth = meritPerTenth; p.Game() == shogi.Mini() {
		s.meritPerTenth = meritPerTenthMini
	}
	s.attacked, s.byPieces, s.byPawns = survey.Defended[them], survey.Once[them], survey.Pawns[them]
	s.defended, s.supported = survey.Defended[us], survey.Twice[us].Or(survey.Once[us].And(ring))
	s.outnumbered = survey.Twice[them].Or(s.byPieces.And(eval.Reach(shogi.King.Of(them), p.King(them)))).Minus(s.supported)
	s.prey, s.pressed = p.Pieces(us).And(s.byPieces).Minus(s.defended), ring.And(s.byPieces)

	s.enemyKing = p.King(them).Set()
	s.enemies = p.Pieces(them).Minus(s.enemyKing)
	pieces := s.enemies.Minus(p.MovingLike(shogi.Pawn))
	generals := p.MovingLike(shogi.Silver).Or(p.MovingLike(shogi.Gold)).And(pieces)
	s.majors = pieces.Minus(generals).Minus(p.MovingLike(shogi.Lance)).Minus(p.MovingLike(shogi.Knight))
	loose := pieces.Minus(s.attacked)
	s.targets = [stakes]shogi.Bitboard{
		pawnStake:    pieces,
		minorStake:   loose.Or(s.majors).Or(generals),
		generalStake: loose.Or(s.majors),
		majorStake:   loose,
		kingStake:    loose,
	}
}

// priority adds up a move's merits and its common sense.
func (s *sense) priority(plain, reply, sequel merit, tenths int) int {
	return int(plain) + int(reply) + int(sequel)/2 + tenths*s.meritPerTenth
}

// ofStep judges a move on the board by a piece of this kind.
func (s *sense) ofStep(m shogi.Move, k shogi.Kind) int {
	stake := stakeOf[k%shogi.Kinds]
	if m.IsPromotion() {
		k = k.Promoted()
	} else if declinesForNothing(s.p, m) {
		return declining
	}
	return fleeing[stake][s.leaving(m.From())] + stepping[stake][s.arriving(m, stake)] + s.ofAttacks(k, m.To(), stake)
}

func (s *sense) leaving(from shogi.Square) danger {
	switch from := from.Set(); {
	case !s.byPieces.Meets(from):
		return unattacked
	case s.byPawns.Meets(from):
		return losing
	case s.defended.Meets(from):
		return holding
	}
	return hanging
}

func (s *sense) arriving(m shogi.Move, stake stake) danger {
	switch to := m.To().Set(); {
	case !s.attacked.Meets(to):
		return unattacked
	case !s.supported.Meets(to):
		return hanging
	case stake != pawnStake && s.byPawns.Meets(to), !exchangeYields(s.p, m, 0):
		return losing
	}
	return holding
}

// sortDrops sorts squares by the danger for a piece dropped there. There are too many to work out each exchange.
func (s *sense) sortDrops(squares shogi.Bitboard, stake stake) [dangers]shogi.Bitboard {
	lost := s.outnumbered
	if stake == majorStake {
		lost = s.byPieces
	} else if stake != pawnStake {
		lost = lost.Or(s.byPawns)
	}
	attacked := squares.And(s.attacked)
	return [dangers]shogi.Bitboard{
		unattacked: squares.Minus(attacked),
		holding:    attacked.And(s.defended).Minus(lost),
		losing:     attacked.And(s.defended).And(lost),
		hanging:    attacked.Minus(s.defended),
	}
}

// ofAttacks judges what a piece would attack from a square.
func (s *sense) ofAttacks(k shogi.Kind, from shogi.Square, stake stake) int {
	attacks := shogi.Attacks(k.Of(s.p.ToMove()), from, s.occupied)
	targets := attacks.And(s.targets[stake])
	return int(s.closingIn[from]) +
		checking*one(attacks.Meets(s.enemyKing)) + touching*one(attacks.Meets(s.enemies)) +
		threatening*one(!targets.Empty()) + threateningMajor*one(targets.Meets(s.majors)) +
		rescuing*one(attacks.Meets(s.prey)) + sheltering*one(attacks.Meets(s.pressed))
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}
