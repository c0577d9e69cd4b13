"""Verifying a finished audit, and comparing two. No model is needed."""

from pathlib import Path

from assure.core.checks import Fact
from assure.core.comparison import Baseline, Comparison
from assure.core.errors import InputError, Problem
from assure.datasets.files import resolve_path
from assure.plan.schema import Plan
from assure.results.baselines import baseline_of
from assure.results.comparison import compare_with
from assure.results.folder import AuditFolder
from assure.results.metrics import compute_metrics
from assure.results.model import Results
from assure.review.log import attach_labels
from assure.signing.recomputation import check_metrics
from assure.signing.state import is_signed


def compare(old: Results | Path | str, new: Results | Path | str) -> Comparison:
    """What was fixed, what broke and how each metric moved. Each audit is a run's folder or its results."""
    earlier, later = (audit if isinstance(audit, Results) else load_verified(Path(audit))[0] for audit in (old, new))
    return compare_with(baseline_of(earlier), later)


def load_baseline(plan: Plan, plan_path: Path) -> Baseline | None:
    """The audit that the plan's `earlier_audit` names."""
    if plan.earlier_audit is None:
        return None
    try:
        results, signers = load_verified(resolve_path(plan_path.parent, plan.earlier_audit))
    except InputError as error:
        problem = error.problems[0]
        raise InputError(Problem(plan_path, "earlier_audit", f"{problem.file}: {problem.cause}", problem.fix)) from None
    return baseline_of(results).model_copy(update={"signers": signers})


def load_verified(path: Path) -> tuple[Results, list[str]]:
    """Open results whose metrics follow from their scores, and name those whose signatures cover them.

    A draft takes in the labels that were given since it was written.
    """
    file = AuditFolder(path).results_file if path.is_dir() else path
    folder, results = AuditFolder(file.parent), Results.load(file)
    is_final = file == folder.results_file and is_signed(folder)
    if is_final:
        facts, signers = _verified(folder)
    else:
        facts, signers = [check_metrics(file.read_bytes())], []
    if faults := [fact.detail for fact in facts if fact.outcome == "failed"]:
        cause = f"This audit fails verification, so its figures are not used. {faults[0]}"
        raise InputError(Problem(path, None, cause, "Name a copy that nobody has changed, or run that audit again."))
    if file == folder.results_file and not is_final:
        latest = attach_labels(results, folder)
        results = results if latest.review.labels == results.review.labels else compute_metrics(latest)
    return results, signers


def _verified(folder: AuditFolder) -> tuple[list[Fact], list[str]]:
    from assure.pipeline.signing import verify
    from assure.signing.signatures import TRUSTED

    verification = verify(folder.path)
    # Whom to trust is the reader's choice, so the report gives each certificate's fingerprint.
    signers = [
        f"{each.signer} ({each.role}, certificate SHA-256 {each.fingerprint})" for each in verification.signatures
    ]
    return [fact for fact in verification.failures if fact.name != TRUSTED], signers
