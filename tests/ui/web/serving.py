"""The real `rival serve`, in its own process, on loopback."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit


class Served(NamedTuple):
    process: subprocess.Popen
    url: str
    invitation: str

    @property
    def port(self):
        return urlsplit(self.url).port

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def token(self):
        return urlsplit(self.url).path.strip("/")

    def stop(self):
        """Everything that it printed after the invitation."""
        self.process.terminate()
        return self.process.communicate(timeout=20)[0]


@contextmanager
def serving(home, port=0):
    environment = {**os.environ, "RIVAL_HOME": str(home), "PYTHONIOENCODING": "utf-8"}
    environment.pop("NO_COLOR", None)
    command = [sys.executable, "-m", "rival", "serve", "--port", str(port)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=environment, encoding="utf-8"
    ) as process:
        try:
            invitation = ""
            while "Ctrl+C" not in invitation:
                line = process.stdout.readline()
                assert line, f"The server did not start:\n{invitation}"
                invitation += line
            yield Served(process, re.search(r"http://\S+", invitation)[0], invitation)
        finally:
            process.terminate()
