"""What the two games share: engines, text commands, and the model, views and controllers.

The public interface is the `__all__` of each module that `docs/api.py` lists. Everything else may
change in any release.
"""

__version__ = "1.1.0"
