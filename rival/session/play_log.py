"""Finished games as other programs read them: a spreadsheet's rows, and a link for BG Stats."""

import csv
import io
import json
import time
from collections.abc import Callable
from urllib.parse import quote

from rival.engine.errors import Refused
from rival.games import registry
from rival.storage.saves import catalog
from rival.storage.saves.catalog import SavedGame

BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="
COLUMNS: dict[str, Callable[[SavedGame], str | int | None]] = {
    "date": lambda game: time.strftime("%Y-%m-%d %H:%M", time.localtime(game.created)),
    "game": lambda game: game.title,
    "name": lambda game: game.name,
    "opponent": lambda game: game.summary.opponent,
    "difficulty": lambda game: game.summary.difficulty,
    "side": lambda game: game.summary.side,
    "result": lambda game: game.summary.result,
    "score": lambda game: game.summary.score,
    "opponent_score": lambda game: game.summary.opponent_score,
    "minutes": lambda game: game.minutes,
    "note": lambda game: game.note,
    "id": lambda game: int(game.id),
}
_FORMULA_STARTS = ("=", "+", "-", "@")


def plays_csv(id: str | None = None) -> str:
    """Every finished game, oldest first, or just one."""
    finished = (game for game in catalog.list_games() if game.summary.result)
    games = [_finished(id)] if id else sorted(finished, key=lambda game: game.created)
    text = io.StringIO()
    rows = ([_cell(read(game)) for read in COLUMNS.values()] for game in games)
    csv.writer(text).writerows([COLUMNS, *rows])
    return text.getvalue()


def covers(log: bytes, earlier: bytes) -> bool:
    return set(earlier.splitlines()) <= set(log.splitlines())


def bgstats_link(id: str) -> str:
    game = _finished(id)
    summary, automaton = game.summary, registry.load(game.game)
    play = {
        "sourceName": "Rival",
        "sourcePlayId": game.play_id,
        "playDate": time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(game.created)),
        "durationMin": game.minutes,
        "game": {
            "name": automaton.title,
            "sourceGameId": automaton.name,
            "bggId": automaton.bgg_id,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            {
                "name": "Me",
                "sourcePlayerId": "me",
                "role": summary.side,
                "score": summary.score,
                "winner": summary.result != "lost",
                "startPlayer": True,
            },
            {
                "name": summary.opponent,
                "sourcePlayerId": f"{automaton.name}:{summary.opponent}",
                "role": summary.difficulty,
                "score": summary.opponent_score,
                "winner": summary.result != "won",
                "startPlayer": False,
            },
        ],
    }
    known = {key: value for key, value in play.items() if value is not None}
    return BG_STATS + quote(json.dumps(known, separators=(",", ":"), ensure_ascii=False), safe=":,")


def _finished(id: str) -> SavedGame:
    game = catalog.saved_game(id)
    if not game.summary.result:
        raise Refused(f"Game {id} is not finished, so it is not yet a play to log.")
    return game


def _cell(value: str | int | None) -> str | int | None:
    """A spreadsheet would run text that starts like a formula."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS)
    return f"'{value}" if is_formula else value
