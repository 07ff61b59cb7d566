import json

import pytest
from pydantic import Field

from rival.engine.model import Model
from tests.saves.schemas import FOLDER, schema_of, schemas

ADVICE = (
    "The save format has changed. Raise its version, add a migration, and run `python -m tests.saves.make`. "
    "If this version was never released, add --anew to that command instead."
)


@pytest.mark.parametrize(("name", "text"), [pytest.param(*schema, id=schema[0]) for schema in schemas()])
def test_the_format_does_not_change_without_a_new_version(name, text):
    assert (FOLDER / name).exists(), ADVICE
    assert json.loads((FOLDER / name).read_text()) == json.loads(text), ADVICE


def test_a_schema_follows_fields_and_defaults_but_not_class_names_or_docstrings():
    def schema(part_name, doc, **fields):
        part = type(
            part_name, (Model,), {"__doc__": doc, "__annotations__": dict.fromkeys(fields, int), **fields}
        )
        return schema_of(type("State", (Model,), {"__annotations__": {"parts": list[part]}}))

    first = schema("Chip", "A chip.", title=0)
    assert schema("Token", "A token.", title=0) == first
    for changed in ({"name": 0}, {"title": 1}, {"title": Field(0, le=9)}, {"title": 0, "more": 0}):
        assert schema("Chip", "A chip.", **changed) != first
