"""Steps that several tests of the review take."""

from assure.results.folder import AuditFolder
from assure.results.metrics import compute_metrics
from assure.review.session import ReviewSession
from tests.report.audits import seeded


def session_on(audit, home, sample_size=150):
    audit.review.sample_size = sample_size
    (folder := AuditFolder(home / "out")).save(compute_metrics(audit))
    return ReviewSession(folder, "Reviewer 1")


def agree_with_the_sample(session):
    worklist = session.worklist()
    session.record(*(worklist.label(score, "sample", score.verdict, "") for score in worklist.sample.values()))


def varied_session(home):
    """Failures of every kind, with a sample that is labelled, and too small to hold the exhibits."""
    agree_with_the_sample(session := session_on(seeded(), home, sample_size=4))
    return session


def open_scores(session, unit=None):
    """The scores in the queue of exhibits that nobody has labelled."""
    worklist = session.worklist()
    scores = (score for _, score in session.exhibits().scores.values() if not worklist.standing(score))
    return [score for score in scores if unit in (None, score.unit.name)]
