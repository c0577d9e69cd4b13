"""Recognises the characters in a picture of a page with RapidOCR, which is the `ocr` extra."""

import hashlib
import math
import os
import zlib
from functools import cache
from importlib import resources
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pydantic import TypeAdapter

from assure.core.cache import Cache, fingerprint
from assure.core.errors import UnreachableError
from assure.core.phrasing import excerpt
from assure.documents.pdf.ocr.extra import engine_name

if TYPE_CHECKING:
    from rapidocr import RapidOCR

_VERSION = 1
"""Raise this whenever the same picture would be recognised otherwise. It is part of the cache's key."""
_FINDING_SCALE = 0.75
"""Lines are found in a smaller picture than they are read in, which takes half the time."""
_NARROWEST = 32
"""In pixels. The model finds nothing in less."""
_LINES_TRIED_BOTH_WAYS = 3
_LEAST_INK_CONTRAST = 50
_LEAST_SKEW = 0.1
"""In degrees."""

Corners = NDArray[np.float64]
"""The four corners of each line, clockwise from the top left, in pixels."""


class Character(NamedTuple):
    text: str
    middle: float
    """Roughly, in pixels from the left."""
    confidence: float


class Line(NamedTuple):
    """A stretch of print, in pixels of the upright picture."""

    box: tuple[int, int, int, int]
    """Left, top, right and bottom."""
    characters: list[Character]
    """With the spaces."""


class Recognition(NamedTuple):
    angle: float
    """The degrees by which the picture is turned anticlockwise to stand upright."""
    lines: list[Line]


_RECOGNITION = TypeAdapter(Recognition)


def recognise(picture: Image.Image) -> Recognition:
    """Read a grey picture. Each is saved as it is done, so a run that is stopped loses one page at most."""
    store = Cache("ocr")
    key = fingerprint(engine_name(), _VERSION, picture.size, hashlib.sha256(picture.tobytes()).hexdigest())
    if stored := store.get(key):
        return _RECOGNITION.validate_json(zlib.decompress(stored))
    try:
        recognition = _recognise(picture)
    except Exception as error:  # ONNX Runtime's errors share no base of their own.
        cause = excerpt(f"{type(error).__name__}: {error}", 300)
        fix = "Run `pip uninstall rapidocr onnxruntime`, and install the `ocr` extra again."
        raise UnreachableError(f"A scanned page could not be read, since OCR failed ({cause}). {fix}") from error
    store.put(key, zlib.compress(_RECOGNITION.dump_json(recognition)))
    return recognition


def upright(picture: Image.Image, angle: float) -> Image.Image:
    return picture.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


def turned(points: Corners, angle: float, before: tuple[int, int], after: tuple[int, int]) -> Corners:
    """Follow points as their picture is turned anticlockwise, and changes from one size to another."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return np.asarray((points - np.divide(before, 2)) @ [[cos, -sin], [sin, cos]] + np.divide(after, 2))


def _recognise(picture: Image.Image) -> Recognition:
    corners = _find_lines(picture)
    if not len(corners):
        return Recognition(0, [])
    angle = _levelled(picture, _slope(corners))
    page = upright(picture, angle)
    boxes = _boxes(turned(corners, angle, picture.size, page.size), page)
    if _is_upside_down([page.crop(box) for box in boxes]):
        angle += 180
    if angle:
        page = upright(picture, angle)
        boxes = _boxes(_find_lines(page), page)
    return Recognition(angle, _read_lines(page, boxes))


def _find_lines(picture: Image.Image) -> Corners:
    if min(picture.size) < _NARROWEST:
        return np.empty((0, 4, 2))
    smaller = picture.resize([math.ceil(side * _FINDING_SCALE) for side in picture.size], Image.Resampling.LANCZOS)
    found = getattr(_engine()(smaller.convert("RGB"), use_rec=False), "boxes", None)
    return np.empty((0, 4, 2)) if found is None else np.asarray(found, np.float64) / _FINDING_SCALE


def _slope(corners: Corners) -> float:
    """Measure the angle of the long sides of the lines, from -45 to 135 degrees. Longer lines count for more."""
    sides = np.stack([corners[:, 1] - corners[:, 0], corners[:, 3] - corners[:, 0]], axis=1)
    lengths = np.linalg.norm(sides, axis=2)
    along = sides[np.arange(len(sides)), lengths.argmax(1)]
    angles = (np.degrees(np.arctan2(along[:, 1], along[:, 0])) + 45) % 180 - 45
    weights = (lengths.max(1) / lengths.min(1)) ** 2
    return float(np.quantile(angles, 0.5, weights=weights, method="inverted_cdf"))


def _levelled(picture: Image.Image, rough: float) -> float:
    """Find the nearby angle at which the ink falls into the sharpest rows. A table needs it to a tenth of a degree."""
    pixels = np.asarray(picture).astype(np.int16)
    ys, xs = np.nonzero(np.abs(pixels - np.median(pixels)) > _LEAST_INK_CONTRAST)
    step = len(xs) // 100_000 + 1

    def sharpness(angle: float) -> float:
        rows = ys[::step] * math.cos(math.radians(angle)) - xs[::step] * math.sin(math.radians(angle))
        return float(np.square(np.unique(rows.round(), return_counts=True)[1]).sum())

    angle = max((round(round(rough, 1) + offset / 20, 2) for offset in sorted(range(-16, 17), key=abs)), key=sharpness)
    square = 90 * round(angle / 90)
    return square if abs(angle - square) < _LEAST_SKEW else angle


def _boxes(corners: Corners, page: Image.Image) -> list[tuple[int, int, int, int]]:
    edges = np.hstack([corners.min(1), corners.max(1)]).round().clip(0, page.size * 2).astype(int).tolist()
    return [(left, top, right, bottom) for left, top, right, bottom in edges if left < right and top < bottom]


def _is_upside_down(lines: list[Image.Image]) -> bool:
    longest = sorted(lines, key=lambda line: line.width / line.height)[-_LINES_TRIED_BOTH_WAYS:]
    starts = [line.crop((0, 0, min(line.width, 10 * line.height), line.height)) for line in longest]
    return bool(sum(_read([start.rotate(180) for start in starts]).scores) > sum(_read(starts).scores))


def _read_lines(page: Image.Image, boxes: list[tuple[int, int, int, int]]) -> list[Line]:
    if not boxes:
        return []
    read, lines = _read([page.crop(box) for box in boxes]), []
    for box, text, details in zip(boxes, read.txts, read.word_results, strict=True):
        if not text.strip():
            continue
        step = (box[2] - box[0]) / details.line_txt_len
        middles = iter(round(box[0] + (column + 0.5) * step, 1) for word in details.word_cols for column in word)
        characters = [
            Character(" ", 0, 1) if character.isspace() else Character(character, next(middles), round(confidence, 3))
            for character, confidence in zip(text, details.confs, strict=True)
        ]
        lines.append(Line(box, characters))
    return lines


def _read(lines: list[Image.Image]) -> Any:
    return _engine().recognize_txt([np.asarray(line.convert("RGB")) for line in lines])


@cache
def _engine() -> "RapidOCR":
    # ONNX Runtime reports its use to its maker, unless this is set before it is imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from rapidocr import RapidOCR

    # RapidOCR downloads a model that it misses or finds damaged, unless it is given the model's path.
    models = resources.files("rapidocr") / "models"
    return RapidOCR(
        params={
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            # By default it enlarges a picture until its shorter side is long, which a narrow strip does not survive.
            "Det.limit_type": "max",
            "Det.limit_side_len": 4000,
            "Det.max_candidates": 5000,
            "Rec.rec_batch_num": 1,
            "Global.use_cls": False,
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Global.return_word_box": True,
            "Global.log_level": "error",
            "EngineConfig.onnxruntime.intra_op_num_threads": int(os.environ.get("OMP_NUM_THREADS", -1)),
        }
    )
