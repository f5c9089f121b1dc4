"""Rebuilds the checkout's native library."""

from scripts.kernel.compiler import build_native

build_native()
