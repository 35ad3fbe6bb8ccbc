"""Whether the searches were compiled when the app was installed."""

from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec

from core.engine.text import tr


def is_compiled() -> bool:
    """Look at the forcing search's module, without loading it."""
    spec = find_spec("core.engine.qubic.search.chains")
    return bool(spec and spec.origin and spec.origin.endswith(tuple(EXTENSION_SUFFIXES)))


def interpreted_notice() -> str:
    """Say what follows from having no compiled searches. This is empty if there are."""
    if is_compiled():
        return ""
    return tr(
        "Qubic's searches run interpreted, and so prove less in the same time. "
        "Install again with a C compiler to speed them up."
    )
