"""Who the server lets in, how many, and what it prints."""

import asyncio
import mimetypes
import runpy
import socket
from contextlib import ExitStack
from http.client import HTTPConnection

import aiohttp
import pytest

from rival.ui.pages.guard import DOUBLED
from rival.ui.web import assets
from rival.ui.web.served.seat import MOVED
from rival.ui.web.served.server import MOST_CONNECTIONS
from tests.ui.web.serving import serving

WEBSOCKET = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "Sec-WebSocket-Version": "13",
}
FILES = ["", "page.js", "start.js", "layout.css", "icon.svg"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as served:
        yield served


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=20)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        response.text = response.read().decode(errors="replace")
        return response
    finally:
        connection.close()


@pytest.mark.parametrize("name", FILES)
def test_the_token_opens_each_file(server, name):
    assert get(server, f"/{server.token}/{name}").status == 200
    assert get(server, f"/{server.token}/{name}", Origin=server.origin).status == 200


def test_a_script_is_called_one_whatever_the_system_calls_it(monkeypatch):
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    types = runpy.run_path(assets.__file__)["MEDIA_TYPES"]
    assert types[".js"].endswith("/javascript") and types[".mjs"].endswith("/javascript")
    assert types[".wasm"] == "application/wasm"


@pytest.mark.parametrize("name", [*FILES, "ws"])
def test_no_token_or_a_wrong_one_is_refused(server, name):
    headers = {"Origin": server.origin} | (WEBSOCKET if name == "ws" else {})
    token = server.token
    for start in ("/", "/wrong/", f"/{token[:-1]}/", f"/{token}x/", "/%C3%A9/", f"/x/{token}/"):
        response = get(server, start + name, **headers)
        assert response.status == 403
        assert "`rival serve`" in response.text and token not in response.text


@pytest.mark.parametrize("name", [*FILES, "ws"])
def test_a_wrong_origin_is_refused(server, name):
    headers = WEBSOCKET if name == "ws" else {}
    for origin in (
        "http://elsewhere.test",
        "null",
        "",
        "http://127.0.0.1",
        f"{server.origin}.elsewhere.test",
    ):
        assert get(server, f"/{server.token}/{name}", Origin=origin, **headers).status == 403


def test_a_websocket_must_name_its_origin(server):
    assert get(server, f"/{server.token}/ws", **WEBSOCKET).status == 403


def test_only_this_machines_own_names_are_accepted(server):
    own = socket.gethostname().partition(".")[0]
    names = {"elsewhere.test": 403, "localhost": 200, f"{own.upper()}.local": 200}
    for name, status in (names | {f"not-{own}.local": 403, f"{own}.local.elsewhere.test": 403}).items():
        host = f"{name}:{server.port}"
        assert get(server, f"/{server.token}/", Host=host, Origin=f"http://{host}").status == status


@pytest.mark.parametrize("name", ["server.py", "../server.py", "..%2Fserver.py", "download/1"])
def test_only_the_pages_own_files_are_served(server, name):
    assert get(server, f"/{server.token}/{name}").status == 404


def test_an_address_typed_without_its_last_slash_works(server):
    assert get(server, f"/{server.token}").getheader("Location") == f"/{server.token}/"


def test_the_browser_is_told_to_reach_no_other_site(server):
    policy = get(server, f"/{server.token}/").getheader("Content-Security-Policy")
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert [word for word in policy.split() if "//" in word] == [f"ws://127.0.0.1:{server.port}"]


def test_the_token_is_new_each_time_and_printed_only_in_the_invitation(served, server, rival_home):
    assert served.token != server.token and len(served.token) >= 22
    assert served.invitation.count(served.token) == 1
    get(served, f"/{served.token}/")
    get(served, f"/{served.token}/missing")
    get(served, f"/{served.token}/ws", Origin="http://elsewhere.test", **WEBSOCKET)
    with socket.create_connection(("127.0.0.1", served.port)) as garbled:
        garbled.sendall(f"GET /{served.token}/ \x01 HTTP/9\r\n\r\n".encode())
        assert b" 400 " in garbled.recv(100)
    assert served.stop() == "Stopped. Every step that was shown is saved.\n"
    assert served.process.returncode == 0
    assert not (rival_home / "errors.log").exists()


def test_connections_are_capped(served):
    with ExitStack() as stack:
        held = [
            stack.enter_context(socket.create_connection(("127.0.0.1", served.port), timeout=20))
            for _ in range(MOST_CONNECTIONS + 6)
        ]
        assert held[-1].recv(1) == b""
        held[0].sendall(f"GET /{served.token}/ HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        assert b" 200 " in held[0].recv(100)


async def depth_after(tab, *message):
    await tab.send_json(message)
    return (await tab.receive_json())[1]["depth"]


async def closed_with(tab):
    async for _ in tab:
        pass
    return tab.close_code


async def test_the_newest_tab_takes_over_at_the_same_screen(served):
    async with asyncio.timeout(60), aiohttp.ClientSession() as client:

        async def join():
            return await client.ws_connect(f"{served.url}ws", origin=served.origin, compress=15)

        first = await join()
        assert not first.compress
        assert await depth_after(first, "hello", False, False) == 0
        await asyncio.sleep(DOUBLED)
        assert await depth_after(first, "press", "r") == 1
        second = await join()
        assert await closed_with(first) == MOVED
        assert await depth_after(second, "hello", True, True) == 1

        await second.close()
        assert await depth_after(await join(), "hello", False, False) == 1
    assert served.stop() == "Stopped. Every step that was shown is saved.\n"
