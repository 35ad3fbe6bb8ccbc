"""What the two games share: engines, text commands, the model and the window.

The public interface is what each package lists in `__all__`. Modules whose names start with an
underscore are private and may change in any release.
"""

__version__ = "1.0.0"
