"""Writes the tables of the manual's language page from the games' own: python -m tests.manual.reference"""

import re

from rival.engine.cards.language import ON_YOU
from rival.engine.words import listing, sentence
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
    facts = {_family(language, fact.name): fact for fact in language.facts.values() if fact.on_cards}
    yield _table(
        ("Fact", "Meaning"), [(f"`{name}`", _meaning(language, fact)) for name, fact in facts.items()]
    )
    for sort, templates in (("Trigger", language.triggers), ("Effect", language.effects)):
        yield f"### {title}: {sort.lower()}s"
        # Entries join the table in the order that their modules are imported, which may vary.
        listed = sorted(
            (t for t in templates if t.on_cards and t.group != ON_YOU), key=lambda t: (t.group, t.text)
        )
        yield _table(
            (sort, "Meaning"), [(f"`{_blanks(template)}`", _help(language, template)) for template in listed]
        )
    rows = [(f"`{slot.upper()}`", _codes(words)) for slot, words in language.words.items()]
    plural = [("`KINDS`", "A `KIND` in the plural, other than `chips`")] if "kind" in language.words else []
    yield _table(("Blank", "Fill it with"), [("`N`", "An amount"), *rows, *plural])
    yield f"### {title}: corrections"
    yield "Correct and `/set` can change these facts. Cards read only those that are also listed above."
    settable = [fact for fact in language.facts.values() if fact.write]
    groups = {fact.group: [each.name for each in settable if each.group == fact.group] for fact in settable}
    yield _table(("Group", "Facts"), [(group, _codes(names, "and")) for group, names in groups.items()])


def _family(language, name):
    """The facts that count one kind of chip are listed once."""
    kinds = sorted(language.words.get("kind", ())[1:], key=len, reverse=True)
    plurals = "|".join(re.sub("y$", "ie", kind) + "s" for kind in kinds)
    return (
        re.sub(rf"(?<=.)\b({plurals})$|^({plurals})(?= )", "KINDS", name)
        if kinds and "your" not in name
        else name
    )


def _help(language, template):
    is_effect = template.apply and language.keeps_own_side
    for_you = any(each.text == f"you {template.text}".replace(" its ", " your ") for each in language.effects)
    words = sentence(_generic(language, template.says)) if not (template.apply or template.group) else ""
    return f"{words} {template.help}".strip() + (" Not for you." if is_effect and not for_you else "")


def _generic(language, says):
    says = says.replace("allies of this card's kind", "KINDS")
    return re.sub(r"{(\w+)[:\w]*}", lambda slot: getattr(language.subject, slot[1], slot[1].upper()), says)


def _meaning(language, fact):
    says = language.wording.words_of(fact)
    if fact.numeric:
        return fact.help or sentence(_generic(language, says.name))
    if fact.negative:
        return f"{fact.help or sentence(_generic(language, says.yes))} Yes or no."
    return f"{fact.help} It is {_codes(fact.words)}.".strip()


def _table(head, rows):
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])


def _codes(words, last="or"):
    return listing((f"`{word}`" for word in words), last)


def _blanks(template):
    return template.fill([slot.upper() for slot in template.slots])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
