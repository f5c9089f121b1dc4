"""The C kernel and its bindings: the only part of the package that uses ctypes."""
