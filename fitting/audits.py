"""The shape that all fitting data takes: a document with labelled replies."""

from dataclasses import dataclass, field
from pathlib import Path

EXAMPLES = Path(__file__).parent / "examples"


@dataclass
class LabelledReply:
    text: str
    faults: list[tuple[int, int, str]] = field(default_factory=list)
    """The start, end and verdict of each faulty span."""
    question: str = "What does the document say?"
    is_placed: bool = True
    """False where the label says only that there is a fault somewhere in the spans."""


@dataclass
class LabelledDocument:
    origin: str
    group: str
    """Documents that share text share a group, and so a fold."""
    text: str
    replies: list[LabelledReply]
    suffix: str = ".txt"


def marked(text: str, question: str = LabelledReply.question) -> LabelledReply:
    """Read a reply whose faults are marked in it: «contradicted» and ‹unsupported›."""
    clean, faults, start = "", [], 0
    for character in text:
        if character in "«‹":
            start = len(clean)
        elif character in "»›":
            faults.append((start, len(clean), "contradicted" if character == "»" else "unsupported"))
        else:
            clean += character
    return LabelledReply(clean[:1].upper() + clean[1:], faults, question)
