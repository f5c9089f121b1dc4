"""The hatch build hook that puts the compiled kernel into a wheel."""

import runpy
import sysconfig
from pathlib import Path
from platform import machine
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, so its neighbour cannot be imported by name.
compiler = runpy.run_path(str(Path(__file__).with_name("compiler.py")))


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        # ziglang unpacks to 400 MB, so only a machine with no compiler fetches it.
        return [] if compiler["system_compiler"]() else ["ziglang~=0.17.1"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compiler["build_native"]()
        if version == "editable":
            return
        # ctypes ties the wheel to a platform, but to no version of Python.
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        if platform.endswith("universal2"):  # The interpreter is; this library is not.
            platform = platform.replace("universal2", machine())
        build_data["tag"] = f"py3-none-{platform}"
        build_data["pure_python"] = False
        build_data["artifacts"].append(f"/potmath/_kernel/{compiler['LIBRARY'].name}")
