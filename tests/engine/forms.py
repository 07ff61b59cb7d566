"""Answering a form without a player: in every way, or at random."""

from rival.engine.asking import Dialogue
from rival.engine.cards.card_line import CardLine
from rival.engine.errors import Refused
from rival.engine.prompts import Amount, Icons, Number, Text

AWKWARD_TEXT = [
    "[/]",
    "[@click=app.quit]x",
    'Say "hi" \\ # now',
    "“Café” 雪",
    "[[card]]",
    "True",
    "7",
    "a'''b",
]


def every_result(form, only=None):
    """Walk each branch. Numbers take their two ends, and `only` narrows the answers to some prompts."""
    dialogue, results = Dialogue(form), []

    def walk():
        prompt = dialogue.prompt
        if prompt is None:
            results.append(dialogue.result)
            return
        ends = (
            [str(prompt.low), str(prompt.high)] if isinstance(prompt, Number | Amount) else prompt.answers()
        )
        ends = [answer for answer in ends if answer != "search"]
        for answer in (only or {}).get(prompt.id, ends):
            dialogue.answer(answer)
            walk()
            dialogue.back()

    walk()
    return results


def random_result(form, chance, watch=lambda prompt: None):
    dialogue = Dialogue(form)
    for asked in range(400):
        if (prompt := dialogue.prompt) is None:
            return dialogue.result
        watch(prompt)
        answers = prompt.answers()
        if isinstance(prompt, CardLine):
            examples = prompt.examples() or ["Never."]
            answers += [*chance.choices(examples, k=4), f"own words: {chance.choice(AWKWARD_TEXT)}"]
        elif isinstance(prompt, Text):
            answers += AWKWARD_TEXT
        elif isinstance(prompt, Number | Amount):
            answers += [str(prompt.high), str(chance.randint(prompt.low, prompt.high))]
        elif isinstance(prompt, Icons):
            answers += [", ".join(chance.choices(answers, k=size)) for size in (2, 3, 5)]
        if "done" in answers and chance.random() < asked / 40:
            answers = ["done"]
        chance.shuffle(answers)
        try:
            dialogue.answer(next(answer for answer in answers if prompt.accepts(answer)))
        except Refused:  # A line that does not fit the rest of its card.
            dialogue.back()
    raise AssertionError("the form never ends")
