"""Where it listens and what it says. No socket here leaves loopback: those that would are mocks."""

import io
import re
import socket
import sys
from unittest.mock import MagicMock

import pytest
import segno

from rival.ui.web.served import address, server
from tests.cli.running import rival

URL = "http://192.168.1.20:8765/0123456789abcdefghijkl/"


@pytest.fixture
def network(monkeypatch):
    """Stands in for the socket module, on a machine whose address is 192.168.1.20."""
    fake = MagicMock()
    fake.probe = fake.socket.return_value.__enter__.return_value
    fake.probe.getsockname.return_value = ("192.168.1.20", 50000)
    fake.create_server.return_value.__enter__.return_value.getsockname.return_value = ("", 8765)

    async def invite(listener, token, invitation):
        print(invitation)

    monkeypatch.setattr(address, "socket", fake)
    monkeypatch.setattr(server, "_until_stopped", invite)
    return fake


def test_it_listens_on_loopback_unless_asked(network):
    ran = rival("serve")
    network.create_server.assert_called_once_with(("127.0.0.1", 8765))
    network.socket.assert_not_called()
    assert "http://127.0.0.1:8765/" in ran.out and "--lan" in ran.out


def test_lan_gives_this_machines_address_and_a_warning(network):
    ran = rival("serve", "--lan")
    network.create_server.assert_called_once_with(("0.0.0.0", 8765))
    assert [call[0] for call in network.probe.method_calls] == ["connect", "getsockname"]
    assert "http://192.168.1.20:8765/" in ran.out and "not encrypted" in ran.out


def test_lan_with_no_network_says_so(network):
    network.probe.connect.side_effect = OSError
    ran = rival("serve", "--lan")
    assert ran.status == 1 and "on no network" in ran.err
    network.create_server.assert_not_called()


def test_a_busy_port_is_refused_if_named_and_otherwise_avoided(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        ran = rival("serve", "--port", port)
        assert ran.status == 1 and f"port {port}: it is in use" in ran.err
        monkeypatch.setattr(address, "USUAL_PORT", port)
        with address.listen(lan=False, port=None) as other:
            assert other.getsockname()[0] == "127.0.0.1" and other.getsockname()[1] != port


def test_a_missing_extra_is_named(monkeypatch, network):
    monkeypatch.setitem(sys.modules, "aiohttp", None)
    ran = rival("serve")
    assert ran.status == 1 and "aiohttp cannot be found" in ran.err
    assert all(f'{tool} ".[serve]"' in ran.err for tool in ("pip install", "pipx install --force"))


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_the_qr_code_holds_the_address(monkeypatch, encoding):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    drawn = address.invitation(URL, lan=True).partition("\nRival is at")[0].splitlines()
    if encoding == "ascii":
        dark = [[pair == "  " for pair in re.findall("..", row)] for row in drawn]
    else:
        dark = [[cell in unlit for cell in row] for row in drawn for unlit in (" ▄", " ▀")][:-1]
    wanted = segno.make_qr(URL, error="L").matrix_iter(border=2)
    assert dark == [list(map(bool, row)) for row in wanted]
