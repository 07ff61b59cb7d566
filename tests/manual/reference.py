"""Writes the tables of the manual's language page from the games' own: python -m tests.manual.reference"""

from rival.engine.words import listing
from rival.games import registry
from rival.storage.content import content_dir

PAGE = content_dir() / "manual" / "language.md"
NOTICE = "<!-- The rest is written by `python -m tests.manual.reference`, from each game's own table. -->"


def page():
    introduction = PAGE.read_text("utf-8").partition(NOTICE)[0].rstrip()
    games = (paragraph for name in registry.GAMES for paragraph in _game(registry.load(name)))
    return "\n\n".join([introduction, NOTICE, *games]) + "\n"


def _game(automaton):
    language, title = automaton.language, automaton.title.partition(":")[0]
    yield f"## {title}"
    yield f"### {title}: facts"
    facts = [fact for fact in language.facts.values() if fact.on_cards]
    yield _table(("Fact", "Meaning"), [(f"`{fact.name}`", _meaning(fact)) for fact in facts])
    for sort, templates in (("Trigger", language.triggers), ("Effect", language.effects)):
        yield f"### {title}: {sort.lower()}s"
        # Effects join the table in the order that their modules are imported, which may vary.
        listed = templates if sort == "Trigger" else sorted((t for t in templates if t.on_cards), key=_home)
        yield _table((sort, "Meaning"), [(f"`{_blanks(template)}`", template.help) for template in listed])
    rows = [(f"`{slot.upper()}`", _codes(words)) for slot, words in language.words.items()]
    yield _table(("Blank", "Fill it with"), [("`N`", "An amount"), *rows])
    yield f"### {title}: corrections"
    yield "Correct and `/set` can change these facts. Cards read only those that are also listed above."
    settable = [fact for fact in language.facts.values() if fact.write]
    groups = {fact.group: [each.name for each in settable if each.group == fact.group] for fact in settable}
    yield _table(("Group", "Facts"), [(group, _codes(names, "and")) for group, names in groups.items()])


def _home(effect):
    return effect.group, effect.apply.__module__


def _meaning(fact):
    if fact.numeric:
        return fact.help
    return f"{fact.help} " + ("Yes or no." if fact.negative else f"It is {_codes(fact.words)}.")


def _table(head, rows):
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])


def _codes(words, last="or"):
    return listing((f"`{word}`" for word in words), last)


def _blanks(template):
    return template.fill([slot.upper() for slot in template.slots])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
