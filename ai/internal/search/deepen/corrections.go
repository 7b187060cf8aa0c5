package deepen

import "sakiyomi/ai/internal/search"

// Traits is the number of things that positions may have in common, and that an evaluation may misjudge in them all.
const Traits = 4

const correctionBits = 13

// Corrections hold how much better than their evaluation the positions with each trait have lately turned out.
type Corrections [Traits][1 << correctionBits]Merit

// A Correction is the entries of one position.
type Correction [Traits]*Merit

// Find takes the entries for the keys of a position's traits, and returns what they add to its evaluation.
func (c *Correction) Find(all *Corrections, keys *[Traits]uint64) (total search.Score) {
	const spread, meritsPerPoint = 0x9e3779b97f4a7c15, 48
	for trait, key := range keys {
		c[trait] = &all[trait][key*spread>>(64-correctionBits)]
		total += score(*c[trait])
	}
	return total / meritsPerPoint
}

// Learn takes the result of a search, if that shows on which side of the corrected evaluation the truth lies.
func (c *Correction) Learn(static, result search.Score, bound search.Bound, depth int) {
	const most = MaxMerit / 4
	if result > static && bound&search.AtLeast != 0 || result < static && bound&search.AtMost != 0 {
		bonus := min(max(int(result-static)*depth/2, -most), most)
		for _, merit := range c {
			merit.Adjust(bonus)
		}
	}
}
