"""Going: see drawn_list.py."""

from rival.ui.app.widgets.drawn_list import DrawnList as Listing
from rival.ui.app.widgets.drawn_list import ListRow as Place

__all__ = ["Listing", "Place"]
