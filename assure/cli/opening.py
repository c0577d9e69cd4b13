"""The command that opens an audit in the browser."""

from pathlib import Path
from typing import Annotated

import typer

from assure.cli.console import console

commands = typer.Typer()

Port = Annotated[int, typer.Option(min=0, max=65535, help="By default, any that is free.", show_default=False)]
Browser = Annotated[bool, typer.Option(help="Open the page in your browser.")]


@commands.command("open")
def open_(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="The audit's folder. It may be new.")] = Path(),
    port: Port = 0,
    browser: Browser = True,
) -> None:
    """Do the whole audit in your browser, from an empty folder to a signed report."""
    from assure.web.server import serve
    from assure.web.workspace import Workspace

    workspace = Workspace.at(folder)
    serve(workspace, port, lambda link: announce(f"The audit in {workspace.home} is open.", link, browser))
    console.print("Stopped. All that the page showed as saved is in the folder.")


def announce(opening: str, link: str, browser: bool) -> None:
    import threading
    import webbrowser

    console.print(f"{opening} Press Ctrl+C to stop. The page is at:\n{link}")
    if browser:
        # Some browsers hold their caller until the page has loaded, which needs this thread to serve it.
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
