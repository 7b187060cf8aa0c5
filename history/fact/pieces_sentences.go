package fact

import (
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// A telling is a fact about pieces with the voice to say it in.
type telling struct {
	Fact
	voice Voice
}

func (t telling) side() words.Message        { return t.voice.Sides[t.Side] }
func (t telling) other() words.Message       { return t.voice.Sides[t.Side.Other()] }
func (t telling) mover() words.Message       { return t.voice.piece(t.Pieces[0]) }
func (t telling) target(i int) words.Message { return t.voice.piece(t.Pieces[2+i]) }
func (t telling) square() words.Message      { return squareName(t.Cells[0], t.voice) }
func (t telling) taken() words.Message       { return t.voice.piece(t.Takes) }

// one names one of the pieces with its article, and is tells whether that piece has an English name.
func (t telling) one(i int) words.Message    { return t.voice.onePiece(t.Pieces[i]) }
func (t telling) is(i int, name string) bool { return t.voice.english(t.Pieces[i]) == name }

// targets returns how many the sentence names.
func (t telling) targets() int {
	switch t.Kind {
	case Fork, Pin, Skewer, DiscoveredAttack:
		return 2
	case Hanging, FreePiece, LosingExchange, Recapture, Combination, Trapped:
		if t.Detail == Traded {
			return 2
		}
		return 1
	case LionHunt:
		return 1
	}
	return 0
}

// sentence uses the words that a kind has for its detail, or else puts what the move does into a frame that says when.
func (t telling) sentence() words.Message {
	if t.Kind.IsGoal() {
		return t.goalSentence()
	}
	if own := t.ownSentence(); !own.IsZero() {
		return own
	}
	deed := t.deed()
	if t.Count > 0 {
		deed = words.Say("%s and later %s", t.opening().move(), deed)
	}
	return t.framed(deed)
}

func (t telling) framed(deed words.Message) words.Message {
	switch t.Detail {
	case Playable:
		return words.Say("%s can %s.", t.side(), deed)
	case Threatened:
		return words.Say("%s threatens to %s.", t.side(), deed)
	case Missed:
		return words.Say("%s had the chance to %s.", t.side(), deed)
	case Ignored:
		return words.Say("%s was threatening to %s, and this move does not stop it.", t.side(), deed)
	case Unguarded:
		return words.Say("This takes a defender away, and %s can %s.", t.side(), deed)
	case Exposed:
		return words.Say("This opens a line, and %s can %s.", t.side(), deed)
	}
	return words.Say("After this move %s can %s.", t.side(), deed)
}

// opening returns the first move of the forcing play that leads up to the fact.
func (t telling) opening() telling {
	t.Cells, t.Pieces, t.Strokes = t.Cells[len(t.Cells)-1:], t.Pieces[len(t.Pieces)-2:], t.Strokes[max(0, len(t.Strokes)-1):]
	t.Takes = t.LeadTakes
	return t
}

func (t telling) ownSentence() words.Message {
	type occasion struct {
		kind   Kind
		detail string
	}
	switch (occasion{t.Kind, t.Detail}) {
	case occasion{Hanging, Offered}:
		return words.Say("This puts the %s on %s, where %s's %s takes it for nothing.", t.target(0), t.square(), t.side(), t.mover())
	case occasion{Hanging, Ignored}:
		return words.Say("The %s on %s is under attack from the %s, and this move leaves it to be taken for nothing.",
			t.target(0), t.square(), t.mover())
	case occasion{LosingExchange, Offered}:
		return words.Say("This puts the %s on %s, where %s's %s takes it, and taking back does not make up for the loss.",
			t.target(0), t.square(), t.side(), t.mover())
	case occasion{LosingExchange, Traded}:
		return words.Say("The %s takes on %s, but %s's %s takes back: that gives %s for %s.",
			t.target(0), t.square(), t.side(), t.mover(), t.one(2), t.one(3))
	case occasion{Fork, Standing}:
		return words.Say("%s's %s on %s forks the %s and the %s.", t.side(), t.mover(), t.square(), t.target(0), t.target(1))
	case occasion{Pin, Standing}:
		return words.Say("%s's %s on %s pins the %s to the %s.", t.side(), t.mover(), t.square(), t.target(0), t.target(1))
	case occasion{Trapped, Standing}:
		return words.Say("%s's %s on %s attacks the %s, which has no safe square.", t.side(), t.mover(), t.square(), t.target(0))
	case occasion{Check, Standing}:
		return words.Say("%s's %s on %s gives check.", t.side(), t.mover(), t.square())
	case occasion{MateThreat, Threatened}:
		return words.Say("%s threatens %s.", t.side(), t.mate())
	case occasion{Brinkmate, Threatened}:
		return words.Say("%s has brinkmate: the threat is %s, and every defence is mated too.", t.side(), t.mate())
	case occasion{Mate, Playable}:
		return words.Say("%s has %s.", t.side(), t.mate())
	case occasion{MateMissed, Missed}:
		return words.Say("%s had %s.", t.side(), t.mate())
	case occasion{MateAllowed, Allowed}:
		return words.Say("After this move %s has %s.", t.side(), t.mate())
	case occasion{MateAllowed, Ignored}:
		return words.Say("%s was threatening mate, and after this move still has %s.", t.side(), t.mate())
	}
	return words.Message{}
}

// deed says what the move does, in words that can follow "can".
func (t telling) deed() words.Message {
	switch t.Kind {
	case Hanging, FreePiece:
		return words.Say("take the %s on %s for nothing, with the %s", t.target(0), t.square(), t.mover())
	case LosingExchange:
		return words.Say("take the %s on %s with the %s and come out ahead in the exchange", t.target(0), t.square(), t.mover())
	case Recapture:
		return words.Say("take back the %s on %s, with the %s", t.target(0), t.square(), t.mover())
	case Combination:
		return words.Say("take the %s on %s, coming out ahead", t.target(0), t.square())
	case Fork:
		return t.fork()
	case Pin:
		return words.Say("%s, pinning the %s to the %s", t.move(), t.target(0), t.target(1))
	case Skewer:
		return words.Say("%s, skewering the %s and the %s behind it", t.move(), t.target(0), t.target(1))
	case DiscoveredAttack:
		if t.is(2, king) {
			return words.Say("%s, uncovering a check from the %s", t.move(), t.target(1))
		}
		return words.Say("%s, uncovering the %s's attack on the %s", t.move(), t.target(1), t.target(0))
	case Trapped:
		return words.Say("%s, attacking the %s, which has no safe square", t.move(), t.target(0))
	case Promotion:
		if t.captures() {
			return words.Say("take the %s on %s with the %s and make %s", t.taken(), t.square(), t.mover(), t.one(1))
		}
		return words.Say("bring the %s to %s and make %s", t.mover(), t.square(), t.one(1))
	case MateThreat:
		return words.Say("%s, threatening mate", t.move())
	case Brinkmate:
		return words.Say("%s, with a threat of mate that nothing can stop (brinkmate)", t.move())
	case Check:
		return words.Say("%s, giving check", t.move())
	case KingHunt:
		return words.Say("%s, and hunt the king with one check after another", t.move())
	}
	return words.Say("%s, with an attack that ends in mate", t.move())
}

func (t telling) fork() words.Message {
	switch {
	case !t.is(2, king):
		return words.Say("%s, forking the %s and the %s", t.move(), t.target(0), t.target(1))
	case t.is(3, rook): // which has a name of its own in Japanese
		return words.Say("%s, forking the king and the rook", t.move())
	}
	return words.Say("%s, forking the king and the %s", t.move(), t.target(1))
}

func (t telling) drops() bool    { return len(t.Strokes) > 0 && t.Strokes[0].From.Area == rules.Hand }
func (t telling) promotes() bool { return t.Pieces[0] != t.Pieces[1] }
func (t telling) captures() bool { return t.Takes != "" }

// move names the move as the start of a deed.
func (t telling) move() words.Message {
	switch {
	case t.drops():
		return words.Say("drop %s on %s", t.one(0), t.square())
	case t.captures() && t.promotes():
		return words.Say("take the %s on %s with the %s and promote", t.taken(), t.square(), t.mover())
	case t.captures():
		return words.Say("take the %s on %s with the %s", t.taken(), t.square(), t.mover())
	case t.promotes():
		return words.Say("move the %s to %s with promotion", t.mover(), t.square())
	case t.is(0, pawn):
		return words.Say("push the pawn to %s", t.square())
	}
	return words.Say("move the %s to %s", t.mover(), t.square())
}

func (t telling) moveAsNoun() words.Message {
	switch {
	case t.drops():
		return words.Say("%s drop on %s", t.one(0), t.square())
	case t.captures() && t.promotes():
		return words.Say("the %s taking the %s on %s and promoting", t.mover(), t.taken(), t.square())
	case t.captures():
		return words.Say("the %s taking the %s on %s", t.mover(), t.taken(), t.square())
	case t.promotes():
		return words.Say("the %s promoting on %s", t.mover(), t.square())
	}
	return words.Say("the %s going to %s", t.mover(), t.square())
}

func (t telling) mate() words.Message {
	switch {
	case t.Count == 1:
		return words.Say("a mate in one, with %s", t.moveAsNoun())
	case t.Count > 1:
		return words.Say("a mate in %d, starting with %s", t.Count, t.moveAsNoun())
	}
	return words.Say("a mate by checks, starting with %s", t.moveAsNoun())
}
