"""Pieces of an answer that several calculators show."""
