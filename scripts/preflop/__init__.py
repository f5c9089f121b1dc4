"""Fits the model by which the preflop solver values a flop."""
