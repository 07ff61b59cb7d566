"""A game's state: its pieces, its chance, and an agenda of steps still to do."""

from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import Field, InstanceOf, PlainSerializer, WithJsonSchema, field_validator
from pydantic.json_schema import SkipJsonSchema

from rival.engine.cards.entries import Cards
from rival.engine.chance import Chance
from rival.engine.model import Model
from rival.engine.words import quote

if TYPE_CHECKING:
    from rival.engine.play import Play


class Step(Model):
    """A small piece of a rule. A game has one base class with its own `tags`, and tags each step:

    class Reveal(TeaStep, tag="tea.reveal"): ...
    """

    tags: ClassVar[dict[str, type["Step"]]]
    tag: ClassVar[str]

    answers: dict[str, str] = Field(default_factory=dict)
    cause: tuple[str, ...] = ()
    """The cards whose abilities led here, first cause first."""

    def __init_subclass__(cls, tag: str = "", **config: Any) -> None:
        super().__init_subclass__(**config)
        if tag:
            if tag in cls.tags:
                raise TypeError(f"two steps are tagged {tag}")
            cls.tag = tag
            cls.tags[tag] = cls

    def run(self, play: "Play[Any]") -> None:
        """Ask everything first, then act: a step runs again from its start after each answer."""
        raise NotImplementedError


def _saved(agenda: list[Step]) -> list[dict[str, Any]]:
    return [{"step": step.tag, **step.model_dump(mode="json", exclude_defaults=True)} for step in agenda]


class State(Model):
    steps: ClassVar[type[Step]]
    """The base class of this game's steps."""

    chance: Chance = Field(default_factory=Chance)
    agenda: Annotated[list[InstanceOf[Step]], PlainSerializer(_saved), WithJsonSchema({"type": "array"})] = (
        Field(default_factory=list)
    )
    """A stack: the last step runs next. The game is over when it is empty."""
    cards: SkipJsonSchema[InstanceOf[Cards]] = Field(default_factory=Cards, exclude=True, repr=False)
    """Saved apart from the snapshots, because it seldom changes."""

    @field_validator("agenda", mode="plain")
    @classmethod
    def _read_agenda(cls, saved: object) -> list[Step]:
        if not isinstance(saved, list):
            raise ValueError("the agenda is not a list")
        return [cls._read_step(step) for step in saved]

    @classmethod
    def _read_step(cls, saved: object) -> Step:
        if isinstance(saved, cls.steps):
            return saved
        if not isinstance(saved, dict):
            raise ValueError("a step is not a table")
        fields = dict(saved)
        tag = str(fields.pop("step", ""))
        if tag not in cls.steps.tags:
            raise ValueError(f"{quote(tag)} is not a known step")
        return cls.steps.tags[tag].model_validate(fields)
