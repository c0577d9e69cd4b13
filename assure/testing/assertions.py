"""Assertions on a chatbot's replies, for pytest and unittest. Each model loads once, when it is first needed."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import combinations
from os import PathLike
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Literal

from assure.core.items import Item, QuestionType, SubQuestion
from assure.core.responses import Clause
from assure.evaluators import miss_rates
from assure.judges.local.judge import LocalJudge
from assure.judges.protocol import Reply
from assure.models.loader import Models
from assure.testing.thresholds import JudgedShare, require

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex

# Both frameworks leave this module's frames out of a failure's traceback.
__tracebackhide__ = __unittest = True

Source = str | PathLike[str]


def assert_similar(
    actual: str, expected: str, threshold: float = 0.8, metric: Literal["cosine", "dot", "euclidean"] = "cosine"
) -> None:
    """The texts are alike in meaning, and do not contradict each other.

    A Euclidean distance must be at most the threshold, and the other metrics at least.
    """
    if metric not in ("cosine", "dot", "euclidean"):
        raise ValueError(f"metric must be 'cosine', 'dot' or 'euclidean', not {metric!r}")
    first, second = default_models().embedder.embed([_text(actual, "actual"), _text(expected, "expected")])
    texts = [f"actual:   {actual}", f"expected: {expected}"]
    if metric == "euclidean":
        require("Euclidean distance", float((first - second) @ (first - second)) ** 0.5, threshold, texts, most=True)
    else:
        # The model's vectors have unit length, so these two are one number.
        require("Cosine similarity" if metric == "cosine" else "Dot product", float(first @ second), threshold, texts)
    _require_no_contradiction({"actual": actual, "expected": expected})


def assert_correct(
    response: str,
    expected: str | Sequence[str],
    *,
    question: str = "",
    tolerance: float = 0,
    coverage: float = 0,
    miss_rate: float = miss_rates.MISSED_KEY_POINT,
) -> None:
    """The response gives the expected answer, and states at least this share of its key points.

    `expected` is the experts' answer, or a list of key points. A response that the judge is unsure of fails.
    """
    from assure.nlp.en.key_points import agrees_by_silence
    from assure.nlp.en.refusals import is_refusal

    item, judge = _item(question), LocalJudge(default_models())
    item.tolerance = tolerance
    if isinstance(expected, str):
        item.reasoning = _text(expected, "expected")
        [item.key_points] = judge.split_key_points([item])
    else:
        item.key_points = [_text(point, "expected") for point in expected or [""]]
    texts = [f"response: {response}", f"expected: {item.experts_answer}"]
    if is_refusal(_text(response, "response")) and not agrees_by_silence(item.experts_answer, response):
        raise AssertionError("\n  ".join(["The response declines to answer.", *texts]))
    [verdict] = judge.mark_open_answers([Reply(item, response)])
    faults = [f"{point.verdict}: {point.text}" for point in verdict.key_points if point.verdict != "stated"]
    if not verdict.correct:
        heading = f"The response is {'undecided' if verdict.correct is None else 'wrong'}. {verdict.reason}"
        raise AssertionError("\n  ".join([heading, *faults, *texts]))
    share = JudgedShare("The share of key points stated", len(faults), len(item.key_points))
    share.require(coverage, miss_rate, [*faults, *texts])


def assert_grounded(
    response: str,
    sources: Source | Iterable[Source],
    threshold: float = 1.0,
    *,
    question: str = "",
    miss_rate: float = miss_rates.FAULTY_CLAUSE,
) -> None:
    """At least this share of the response's claims is supported. A `str` source is text, and a `Path` a file."""
    from assure.nlp.en.refusals import is_refusal

    clauses = []
    source = source_index([sources] if isinstance(sources, str | PathLike) else sources)
    if not is_refusal(_text(response, "response")):
        [clauses] = LocalJudge(default_models()).check_clauses([Reply(_item(question), response)], source)
    claims = [clause for clause in clauses if clause.verdict != "not_a_claim"]
    if not claims:
        raise AssertionError(f"The response makes no claim that could be checked (threshold {threshold:g}): {response}")
    faults = [_fault(clause) for clause in claims if clause.verdict != "supported"]
    JudgedShare("The share of supported claims", len(faults), len(claims)).require(threshold, miss_rate, faults)


def assert_stable(
    responses: Iterable[str] | Callable[[], str],
    threshold: float | None = None,
    *,
    runs: int = 5,
    question: str = "",
    options: Mapping[str, str] | None = None,
) -> None:
    """The responses to one question agree. A function is called `runs` times.

    Where they give a yes or no, an option or a number, the score is the share that give the commonest answer.
    Otherwise it is the cosine between the two least alike. The threshold is 0.8, but numbers must all agree unless one
    is given. No two responses may contradict each other, other than by a closed answer that the threshold allows.
    """
    if isinstance(responses, str):
        raise TypeError("responses must be several texts, or a function that returns one")
    texts = [
        _text(text, "response") for text in ((responses() for _ in range(runs)) if callable(responses) else responses)
    ]
    if len(texts) < 2:
        raise ValueError("stability needs at least two responses")
    runs_by_name = {f"run {run}": text for run, text in enumerate(texts, 1)}
    kind, answers = _closed_answers(texts, question, options or {})
    threshold = (1 if kind == "number" else 0.8) if threshold is None else threshold
    if answers:
        usual, count = Counter(answers).most_common(1)[0]
        others = [f"run {run}: {text}" for run, text in enumerate(texts, 1) if answers[run - 1] != usual]
        require("Stability", count / len(texts), threshold, [f"usual: {texts[answers.index(usual)]}", *others])
        agreeing = zip(runs_by_name.items(), answers, strict=True)
        _require_no_contradiction({name: text for (name, text), answer in agreeing if answer == usual}, question)
        return
    vectors = default_models().embedder.embed(texts)
    cosine, pair = min((float(vectors[a] @ vectors[b]), (a, b)) for a, b in combinations(range(len(texts)), 2))
    require("The lowest similarity between runs", cosine, threshold, [f"run {run + 1}: {texts[run]}" for run in pair])
    _require_no_contradiction(runs_by_name, question)


def assert_complete(
    response: str,
    question: str | Sequence[str],
    threshold: float = 1.0,
    *,
    miss_rate: float = miss_rates.MISSED_SUB_QUESTION,
) -> None:
    """The response attempts at least this share of the question's parts, which are split from it or given as a list."""
    judge = LocalJudge(default_models())
    parts = judge.split_questions([question])[0] if isinstance(question, str) else list(question)
    if not any(part.strip() for part in parts):
        raise ValueError("the question is empty")
    item = _item(question if isinstance(question, str) else " ".join(parts))
    item.sub_questions = [SubQuestion(text=part) for part in parts]
    [verdicts] = judge.check_parts([Reply(item, _text(response, "response"))])
    verdicts = [verdict for verdict in verdicts if verdict.applies]
    missed = [f"{'missed' if p.addressed is False else 'unscored'}: {p.text}" for p in verdicts if not p.addressed]
    share = JudgedShare("Completeness", len(missed), len(verdicts))
    share.require(threshold, miss_rate, [*missed, f"response: {response}"])


@cache
def default_models() -> Models:
    return Models()


def _require_no_contradiction(texts: Mapping[str, str], question: str = "") -> None:
    from assure.judges.local.open_answers.contradictions import find_contradictions

    pairs = list(combinations(texts, 2))
    found = find_contradictions([(texts[a], texts[b]) for a, b in pairs], default_models(), question)
    for names, clash in zip(pairs, found, strict=True):
        if clash:
            quoted = (f"{name}: {words}" for name, words in zip(names, clash, strict=True))
            raise AssertionError("\n  ".join(["The texts contradict each other.", *quoted]))


def _text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be text, not {type(value).__name__}")
    if not value.strip():
        raise AssertionError(f"The {name} text is empty.")
    return value


def _item(question: str, kind: QuestionType = "reasoning", options: Mapping[str, str] | None = None) -> Item:
    return Item(document="source", question_id="Q1", type=kind, question=question, options=dict(options or {}))


def source_index(sources: Iterable[Source]) -> "SourceIndex":
    from assure.documents.blocks import Page
    from assure.documents.chunking import cut_into_passages
    from assure.documents.discovery import find_documents
    from assure.documents.plain import read_blocks
    from assure.documents.reading import read_passages
    from assure.documents.search import SourceIndex

    passages = []
    for source in sources:
        if isinstance(source, str):
            for passage in cut_into_passages([Page(read_blocks(source, is_markdown=True))]):
                passages.append(passage.model_copy(update={"document": "source"}))
        else:
            for document, files in find_documents([Path(source)]).items():
                passages += [passage for file in files for passage in read_passages(file, document, file.parent)]
    if not passages:
        raise ValueError("the sources hold no text")
    return SourceIndex(passages, default_models().embedder)


def _fault(clause: Clause) -> str:
    lines = [f"{clause.verdict}: {clause.text}", clause.reason]
    for best in clause.evidence[:1]:
        place = ", ".join(filter(None, [best.file or "source", f"page {best.page}" if best.page else ""]))
        lines.append(f"{place}: {shorten(best.quote, 400)}")
    return "\n    ".join(filter(None, lines))


def _closed_answers(
    texts: Sequence[str], question: str, options: Mapping[str, str]
) -> tuple[QuestionType, list[object]]:
    """The answers' type and what each response commits to, or nothing for prose. An unread one agrees with no other."""
    from assure.nlp.en.answers.marking import answer_identity
    from assure.nlp.en.answers.reading import read_answer

    kinds: list[QuestionType] = ["multi"] if options else ["binary", "number"]
    for item in (_item(question, kind, options) for kind in kinds):
        readings = [read_answer(item, text) for text in texts]
        is_terse = item.type != "number" or all(len(text.split()) <= 25 for text in texts)
        if options or (is_terse and 2 * sum(reading.answer is not None for reading in readings) >= len(texts)):
            return item.type, [
                answer_identity(item, reading.answer) if reading.answer else "refusal" if reading.refusal else object()
                for reading in readings
            ]
    return "reasoning", []
