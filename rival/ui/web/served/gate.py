"""Who is let in. The token is the first part of every path, so the page needs no cookie."""

from hmac import compare_digest
from socket import gethostname

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware

from rival.ui.web.assets import POLICY

_NO_TOKEN = "This address is incomplete or out of date. Use the one that `rival serve` is showing now."
_WRONG_ORIGIN = "Rival answers only its own page, at the address that `rival serve` is showing."
_POLICY = f"{POLICY}; script-src 'self'; frame-ancestors 'none'; connect-src 'self'"


def gate(token: str) -> Middleware:
    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        offered = request.raw_path.removeprefix("/").partition("?")[0].partition("/")[0]
        if not (offered.isascii() and compare_digest(offered, token)):
            return _refusal(_NO_TOKEN)
        if not (_names_this_machine(request) and _from_our_page(request)):
            return _refusal(_WRONG_ORIGIN)
        return await handler(request)

    return check


async def confine(request: web.Request, response: web.StreamResponse) -> None:
    """Have the browser itself keep the page from reaching, or being framed by, any other site."""
    # Older Safari does not count a websocket as 'self'.
    socket = f" ws://{request.host}" if _names_this_machine(request) else ""
    response.headers["Content-Security-Policy"] = _POLICY + socket
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers[hdrs.CACHE_CONTROL] = "no-cache"


def _names_this_machine(request: web.Request) -> bool:
    """Another site can point its own name at this machine, and would then pass for the right Origin."""
    name, _, port = request.headers.get(hdrs.HOST, "").partition(":")
    reached = request.get_extra_info("sockname", ("localhost",))[0]
    names = (reached, "localhost", f"{gethostname().partition('.')[0].lower()}.local")
    return name.lower() in names and (not port or (port.isascii() and port.isdigit()))


def _from_our_page(request: web.Request) -> bool:
    """Browsers name the Origin of every websocket, but not of a page that is simply opened."""
    origin = request.headers.get(hdrs.ORIGIN)
    if origin is None:
        return hdrs.UPGRADE not in request.headers
    return origin == f"http://{request.host}"


def _refusal(reason: str) -> web.Response:
    page = (
        '<!doctype html><meta name="viewport" content="width=device-width">'
        f"<title>Rival</title><h1>Rival</h1><p>{reason}"
    )
    response = web.Response(status=403, text=page, content_type="text/html")
    response.force_close()
    return response
