"""An audit reduced to what a comparison needs, and the ways in which two audits were not done alike."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from assure.core.cache import fingerprint
from assure.core.comparison import Baseline, Difference, ItemDigest
from assure.core.folding import fold
from assure.core.items import Item
from assure.core.metrics import Breakdown, TestResult
from assure.core.phrasing import counted
from assure.results.model import Results
from assure.stats import STATISTICS_VERSION

_NAMED_AT_MOST = 5


def baseline_of(results: Results) -> Baseline:
    options: dict[str, list[str]] = {}
    for _, test in results.plan.tests():
        chosen = test.options
        if test.declaration.of_conversations:
            chosen |= results.plan.model_dump(mode="json", include={"challenges"}, exclude_defaults=True)
        elif test.declaration.measures_variants:
            chosen |= results.plan.model_dump(mode="json", include={"variants"}, exclude_defaults=True)
        options.setdefault(test.evaluator, []).extend(f"{name}: {value}" for name, value in chosen.items())
    said = [(*reply.run_key, reply.text) for reply in results.responses]
    said += [(*talk.run_key, turn.text) for talk in results.conversations for turn in talk.turns]
    return Baseline(
        id=results.id,
        title=results.plan.title,
        created_at=results.created_at,
        assure_version=results.assure_version,
        statistics_version=STATISTICS_VERSION,
        basis=results.plan.basis,
        judge=_judge(results),
        documents={_source(file.path, results): file.sha256 for file in results.files if file.role == "document"},
        items=[ItemDigest(**item.key._asdict(), sha256=marking_digest(item)) for item in results.items],
        tests=[
            test.model_copy(update={"by_question": [], "by_document": [], "matrices": [], "remarks": []})
            for test in results.measured_tests()
        ],
        options={evaluator: sorted(set(chosen)) for evaluator, chosen in options.items()},
        labels=len(results.review.labels),
        replies_sha256=_digest(said),
        labels_sha256=_digest((*label.key, label.verdict) for label in results.review.labels),
    )


def pairing_key(item: Item | ItemDigest | Breakdown) -> tuple[str, str]:
    """Ids match whatever their letter case, as they do within one audit."""
    return fold(item.document or ""), fold(item.question_id or "")


def marking_digest(item: Item) -> str:
    """It changes with the question or the answer key, and not with who wrote them or where."""
    parts = [(part.text, part.unanswerable) for part in item.sub_questions if not part.split]
    key = sorted(item.answers), item.unanswerable, item.tolerance, item.if_silent, item.reasoning, parts
    return fingerprint(item.type, item.question, item.options, key, *item.listed_points, *filter(None, [item.quote]))


def counterpart(test: TestResult, earlier: Baseline) -> TestResult | None:
    """The earlier test of that evaluator with the most items in common: a risk may have been renamed."""
    items = set(map(pairing_key, test.by_item))
    return max(
        (old for old in earlier.tests if old.evaluator == test.evaluator),
        key=lambda old: (len(items.intersection(map(pairing_key, old.by_item))), old.risk == test.risk),
        default=None,
    )


def differences(old: Baseline, new: Baseline) -> Iterator[Difference]:
    yield from _review_differences(old, new)
    labels = {pairing_key(item): f"{item.document} {item.question_id}" for item in old.items + new.items}
    before, after = ({labels[pairing_key(item)]: item.sha256 for item in audit.items} for audit in (old, new))
    if changes := _changes(before, after, "item"):
        yield Difference(kind="groundtruth", detail=f"The ground truth differs: {changes}. These are not paired.")
    if changes := _changes(old.documents, new.documents, "file"):
        yield Difference(kind="documents", detail=f"The source documents differ: {changes}.")
    if old.judge and new.judge and old.judge != new.judge:
        yield Difference(kind="judge", detail=f"The judge differs: it was {old.judge}, and is {new.judge}.")
    if old.basis != new.basis:
        yield Difference(kind="criteria", detail=f"The criteria's basis was {old.basis}, and is {new.basis}.")
    yield from _test_differences(old, new)
    if old.statistics_version == 1 and any(metric.raw for test in old.tests for metric in test.metrics.values()):
        detail = "The earlier audit's values were stored without its blind labels. Run this audit again to count them."
        yield Difference(kind="method", detail=detail)
    if old.assure_version != new.assure_version:
        detail = f"The audits were scored by assure {old.assure_version} and {new.assure_version}."
        yield Difference(kind="method", detail=detail)


def _review_differences(old: Baseline, new: Baseline) -> Iterator[Difference]:
    """New replies need new labels, so two reviews of them differ only if one is less than half the other."""
    if old.labels is None or new.labels is None or old.labels_sha256 == new.labels_sha256:
        return
    same_replies, (fewer, more) = old.replies_sha256 == new.replies_sha256, sorted([old.labels, new.labels])
    if not fewer:
        reviewed, other = ("later", "earlier") if new.labels else ("earlier", "later")
        fact = f"People reviewed the {reviewed} audit, with {counted(more, 'label')}, and not the {other}."
    elif same_replies or 2 * fewer < more:
        fact = f"The reviews differ: people gave {counted(old.labels, 'label')} before, and {new.labels:,} now."
    else:
        return
    effect = "The replies are the same, so no change in their scores comes from the chatbot."
    effect = effect if same_replies else "A change may come from the review, and not from the chatbot."
    yield Difference(kind="review", detail=f"{fact} {effect}")


def _digest(records: Iterable[object]) -> str:
    return fingerprint(sorted(map(str, records)))


def _test_differences(old: Baseline, new: Baseline) -> Iterator[Difference]:
    pairs = [(counterpart(test, old), test) for test in new.tests]
    for earlier, test in pairs:
        if earlier is None:
            yield Difference(kind="tests", detail=f"The {test.evaluator} test under {test.risk} is new.")
            continue
        if earlier.version != test.version:
            detail = f"The {test.evaluator} evaluator was version {earlier.version}, and is version {test.version}."
            yield Difference(kind="method", detail=detail)
        for name in test.metrics | earlier.metrics:
            was, now = (side.metrics[name].criterion if name in side.metrics else None for side in (earlier, test))
            if "".join((was or "").split()) != "".join((now or "").split()):
                detail = f"The criteria differ: {name} under {test.risk} had {was or 'none'}, and has {now or 'none'}."
                yield Difference(kind="criteria", detail=detail)
    for test in old.tests:
        if not any(test is earlier for earlier, _ in pairs):
            yield Difference(kind="tests", detail=f"The {test.evaluator} test under {test.risk} was not repeated.")
    for evaluator, options in new.options.items():
        if (former := old.options.get(evaluator, options)) != options:
            was, now = (", ".join(chosen) or "none" for chosen in (former, options))
            yield Difference(kind="method", detail=f"The options of {evaluator} were {was}, and are {now}.")


def _changes(before: Mapping[str, str], after: Mapping[str, str], noun: str) -> str:
    groups = {
        "changed": [name for name in after if name in before and before[name] != after[name]],
        "added": [name for name in after if name not in before],
        "removed": [name for name in before if name not in after],
    }
    return "; ".join(
        f"{len(names)} {noun}{'s' if len(names) > 1 else ''} {how} "
        f"({', '.join(names[:_NAMED_AT_MOST])}{' and others' if len(names) > _NAMED_AT_MOST else ''})"
        for how, names in groups.items()
        if names
    )


def _source(path: str, results: Results) -> str:
    """A name that stays the same when the documents' folder moves."""
    file = PurePosixPath(path)
    document = next((record.document for record in results.documents if record.file == path), file.stem)
    return file.name if document == file.stem else f"{document}/{file.name}"


def _judge(results: Results) -> str | None:
    models = sorted(f"{model.name} {(model.revision or '')[:12]}".strip() for model in results.models)
    method = [f"{results.judge.kind}, version {results.judge.version}"] if results.judge else []
    return " with ".join(method + ([", ".join(models)] if models else [])) or None
