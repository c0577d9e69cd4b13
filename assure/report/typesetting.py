"""HTML to pages, with WeasyPrint."""

import contextlib
import io
import mimetypes
import re
import sys
from collections.abc import Sequence
from os.path import normpath
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from assure.core.errors import AssureError

POINTS_PER_PIXEL = 0.75
PANGO_INSTALLERS = {
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango  (in an MSYS2 shell)",
    "linux": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
    "  (on Fedora or Red Hat: sudo dnf install pango)",
}


def require_pango() -> None:
    """Stop with the command that installs Pango, if PDFs cannot be drawn. It loads no model."""
    try:
        # WeasyPrint prints its own advice before it raises.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint  # noqa: F401
    except OSError:
        command = PANGO_INSTALLERS.get(sys.platform, PANGO_INSTALLERS["linux"])
        raise AssureError(f"The PDF is drawn by the Pango library, which was not found.\n  Fix: {command}") from None


class Typesetter:
    """Lays out pages that may use the files in some folders, and nothing else. The first folder is the base."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = [folder.resolve() for folder in folders]
        self.refused: list[str] = []

    def lay_out(self, html: str) -> Any:
        require_pango()
        from weasyprint import HTML
        from weasyprint.text.fonts import FontConfiguration

        page = HTML(string=html, base_url=f"{self._folders[0].as_uri()}/", url_fetcher=self._fetcher())
        return page.render(font_config=FontConfiguration())

    def _fetcher(self) -> Any:
        from weasyprint.urls import URLFetcher, URLFetcherResponse

        def fetch(url: str, headers: object = None) -> Any:
            if url.startswith("data:"):
                return URLFetcher(allowed_protocols=["data"]).fetch(url)
            path = self._permitted(url)
            kind = mimetypes.guess_type(path.name)[0] or "application/octet-stream"
            return URLFetcherResponse(url, path.read_bytes(), {"Content-Type": kind})

        fetcher = URLFetcher(allowed_protocols=[])
        fetcher.fetch = fetch
        return fetcher

    def _permitted(self, url: str) -> Path:
        for folder in self._folders:
            if url.startswith(prefix := f"{folder.as_uri()}/"):
                path = Path(normpath(folder / unquote(re.split("[?#]", url.removeprefix(prefix))[0])))
                # Checked before links are followed too: on Windows, merely resolving a path can reach a server.
                if path.is_relative_to(folder) and path.resolve().is_relative_to(folder) and path.is_file():
                    return path
        self.refused.append(url)
        raise ValueError(f"{url} is not among the report's own files")
