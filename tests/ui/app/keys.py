"""The fewest keys that give an answer."""

from rival.engine.prompts import Amount, Choice, Icons, Number, Several, Text
from rival.ui.pages.form import answering


def keys_for(prompt, answer):
    value = prompt.parse(answer)
    spelled, keys = prompt.spell(value), {option.value: option.key for option in prompt.options}
    if prompt.default is not None and prompt.accepts("") and spelled == prompt.spell(prompt.parse("")):
        return ["enter"]
    if isinstance(prompt, Several):
        ticked = prompt.parse("") if prompt.default else []
        return [*(keys[name] for name in keys if (name in value) != (name in ticked)), "enter"]
    if isinstance(prompt, Icons):
        return _icon_keys(prompt, value, keys)
    if isinstance(prompt, Choice) and prompt.search:
        return _search_keys(prompt, spelled)
    if spelled in keys and not isinstance(prompt, Text):
        return [keys[spelled]]
    if isinstance(prompt, Number | Amount):
        return _number_keys(prompt, spelled)
    return [*spelled, "enter"]


def _icon_keys(prompt, icons, keys):
    for card in prompt.known:
        if sorted(prompt.parse(card.value)) == sorted(icons):
            return [card.group, card.key]
    pressed = [keys[name] for name in icons]
    if prompt.known and not (pressed and pressed[0].isdigit()):
        pressed.insert(0, "+")
    elif any(card.group == pressed[0] for card in prompt.known):
        pressed.insert(1, "+")
    return [*pressed, "enter", *(["enter"] if prompt.if_empty and not icons else [])]


def _number_keys(prompt, number):
    given = []
    trial = answering(prompt, given.append)
    keys = [*number]
    if len(number) > 1 and any("+" in control.keys for control in trial.question().controls):
        keys.insert(0, "+")
    for key in keys:
        question = trial.question()
        next(action for action in (*question.digits, *question.controls) if key in action.keys).do()
    return keys if given else [*keys, "enter"]


def _search_keys(prompt, value):
    trial = answering(prompt, str)
    label = next(option.label for option in prompt.options if option.value == value).lower()
    ways = []
    for length in range(1, len(label) + 1):
        trial.type(label[:length])
        place = [option.value for option in trial.options].index(value)
        ways.append([*label[:length], *["down"] * place, "enter"])
    return min(ways, key=len)
