"""The player's record, and a finished game for their log: its note, its code, and the link for BG Stats."""

import io
from functools import partial

from rival.engine.panels import Chart, Tone
from rival.session import Session, codes, library, play_log
from rival.statistics import COLUMNS, MARKS, records
from rival.ui.pages.files import give_file
from rival.ui.pages.games import ask_note
from rival.ui.pages.page import Page
from rival.ui.pages.sheet import Action, Block, Grid, Link, Sheet, Words
from rival.ui.pages.shell import Shell

_TONES: dict[str, Tone] = {"won": "good", "lost": "bad", "tied": "gold"}


class RecordPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._records, self._note = records()

    def sheet(self) -> Sheet:
        record, following = self._records[0], self._records[1 % len(self._records)]
        blocks: list[Block] = [Words(record.overview, "strong")]
        if suggested := record.next_to_try:
            blocks.append(Words("Next to try: {}. {}".format(*suggested)))
        if self._note:
            blocks.append(Words(self._note, tone="bad"))
        title, scored = record.chart
        if scored:
            columns = [(f"{score}{MARKS[result]}", max(0, score), _TONES[result]) for score, result in scored]
            blocks.append(Chart(title=title, columns=columns, footer="W won, L lost, T tied"))
        blocks += [Grid(title, ("", *COLUMNS), rows) for title, rows in record.tables.items()]
        actions = [Action(following.title.partition(":")[0], self._turn, ("tab", "left", "right"))]
        if any(each.games for each in self._records):
            actions.append(Action("Spreadsheet", self._export, ("e",), "A row for each play", icon="export"))
        return Sheet(title="Record", aside=record.title, blocks=blocks, actions=actions)

    def _turn(self) -> None:
        self._records.append(self._records.pop(0))
        self.shell.moved_on(0)

    def _export(self) -> None:
        give_file(self.shell, "Export", "rival-plays.csv", lambda progress: play_log.plays_csv().encode())


class LogPlayPage(Page):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self._id = session.id
        self._link, self._code = play_log.bgstats_link(session.id), codes.code_of(session)

    def shown(self) -> None:
        self._game = library.saved_game(self._id)

    def sheet(self) -> Sheet:
        game, shell = self._game, self.shell
        about = filter(None, (game.summary.opponent, game.summary.difficulty, game.date, game.duration))
        blocks: list[Block] = [Words(game.progress, "strong"), Words(" · ".join(about), "quiet")]
        if game.note:
            blocks.append(Words(game.note))
        if self._code:
            blocks += [Words("The same game for a friend:", "quiet"), Words(self._code, "code")]
        blocks.append(Link("Log this play in BG Stats", self._link))
        actions = [Action("Note", partial(ask_note, shell, game), ("n",))]
        if not shell.browser:
            actions += [Action("Copy link", self._copy, ("c",)), Action("Save QR", self._save, ("s",))]
        return Sheet(title="Log this play", aside=game.title, blocks=blocks, actions=actions)

    def _copy(self) -> None:
        if self.shell.copy:
            self.shell.copy(self._link)
            self.shell.tell("The link is copied, if your terminal allows that.")

    def _save(self) -> None:
        give_file(
            self.shell,
            "Save the QR code",
            f"rival-play-{self._id}.png",
            lambda progress: _picture(self._link),
        )


def _picture(link: str) -> bytes:
    import segno  # It brings in much of the standard library, and a browser never needs it.

    file = io.BytesIO()
    segno.make_qr(link, error="L").save(file, kind="png", scale=8)
    return file.getvalue()
