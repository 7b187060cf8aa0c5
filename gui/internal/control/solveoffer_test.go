package control_test

import (
	"testing"

	"sakiyomi/ai/solutions"
	"sakiyomi/gui/internal/control"
)

func TestTheOfferToSolve(t *testing.T) {
	const offer = "This game can be solved"
	for _, c := range []struct {
		game, opponent string
		offered        bool
	}{{"dobutsu", "easy", false}, {"hexapawn", "best", false}, {"gorogoro", "best", false}, {"dobutsu", "best", true}} {
		r := begin(t, c.game, [2]string{"", c.opponent}, "")
		if got := r.Advice().Title.String() == offer; got != c.offered {
			t.Fatalf("%+v: the advice is %+v", c, r.Advice())
		} else if !got {
			continue
		}
		r.accept("Solve")
		if r.Do(control.Analyse); !r.Advice().Busy {
			t.Errorf("the solve does not go on in Analyse: %+v", r.Advice())
		}
		r.accept("Cancel")
		r.until("the offer beside estimates", func() bool { return r.Advice().Title.String() == offer })
		if r.accept("Not now"); !r.Advice().Title.IsZero() || solutions.Kept(r.Record().Game(), r.Home()) {
			t.Errorf("at the end: %+v", r.Advice())
		}
	}
}
