"""Numbers, dates and names as the report prints them."""

from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile

from assure.core.declarations import REFUSAL_RATE, MetricDefinition
from assure.core.items import Item
from assure.core.metrics import Estimate, MissAllowance, Verdict
from assure.core.phrasing import capitalised
from assure.core.record import Origin
from assure.core.responses import Evidence, Run, RunKey
from assure.stats.criteria import Criterion

NO_VALUE = "–"
VERDICTS: dict[Verdict | None, str] = {
    "met": "Met",
    "not_met": "Not met",
    "inconclusive": "Inconclusive",
    None: "No criterion",
}


def value(number: float | None, metric: MetricDefinition, threshold: float | None = None, places: int = 3) -> str:
    """A metric's value, with digits enough that it is never rounded onto or past its threshold, to none or to all."""
    return _rounded(number, metric, [0, 1, threshold], places)


def _rounded(value: float | None, metric: MetricDefinition, marks: list[float | None], places: int = 3) -> str:
    if value is None:
        return NO_VALUE
    while places < 10 and any(_side(round(value, places), m) != _side(value, m) for m in marks if m is not None):
        places += 1
    value = round(value, places)
    return f"{value:.{places - 2}%}" if metric.percent else f"{value:.{places}f}"


def _side(value: float, mark: float) -> int:
    distance = round(value - mark, 10)
    return (distance > 0) - (distance < 0)


def bounds(estimate: Estimate, metric: MetricDefinition, threshold: float | None = None) -> str:
    if estimate.low is None or estimate.high is None:
        return NO_VALUE
    return " to ".join(_rounded(end, metric, [threshold]) for end in (estimate.low, estimate.high))


def difference(change: Estimate, metric: MetricDefinition) -> str:
    """A change in a metric, in percentage points where the metric is a share."""
    percent = metric.percent
    value, low, high = (
        None if number is None else f"{100 * number:+.1f}" if percent else f"{number:+.3f}"
        for number in (change.value, change.low, change.high)
    )
    if value is None:
        return NO_VALUE
    return f"{value}{' points' * percent}{f' ({low} to {high})' if low and high else ''}".replace("-", "−")


def criterion_in_words(criterion: Criterion, metric: MetricDefinition) -> str:
    limit = f"{100 * criterion.threshold:g}%" if metric.percent else f"{criterion.threshold:g}"
    return f"{criterion.sign_in_words} {limit}"


def allowed_for(allowance: MissAllowance) -> str:
    """Say what a verdict of `met` has withstood."""
    if allowance.miss_rate == 1:
        return "It is met even if every verdict of the judge that nobody checked is wrong."
    if allowance.miss_rate == 0:
        return "It is met if the judge misses no fault, as the plan states."
    source = {"benchmark": "in its benchmark", "sample": "in the blind sample"}.get(allowance.source, "the plan states")
    return f"It is met even if the judge misses {allowance.miss_rate:.0%} of such faults, as {source}."


def share(number: float | None) -> str:
    return value(number, REFUSAL_RATE)


def clip(text: object, length: int) -> str:
    """On one line, and cut with an ellipsis if it is long."""
    line = " ".join(str(text).split())
    if len(line) <= length:
        return line
    kept = line[:length]
    whole_words = kept.rpartition(" ")[0]
    return f"{whole_words if len(whole_words) > length / 2 else kept} …"


def heading(name: str) -> str:
    """`data_quality` as `Data quality`. Capitals that the plan's author typed are kept."""
    words = name.replace("_", " ")
    return capitalised(words)


def day(timestamp: str) -> str:
    moment = datetime.fromisoformat(timestamp)
    return f"{moment.day} {moment:%B %Y}"


def run_name(run: Run | RunKey) -> str:
    variant = f", variant {run.variant}" if run.variant else ""
    return f"{run.document}, {run.question_id}{variant}, run {run.run}"


def cell_of(origin: Origin | None) -> str:
    """Without the file's folder, which the appendix gives."""
    return str(origin.model_copy(update={"file": origin.file.rpartition("/")[2]})) if origin else ""


def common_wording(items: Sequence[Item]) -> str:
    """One question as it was asked of several documents, with a gap where the wordings differ."""
    wordings = [question.split() for question in dict.fromkeys(item.question for item in items)]
    if len(wordings) == 1:
        return items[0].question
    start = _shared_start(wordings)
    end = _shared_start([words[len(start) :][::-1] for words in wordings])[::-1]
    if 3 * len(start + end) < len(wordings[0]):
        return f"For {items[0].document}: {items[0].question}"
    return " ".join([*start, "[…]", *end])


def _shared_start(wordings: Sequence[list[str]]) -> list[str]:
    return [words[0] for words in takewhile(lambda words: len(set(words)) == 1, zip(*wordings, strict=False))]


def source_of(evidence: Evidence) -> str:
    if evidence.document is None:
        return "The experts’ reasoning"
    if evidence.chunk:
        return capitalised(evidence.chunk)
    source = evidence.file.rpartition("/")[2] if evidence.file else evidence.document
    doubt = f", which is unsure of {'; '.join(evidence.doubtful)}" if evidence.doubtful else ""
    return f"{source} (read by OCR{doubt})" if evidence.ocr else source


def citation(evidence: Evidence) -> str:
    source = source_of(evidence)
    if evidence.page is None:
        return source
    printed = f" (printed as {evidence.page_label})" if evidence.page_label not in (None, str(evidence.page)) else ""
    return f"{source}, page {evidence.page}{printed}"


def expected_answer(item: Item) -> str:
    return "unanswerable" if item.unanswerable else " or ".join(item.answers)
