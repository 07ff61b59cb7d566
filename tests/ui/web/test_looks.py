"""Every screen in Chromium: axe-core's checks, the size of its targets, and that nothing is cut."""

import json
import shutil

import pytest

from rival.ui.web.assets import page_files
from rival.ui.web.drawing.sheet import Shape
from rival.ui.web.site.fetching import fetch_from_npm, find_tools
from tests.ui.web.conftest import need
from tests.ui.web.hosting import hosting
from tests.ui.web.screens import DESKTOP, PHONE, every_screen

pytestmark = pytest.mark.browser
SIDEWAYS, TABLET = Shape(sideways=True), Shape(wide=True)
SHOW = """async ([sheet, notice]) => {
    const { ask, cover, dismiss } = await import("./notices.js");
    (await import("./screen.js")).show(JSON.parse(sheet));
    if (window.field) field.value = field.dataset.text;
    dismiss();
    cover();
    if (notice) (document.getElementById(notice).matches(".cover") ? cover : ask)(notice, "a detail");
}"""
AXE = """async () => {
    // The question floats over the end of the page, and axe cannot judge what lies under it.
    app.classList.add("cramped");
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes: [node] }) => `${id}: ${node.html} ${node.failureSummary}`);
}"""
MISFITS = """() => {
    const all = [...document.body.querySelectorAll("*")].filter(
        (it) => it.checkVisibility() && !it.closest("svg, .unseen, .groups :not(.short) > .label, noscript"));
    const faults = [];
    for (const it of all) {
        const { left, right, width, height } = it.getBoundingClientRect();
        const note = (fault) => faults.push(`${fault}: ${it.outerHTML.slice(0, 110)}`);
        const { overflowX, overflowY } = getComputedStyle(it);
        const isTarget = it.matches("button, a.key, input, textarea, summary");
        if (width && (left < -1 || right > innerWidth + 1)) note("off the screen");
        if ((isTarget || overflowX !== "visible") && it.scrollWidth > it.clientWidth + 1) note("too wide");
        if ((isTarget || overflowY === "hidden") && it.scrollHeight > it.clientHeight + 2) note("too tall");
        if (isTarget && Math.min(width, height) < 43.9) note("under 44 px");
    }
    for (const panel of document.querySelectorAll(".framed")) {
        const texts = all.filter((it) => panel.contains(it)).flatMap((it) => [...it.childNodes]);
        const lines = texts.filter((it) => it instanceof Text).flatMap((text) => {
            const range = new Range();
            range.selectNode(text);
            return [...range.getClientRects()].map((box) => ({ text, box }));
        });
        const shared = (a, b, from, to) =>
            Math.min(a.box[to], b.box[to]) - Math.max(a.box[from], b.box[from]);
        for (const a of lines) for (const b of lines) {
            const level = shared(a, b, "top", "bottom") > Math.max(a.box.height, b.box.height) / 2;
            if (a.text !== b.text && level && shared(a, b, "left", "right") > 1) {
                faults.push(`overlap: ${a.text.data} and ${b.text.data}`);
            }
        }
    }
    if (document.querySelector("main").clientHeight < innerHeight / 4) faults.push("no room to read");
    return faults.slice(0, 3);
}"""


@pytest.fixture(scope="module")
def screens(tmp_path_factory):
    """By name and shape."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RIVAL_HOME", str(tmp_path_factory.mktemp("home")))
        return [
            (name, {shape: visitor.send("hello", *shape) for shape in (DESKTOP, TABLET, SIDEWAYS, PHONE)})
            for name, visitor in every_screen()
        ]


@pytest.fixture(scope="module")
def page_alone(tmp_path_factory):
    """The page with no app behind it, and axe-core beside it."""
    need("node", "npm")
    folder = tmp_path_factory.mktemp("page") / "page"
    fetch_from_npm(find_tools(), "axe-core@4", folder)
    for name, path in page_files().items():
        shutil.copy(path, folder / name)
    (folder / "start.js").write_text('import "./axe.min.js";')
    with hosting(folder) as host:
        yield host.url


def faults(phone, screens, shape, check):
    """Of each screen, and of each of the page's own notices over the menu."""
    menu = screens[0][1][shape]
    notices = phone.run("[...document.querySelectorAll('dialog')].map((it) => it.id)")
    shown = [(name, sheets[shape], None) for name, sheets in screens] + [(id, menu, id) for id in notices]
    found = []
    for moment, (name, sheet, notice) in enumerate(shown):
        phone.run(SHOW, [json.dumps(sheet | {"moment": moment}), notice])
        found += [f"{name}: {fault}" for fault in phone.run(check)]
    return "\n".join(found)


@pytest.mark.parametrize(
    ("theme", "size", "shape"),
    [("dark", (390, 844), PHONE), ("light", (390, 844), PHONE), ("dark", (1280, 800), DESKTOP)],
)
def test_axe_finds_nothing(open_phone, page_alone, screens, theme, size, shape):
    phone = open_phone(page_alone)
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    phone.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    assert faults(phone, screens, shape, AXE) == ""


@pytest.mark.parametrize(
    ("size", "text", "shape"),
    [
        ((320, 568), "100%", PHONE),
        ((390, 844), "200%", PHONE),
        ((320, 640), "200%", PHONE),
        ((667, 375), "100%", SIDEWAYS),
        ((768, 1024), "", TABLET),
        ((1024, 768), "", DESKTOP),
    ],
)
def test_nothing_is_cut_and_every_target_is_large(open_phone, page_alone, screens, size, text, shape):
    phone = open_phone(page_alone)
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    phone.page.emulate_media(reduced_motion="reduce")
    phone.run("(size) => (document.documentElement.style.fontSize = size)", text)
    assert faults(phone, screens, shape, MISFITS) == ""


@pytest.mark.parametrize("width", [360, 390])
def test_local_resistance_stays_clear_of_the_madness_track(open_phone, page_alone, screens, width):
    phone = open_phone(page_alone)
    phone.page.set_viewport_size({"width": width, "height": 844})
    battle = next(sheets[PHONE] for _, sheets in screens if "Local Resistance" in json.dumps(sheets[PHONE]))
    phone.run(SHOW, [json.dumps(battle), None])
    for space in range(1, 26):
        phone.run(
            "(at) => document.querySelector('.threshold').style.setProperty('--at', at)", f"{4 * space}%"
        )
        assert phone.run(MISFITS) == [], space


def test_on_its_side_a_phone_keeps_every_question_at_the_foot(open_phone, page_alone, screens):
    phone = open_phone(page_alone)
    phone.page.set_viewport_size({"width": 844, "height": 390})
    check = """() => {
        const bottom = document.querySelector(".game .question")?.getBoundingClientRect().bottom;
        return bottom < innerHeight - 1 ? [`it ends at ${bottom}`] : [];
    }"""
    assert faults(phone, screens, SIDEWAYS, check) == ""


def test_the_checks_can_fail(open_phone, page_alone, screens):
    phone = open_phone(page_alone)
    phone.page.add_style_tag(content="#app .item { width: 500px } #app .name { color: #333 }")
    assert "off the screen" in faults(phone, screens[:1], PHONE, MISFITS)
    phone.run(SHOW, [json.dumps(screens[0][1][PHONE]), None])
    assert "color-contrast" in phone.run(AXE)[0]
