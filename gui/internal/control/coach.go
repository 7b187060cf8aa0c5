package control

import (
	"sakiyomi/ai/review"
	"sakiyomi/history"
)

// coach looks at the user's move before the computer answers it, and stops the game at a blunder.
func (c *Controller) coach() {
	c.live = false
	c.update(NewPosition)
	task := c.judge(c.game.Position(), 1, c.config.MoveTime/2, func(f review.Finding) {
		if f.Mark == history.Blunder {
			c.warning = &f.Review
		}
	}, func(err error) {
		if c.stopCoach = nil; c.warning == nil {
			c.live = true
			c.update(NewPosition)
		} else {
			c.config.Changed(NewPosition)
		}
		if err != nil {
			c.Warn("the coach could not look at that move: %v", err)
		}
	})
	c.stopCoach = task.Stop
	c.config.Changed(NewPosition)
}

func (c *Controller) dismissCoach() {
	if c.stopCoach != nil {
		c.stopCoach()
	}
	c.stopCoach, c.warning = nil, nil
}
