"""Freeze what this version stores, for later releases to open: python -m tests.released.freeze FOLDER

Make a new folder whenever a stored format changes. One that has been released is never made again.
"""

import gzip
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

import assure
from assure.core.files import shipped
from assure.pipeline.demo import EXAMPLE
from assure.pipeline.locking import lock
from assure.results.baselines import baseline_of
from assure.results.folder import AuditFolder
from assure.review.session import ReviewSession
from assure.signing.identity import make_identity
from assure.stats.sampling import reviewable_scores
from tests.report.audits import label as review_label
from tests.report.audits import seeded, with_labels, with_sample

# Enough for the correction to start, and too few to finish the sample, so that its arithmetic is frozen too.
LABELS_A_SUBJECT = 12


def label(folder: AuditFolder) -> None:
    """A script's labels, which repeat the judge's but for one. The log also gets an undo and a larger sample."""
    session = ReviewSession(folder, "Script (no person)")
    session.enlarge_sample(160)
    worklist = session.worklist()
    for subject in ("answer", "sub_question", "clause"):
        scores = [score for key, score in worklist.sample.items() if key.unit == subject][:LABELS_A_SUBJECT]
        session.record(*(worklist.label(score, "sample", score.verdict, "") for score in scores))
    session.undo(scores[-1], "sample")
    other = "unsupported" if scores[-1].verdict == "supported" else "supported"
    session.record(worklist.label(scores[-1], "sample", other, "Differs from the judge on purpose."))


def every_kind() -> bytes:
    """Seeded results with every evaluator, variants, gaps, labels, overrides and a retest."""
    results = seeded(6, 4, clauses=3)
    results.earlier, results.review.sample_size = baseline_of(seeded(5, 5, clauses=2)), 40
    scores = list(reviewable_scores(results.data()).values())
    changes = {"unsupported": "supported", "unread": "refusal", "missed": "addressed", "900": "1,200,000"}
    overrides = [
        review_label(next(s for s in scores if s.verdict == old), new, "override") for old, new in changes.items()
    ]
    return gzip.compress(with_labels(with_sample(results, 0.6), overrides).model_dump_json().encode(), mtime=0)


def freeze(into: Path) -> None:
    with TemporaryDirectory() as scratch:
        home, unneeded = Path(scratch, "audit"), shutil.ignore_patterns("source", "README.md")
        for part in ("audits", "groundtruth"):
            shutil.copytree(shipped(part) / EXAMPLE, home / part / EXAMPLE, ignore=unneeded)
        plan, folder = home / "audits" / EXAMPLE / "plan.yaml", AuditFolder(home / "report")
        lock(plan)
        assure.run(plan, folder.path)
        label(folder)
        identity = make_identity(Path(scratch, "throwaway.p12"), "Demo signer (throwaway certificate)", None)
        assure.sign(folder.path, identity.key)
        shutil.copy(identity.certificate, home)
        # The results and the workbook are attached to the PDF, and sources.json names this machine's folders.
        shutil.copytree(home, into, ignore=shutil.ignore_patterns("results.json", "report.xlsx", "sources.json", ".*"))
    (into / "every-kind.json.gz").write_bytes(every_kind())


if __name__ == "__main__":
    typer.run(freeze)
