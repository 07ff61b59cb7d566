"""The save format written out: each game's state, steps and kinds of card, the export, and the tables."""

import json
from pathlib import Path

from pydantic import Field, create_model

from rival.engine.automaton import Summary
from rival.engine.lines import Line
from rival.engine.model import Model
from rival.games import registry
from rival.storage.saves import database, export
from rival.storage.saves.history import Head, SavedStep

FOLDER = Path(__file__).parent / "schemas"


def schemas():
    """Each file's name, which holds its version, and its text."""
    for game in registry.GAMES:
        automaton = registry.load(game)
        yield f"{game}-{automaton.version}.json", _text(game_schema(automaton))
    yield f"export-{export.FORMAT}.json", _text(schema_of(export.Export))
    stored = {
        "Head": Head._fields,
        "Record": SavedStep._fields,
        "Summary": Summary._fields,
        "Line": Line._fields,
    }
    tables = database._TABLES.strip().splitlines()
    yield (
        f"file-{database.FORMAT}.json",
        _text({"tables": tables, "words": database._RECORD_WORDS, **stored}),
    )


def game_schema(automaton):
    kinds = automaton.models(builtin=True)
    return {
        "state": schema_of(automaton.state_type),
        "steps": {tag: schema_of(_model_of(step)) for tag, step in automaton.state_type.steps.tags.items()},
        "cards": {kind: schema_of(model) for kind, model in kinds.items()},
    }


def _model_of(step):
    fields = {name: (kind, getattr(step, name, ...)) for name, kind in step.fields().items()}
    fields["answers"] = (fields["answers"][0], Field(default_factory=dict))
    return create_model(step.tag, __base__=Model, **fields)


def schema_of(model):
    """Without class names and docstrings, which may change freely."""
    schema = model.model_json_schema()
    definitions = schema.pop("$defs", {})

    def bare(node, within):
        if isinstance(node, list):
            return [bare(item, within) for item in node]
        if not isinstance(node, dict):
            return node
        node = dict(node)
        if name := node.pop("$ref", "").rpartition("/")[2]:
            if name in within:
                return {"$comment": f"the object that encloses this one, {within[::-1].index(name) + 1} up"}
            return bare(definitions[name] | node, (*within, name))
        fields = {name: bare(field, within) for name, field in node.pop("properties", {}).items()}
        kept = {
            key: value if key in ("default", "const", "enum") else bare(value, within)
            for key, value in node.items()
            if key not in ("title", "description")
        }
        return kept | ({"properties": fields} if fields else {})

    return bare(schema, ())


def _text(value, indent=""):
    """JSON with each small object on one line, so that a change is one line of a diff."""
    short = json.dumps(value, sort_keys=True)
    if len(short) < 100 or not isinstance(value, dict | list):
        return short + "\n" * (not indent)
    inner = indent + " "
    if isinstance(value, list):
        rows, ends = [_text(item, inner) for item in value], "[]"
    else:
        rows, ends = [f"{json.dumps(key)}: {_text(value[key], inner)}" for key in sorted(value)], "{}"
    body = ",\n".join(inner + row for row in rows)
    return f"{ends[0]}\n{body}\n{indent}{ends[1]}" + "\n" * (not indent)
