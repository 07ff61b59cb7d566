"""Putting the site together: one folder named for its contents, and the few files that point to it."""

import hashlib
import json
import re
import shutil
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import rival
from rival.engine.errors import Refused
from rival.session.reference import content_dir
from rival.ui.web.assets import MEDIA_TYPES, POLICY, page_files
from rival.ui.web.site import pins
from rival.ui.web.site.fetching import Tools, fetch_from_npm, fetch_wheels, find_tools, run

_HERE = Path(__file__).parent
_SERVICE_WORKER = "service-worker.js"
_UNVERSIONED = ("manifest.webmanifest", "icon.png")
"""An installed app finds these again by their addresses."""
_VERSION = re.compile(r"rival-[0-9a-f]{12}")
_HEAD = """<meta http-equiv="Content-Security-Policy" content="{policy}">
    <meta name="referrer" content="no-referrer">
    <base href="{version}/">
    <link rel="manifest" href="../manifest.webmanifest">
    <link rel="apple-touch-icon" href="../icon.png">"""
_SITE_POLICY = "script-src 'self' 'wasm-unsafe-eval'; manifest-src 'self'; connect-src 'self'"
_IN_PYODIDE = {
    "MPL-2.0": "Pyodide. Its source is at https://github.com/pyodide/pyodide",
    "Python-2.0.1": "Python, in Pyodide. Some of its library is left out, and the rest has no comments",
    "MIT": "Emscripten, musl, libffi and Expat, in Pyodide",
    "Zlib": "zlib, in Pyodide",
    "bzip2-1.0.6": "bzip2, in Pyodide",
    "BSD-3-Clause": "Zstandard, in Pyodide",
    "BSD-2-Clause": "mpdecimal, in Pyodide",
    "0BSD": "liblzma, in Pyodide",
}


def build_site(folder: Path) -> None:
    _check_destination(folder)
    tools = find_tools()
    with TemporaryDirectory(prefix="rival-site-") as temporary:
        work = Path(temporary)
        print("Fetching Pyodide and the wheels…", flush=True)
        fetch_from_npm(tools, pins.PYODIDE, work / "pyodide")
        fetch_from_npm(tools, pins.LICENCE_TEXTS, work / "licences")
        fetch_wheels(tools, work / "library")
        print("Compiling for the browser…", flush=True)
        publish(_gather(tools, work), folder)
    print(
        f"The site is in {folder}. Any HTTPS host can serve it. To try it at http://localhost:8000/, "
        "run this in that folder:\npython3 -m http.server --bind 127.0.0.1"
    )


def _check_destination(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise Refused(f"{folder} is a file. Name a folder for the site.")
    names = [path.name for path in folder.glob("[!.]*")]
    if names and not any(map(_VERSION.fullmatch, names)):
        raise Refused(f"{folder} has other files in it. Name a new or empty folder, or an earlier site.")


def _gather(tools: Tools, work: Path) -> Path:
    """A folder with every file of the site, as yet with no version."""
    files, library = work / "files", work / "library"
    files.mkdir()
    pyodide = [work / "pyodide" / f"pyodide.{ending}" for ending in ("mjs", "asm.mjs", "asm.wasm")]
    for path in [*page_files().values(), *(_HERE / "page").iterdir(), *pyodide]:
        shutil.copyfile(path, files / path.name)
    # Pyodide insists on its list of packages. With an empty one it can fetch none.
    lock = json.loads((work / "pyodide" / "pyodide-lock.json").read_bytes())
    (files / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))
    (files / "licences.txt").write_text("\n\n".join(_licences(work)), "utf-8-sig")

    skipped = shutil.ignore_patterns("__pycache__", "page", "served", "content")
    shutil.copytree(Path(rival.__file__).parent, library / "rival", ignore=skipped)
    shutil.copytree(content_dir(), library / "rival" / "content")
    run([tools.node, str(_HERE / "compile.mjs"), str(work)], "Pyodide could not compile the app")
    return files


def _licences(work: Path) -> Iterator[str]:
    yield f"Rival {rival.__version__} is served with {pins.PYODIDE} and the other works below."
    for name, covered in _IN_PYODIDE.items():
        text = json.loads((work / "licences" / f"{name}.json").read_bytes())["licenseText"]
        yield f"==== {covered}\n\n{text}"
    for info in sorted((work / "library").glob("*.dist-info")):
        for path in sorted(info.rglob("LICEN[CS]E*")):
            if path.is_file():
                yield f"==== {info.stem}\n\n{path.read_text('utf-8')}"


def publish(files: Path, folder: Path) -> None:
    """Write the site. Of what is in the folder already, only an earlier site's files are replaced."""
    contents = {path.name: path.read_bytes() for path in sorted(files.iterdir())}
    hashes = {name: b64encode(hashlib.sha256(data).digest()).decode() for name, data in contents.items()}
    version = f"rival-{hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]}"
    head = _HEAD.format(policy=f"{POLICY}; {_SITE_POLICY}", version=version)
    index = contents.pop("index.html").decode().replace("<!-- site -->", head)
    worker = contents.pop(_SERVICE_WORKER).decode()

    (folder / version).mkdir(parents=True, exist_ok=True)
    listed = []
    for name, data in contents.items():
        path = name if name in _UNVERSIONED else f"{version}/{name}"
        (folder / path).write_bytes(data)
        # Some hosts recompress pictures, so those are not held to their hashes.
        hash = None if Path(name).suffix in (".png", ".svg") else hashes[name]
        listed.append({"path": path, "size": len(data), "hash": hash, "type": MEDIA_TYPES[Path(name).suffix]})
    build = json.dumps({"folder": version, "index": index, "files": listed})
    (folder / _SERVICE_WORKER).write_text(f"const BUILD = {build};\n\n{worker}", "utf-8")
    (folder / "index.html").write_text(index, "utf-8")
    for earlier in folder.iterdir():
        if _VERSION.fullmatch(earlier.name) and earlier.name != version:
            shutil.rmtree(earlier)
