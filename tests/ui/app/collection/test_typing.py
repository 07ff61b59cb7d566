from rival.engine.cards.forms import Edit
from rival.games.wonderland.cards.forms import tactic_lines
from rival.games.wonderland.cards.models import Tactic, TacticsCard
from rival.ui.app.screens.collection.card_form import CollectionForm
from rival.ui.app.screens.collection.screen import CollectionScreen
from rival.ui.app.screens.collection.typing_line import Complete
from rival.ui.app.taps import Press
from tests.ui.app.collection.owner import ABILITY, HALT, TURNS, collection
from tests.ui.app.driver import drive


def at_halt(size=(80, 24)):
    """The app at the first line of a new tactic."""
    mine = collection()

    def form(asker):
        return [Edit(None, tactic_lines(asker, Tactic(name="Bold")))]

    return drive(screen=CollectionForm(mine, "Bold", form, mine.cards()), size=size)


def bold():
    return collection().cards().find(Tactic, "Bold", own=True)


async def test_a_tactics_card_takes_six_keys_for_its_icons_and_each_line_its_typing_plus_two():
    collection().put(Tactic(name="Bold"))
    async with drive(screen=CollectionScreen()) as app:
        await app.press("a", "2", "t", "4", "f", "b")
        assert app.keys == 6 and app.shows("Halt: what does the card say?")
        for sentence in (HALT, ABILITY, TURNS):
            before = app.keys
            for letter in sentence:
                app.send(letter)
            await app.press("enter", "enter", after=0.3)
            assert app.keys - before == len(sentence) + 2
        assert isinstance(app.app.screen, CollectionScreen)
        await app.press("a", "1", "b", "1", "r", "b")
        assert isinstance(app.app.screen, CollectionScreen)
    assert (bold().halt, bold().restrategize) == (("lead over you >= 3",), ("loses battle",))
    assert [(each.when, each.do) for each in bold().ongoing] == [("draws faction chip", ("gain 1 strength",))]
    assert [each.text for each in bold().printed] == [HALT, ABILITY, TURNS]
    assert collection().cards().all(TacticsCard, own=True) == [
        TacticsCard(tactic="Bold", move=2, half="top", region="Pool of Tears", ally="Flamingo"),
        TacticsCard(tactic="Bold", move=1, half="bottom", region="Red Keep", ally="Rose"),
    ]


async def test_the_preview_follows_the_typing_and_tab_completes_a_word():
    async with at_halt() as app:
        await app.paste("It has 9 or more Stren")
        assert Complete("strength") in app.targets() and not app.shows("✓") and not app.shows("✗")
        await app.press("tab")
        assert app.app.screen.field.value == "It has 9 or more Strength "
        assert app.shows("✓ Halts when")


async def test_unknown_words_are_marked_and_enter_never_makes_them_a_rule():
    async with at_halt() as app:
        await app.paste(words := "Strength is 8 or more and the kettle has boiled.")
        await app.press("enter", "enter")
        underlined = " ".join(part.text for row in app.strips for part in row if part.style.underline)
        assert "kettle" in underlined and "Strength" not in underlined
        assert app.shows("✗") and app.app.screen.field.value == words
        await app.press("down", "enter")
        assert app.shows("When does it matter?")
        await app.press(*["enter"] * 4)
    assert [(each.ask, each.at) for each in bold().halt] == [(words, "reminder")]


async def test_a_line_comes_back_to_be_changed():
    async with at_halt() as app:
        await app.paste("It has 9 Strength or more")
        await app.press("enter", "ctrl+z")
        assert app.app.screen.field.value == "It has 9 Strength or more"
        await app.press("enter")
        await app.tap("Change it")
        await app.press(*["backspace"] * 4, *"less", *["enter"] * 4)
    assert bold().halt == ("strength <= 9",)


async def test_a_typed_sentence_survives_one_escape():
    async with at_halt() as app:
        await app.paste(HALT)
        await app.press("escape")
        assert app.app.screen.field.value == HALT
        await app.press("escape")
        assert app.results == [None]
    assert collection().own() == []


async def test_a_card_is_entered_by_taps_on_a_phone():
    async with drive(screen=CollectionScreen(), size=(40, 30)) as app:
        await app.tap("Add")
        for target in (Press("2"), "Top", "Wits End", "Rose"):
            await app.tap(target)
        await app.paste("Bold")
        await app.tap("Done")
        await app.paste(HALT)
        for words in ("Accept", "That is all", "None", "It never does"):
            await app.tap(words)
    assert bold().halt == ("lead over you >= 3",)


async def test_the_field_and_the_reading_are_in_sight_at_any_size():
    async with at_halt() as app:
        await app.paste("It has no Castle here")
        for size in ((40, 16), (40, 30), (50, 20), (120, 36)):
            await app.resize(*size)
            assert app.shows("› It has no Castle here") and app.shows("✓ Halts when"), size
