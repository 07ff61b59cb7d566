"""The yardstick: the least Textual app that repaints on a key."""

from textual.app import App
from textual.widgets import Static


class Bare(App):
    keys = 0

    def compose(self):
        yield Static("Keys: 0.")

    def on_key(self):
        self.keys += 1
        self.query_one(Static).update(f"Keys: {self.keys}.", layout=False)


if __name__ == "__main__":
    Bare().run()
