"""Benchmarks beside their peers: `make bench`. The method is in docs/manual/speed.md."""
