"""Builds or runs the Windows app on Linux: `run.py bundle-windows` and `run.py wine ARGUMENTS`."""

import shutil
import sys

from places import DIST, NAME
from windows import wine
from windows.installer import make_installer
from windows.wine_setup import set_up


def bundle() -> None:
    """Run the Windows recipe under Wine, and then NSIS, which Linux has a build of."""
    wine.python("packaging/bundle.py", "--no-installer")
    built = wine.SOURCE / "dist"
    installer = make_installer(built / NAME, wine.SOURCE / "build", built)
    shutil.rmtree(DIST / "windows", ignore_errors=True)
    shutil.copytree(built / NAME, DIST / "windows" / NAME)
    print(shutil.copy(installer, DIST))


def main(verb: str, *arguments: str) -> None:
    """Carry out `bundle`, or `python` with some arguments."""
    if sys.platform != "linux":
        sys.exit("error: This needs Linux. On Windows itself, use `python run.py bundle`.")
    with wine.booted():
        set_up()
        if verb == "bundle":
            bundle()
        else:
            wine.python(*arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
