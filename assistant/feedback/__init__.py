"""What askers said of their answers, and what the operator can learn from it."""
