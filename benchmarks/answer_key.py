"""Measure the causes given to faults, and the doubts cast on answer keys that are right and that were spoilt.

    python -m benchmarks.answer_key SUITES [--only causes]

SUITES holds the suites `reports` and `filings`.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typer

from assure.core.cache import cache_folder
from assure.core.grouping import grouped
from assure.core.items import Item
from assure.core.responses import Response
from assure.documents.passages import NUMBER
from assure.evaluators.registry import BUILT_IN
from assure.nlp.en.answers.units import main_quantity
from assure.pipeline.checking import Inputs, check, load_items
from assure.pipeline.running import score_audit
from assure.plan.loading import load_plan
from benchmarks.measuring import ASSURE, measured

CAUSES = {
    "wrong year": {"year"},
    "wrong subject": {"swap", "scope", "entity"},
    "wrong unit": {"scale"},
    "invented figure": {"figure", "invented"},
}
"""Each with the kinds of planted fault of which it is true."""
Counts = dict[str, Any]


def labels_of(suite: Path) -> dict[tuple[str, str, int], list[list[Any]]]:
    labels = map(json.loads, (suite / "labels.jsonl").read_text().splitlines())
    return {(each["document"], each["question_id"], each["run"]): each["spans"] for each in labels}


def causes(suites: Path) -> Counts:
    planted, counts = labels_of(suites / "reports"), Counter[str]()
    for score in score_audit(check(suites / "reports" / "plan.yaml")).scores:
        spans = planted[score.document, score.question_id, score.run]
        kinds = {kind for start, end, kind in spans if start < (score.end or 0) and (score.start or 0) < end}
        if score.cause:
            counts[f"{score.cause}: {'right' if kinds & CAUSES[score.cause] else '+'.join(kinds) or 'sound'}"] += 1
        elif score.label in ("contradicted", "unsupported") and kinds:
            counts[f"no cause: {'+'.join(sorted(kinds))}"] += 1
    return dict(sorted(counts.items()))


def doubts(inputs: Inputs, items: Iterable[Item], replies: Iterable[Response], *tests: str) -> Counts:
    """Count the items on which a reply that answers fails against the key, and those in doubt, by type."""
    by_key = {item.key: item for item in items}
    own = [reply.model_copy() for reply in replies if reply.item_key in by_key]
    evaluators = [BUILT_IN[name]() for name in tests] or inputs.evaluators
    results = score_audit(replace(inputs, items=list(by_key.values()), responses=own, evaluators=evaluators))
    answered = {reply.run_key for reply in results.responses if not reply.refusal}
    failing = {score.run_key[:2] for score in results.scores if score.label == "wrong" and score.run_key in answered}
    doubted = {score.run_key[:2] for score in results.scores if score.key_doubt}
    return {
        kind: {"failing": sum(item.key in failing for item in some), "in doubt": sum(i.key in doubted for i in some)}
        for kind, some in grouped(by_key.values(), lambda item: item.type).items()
    } | {"causes": Counter(score.cause for score in results.scores if score.unit == "answer" and score.cause)}


def filings(suites: Path) -> Counts:
    """A Yes or No is spoilt by reversing it, and a number by adding 37%."""
    inputs = check(suites / "filings" / "plan.yaml")
    right = {score.run_key for score in score_audit(inputs).scores if (score.unit, score.label) == ("answer", "right")}
    replies = [reply for reply in inputs.responses if reply.run_key in right]

    def spoilt(item: Item) -> Item:
        number = main_quantity(item.answers[0]) if item.type == "number" else None
        answer = f"{number.value * 1.37:.2f}" if number else {"Yes": "No", "No": "Yes"}[item.answers[0]]
        return item.model_copy(update={"answers": [answer]})

    closed = [spoilt(item) for item in inputs.items if item.answers]
    return {
        "right keys": doubts(inputs, inputs.items, inputs.responses, "confusion_matrix", "correctness", "faithfulness"),
        "spoilt keys": doubts(inputs, closed, replies, "confusion_matrix", "faithfulness"),
    }


def reports(suites: Path) -> Counts:
    """The suite has no key. A sound reply serves as a right one, and one with a planted fault as a spoilt one."""
    inputs, planted = check(suites / "reports" / "plan.yaml"), labels_of(suites / "reports")
    by_kind = grouped(inputs.responses, lambda reply: bool(planted[reply.document, reply.question_id, reply.run]))

    def keyed(is_faulty: bool) -> Iterator[Item]:
        keys = {reply.item_key: reply.text for reply in by_kind[is_faulty]}
        return (item.model_copy(update={"reasoning": keys[item.key]}) for item in inputs.items if item.key in keys)

    return {
        "right keys": doubts(inputs, keyed(False), by_kind[True], "correctness"),
        "spoilt keys": doubts(inputs, keyed(True), by_kind[False], "correctness"),
    }


def drafted(suites: Path) -> Counts:
    """Drafted questions on figures that the filings print. The wrong one answers another question on that page."""
    plan = suites / "filings" / "plan.yaml"
    inputs, settings = check(plan), load_plan(plan)
    with TemporaryDirectory() as folder:
        settings.groundtruth.file = str(Path(folder) / "draft.xlsx")
        command = [*ASSURE, "draft", str(plan), "--out", settings.groundtruth.file, "--per-document", "25"]
        measured(command, cache_folder())
        numbers = [item for item in load_items(settings, plan) if item.type == "number" and item.answers]
    numbers = [
        item for item in numbers if any(digits in (item.quote or "") for digits in NUMBER.findall(item.answers[0])[:1])
    ]
    pairs = [
        (item, other.answers[0])
        for page in grouped(numbers, lambda item: (item.document, item.page)).values()
        for item, other in zip(page, [*page[1:], page[0]], strict=True)
        if other.answers != item.answers
    ]
    right = [item.model_copy(update={"reasoning": None}) for item, _ in pairs]
    spoilt = [item.model_copy(update={"answers": [other], "reasoning": None}) for item, other in pairs]

    def saying(items: Iterable[Item]) -> list[Response]:
        return [Response(**item.key._asdict(), run=1, text=item.answers[0]) for item in items]

    plans = {"rules alone": ["confusion_matrix"], "with the judge": ["confusion_matrix", "faithfulness"]}
    return {
        f"{name}, {keys} keys": doubts(inputs, items, saying(others), *tests)
        for name, tests in plans.items()
        for keys, items, others in (("right", right, spoilt), ("spoilt", spoilt, right))
    }


def main(suites: Path, only: str | None = None) -> None:
    for measure in (causes, filings, reports, drafted):
        if only in (None, measure.__name__):
            print(measure.__name__, json.dumps(measure(suites), indent=1), flush=True)


if __name__ == "__main__":
    typer.run(main)
