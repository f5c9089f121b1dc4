"""`python -m potmath` is the `potmath` command."""

from potmath.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
