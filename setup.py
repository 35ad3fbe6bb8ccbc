"""Compiles Qubic's searches. Without a C compiler, the same modules run interpreted."""

import platform
import shutil
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

FOLDER = Path("core", "engine", "qubic")
MODULES = "chains", "replies", "proof"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The C types are in each module's .pxd file.
    "boundscheck": False,
    "initializedcheck": False,
    "cdivision": True,
    "cpow": True,
}

extensions = cythonize(
    [Extension(".".join((*FOLDER.parts, name)), [str(FOLDER / f"{name}.py")]) for name in MODULES],
    build_dir="build/cython",
    compiler_directives=DIRECTIVES,
)
for extension in extensions:
    extension.optional = True
    if platform.machine().lower() in ("x86_64", "amd64") and sys.platform != "darwin":
        extension.extra_compile_args = ["-mpopcnt"]  # Every processor that runs Qt 6 has it.
# MSVC has no 128-bit integers.
mingw = {"compiler": "mingw32"} if sys.platform == "win32" and shutil.which("gcc") else {}
setup(ext_modules=extensions, options={"build_ext": {"parallel": True, **mingw}})
