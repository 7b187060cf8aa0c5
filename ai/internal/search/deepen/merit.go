package deepen

// MaxMerit bounds a merit in both directions.
const MaxMerit = 8192

// A Merit says how often a move has refuted others lately (Schaeffer, "The history heuristic", 1983).
type Merit int16

// Adjust moves the merit by less the nearer it is to the bound, so that old results fade.
func (m *Merit) Adjust(bonus int) { *m += Merit(bonus - int(*m)*max(bonus, -bonus)/MaxMerit) }
