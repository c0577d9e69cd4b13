"""The firm's logo and template: checked, then copied into the audit's folder so that it can be rendered again."""

from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from assure.core.errors import InputError, Problem
from assure.core.files import write_atomically
from assure.datasets.files import resolve_path
from assure.plan.engagement import Firm
from assure.results.folder import AuditFolder

ENTRY_TEMPLATE = "report.html"
PICTURES = {".svg", ".png", ".jpg", ".jpeg"}
TEMPLATE_FILES = PICTURES | {".html", ".css", ".ttf", ".otf", ".woff", ".woff2"}
MAX_BYTES = 20_000_000


def logo_copy(firm: Firm, folder: AuditFolder) -> Path | None:
    return folder.assets / f"logo{Path(firm.logo).suffix.lower()}" if firm.logo else None


def template_copy(folder: AuditFolder) -> Path:
    return folder.assets / "template"


def find_logo(firm: Firm, plan_path: Path) -> Path | None:
    if firm.logo is None:
        return None
    logo = resolve_path(plan_path.parent, firm.logo)
    if not logo.is_file():
        cause = f"There is no file {logo}."
    elif logo.stat().st_size > MAX_BYTES:
        cause = f"{firm.logo} is larger than {MAX_BYTES // 1_000_000} MB."
    elif not _is_picture(logo):
        cause = f"{firm.logo} does not open as a picture."
    else:
        return logo
    raise InputError(Problem(plan_path, "firm.logo", cause, "Name an SVG, PNG or JPEG file, relative to the plan."))


def find_template_files(firm: Firm, plan_path: Path) -> dict[Path, Path]:
    """Each file of the firm's template, by its path inside the template's folder."""
    if firm.template is None:
        return {}
    root = resolve_path(plan_path.parent, firm.template).resolve()
    if not (root / ENTRY_TEMPLATE).is_file():
        cause = f"{firm.template} is not a folder that holds {ENTRY_TEMPLATE}."
    elif plan_path.resolve().is_relative_to(root):
        cause = f"{firm.template} holds the plan as well."
    else:
        paths = [path for path in root.rglob("*") if path.suffix.lower() in TEMPLATE_FILES and path.is_file()]
        if links := [path.name for path in paths if not path.resolve().is_relative_to(root)]:
            cause = f"{links[0]} is a link to a file outside {firm.template}."
        elif sum(path.stat().st_size for path in paths) > MAX_BYTES:
            cause = f"{firm.template} holds more than {MAX_BYTES // 1_000_000} MB."
        else:
            return {path.relative_to(root): path for path in paths}
    fix = f"Name a folder of its own that holds {ENTRY_TEMPLATE} and the styles, pictures and fonts that it uses."
    raise InputError(Problem(plan_path, "firm.template", cause, fix))


def asset_copies(firm: Firm, plan_path: Path, folder: AuditFolder) -> dict[Path, Path]:
    """Each of the firm's files, by where its copy goes."""
    logo, copy = find_logo(firm, plan_path), logo_copy(firm, folder)
    copies = {template_copy(folder) / name: path for name, path in find_template_files(firm, plan_path).items()}
    return copies | ({copy: logo} if logo and copy else {})


def copy_assets(firm: Firm, plan_path: Path, folder: AuditFolder) -> None:
    for copy, original in asset_copies(firm, plan_path, folder).items():
        if not (copy.exists() and copy.samefile(original)):
            write_atomically(copy, original.read_bytes())


def _is_picture(path: Path) -> bool:
    try:
        if path.suffix.lower() == ".svg":
            return ElementTree.parse(path).getroot().tag.endswith("svg")
        with Image.open(path, formats=["PNG", "JPEG"]) as picture:
            picture.load()
    except (OSError, ElementTree.ParseError, Image.DecompressionBombError):
        return False
    return path.suffix.lower() in PICTURES
