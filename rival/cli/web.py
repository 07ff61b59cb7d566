"""`rival serve` and `rival site`."""

from argparse import Namespace

from rival.session.library import typed_path
from rival.ui.web import served, site


def serve(args: Namespace) -> int:
    return served.serve(lan=args.lan, port=args.port) or 0


def build_site(args: Namespace) -> int:
    return site.build(typed_path(args.folder))
