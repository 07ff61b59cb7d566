"""The command line's tables and progress bars."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table
from rich.text import Text

_PIPED_WIDTH = 400


def table(rows: Iterable[Sequence[str]], left: Collection[int] = (0,), width: int | None = None) -> list[str]:
    """The first row is the header. Columns not named in `left` hold figures. A cell is never markup."""
    header, *body = rows
    columns = (
        Column(Text(title), justify="left" if place in left else "right", overflow="fold")
        for place, title in enumerate(header)
    )
    grid = Table(*columns, box=None, pad_edge=False)
    for row in body:
        grid.add_row(*map(Text, row))
    console = Console(width=width)
    if not (width or console.is_terminal):
        console.width = _PIPED_WIDTH
    return ["".join(part.text for part in line).rstrip() for line in console.render_lines(grid)]


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[int, int], None]]:
    """On standard error, where that is a terminal. Tell it how much is done, and of how much."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(doing, total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total)
