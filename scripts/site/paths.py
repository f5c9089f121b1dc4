"""Where the build reads and writes."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "potmath"
NODE_MODULES = ROOT / "node_modules"
JS = ROOT / "docs/assets/js"
GENERATED = ROOT / "docs/assets/generated"
