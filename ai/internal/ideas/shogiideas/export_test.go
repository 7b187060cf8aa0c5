package shogiideas

import "sakiyomi/ai/internal/ideas/tactics"

// Hasty is the family with little patience for a mate that is hard to find.
var Hasty = tactics.Family{BoardOf: boardOf, PositionNodes: 1000, LineNodes: 2000, NamesHunts: true}
