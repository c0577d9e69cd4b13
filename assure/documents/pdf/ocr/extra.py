"""Says whether the `ocr` extra is installed, without loading it."""

from importlib import metadata
from importlib.util import find_spec

HOW_TO_INSTALL = 'Install the OCR extra: run `pip install ".[ocr]"` in the folder that assure was installed from.'


def engine_name() -> str | None:
    """Name the OCR engine and its version, if it is installed."""
    if not (find_spec("rapidocr") and find_spec("onnxruntime")):
        return None
    return f"RapidOCR {metadata.version('rapidocr')}"
