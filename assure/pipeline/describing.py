"""What `assure check` says of inputs that can be used."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from assure.core.phrasing import counted, some
from assure.core.provenance import Notice
from assure.documents.passages import pages_named
from assure.documents.pdf.ocr.extra import engine_name
from assure.pipeline.checking import Inputs
from assure.pipeline.lock_notices import parted

_SHOWN = 10


def describe(inputs: Inputs) -> str:
    since_lock, notices = parted(inputs.notices)
    sections = {
        "Files": _files(inputs),
        "Counts": counts(inputs),
        "Runs without a reply": _gaps(inputs),
        "Sent to endpoints": destinations(inputs),
        "Warnings": _notices(notices),
        "Changed since the lock": since_lock,
    }
    blocks = [f"{title}\n  {body}" for title, lines in sections.items() if (body := "\n  ".join(lines))]
    return "\n\n".join([inputs.plan.title, *blocks, "The plan and its inputs can be used."])


def _files(inputs: Inputs) -> Iterator[str]:
    for file in inputs.files:
        if file.read_as:
            encoding = f", {file.encoding.replace('_', '-')}" if file.encoding else ""
            yield f"{file.path} ({file.role}{encoding})"
            yield from (f"  {line}" for line in file.read_as.splitlines())
    if documents := inputs.documents:
        pages = sum(document.pages or 0 for document in documents)
        yield counted(len(documents), "source file") + (f", {counted(pages, 'page')}" if pages else "")
    for document in documents:
        if document.pages_without_text:
            yield f"  {document.file}: pages without text: {some(list(map(str, document.pages_without_text)), 20)}"
        if document.scanned_pages and (engine := engine_name()):
            yield f"  {document.file}: {engine} reads {pages_named(document.scanned_pages)}, in a few seconds each"


def counts(inputs: Inputs) -> Iterator[str]:
    items, gaps = inputs.items, Counter(gap.status for gap in inputs.gaps)
    types = ", ".join(f"{count} {kind}" for kind, count in Counter(item.type for item in items).items())
    documents = counted(len({item.document for item in items}), "document")
    yield f"{counted(len(items), 'item')} on {documents}: {types}; {sum(bool(i.validated_by) for i in items)} validated"
    planned = counted(len(inputs.responses) + len(inputs.gaps), "planned run")
    replies = counted(len(inputs.responses), "reply")
    yield f"{planned} = {replies} + {gaps['excluded']} excluded + {gaps.total() - gaps['excluded']} missing"
    if inputs.conversations:
        yield counted(len(inputs.conversations), "conversation")


def _gaps(inputs: Inputs) -> Iterator[str]:
    lines = [
        f"{gap.document}, {gap.question_id}{f' ({gap.variant})' if gap.variant else ''}, run {gap.run}: "
        f"{gap.status}{f' ({gap.origin})' if gap.origin else ''}. {gap.reason}".rstrip()
        for gap in inputs.gaps
    ]
    yield from _first(lines, 3 * _SHOWN)


def destinations(inputs: Inputs) -> Iterator[str]:
    plan = inputs.plan
    if plan.judge.kind == "llm":
        from assure.judges.llm.forecast import forecast

        yield from forecast(plan.judge, [test for _, test in plan.tests()], inputs.items, inputs.responses)
    if plan.target:
        yield f"{plan.target.description} is sent the prompts, by `assure capture` only."
    if plan.challenger:
        yield (
            f"The challenger {plan.challenger.model} at {plan.challenger.base_url} is sent the questions and, in its "
            "challenges, the target's replies and the answers at stake, by `assure capture` only."
        )


def _notices(notices: list[Notice]) -> Iterator[str]:
    by_kind = defaultdict(list)
    for notice in notices:
        by_kind[notice.kind].append(f"{notice.place}: {notice.message}" if notice.place else notice.message)
    for lines in by_kind.values():
        yield from _first(lines, _SHOWN)


def _first(lines: list[str], limit: int) -> list[str]:
    return lines[:limit] + ([f"… and {len(lines) - limit:,} more like these."] if len(lines) > limit else [])
