"""The player's record: plays, wins and scores, counted from their finished games."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from rival.engine.automaton import Summary
from rival.engine.words import count
from rival.games import registry
from rival.storage.packs.collection import Collection
from rival.storage.saves import catalog

COLUMNS = ("Plays", "Wins", "Mean", "Best")
MARKS = {"won": "W", "lost": "L", "tied": "T"}
_CHARTED = 12
_STUCK = 3
"""Losses in a row after which a handicap is suggested."""

Rung = tuple[str, str]
"""An opponent and its difficulty."""


class Record(NamedTuple):
    title: str
    games: Sequence[Summary]
    """The finished ones, oldest first."""
    ladder: Sequence[Rung] = ()
    unfinished: int = 0
    has_handicap: bool = False
    opponent_noun: str = "Rival"
    side_noun: str = "faction"

    @property
    def chart(self) -> tuple[str, Sequence[tuple[int, str]]]:
        """A title, and the latest scores with their results, oldest first."""
        scored = [(game.score, game.result) for game in self.games if game.score is not None and game.result]
        return f"Your last {_CHARTED} scores" if scored[_CHARTED:] else "Your scores", scored[-_CHARTED:]

    @property
    def overview(self) -> str:
        waiting = f" {self.unfinished} not finished." if self.unfinished else ""
        if not self.games:
            return f"No finished game yet.{waiting}"
        results = [game.result for game in self.games]
        parts = [f"{results.count(result)} {result}" for result in MARKS if result in results]
        pairs = [(game.score, game.opponent_score) for game in self.games]
        both = [(yours, its) for yours, its in pairs if yours is not None and its is not None]
        means = " to ".join(f"{fmean(side):.0f}" for side in zip(*both, strict=True))
        mean = f" Mean score {means}." if both else ""
        return f"{count(len(results), 'play')}: {', '.join(parts)}.{mean}{waiting}"

    @property
    def tables(self) -> dict[str, list[tuple[str, ...]]]:
        """Rows of a name and the `COLUMNS`. A way of grouping that this game does not have is left out."""
        by_opponent = self._by(lambda game: game.opponent, [opponent for opponent, _ in self.ladder])
        tables = {
            f"By {self.opponent_noun}": by_opponent if self._many_opponents else [],
            "By difficulty": self._by(lambda game: game.difficulty, [level for _, level in self.ladder]),
            f"By your {self.side_noun}": self._by(lambda game: game.side, ()),
        }
        return {title: rows for title, rows in tables.items() if rows}

    @property
    def next_to_try(self) -> tuple[str, str] | None:
        """An opponent, and why: the first unbeaten one that is no easier than the hardest beaten."""
        if not self.ladder:
            return None
        met = {rung: [g for g in self.games if (g.opponent, g.difficulty) == rung] for rung in self.ladder}
        levels = [level for _, level in self.ladder]
        beaten = [levels.index(level) for (_, level), games in met.items() if _wins(games)]
        start = max(beaten, default=0)
        for rung in (*self.ladder[start:], *self.ladder[:start][::-1]):
            if not _wins(met[rung]):
                return self.named(rung), self._unbeaten(len(met[rung]))
        rung = min(reversed(self.ladder), key=lambda rung: _wins(met[rung]) / len(met[rung]))
        return self.named(rung), "You have beaten them all, and this one least often."

    @property
    def _many_opponents(self) -> bool:
        return len({opponent for opponent, _ in self.ladder} | {game.opponent for game in self.games}) > 1

    def named(self, rung: Rung) -> str:
        opponent, level = rung
        if not self._many_opponents:
            return level or opponent
        return f"{opponent} ({level})" if level else opponent

    def _unbeaten(self, tries: int) -> str:
        if not tries:
            return "You have not played it yet." if self.games else "It is the one to start with."
        easier = " A handicap would ease it." if self.has_handicap and tries >= _STUCK else ""
        return f"No win yet in {count(tries, 'play')}.{easier}"

    def _by(self, name_of: Callable[[Summary], str], order: Sequence[str]) -> list[tuple[str, ...]]:
        played = set(map(name_of, self.games)) - {""}
        names = [name for name in dict.fromkeys((*order, *sorted(played))) if name in played]
        return [_row(name, [game for game in self.games if name_of(game) == name]) for name in names]


def _wins(games: Sequence[Summary]) -> int:
    return sum(game.result == "won" for game in games)


def _row(name: str, games: Sequence[Summary]) -> tuple[str, ...]:
    scores = [game.score for game in games if game.score is not None]
    mean, best = (f"{fmean(scores):.0f}", str(max(scores))) if scores else ("-", "-")
    return name, str(len(games)), str(_wins(games)), mean, best


def records() -> tuple[list[Record], str]:
    """Each game's record, the one last played first, and a note on any saves that could not be counted."""
    rows = catalog.list_games()
    sound = [row for row in rows if not row.problem]
    found = []
    for name in dict.fromkeys([*(row.game for row in sound if row.game in registry.GAMES), *registry.GAMES]):
        automaton = registry.load(name)
        games = [row.summary for row in reversed(sound) if row.game == name]
        finished = [game for game in games if game.result]
        ladder = automaton.ladder(Collection(automaton).cards())
        handicap = any(setting.name == "handicap" for setting in automaton.settings)
        nouns = automaton.opponent_noun, automaton.side_noun
        found.append(Record(automaton.title, finished, ladder, len(games) - len(finished), handicap, *nouns))
    unread = len(rows) - len(sound)
    return found, f"Not counted: {count(unread, 'saved game')} that cannot be read." if unread else ""
