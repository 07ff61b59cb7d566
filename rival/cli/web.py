"""`rival serve` and `rival site`."""

from argparse import Namespace

from rival.session.library import typed_path
from rival.ui.web import served
from rival.ui.web.site import building


def serve(args: Namespace) -> None:
    served.serve(lan=args.lan, port=args.port)


def build_site(args: Namespace) -> None:
    building.build_site(typed_path(args.folder))
