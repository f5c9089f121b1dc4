"""Fits and scores the model of how people play."""
