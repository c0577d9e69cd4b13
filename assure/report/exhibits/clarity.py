"""Whether a claim reads on its own, and which evidence visibly bears on it. It goes by their words, with no model."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from assure.core.folding import letters_and_digits
from assure.core.responses import Evidence, Response
from assure.documents.cells import is_number, is_year
from assure.documents.prose import ends_a_sentence
from assure.nlp.en.words import tokens
from assure.nlp.mapped_text import Span
from assure.report.exhibits.markdown import plain, printed_lines
from assure.report.failures import Failure

Form = Literal["prose", "row", "footnote", "label", "heading"]
"""A label is a few words with a figure, as on a chart."""

QUOTATION = re.compile(r"says:? “(.{12,}?)(?: ?…)?”(?= [A-Z]|\.?$)")
"""How a reason quotes a source or a reply."""

_SPELT_OUT_ROW = re.compile(r"gives: .*?(?= The reply (?:has|differs)|$)")
_FOOTNOTE = re.compile(
    r"(?:\[\^?\d{1,2}\]:?|[¹²³⁴-⁹†‡]+|\*(?=[^\s*][^*]*$))\s*[A-Z]|(?:Foot)?[Nn]otes? ?\d*:|Sources?:"
    r"|\(\w\) (?:(?:In|Ex)clud|Represent|Reflect|Restated|Refer|See |Amounts? |Calculat|Based on)"
)
# On a page, that is. Elsewhere these begin a list's items.
_NUMBERED_NOTE = re.compile(r"(?:\(?\d{1,2}[.)]?|\*+) [A-Z][a-z]")
_NUMBERED_TITLE = re.compile(r"(?:Note|Item|Exhibit|Table|Figure|Section|Part|Article|Appendix|Chapter) \d", re.I)
_COMMON = frozenset(
    "also been compa could docum from have into more other over repor such than that their there these they this "
    "those under were which while will with would about the and for was are its has had our not but per all".split()
)
_SHORTEST_SENTENCE, _LONGEST_HEADING = 3, 8
"""In words."""
_STEM = 5
_BEARS, _BEARS_PLAINLY = 0.3, 0.45
"""The least `bearing` at which a passage is shown, and the least where it was found for another verdict."""


@dataclass(frozen=True)
class Support:
    """The passages to show for a failure: one, or two rows of a table. There are none if none bears on the claim."""

    passages: tuple[Evidence, ...] = ()
    bearing: float = 0.0


def claim_of(failure: Failure) -> str:
    """The words at fault as they were judged, with what they take from their list or table. Empty for a whole reply."""
    if not failure.quoted:
        return ""
    return _plain(next((score.judged_as for score in failure.scores if score.judged_as), failure.quoted))


def spelt_out(failure: Failure) -> str:
    """Give the whole claim where its own words are only a table's cell or the end of a sentence."""
    words, claim = plain(failure.quoted), claim_of(failure)
    is_partial = len(words.split()) < 5 or words[:1].islower()
    return claim if is_partial and claim != words else ""


def without_row(reason: str, evidence: Evidence, instead: str) -> str:
    """Where a reason runs a table's row into one line, put other words for the row."""
    row = _SPELT_OUT_ROW.search(reason)
    is_that_row = row and figures_in(evidence.quote) <= figures_in(row[0])
    return reason.replace(row[0], f"says otherwise, in {instead}.") if row and is_that_row else reason


def reads_on_its_own(failure: Failure) -> bool:
    """A fault in a whole reply always does. A statement must be a sentence, and no heading, footnote or table."""
    if not isinstance(failure.run, Response) or not failure.quoted:
        return True
    claim, score = claim_of(failure), failure.scores[0]
    if not failure.unit.shows_sources and not score.evidence:
        return True  # Words that are at fault in themselves, such as a rude one, need say nothing.
    line = failure.run.text[: score.start].rpartition("\n")[2] + failure.quoted
    is_a_title = not ends_a_sentence(claim) and not figures_in(claim) and _is_set_as_a_heading(failure.quoted)
    is_a_heading = is_a_title or re.match("#+ ", line) or failure.quoted.rstrip("* ").endswith(":")
    is_a_table = "|" in claim or _ends_in_figures(claim) or _is_strewn_with_figures(claim)
    return not (is_a_heading or is_a_table or _is_a_fragment(claim) or _FOOTNOTE.match(claim) or _FOOTNOTE.match(line))


def was_set_by_a_person(failure: Failure) -> bool:
    """Say whether a reviewer changed the verdict. One who agrees with it leaves its reason as it was."""
    return any(score.reviewer and score.reason.startswith(f"Set by {score.reviewer}") for score in failure.scores)


def form_of(evidence: Evidence) -> Form:
    quote = evidence.quote.strip()
    if quote.count("|") > 1 or " | " in quote or _ends_in_figures(quote):
        return "row"
    if _FOOTNOTE.match(quote) or (evidence.page and _NUMBERED_NOTE.match(quote) and ends_a_sentence(quote)):
        return "footnote"
    if quote.startswith("#") or (quote.endswith(":") and len(quote.split()) <= 2 * _LONGEST_HEADING):
        return "heading"
    if evidence.document is None or ends_a_sentence(quote) or len(quote.split()) > 2 * _LONGEST_HEADING:
        return "prose"
    if _NUMBERED_TITLE.match(quote):
        return "heading"
    if figures_in(quote) or ": " in quote:
        return "label"
    return "heading" if len(quote.split()) <= _LONGEST_HEADING or quote.isupper() else "prose"


def support_for(failure: Failure) -> Support:
    if not failure.scores:
        return Support()
    score = failure.scores[0]
    claim = claim_of(failure) or score.part or score.reason
    rated = [(bearing(each, claim, score.reason), each) for each in score.evidence]
    best, first = max(rated, key=lambda pair: pair[0], default=(0.0, None))
    if first is None or best < (_BEARS_PLAINLY if was_set_by_a_person(failure) else _BEARS):
        return Support()
    # A figure under the wrong name takes two rows to show: the one that the reply names, and the figure's own.
    lacking = figures_in(score.reason) - figures_in(first.quote)
    beside = (
        each for each in score.evidence if (each.file, each.page, each.chunk) == (first.file, first.page, first.chunk)
    )
    second = [each for each in beside if form_of(each) == form_of(first) == "row" and lacking & figures_in(each.quote)]
    return Support((first, *second[:1]), best)


def bearing(evidence: Evidence, claim: str, reason: str) -> float:
    """How plainly a passage speaks to a claim, from 0 to 1."""
    form, claimed, own = form_of(evidence), subject_words(claim), subject_words(evidence.quote)
    if form == "heading" or not (claimed and own):
        return 0.0
    shared, figures, disputed = len(claimed & own), figures_in(evidence.quote), figures_in(reason)
    if form == "row":
        # A row says little but its name, so what counts is how much of that the claim has.
        overlap, is_named = shared / len(own) * min(1, 3 * shared / len(claimed)), bool(disputed & figures)
    else:
        overlap = shared / max(len(claimed), _SHORTEST_SENTENCE - 1)
        is_named = quoted_in(reason, evidence.quote)[1] > 0
    # Where a figure is in dispute, a passage with no figure shows nothing, however well its words match.
    is_silent = bool(disputed & figures_in(claim)) and not figures
    doubt = 0.45 * is_silent + 0.3 * (form == "footnote") + 0.1 * (form == "label") + 0.3 * bool(evidence.doubtful)
    return max(0.0, 0.6 * overlap + 0.3 * is_named + 0.1 * bool(disputed & figures) - doubt)


def quoted_in(reason: str, passage: str) -> Span:
    """Find the words of a passage that a verdict's reason quotes, whatever the spaces and marks between them."""
    letters = letters_and_digits(passage)
    for quotation in (each for each in QUOTATION.findall(reason) if letters_and_digits(each) in letters):
        if found := re.search(r"[\W_]*".join(re.findall(r"[^\W_]+", quotation)) + r"[%.)\]]*", passage):
            return found.span()
    return 0, 0


@lru_cache(maxsize=16_384)
def subject_words(text: str) -> frozenset[str]:
    """Its words' beginnings, so that `emitted` is near enough to `emitting`. Figures do not name a subject."""
    words = (token[:_STEM] for token in tokens(text) if token.isalpha() and len(token) > 2)
    return frozenset(words) - _COMMON


@lru_cache(maxsize=16_384)
def figures_in(text: str) -> frozenset[str]:
    """Its numbers, but for years and single digits, which name things as often as they count them."""
    return frozenset(token for token in tokens(text) if token[0].isdigit() and len(token) > 1 and not is_year(token))


@lru_cache(maxsize=16_384)
def _plain(markdown: str) -> str:
    return plain(markdown) if re.search(r"[*_`#~\[\\]", markdown) else markdown.strip()


def _is_a_fragment(claim: str) -> bool:
    words = claim.split()
    if not claim.isascii() and len(claim) > 10 * len(words):
        return False  # It is in a script that has no spaces.
    return len(words) < _SHORTEST_SENTENCE or (words[0].isalpha() and words[0].islower())


def _is_set_as_a_heading(markdown: str) -> bool:
    return markdown.istitle() or markdown.isupper() or all(line.kind == "heading" for line in printed_lines(markdown))


def _ends_in_figures(text: str) -> bool:
    last = [word for word in text.split()[-6:] if word not in ("$", "%", "€", "£", ")")][-2:]
    return len(last) == 2 and all(map(is_number, last))


def _is_strewn_with_figures(text: str) -> bool:
    """Recognise a table or a list of contents that was run into one line: figures with no words to join them."""
    words = text.split()
    bare = [word for word in words if is_number(word) and word[-1] not in ",."]
    has_joins = sum(word in ("was", "were", "is", "are", "to", "from", "in", "=") for word in words)
    return len(bare) >= 4 and len(bare) > 3 * has_joins
