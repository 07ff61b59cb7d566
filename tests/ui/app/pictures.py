"""The screen as a PNG, cell by cell, as a terminal with DejaVu Sans Mono would paint it."""

from html import escape
from io import BytesIO
from pathlib import Path

from rich.cells import cell_len

WIDE, TALL, FONT, BASELINE, MARGIN = 10, 19, 16.6, 15, 10
# Terminals fill block characters to the edge of the cell: left, top, width and height in eighths.
BLOCKS = {
    **{block: (0, 7 - n, 8, n + 1) for n, block in enumerate("▁▂▃▄▅▆▇█")},
    **{block: (0, 0, n + 1, 8) for n, block in enumerate("▏▎▍▌▋▊▉")},
    "▐": (4, 0, 4, 8),
    "▀": (0, 0, 8, 4),
    "▔": (0, 0, 8, 1),
}


def _rect(x, y, width, height, colour):
    place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<rect {place} fill="{colour}" shape-rendering="crispEdges"/>'


def _cell(character, x, y, style, colour):
    if character in BLOCKS:
        left, top, width, height = (eighths / 8 for eighths in BLOCKS[character])
        return _rect(x + left * WIDE, y + top * TALL, width * WIDE, height * TALL, colour)
    if character == "░":
        return _rect(x, y, WIDE, TALL, colour).replace("/>", ' opacity="0.3"/>')
    look = (' font-weight="bold"' if style.bold else "") + (' font-style="italic"' if style.italic else "")
    return f'<text x="{x}" y="{y + BASELINE}" fill="{colour}"{look}>{escape(character)}</text>'


def save_png(strips, path):
    Path(path).write_bytes(png(strips))


def save_gif(frames, path):
    """`frames` are strips, each with the milliseconds for which it is shown."""
    from PIL import Image

    images = [Image.open(BytesIO(png(strips))).convert("RGB") for strips, _ in frames]
    # One palette for all, or the grounds would flicker.
    width, height = images[0].size
    together = Image.new("RGB", (width, height * len(images)))
    for place, image in enumerate(images):
        together.paste(image, (0, place * height))
    palette = together.quantize(256, Image.Quantize.MEDIANCUT)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    first.save(path, save_all=True, append_images=rest, duration=[time for _, time in frames], loop=0)


def png(strips):
    import resvg_py

    grounds, marks, edge = [], [], "#000"
    for row, strip in enumerate(strips):
        x, y = MARGIN, MARGIN + row * TALL
        for text, style, _ in strip:
            colour = style.color.get_truecolor().hex if style.color else "#888"
            edge = ground = style.bgcolor.get_truecolor().hex if style.bgcolor else edge
            if style.reverse:
                colour, ground = ground, colour
            grounds.append(_rect(x, y, cell_len(text) * WIDE, TALL, ground))
            for character in text:
                if character != " ":
                    marks.append(_cell(character, x, y, style, colour))
                x += cell_len(character) * WIDE
    width, height = strips[0].cell_length * WIDE + 2 * MARGIN, len(strips) * TALL + 2 * MARGIN
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="DejaVu Sans Mono" font-size="{FONT}">'
        f'<rect width="100%" height="100%" rx="8" fill="{edge}"/>{"".join(grounds + marks)}</svg>'
    )
    return bytes(resvg_py.svg_to_bytes(svg_string=svg))
