// What a run of frames has left on the screen, short enough to store.

const STROKE = /\x1b\[(\d+);(\d+)H(.*?)(?=\n|\x1b\[\d+;\d+H|$)/gs;
const COLOUR = /\x1b\[[\d;]*m/g;

export class Picture {
  rows = []; // For each, its strokes in the order of painting.

  add(frame) {
    for (const [, row, column, text] of frame.matchAll(STROKE)) {
      const from = Number(column);
      const to = from + text.replace(COLOUR, "").length;
      const showing = (this.rows[row - 1] ?? []).filter((stroke) => stroke.from < from || stroke.to > to);
      if (text) this.rows[row - 1] = [...showing, { from, to, text }];
    }
  }

  crop({ width, height }) {
    this.rows = this.rows.slice(0, height).map((strokes) => strokes.filter(({ to }) => to <= width + 1));
  }
}
