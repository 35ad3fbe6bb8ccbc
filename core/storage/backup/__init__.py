"""Everything of every profile as one zip file, and its way back into a data folder."""

from core.storage.backup.backing_up import back_up
from core.storage.backup.contents import Summary
from core.storage.backup.restoring import restore

__all__ = ["Summary", "back_up", "restore"]
