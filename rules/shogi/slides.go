package shogi

// Sliders are looked up without a branch, in the manner of Isenberg's "kindergarten" bitboards. A line has
// seven inner squares that can block, so their occupancy is a number below 128. It selects the files or
// ranks that the piece gets to, and those are cut down to the line.

const innerOccupancies = 1 << (maxSize - 2)

// The lines through a square, itself left out.
type crossing struct{ file, rank, rising, falling Bitboard }

var (
	crossings [Squares]crossing
	// filesReached is indexed by the slider's file, and ranksReached by its rank.
	filesReached, ranksReached [maxSize][innerOccupancies]Bitboard
)

func fillSlides() {
	var files, ranks [maxSize]Bitboard
	for sq := range NoSquare {
		line := func(d direction) Bitboard { return rays[sq][d].Or(rays[sq][d.opposite()]) }
		crossings[sq] = crossing{line(north), line(east), line(northEast), line(southEast)}
		files[sq.File()], ranks[sq.Rank()] = files[sq.File()].Or(only[sq]), ranks[sq.Rank()].Or(only[sq])
	}
	for from := range maxSize {
		for inner := range innerOccupancies {
			for _, step := range [2]int{-1, 1} {
				for to, blocked := from+step, false; 0 <= to && to < maxSize && !blocked; to += step {
					filesReached[from][inner] = filesReached[from][inner].Or(files[to])
					ranksReached[from][inner] = ranksReached[from][inner].Or(ranks[to])
					blocked = inner<<1>>to&1 != 0
				}
			}
		}
	}
}

// innerFiles packs files 2 to 8 into one word.
func (b Bitboard) innerFiles() uint64 { return b.lo>>maxSize | b.hi<<(hiStart-maxSize) }

// filesIn returns a bit for each of the seven files of a word that has a square.
func filesIn(word uint64) uint64 {
	const gather = 0x01010101010101 << 1 // takes the top bit of file n, which is bit 9n+8, to bit 57+n
	return (word&belowLastRank + belowLastRank | word) & lastRank * gather >> 57
}

// alongFile returns what a rook on sq attacks on its file.
func alongFile(sq Square, occupied Bitboard) Bitboard {
	file := crossings[sq].file
	blockers := occupied.And(file)
	inner := (blockers.lo | blockers.hi) >> ((sq.File()%(hiStart/maxSize)*maxSize + 1) & 63)
	return ranksReached[sq.Rank()][inner%innerOccupancies].And(file)
}

func rookAttacks(sq Square, occupied Bitboard) Bitboard {
	rank := crossings[sq].rank
	return filesReached[sq.File()][filesIn(occupied.And(rank).innerFiles())].And(rank).Or(alongFile(sq, occupied))
}

func bishopAttacks(sq Square, occupied Bitboard) Bitboard {
	c, reached := &crossings[sq], &filesReached[sq.File()]
	rising, falling := filesIn(occupied.And(c.rising).innerFiles()), filesIn(occupied.And(c.falling).innerFiles())
	return reached[rising].And(c.rising).Or(reached[falling].And(c.falling))
}
