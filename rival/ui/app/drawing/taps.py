"""What a click on part of a drawing asks for. Most often that is one of the sheet's own actions."""

from dataclasses import dataclass
from typing import Literal

from rival.ui.pages.sheet import Action


@dataclass(frozen=True)
class Command:
    """The action of the foot that has this icon, if the sheet has one."""

    icon: str


@dataclass(frozen=True)
class Follow:
    """A link to another page or heading of the manual."""

    address: str


Tap = Action | Command | Follow | Literal["back", "read on", "field"]
"""The last is where the text field goes."""
