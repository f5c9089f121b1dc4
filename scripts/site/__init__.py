"""Builds and serves the site: `python -m scripts.site --help`."""
