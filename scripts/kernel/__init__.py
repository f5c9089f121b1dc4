"""Builds the C kernel and the table that it reads."""
