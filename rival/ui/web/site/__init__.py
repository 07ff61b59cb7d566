"""`rival site`: a static folder in which the app runs on the device itself, on Pyodide."""

from pathlib import Path


def build(folder: Path) -> int:
    from rival.ui.web.site.building import build_site  # The site's own workers import this package too.

    build_site(folder)
    return 0
