package control

import (
	"context"
	"slices"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/review"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// reviewing is a review under way.
type reviewing struct {
	done, total int
	task        Task
}

func isMarked(n *history.Node) bool { return n.Mark() != history.Sound }

func isReviewed(n *history.Node) bool { return n.Review != nil }

// judge reviews the last moves before pos in the background. Its engine is its
// own, since the thinker's may still be stopping.
func (c *Controller) judge(pos *history.Position, count int, each time.Duration, found func(review.Finding), done func(error)) Task {
	pos, limits := pos.Clone(), c.Limits()
	return c.Go(func(ctx context.Context, post func(func())) {
		engine, err := c.config.NewEngine(strongest, pos.Game())
		if err == nil {
			defer ai.Close(engine)
			err = review.Reviewer{Engine: engine, Time: each, Threads: limits.Threads, Memory: limits.Memory}.Game(ctx, pos, count, func(f review.Finding) { post(func() { found(f) }) })
		}
		post(func() { done(c.Logged(err)) })
	})
}

func (c *Controller) reviewTime() time.Duration {
	return time.Duration(c.settings.ReviewSeconds * float64(time.Second))
}

// CanReview reports whether there are moves to review.
func (c *Controller) CanReview() bool {
	line := c.game.Line()
	return c.practice == nil && c.reviewing == nil && len(line) > 1 && line[1].Move() != rules.NoMove
}

// Review judges every move of the current line, and switches to Analyse to show the findings as they come.
func (c *Controller) Review() {
	if !c.CanReview() {
		return
	}
	line := c.game.Line()
	end := c.game.PositionAt(line[len(line)-1])
	job := &reviewing{total: len(end.Moves())}
	job.task = c.judge(end, job.total, c.reviewTime(), func(f review.Finding) {
		f.Keep(line[f.Ply])
		job.done, c.unsaved = job.done+1, true
		c.config.Changed(NewPosition)
	}, func(err error) {
		c.reviewing = nil
		if c.commit(NewPosition); err != nil {
			c.Warn("the review failed: %v", err)
		}
	})
	c.reviewing = job
	c.setMode(true)
	c.update(NewPosition)
}

// CancelReview stops a review, and keeps what it has found.
func (c *Controller) CancelReview() {
	if c.reviewing != nil {
		c.stopReview()
		c.commit(NewPosition)
	}
}

func (c *Controller) stopReview() {
	if c.reviewing != nil {
		c.reviewing.task.Stop()
		c.reviewing = nil
	}
}

// reviewedLine returns the line whose review is of interest: the current one
// or, when the cursor has followed a suggestion away from it, the one that it left.
func (c *Controller) reviewedLine() []*history.Node {
	line := c.game.Line()
	for i, n := range slices.Backward(line) {
		if rest := reviewedAfter(n); len(rest) > 0 && (i+1 == len(line) || !isReviewed(line[i+1])) {
			return append(line[:i+1:i+1], rest...)
		}
		if isReviewed(n) && len(n.Children()) > 0 && !slices.Contains(line, n.Children()[0]) {
			return line[:i+1] // the game stopped here, and a suggestion goes on
		}
		if isReviewed(n) {
			break
		}
	}
	return line
}

func reviewedAfter(n *history.Node) (line []*history.Node) {
	for {
		i := slices.IndexFunc(n.Children(), isReviewed)
		if i < 0 {
			return line
		}
		n = n.Children()[i]
		line = append(line, n)
	}
}

// Reviewed reports whether there is a review to show.
func (c *Controller) Reviewed() bool { return slices.ContainsFunc(c.reviewedLine(), isReviewed) }

// NextMistake jumps to the next marked move, and from the last to the first.
func (c *Controller) NextMistake() {
	line := c.reviewedLine()
	at := c.game.Cursor()
	for !slices.Contains(line, at) {
		// From a better line, the mistake that it replaced has been seen.
		if at = at.Parent(); slices.Contains(line, at) && !isMarked(at) && at != line[len(line)-1] {
			at = line[at.Depth()+1]
		}
	}
	onwards := slices.Concat(line[at.Depth()+1:], line)
	if i := slices.IndexFunc(onwards, isMarked); i >= 0 && c.practice == nil {
		c.game.Jump(line[len(line)-1]) // so that stepping on follows the game again
		c.game.Jump(onwards[i])
		c.replay.stop()
		c.setMode(true)
		c.update(NewPosition)
	} else if c.Reviewed() {
		c.Tell("no move is marked")
	} else {
		c.Tell("no move is marked: review the game first")
	}
}

// showLine adds a line as a branch, and shows its first move.
func (c *Controller) showLine(from *history.Node, line []rules.Move) {
	c.game.Jump(from)
	// Where an unfinished game stops, a suggestion must not pass for the rest of it.
	if len(from.Children()) == 0 && from != c.game.Root() && from.OnMainLine() && c.game.End(rules.Outcome{Reason: rules.Interrupted}) == nil {
		c.game.Back()
	}
	first := from
	for _, m := range line {
		if c.game.Play(m) != nil {
			break // a line may run on past a draw by repetition
		}
		if first == from {
			first = c.game.Cursor()
		}
	}
	c.game.Jump(first)
	c.replay.stop()
	c.commit(NewPosition)
}
