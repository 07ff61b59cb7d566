"""Packs all that the browser's Python can import. It runs in Pyodide, while the site is built.

Compiled modules start quickly but are large. So those that the app is seen to import are compiled, and the
rest stay as source, without comments, for whatever imports them later.
"""

import ast
import marshal
import pkgutil
import re
import sys
import zipfile
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

import rival
from rival.games.registry import GAMES
from rival.session import Session
from rival.ui.web.tab import Tab

_NOT_IN_A_BROWSER = re.compile(
    r"rival\.(__main__|cli|ui\.app|ui\.text|ui\.web\.assets|ui\.web\.site\.(building|compiling|fetching))\b"
)
_UNUSED = re.compile(
    r"""(_pydatetime|_pyio|_pyrepl|bdb|bin|ctypes|dbm|doctest|ftplib|http|imaplib|mailbox|optparse|pdb
    |multiprocessing|pickletools|plistlib|poplib|pstats|pydoc|share|smtplib|trace|unittest|wave|wsgiref
    |xml|xmlrpc|pydantic/(v1|mypy))[/.]
    |.*\.(dist-info/|pyi$|typed$)""",
    re.VERBOSE,
)
"""Large, and of no use to the app. Such a file is still carried if it is seen to be imported."""


def pack(library: str, folder: str, at_start: list[str]) -> None:
    """`at_start` names the modules that Pyodide needs before it can unpack the rest."""
    _import_everything()
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    files = []
    for origin, name, data in _sources(Path(library)):
        if origin in imported or name.startswith("rival/"):
            files.append((f"{name}c", _compiled(name, data)) if name.endswith(".py") else (name, data))
        elif name.endswith(".dist-info/METADATA"):  # Libraries read their versions from its first lines.
            files.append((name, data.partition(b"\n\n")[0]))
        elif not _UNUSED.match(name):
            files.append((name, _bare(data) if name.endswith(".py") else data))
    files.sort(key=lambda file: (Path(file[0]).suffix, file[0]))  # Files of one kind compress best together.

    rest = []
    with zipfile.ZipFile(f"{folder}/python_stdlib.zip", "w") as first:
        for name, data in files:
            if re.split("[/.]", name)[0] in at_start:
                first.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=9)
            else:
                rest.append((name, data))
    # Zstandard is a quarter smaller than gzip here, and as quick to unpack.
    packed = import_module("compression.zstd").compress(marshal.dumps(rest), 19)
    Path(folder, "library.bin").write_bytes(packed)


def _import_everything() -> None:
    """Every module of the app, and what its libraries import only once it runs."""
    for module in pkgutil.walk_packages(rival.__path__, "rival."):
        if not _NOT_IN_A_BROWSER.match(module.name):
            import_module(module.name)
    for game in GAMES:
        Session.new(game, 1).close()
        tab = Tab(len, resume=True)
        tab.receive('["hello", true, true]')
        tab.shell.visit("manual")
        tab.close()


def _sources(library: Path) -> Iterator[tuple[str, str, bytes]]:
    """Each file's present path, its name in the archive, and its bytes."""
    standard = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(standard) as archive:
        for name in archive.namelist():
            if name.endswith(".py"):
                yield f"{standard}/{name}", name, archive.read(name)
    for path in library.rglob("*"):
        name = path.relative_to(library).as_posix()
        if path.is_file() and not _NOT_IN_A_BROWSER.match(name.replace("/", ".")):
            yield str(path), name, path.read_bytes()


def _compiled(name: str, source: bytes) -> bytes:
    """Libraries lose their docstrings and assertions. Rival runs just as it does outside."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if name.startswith("rival/") else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _bare(source: bytes) -> bytes:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Constant(value=str()) as docstring):
                docstring.value = ""
    return ast.unparse(tree).encode()
