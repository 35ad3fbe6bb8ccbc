"""Compiles Qubic's searches. Without a C compiler, the same modules run interpreted."""

import platform
import shutil
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

FOLDER = Path("core", "engine", "qubic")
MODULES = "search/chains", "search/replies", "search/guide", "search/proof_search", "book/verify"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The C types are in each module's .pxd file.
    "boundscheck": False,
    "initializedcheck": False,
    "cdivision": True,
    "cpow": True,
}
X86_OPTIONS = ["-mpopcnt"]  # Every processor that runs Qt 6 has it.
# Python's headers define MS_WIN64 only for MSVC, and a player has none of MinGW's libraries.
MINGW_OPTIONS = ["-O3", "-DNDEBUG", "-DMS_WIN64", "-fwrapv", "-static-libgcc", "-s"]
USES_MINGW = sys.platform == "win32" and shutil.which("gcc")  # MSVC has no 128-bit integers.

extensions = cythonize(
    [Extension(".".join((FOLDER / name).parts), [f"{FOLDER / name}.py"]) for name in MODULES],
    build_dir="build/cython",
    compiler_directives=DIRECTIVES,
    force=True,  # Cython overlooks a change to a .pxd that is cimported as a module.
)
for extension in extensions:
    extension.optional = True
    extension.extra_compile_args = [
        "-O3",
        "-g0",
    ]  # Debugging symbols take a third of the compiling time.
    if platform.machine().lower() in ("x86_64", "amd64") and sys.platform != "darwin":
        extension.extra_compile_args += X86_OPTIONS
    if USES_MINGW:
        extension.extra_compile_args += MINGW_OPTIONS
        extension.extra_link_args = [*MINGW_OPTIONS]

if __name__ == "__main__":  # The Windows build on Linux only reads the values above.
    compiler = {"compiler": "mingw32"} if USES_MINGW else {}
    setup(ext_modules=extensions, options={"build_ext": {"parallel": True, **compiler}})
