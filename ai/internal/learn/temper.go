package learn

import (
	"math"

	"sakiyomi/ai/internal/network"
)

// temper scales a network's lead so that its chances fit the results of some samples, and returns the factor.
// Targets come mostly from the last network's searches, so a fit inherits that one's timidity or boldness.
// This is temperature scaling (Guo and others, "On calibration of modern neural networks", 2017).
func temper(net *network.Network, results []sample) (factor float64) {
	const least, most, halvings = 0.5, 2, 10
	logits := make([]float64, len(results))
	for i, s := range results {
		logits[i] = float64(s.points(net, network.Lead)) / network.PointsPerLogit
	}
	low, high := float64(least), float64(most)
	for range halvings { // the loss is convex in the factor, so its slope says which half to keep
		factor = (low + high) / 2
		rise := 0.0
		for i, logit := range logits {
			_, slope := crossEntropy(factor*logit, float64(results[i].targets[network.Lead]))
			rise += slope * logit
		}
		if rise > 0 {
			high = factor
		} else {
			low = factor
		}
	}
	for view := range net.Views {
		weights := net.Output(network.Lead, view)
		for n, weight := range weights {
			weights[n] = int16(min(max(math.Round(factor*float64(weight)), -network.MaxOutput), network.MaxOutput))
		}
	}
	return factor
}
