"""The reason that a person reads beside a verdict: what the source says, and where the claim departs from it."""

import re
from collections.abc import Sequence
from textwrap import shorten

from assure.judges.local.evidence import ClaimEvidence
from assure.judges.local.premise import write_premise
from assure.judges.local.quantities.traces import Trace
from assure.nlp.en.words import terms

Span = tuple[int, int] | None

_LONGEST_QUOTE = 240
_MOST_OF_A_CLAIM = 0.8


def support(evidence: ClaimEvidence) -> str:
    working = (trace.explanation for trace in evidence.traces if trace.outcome == "derived" and trace.explanation)
    return " ".join(["The source supports this.", *working])


def difference(evidence: ClaimEvidence, doubted: Span) -> str:
    rivalled = [trace for trace in evidence.traces if trace.rival and trace.explanation]
    if rivalled:
        return max(rivalled, key=lambda trace: trace.rival_lead).explanation
    words = _doubted_words(evidence.claim, doubted)
    # The passage that says otherwise has the rest of the claim, and not the doubted words.
    rest = set(terms(evidence.claim.replace(words, "")))
    piece = max(
        evidence.pieces, key=lambda piece: sum(evidence.rarities.get(t, 0) for t in rest & set(terms(piece.text)))
    )
    said = write_premise(evidence.claim, [piece], []) if piece.passage.row else piece.text
    quote = shorten(said, _LONGEST_QUOTE, placeholder=" …")
    says = f"The source {f'gives: {quote}' if piece.passage.row else f'says: “{quote}”'}"
    return f"{says} The reply differs in saying “{words}”." if words else says


def lack(evidence: ClaimEvidence, untraceable: Sequence[Trace], doubted: Span) -> str:
    if untraceable:
        return (
            f"The source does not give {', '.join(trace.written for trace in untraceable)}, or figures that lead to it."
        )
    words = _doubted_words(evidence.claim, doubted)
    return f"The source does not back “{words}”." if words else "The source does not say this."


def _doubted_words(claim: str, doubted: Span) -> str:
    """Widen the doubted tokens to whole words. Return nothing where they are the whole claim, or mean nothing alone."""
    if doubted is None:
        return ""
    words = [word for word in re.finditer(r"\S+", claim) if word.end() > doubted[0] and word.start() < doubted[1]]
    text = claim[words[0].start() : words[-1].end()].strip(".,;:()") if words else ""
    means_something = terms(text) or re.search(r"\b(?:not?|all|only|both|any)\b|n['’]t", text, re.I)
    return text if means_something and len(text) < _MOST_OF_A_CLAIM * len(claim) else ""
