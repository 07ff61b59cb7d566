"""`python -m tests.ui.web.screenshot` makes screenshots/phone*.png from simulated games, in Chromium.

It needs the `dev` extra. The pictures have Android's font if Roboto is installed.
"""

import io
import os
import tempfile

from PIL import Image, ImageDraw

from tests.games.wendake.players import showpiece
from tests.ui.app.screenshots import FOLDER, HOMES, asks, close_battle, close_result, wonderland
from tests.ui.web.games import resume
from tests.ui.web.phone import Phone, chromium
from tests.ui.web.serving import serving

SIZE, SCALE, GAP, CORNER = (390, 780), 2, 36, 56
LINE = "When the Rival wins a Battle, it gains 2VP for every three Forged chips."


def shoot(browser, session, *taps, theme="dark", then=lambda phone: None):
    with serving(os.environ["RIVAL_HOME"]) as served:
        phone = Phone(browser, served.url)
        phone.page.emulate_media(color_scheme=theme)
        resume(phone, session).tap(*taps)
        then(phone)
        picture = Image.open(io.BytesIO(phone.page.screenshot(animations="disabled")))
        phone.page.close()
    return picture


def rivals_move(play):
    return (
        asks(play, "tea.icons")
        and play.prompt.known
        and play.state.party.taken
        and any(line.order for line in play.lines)
    )


def enter_a_line(phone):
    phone.back()
    phone.tap("Collection", "Tactics", "Add")
    phone.type("Bold")
    phone.tap("Done")
    phone.type("The Rival leads you by three.")
    phone.tap("Accept", "That is all")
    phone.type(LINE)


def save_row(name, pictures):
    width, height = pictures[0].size
    row = Image.new("RGBA", (len(pictures) * (width + GAP) - GAP, height))
    outline = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), 4 * CORNER, fill=255)
    for place, picture in enumerate(pictures):
        picture.putalpha(outline.resize(picture.size, Image.Resampling.LANCZOS))
        row.paste(picture, (place * (width + GAP), 0))
    row.save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    with HOMES, tempfile.TemporaryDirectory() as profile, chromium(profile, SCALE, size=SIZE) as browser:
        tea = shoot(browser, wonderland(rivals_move), "2")
        result = shoot(browser, wonderland(close_result))
        battle = shoot(browser, session := wonderland(close_battle))
        save_row("phone", [tea, battle, result])
        menu = shoot(browser, session, theme="light", then=Phone.back)
        line = shoot(browser, session, theme="light", then=enter_a_line)
        save_row("phone-light", [menu, line, shoot(browser, showpiece(), theme="light")])
