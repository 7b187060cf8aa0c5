package control

// AwaitEngines waits for the searches and tasks that have been stopped to return.
func (c *Controller) AwaitEngines() {
	c.thinker.Close()
	c.tasks.running.Wait()
}
