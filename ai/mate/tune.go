package mate

// Tuned constants.
var (
	EPS, DIV uint64 = 4, 1 << 30
	WEAK            = [2]uint64{1 << 16, 1 << 16}
)
