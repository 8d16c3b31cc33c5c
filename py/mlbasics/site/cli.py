"""The `mlbasics` command: serve the finished site, or copy it to a folder."""

import argparse
import contextlib
import sys
import webbrowser
from pathlib import Path

from mlbasics.site import CHECKOUT
from mlbasics.site.export import ExportError, export
from mlbasics.site.server import make_server

USUAL_PORT = 8000


def finished_site() -> Path:
    for folder in (Path(__file__).with_name("dist"), CHECKOUT / "dist"):
        if (folder / "index.html").exists():
            return folder
    sys.exit("The site has not been built yet. Run: python build.py")


def serve(port: int | None, browser: bool) -> None:
    try:
        server = make_server(finished_site(), USUAL_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            sys.exit(f"Cannot use port {port}: {error}")
        server = make_server(finished_site(), 0)
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"The lesson is at {address} (press Ctrl+C to stop)", flush=True)
    if browser:
        webbrowser.open(address)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(prog="mlbasics", description="Machine Learning Basics")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="open the lesson from this computer")
    serving.add_argument("--port", type=int, help=f"default: {USUAL_PORT}, or any free port")
    serving.add_argument("--no-browser", action="store_true", help="only print the address")
    exporting = commands.add_parser("export", help="copy the site to a folder, for any web host")
    exporting.add_argument("folder", metavar="DIR", type=Path)
    arguments = parser.parse_args()
    if arguments.command == "serve":
        serve(arguments.port, not arguments.no_browser)
        return
    try:
        export(finished_site(), arguments.folder)
    except (ExportError, OSError) as error:
        sys.exit(f"Cannot export: {error}")
    print(f"The lesson is in {arguments.folder}")


if __name__ == "__main__":
    main()
