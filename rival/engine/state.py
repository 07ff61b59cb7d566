"""A game's state: its pieces, its chance, and an agenda of steps still to do."""

from functools import cache
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    Self,
    dataclass_transform,
    get_origin,
    get_type_hints,
)

from pydantic import Field, InstanceOf, PlainSerializer, TypeAdapter, WithJsonSchema, field_validator
from pydantic.json_schema import SkipJsonSchema

from rival.engine.cards.entries import Cards
from rival.engine.chance import Chance
from rival.engine.model import Model
from rival.engine.words import quote

if TYPE_CHECKING:
    from rival.engine.play import Play


@dataclass_transform(kw_only_default=True)
class Step:
    """A small piece of a rule. A game has one base class with its own `tags`, and tags each step:

    class Reveal(TeaStep, tag="tea.reveal"): ...

    Its annotations are its fields, and pydantic checks them as it is read from a save. It is no model itself:
    a game has fifty kinds of step, and makes a thousand steps.
    """

    tags: ClassVar[dict[str, type["Step"]]]
    tag: ClassVar[str]

    answers: dict[str, str] = {}  # noqa: RUF012 (each step gets its own)
    cause: tuple[str, ...] = ()
    """The cards whose abilities led here, first cause first."""

    def __init__(self, **fields: Any) -> None:
        self.__dict__ = {"answers": {}, **fields}

    def __init_subclass__(cls, tag: str = "") -> None:
        if tag:
            if tag in cls.tags:
                raise TypeError(f"two steps are tagged {tag}")
            cls.tag = tag
            cls.tags[tag] = cls

    def run(self, play: "Play[Any]") -> None:
        """Ask everything first, then act: a step runs again from its start after each answer."""
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Step) and self.saved() == other.saved()

    def __repr__(self) -> str:
        return f"{type(self).__name__}(**{vars(self)})"

    @classmethod
    @cache
    def fields(cls) -> dict[str, Any]:
        hints = get_type_hints(cls, include_extras=True)
        return {name: hint for name, hint in hints.items() if ClassVar not in (hint, get_origin(hint))}

    def replace(self, **changes: Any) -> Self:
        return type(self)(**vars(self) | changes)

    def saved(self) -> dict[str, Any]:
        """Its tag, and each field that is not at its default."""
        saved = {"step": self.tag}
        for name, kind in self.fields().items():
            if (value := getattr(self, name)) != getattr(type(self), name, ...):
                saved[name] = _adapter(kind).dump_python(value, mode="json", exclude_defaults=True)
        return saved

    @classmethod
    def read(cls, saved: object) -> "Step":
        """Any of this game's steps."""
        if isinstance(saved, cls):
            return saved
        if not isinstance(saved, dict):
            raise ValueError("a step is not a table")
        given = dict(saved)
        tag = str(given.pop("step", ""))
        if tag not in cls.tags:
            raise ValueError(f"{quote(tag)} is not a known step")
        step, fields = cls.tags[tag], cls.tags[tag].fields()
        if unknown := [name for name in given if name not in fields]:
            raise ValueError(f"{tag} has no field {quote(unknown[0])}")
        if lacking := [name for name in fields if name not in given and not hasattr(step, name)]:
            raise ValueError(f"{tag} lacks its {lacking[0]}")
        return step(**{name: _adapter(fields[name]).validate_python(given[name]) for name in given})


_adapter = cache(TypeAdapter[Any])


class State(Model):
    steps: ClassVar[type[Step]]
    """The base class of this game's steps."""

    chance: Chance = Field(default_factory=Chance)
    agenda: Annotated[
        list[InstanceOf[Step]],
        PlainSerializer(lambda agenda: [step.saved() for step in agenda]),
        WithJsonSchema({"type": "array"}),
    ] = Field(default_factory=list)
    """A stack: the last step runs next. The game is over when it is empty."""
    cards: SkipJsonSchema[InstanceOf[Cards]] = Field(default_factory=Cards, exclude=True, repr=False)
    """Saved apart from the snapshots, because it seldom changes."""

    @field_validator("agenda", mode="plain")
    @classmethod
    def _read_agenda(cls, saved: object) -> list[Step]:
        if not isinstance(saved, list):
            raise ValueError("the agenda is not a list")
        return [cls.steps.read(step) for step in saved]
