"""What a front end may read besides a game: rulings, hints, the manual, preferences and the error log."""

from rival.storage.content import content_dir, hint_for, read_table
from rival.storage.error_log import log_error
from rival.storage.files import cause
from rival.storage.manual import pages
from rival.storage.preferences import CHOICES, Preferences
from rival.storage.rulings import Ruling, reason, rulings

__all__ = [
    "CHOICES",
    "Preferences",
    "Ruling",
    "cause",
    "content_dir",
    "hint_for",
    "log_error",
    "pages",
    "read_table",
    "reason",
    "rulings",
]
