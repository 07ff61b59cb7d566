import pytest

from rival.engine.cards.entries import Named
from rival.games import registry
from rival.games.wendake.cards.models import Adversity
from rival.games.wendake.rules import decks
from rival.games.wonderland import settings
from rival.games.wonderland.cards.models import Tactic
from rival.storage.packs.collection import Collection
from rival.ui.app.screens.collection.screen import CollectionScreen
from tests.storage.packs.real_packs import GAMES, against_alice, begun, read, text_of
from tests.ui.app.driver import drive

(FEINT,) = read('[[tactic]]\nname = "Feint"\nhalt = "lead >= 3"')


@pytest.fixture
def collection():
    return Collection(registry.load("wonderland"))


async def section(app, label):
    while app.app.screen._section.label != label:
        await app.press("right")


async def give(app, *answers):
    for answer in answers:
        await app.answer(answer)


PICK = ("down", "enter")
"""At a card's first line: Pick from lists."""


async def test_a_tactic_is_entered_with_pickers_and_previewed_whole(collection):
    async with drive(screen=CollectionScreen()) as app:
        await app.press("right", "a")
        await app.answer("Feint")
        await app.press(*PICK)
        await give(app, "strength", "lead", "3", ">=", "no")
        await app.press("enter", *PICK)
        await give(app, "revealed", "strength", "gain N strength", "2")
        await app.press("enter", *PICK)
        assert app.shows("Halts when it leads by 3 or more.") and app.shows(
            "When revealed, it gains 2 strength."
        )
        await give(app, "drawing", "draws (chip)", "madness")
        await app.press("enter")
        assert app.shows("▸ Feint yours")
    parts = {"on_reveal": ("gain 2 strength",), "restrategize": ("draws madness",)}
    assert collection.own() == [FEINT.model_copy(update=parts)]


async def test_a_cards_battle_lines_are_edited_on_the_cards_own_form(collection):
    async with drive(screen=CollectionScreen()) as app:
        await app.press("e", *["enter"] * 5)
        await app.paste("It has no Castle here")
        await app.press(*["enter"] * 4)
    (bide,) = collection.own()
    assert (bide.name, bide.halt[2:], bide.on_reveal) == ("Bide", ("not castle here",), ("gain 1 strength",))


@pytest.mark.parametrize(("keep", "halt"), [("m", ("lead >= 3", "draws >= 6")), ("o", ("lead >= 5",))])
async def test_two_changes_to_one_line_are_asked_about(collection, keep, halt):
    collection.put(FEINT)
    async with drive(screen=CollectionScreen()) as app:
        await app.press("right", "e", "enter")
        await app.paste("It has drawn 6 chips")
        collection.put(Tactic(name="Feint", halt=["lead >= 5"]))
        await app.press(*["enter"] * 4)
        assert app.shows("Which version do you keep?")
        await app.press(keep)
    assert collection.own()[0].halt == halt


async def test_an_earlier_card_is_restored_and_so_are_all_that_went_with_it(collection):
    collection.put_all([FEINT, Tactic(name="Dodge"), Tactic(name="Duck")])
    collection.path.unlink()
    async with drive(screen=CollectionScreen()) as app:
        await section(app, "Earlier")
        assert app.shows("leads by 3")
        await app.press("r")
        assert collection.own() == [FEINT]
        await app.press("a")
    assert {entry.name for entry in collection.own()} == {"Feint", "Duck", "Dodge"}


async def test_a_copy_gets_a_free_name_and_a_taken_one_is_refused_at_once(collection):
    collection.put(FEINT)
    async with drive(screen=CollectionScreen()) as app:
        await app.press("right", "c")
        assert app.prompt.default == "Feint 2"
        await app.press(*"feint", "enter")
        assert app.shows('You already have "feint"')
        await app.press("x", *["enter"] * 4)
    assert [(entry.name, entry.halt) for entry in collection.own()] == [
        ("Feint", FEINT.halt),
        ("feintx", FEINT.halt),
    ]


async def test_deleting_asks_first_and_spares_built_in_cards(collection):
    collection.put(FEINT)
    async with drive(screen=CollectionScreen()) as app:
        await app.press("right", "d", "enter")
        assert collection.own() == [FEINT]
        await app.press("d", "y", "d")
        assert collection.own() == []
        assert isinstance(app.app.screen, CollectionScreen) and not app.shows("Delete")


async def test_an_edit_reaches_the_open_game_only_when_accepted_and_can_be_undone(collection):
    game = against_alice()
    async with drive(game) as app:
        await app.press("f8")
        await section(app, "Rival cards")
        await app.press("down", "e", "enter", "enter", "9", *["enter"] * 5)
        assert app.shows("Make the same change in the open game?")
        await app.press("n")
        assert collection.own()[-1].leader == (9,)
        assert game.state.rival_card.source == "house"
        assert app.shows("The open game does not have this.")
        await app.press("p")
        assert game.state.leader_strength == 9
        await app.press("escape", "u")
        assert game.state.rival_card.source == "house"
        assert collection.own()[-1].leader == (9,)


async def test_an_edit_to_a_house_adversity_changes_the_one_in_play():
    game = begun("wendake")
    card = decks.adversity(game.state, game.state.threats[0].card)
    async with drive(game) as app:
        await app.press("f8", *["down"] * game.state.cards.all(Adversity).index(card), "e")
        await app.answer("Renamed")
        while not isinstance(app.app.screen, CollectionScreen):
            await app.press("enter")
    assert decks.adversity(game.state, game.state.threats[0].card).name == "Renamed"


async def test_a_card_that_the_open_game_cannot_use_is_not_offered(collection):
    async with drive(against_alice()) as app:
        await app.press("f8", "a", "1", "t", "1", "f", "F", *["enter"] * 4)
        assert isinstance(app.app.screen, CollectionScreen)
        assert not app.shows("The open game") and not app.shows("Problems")
    assert [entry.kind for entry in collection.own()] == ["board", "card", "tactic"]


async def test_a_house_ruling_is_changed_from_its_setting(collection):
    game = against_alice()
    async with drive(game) as app:
        await app.press("f8")
        await section(app, "Settings")
        await app.press(*["down"] * settings.ALL.index(settings.SHARD_HALF), "enter")
        await give(app, "down", "yes")
    assert collection.cards().setting(settings.SHARD_HALF) == "down"
    assert game.state.cards.setting(settings.SHARD_HALF) == "down"


async def test_a_broken_file_opens_on_its_faults_and_is_left_alone(collection):
    collection.path.parent.mkdir(parents=True)
    collection.path.write_text(broken := '[[tactic]]\nname = "[/]"\nhalt = "leed > 1"\n')
    async with drive(screen=CollectionScreen(), size=(120, 36)) as app:
        assert app.shows('tactic "[/]"') and app.shows('"lead"?')
        await section(app, "Chips")
        await app.press("a", "r", "s", "4")
    assert collection.path.read_text() == broken
    assert [entry.title for entry in collection.own()] == ["strong Rose"]


@pytest.mark.parametrize("game", GAMES)
async def test_every_section_shows_a_name_as_typed(game):
    name = "[@click=app.quit]x[/]"
    entries = [
        entry.model_copy(update={"name": name})
        for entry in read(text_of(game))
        if isinstance(entry, Named) and entry.kind != "setting"
    ]
    Collection(registry.load(game)).put_all(entries)
    async with drive(begun(game)) as app:
        await app.press("f8")
        for kind in registry.load(game).kinds:
            await section(app, kind.label)
            if issubclass(kind.model, Named):
                assert app.shows(f"▸ {name}") and app.shows(f"╔ {name}")
                await app.press("d")
                assert app.shows(f"Delete your {name}?")
                await app.press("n")


@pytest.mark.parametrize(
    ("game", "old", "answers"),
    [
        ("wonderland", "Sleepy Hatter", {"setup.faction": "Alice", "setup.rival": "[/][b]x"}),
        ("wendake", "Québec Embargo", {"setup.adversities": "yours"}),
    ],
)
async def test_a_name_shows_as_typed_on_every_page_of_a_game(game, old, answers):
    session = begun(game, text_of(game).replace(old, "[/][b]x"), answers)
    if game == "wonderland":
        session.effect("gain an upgrade")
    async with drive(session, size=(120, 36)) as app:
        assert app.shows("[/][b]x")
        for key in ("tab", "f7"):
            await app.press(key)
            assert app.shows("[/][b]x"), key
            await app.press("escape")
        for key in ("f2", "f6", "f1", "ctrl+p"):
            await app.press(key)
            assert len(app.app.screen_stack) == 3, key
            await app.press("escape")
        await app.press("escape", "g")
        assert app.shows("[/][b]x" if game == "wonderland" else "Long winter")
