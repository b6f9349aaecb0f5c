"""Looking back: an Age, a result, a chart and a review."""
