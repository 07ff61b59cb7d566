"""Going: see scroll_page.py."""

from rival.ui.app.screens.scroll_page import ScrollPage as Reader

__all__ = ["Reader"]
