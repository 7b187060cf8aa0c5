package history

import "sakiyomi/rules"

// Scene returns the state's scene with an identity on each piece, which it
// keeps through all positions of a line. Two scenes then show what moved.
func (p *Position) Scene() rules.Scene {
	state := p.Start()
	ids := map[rules.Cell]int{}
	lastID := 0
	identify := func(c rules.Cell) {
		lastID++
		ids[c] = lastID
	}
	for _, piece := range state.Scene().Pieces {
		identify(piece.Cell)
	}
	for _, m := range p.moves {
		gesture := state.Gesture(m)
		// All lift off before any lands, since one may land where another stood.
		lifted := make([]int, len(gesture.Slides))
		for i, slide := range gesture.Slides {
			lifted[i] = ids[slide.From]
		}
		for i, slide := range gesture.Slides {
			ids[slide.To] = lifted[i]
		}
		if gesture.From.Area != rules.Board && gesture.To.Area == rules.Board {
			identify(gesture.To.Cell)
		}
		state.Play(m)
	}
	scene := state.Scene()
	for i := range scene.Pieces {
		scene.Pieces[i].ID = ids[scene.Pieces[i].Cell]
	}
	return scene
}
