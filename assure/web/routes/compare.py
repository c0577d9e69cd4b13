"""Comparing the audit with an earlier one."""

from itertools import count
from pathlib import Path

from fastapi import APIRouter

from assure.core.comparison import ItemChange, MetricChange
from assure.core.files import sha256, stamps, write_atomically
from assure.core.provenance import relative
from assure.pipeline.retesting import load_verified
from assure.report import wording
from assure.results.baselines import baseline_of
from assure.results.comparison import compare_with
from assure.results.folder import AuditFolder
from assure.review.views import View
from assure.web.dependencies import Audit, Upload
from assure.web.locating import results_near

routes = APIRouter(prefix="/audit")
_EARLIER, _ITEMS = "earlier", 300


@routes.get("/earlier")
def earlier_audits(audit: Audit) -> list[str]:
    own, named = audit.finished_run(), audit.results().stored.plan.earlier_audit
    paths = [folder.path for folder in results_near(audit.home) if folder != own]
    paths += sorted((audit.home / _EARLIER).glob("results-*.json"))
    return list(dict.fromkeys([*filter(None, [named]), *(relative(path, audit.home) for path in paths)]))


@routes.put("/earlier")
def add_earlier(audit: Audit, file: Upload) -> str:
    """Keep a copy, so that the comparison has an address."""
    load_verified(file)
    names = (audit.home / _EARLIER / f"results-{number}.json" for number in count(1))
    path = next(name for name in names if not name.exists() or sha256(name) == sha256(file))
    write_atomically(path, file.read_bytes())
    return relative(path, audit.home)


@routes.get("/compare")
def compare(audit: Audit, earlier: str) -> View:
    shown, path = audit.shown(), audit.home / Path(earlier.strip().strip('"')).expanduser()
    folder = AuditFolder(path if path.is_dir() else path.parent)
    stamp, results = stamps([path, folder.results_file, folder.review_log]), shown.measured
    baseline = audit.kept("baseline", (path, stamp), lambda: baseline_of(load_verified(path)[0]))
    comparison = compare_with(baseline, results)
    # That an item has moved, or has not, would tell its verdicts.
    items = [change for change in comparison.items if (change.document, change.question_id) not in shown.withheld_items]

    def worded(change: MetricChange | ItemChange) -> View:
        definition = results.definition(change.evaluator, change.metric)
        before, after = (wording.value(value, definition) for value in (change.before, change.after))
        moved = {"change": wording.difference(change.change, definition)} if isinstance(change, MetricChange) else {}
        return change.model_dump() | {"title": definition.title, "before": before, "after": after} | moved

    return {
        "earlier": {"title": baseline.title, "at": baseline.created_at},
        "differences": [difference.detail for difference in comparison.differences],
        "metrics": list(map(worded, comparison.metrics)),
        "items": list(map(worded, items[:_ITEMS])),
        "more": max(len(items) - _ITEMS, 0),
        "withheld": len(shown.withheld_items),
    }
