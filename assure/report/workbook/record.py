"""The sheets that record what was tested, what people did and which files were read."""

from collections.abc import Sequence
from typing import Any

from assure.core.items import Item
from assure.report import wording
from assure.report.limitations import limitations_of
from assure.report.notes import PROSE_SECTIONS
from assure.report.workbook.cells import ITEM, RUN, SOURCE, run_cells, source_cells
from assure.report.workbook.sheets import Sheet
from assure.results.model import Results


def about(results: Results, final: bool, sheets: Sequence[Sheet]) -> Sheet:
    observed = "The observed value decides, so verdicts hold on the tested items only."
    rows = [
        ["Title", results.plan.title],
        ["Status", "Final. It is attached to the signed PDF." if final else "Draft. Not signed."],
        ["Report number", results.id],
        ["Scored on", wording.day(results.created_at)],
        ["Software", f"assure {results.assure_version}, statistics version {results.statistics_version}"],
        ["Basis of verdicts", observed if results.plan.basis == "observed" else "The bounds decide."],
        ["Terms", "An item is one question on one document. A run is one asking of it. 1 means yes, and 0 no."],
        *([f"Sheet: {sheet.name}", sheet.purpose] for sheet in sheets),
        *([wording.heading(name), text] for name in PROSE_SECTIONS if (text := getattr(results.notes, name))),
        *(["Limitation", f"{title}. {text}"] for title, text in limitations_of(results)),
    ]
    return Sheet("About", "", {"Technical test report": 30, "Working paper": 130}, rows)


def ground_truth(results: Results) -> Sheet:
    columns = ITEM | {
        "Type": 10, "Question": 70, "Answer": 16, "Tolerance": 12, "If silent": 9, "Reasoning": 60, "Key points": 60,
        "Key points from": 14, "Sub-questions": 50, "Variants": 50, "Page": 8, "Quote": 50, "Author": 14,
        "Validated by": 14,
    }  # fmt: skip
    rows = [
        [
            item.document, item.question_id, item.type, item.prompt, wording.expected_answer(item), item.tolerance,
            item.if_silent, item.reasoning, "\n".join(item.key_points),
            _key_points_from(item),
            "\n".join(part.text + " [split by the judge]" * part.split for part in item.sub_questions),
            "\n".join(f"{name}: {item.as_asked(name).prompt}" for name in item.variants),
            item.page, item.quote, item.author, item.validated_by, *source_cells(item.origin),
        ]
        for item in results.items
    ]  # fmt: skip
    purpose = "Each item with its answer key. To edit key points that the judge split, copy them to the ground truth."
    return Sheet("Ground truth", purpose, columns | SOURCE, rows, frozen_columns=len(ITEM))


def _key_points_from(item: Item) -> str | None:
    listed = "the draft" if item.authorship == "drafted" else "the experts"
    return ("the judge" if item.key_points_split else listed) if item.key_points else None


def labels(results: Results) -> Sheet:
    columns = RUN | {
        "Subject": 13, "Start": 8, "End": 8, "Sub-question": 45, "Purpose": 11, "Verdict": 14, "Note": 50,
        "Reviewer": 16, "Time": 25, "Standing": 11, "SHA-256 of the reply": 66,
    }  # fmt: skip
    rows = [
        [
            *run_cells(label), label.subject, label.start, label.end, label.sub_question, label.purpose, label.verdict,
            label.note, label.reviewer, label.time, standing, label.text_sha256,
        ]
        for standing, some in (("counts", results.review.labels), ("stale", results.review.stale_labels))
        for label in some
    ]  # fmt: skip
    purpose = "People's labels on the blind sample, and their overrides." + " There are none." * (not rows)
    return Sheet("Review labels", purpose, columns, rows, even_if_empty=True)


def notices(results: Results) -> Sheet:
    rows = [[notice.kind.replace("_", " "), notice.place, notice.message] for notice in results.notices]
    return Sheet("Notices", "What a signer should know.", {"Kind": 24, "Place": 40, "Notice": 110}, rows)


def plan_history(results: Results) -> Sheet:
    captured = {True: "yes", False: "no", None: "not known"}
    rows: list[list[Any]] = [
        [
            f"Amendment {index}" if index else "Locked", lock.date, captured[lock.replies_captured], lock.reason,
            change, lock.plan_sha256, lock.groundtruth_sha256,
        ]
        for index, lock in enumerate(results.history.locks)
        for change in lock.changes or [""]
    ]  # fmt: skip
    rows += [["Not recorded", None, None, None, change, None, None] for change in results.history.unexplained_changes]
    columns = {"Step": 14, "Date, self-declared": 25, "Replies captured by then": 14, "Reason": 45, "Change": 80}
    columns |= {"Plan’s SHA-256": 66, "Ground truth’s SHA-256": 66}
    return Sheet("Plan history", "When the plan was locked, and each change since.", columns, rows)


def files(results: Results) -> Sheet:
    documents = {document.file: document for document in results.documents}
    rows = []
    for file in results.files:
        source = documents.get(file.path)
        pages: list[int | str | None] = [None] * 5
        if source:
            unread, scanned = (", ".join(map(str, each)) for each in (source.pages_without_text, source.ocr_pages))
            pages = [source.pages, unread, scanned, source.ocr_engine, source.hidden_words or None]
        rows.append([file.role, file.path, file.sha256, file.encoding, file.read_as, *pages])
    columns = {
        "Role": 13,
        "File": 50,
        "SHA-256": 66,
        "Encoding": 11,
        "Read as": 70,
        "Pages": 9,
        "Pages without text": 24,
        "Pages read by OCR": 24,
        "OCR engine": 18,
        "Hidden words left out": 14,
    }
    return Sheet("Files", "Every file that was read, with its hash.", columns, rows, even_if_empty=True)
