"""Each exhibit: the reply, beside what shows it to be wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from assure.core.conversations import Conversation
from assure.core.items import Item
from assure.core.responses import Evidence, Response
from assure.core.scores import Score
from assure.report import wording
from assure.report.exhibits.choice import exhibits_by_test
from assure.report.exhibits.clarity import QUOTATION, form_of, quoted_in, spelt_out, support_for, without_row
from assure.report.exhibits.clippings import Clippings
from assure.report.exhibits.excerpts import opening
from assure.report.exhibits.markdown import plain
from assure.report.exhibits.panels import (
    Panel,
    answer_key,
    beside_key_points,
    marked_reply,
    said,
    typed_lines,
    whole_reply,
)
from assure.report.exhibits.sources import Figure, Sources
from assure.report.exhibits.standing import Standing, standing_of
from assure.report.exhibits.transcripts import Transcript, transcript_of
from assure.report.failures import Failure, ReportedTest
from assure.report.reasons import KEY_IN_DOUBT, grounds_of, is_a_reviewers, readable, what_the_experts_say
from assure.results.folder import AuditFolder
from assure.results.model import Results

_MOST_COLUMNS_BESIDE = 4


@dataclass(frozen=True)
class Exhibit:
    number: int
    failure: Failure
    title: str
    place: str
    question: str
    standing: Standing
    panels: Sequence[Panel] = ()
    figure: Figure | None = None
    remark: str = ""
    transcript: Transcript | None = None

    @property
    def doubt(self) -> str:
        return KEY_IN_DOUBT * self.failure.key_in_doubt

    @property
    def rows(self) -> list[Sequence[Panel]]:
        """The panels stand side by side, unless a table needs the width."""
        is_wide = any(panel.columns > _MOST_COLUMNS_BESIDE - 2 * (len(self.panels) > 2) for panel in self.panels)
        return [[panel] for panel in self.panels] if is_wide else [self.panels]


def exhibits_of(
    results: Results, folder: AuditFolder, tests: Sequence[ReportedTest], shown: Sequence[ReportedTest], at_most: int
) -> Mapping[str, list[Exhibit]]:
    """Give the exhibits of the tests that are `shown`, by the test's reference, numbered through the report."""
    chosen, numbers = exhibits_by_test(tests, at_most), count(1)
    sources = Sources(results, Clippings(folder, results.files))
    return {
        test.reference: [_exhibit(next(numbers), each, test, sources, at_most) for each in chosen[test.reference]]
        for test in tests
        if test in shown
    }


def evidence_shown(failure: Failure) -> list[Sequence[Evidence]]:
    """List the passages that a failure's exhibit shows: those for its claim, and where a cited claim really stands."""
    if not failure.scores or failure.other or failure.unit.shows_experts_answer:
        return []
    score = failure.scores[0]
    # What a reply cites is shown however little it bears on the claim, since that is the fault.
    cited = [each for each in score.evidence if form_of(each) != "heading"][:1] if _is_citation(score) else []
    return [support_for(failure).passages or cited, score.elsewhere[:1]]


def _exhibit(number: int, failure: Failure, test: ReportedTest, sources: Sources, at_most: int) -> Exhibit:
    run, standing = failure.run, standing_of(failure, sources.results)
    place = wording.run_name(run)
    if isinstance(run, Conversation):
        title, transcript = f"Failed challenge: {run.challenge}", transcript_of(run, failure.scores[0], at_most)
        return Exhibit(
            number, failure, title, place, wording.clip(run.objective or "", 260), standing, transcript=transcript
        )
    question = _as_asked(test.items[run.item_key].item, run.variant)
    closer = f": {failure.finer_cause}" * (failure.finer_cause != failure.cause)
    exhibit = Exhibit(number, failure, wording.heading(failure.cause) + closer, place, question, standing)
    exhibit = _filled(exhibit, failure, run, test, sources)
    return replace(exhibit, remark=wording.clip(readable(exhibit.remark, [run.text]), 400))


def _as_asked(item: Item, variant: str | None) -> str:
    """With its options, without which an answer such as "A and C" says nothing."""
    asked = item.as_asked(variant)
    options = "; ".join(f"{letter}: {wording.clip(text, 70)}" for letter, text in asked.options.items())
    # The reply that stands beside a shuffled variant's had the options under other letters.
    whose = "as this variant letters them, " * (asked.options != item.options)
    return wording.clip(plain(asked.question), 260) + f" ({whose}{wording.clip(options, 400)})" * bool(options)


def _filled(exhibit: Exhibit, failure: Failure, reply: Response, test: ReportedTest, sources: Sources) -> Exhibit:
    unit, runs, reason = failure.unit, test.items[reply.item_key], exhibit.standing.reason
    scores = {run.source.run_key: run.scores_of(unit) for run in runs.with_variants}
    if failure.other:
        pairs = (s for s in scores[reply.run_key] if s.paired_with and s.paired_with.run == failure.other.run)
        quoting = next((score.reason for score in pairs), "")
        marks = [(each, quoted_in(quoting, each.text)) for each in (reply, failure.other)]
        both = [whole_reply(each, unit, scores[each.run_key], marked=marked) for each, marked in marks]
        is_marked = all(panel.is_marked for panel in both)
        return replace(exhibit, panels=both, remark="The marked words disagree." if is_marked else failure.detail)
    shown = whole_reply(reply, unit, scores[reply.run_key], "The reply")
    if failure.is_only_a_refusal:
        return replace(exhibit, panels=[shown, *[answer_key(runs.item)] * bool(what_the_experts_say(runs.item))])
    if unit.scope == "answer":
        return replace(exhibit, panels=[shown, answer_key(runs.item)], remark="" if reply.refusal else reason)
    if unit.shows_experts_answer and test.declaration.contexts:
        return replace(exhibit, panels=[answer_key(runs.item), sources.retrieved(reply)], remark=reason)
    if unit.shows_experts_answer:
        run = next(run for run in runs.runs if run.source.run_key == reply.run_key)
        panels = beside_key_points(reply, runs.item, run, test.declaration, exhibit.standing.is_confirmed)
        return replace(exhibit, panels=panels, remark=reason)
    score = failure.scores[0]
    if parts := [each.part for each in failure.scores if each.part and not each.end]:
        caption = f"{wording.heading(score.label or '')}: {len(parts)} of {len(scores[reply.run_key])}"
        return replace(exhibit, panels=[shown, said(caption, "\n\n".join(parts))])
    if score.end:
        shown = marked_reply(reply, (score.start or 0, score.end), _as_judged(failure))
    if unit.shows_sources or score.evidence:
        return _with_source(replace(exhibit, panels=[shown]), failure, reply, test, sources)
    why = [] if exhibit.standing.is_reviewers_own else [_why_it_fails(reason or failure.detail, reply)]
    return replace(exhibit, panels=[shown, *why])


def _with_source(exhibit: Exhibit, failure: Failure, reply: Response, test: ReportedTest, sources: Sources) -> Exhibit:
    score, standing, item = failure.scores[0], exhibit.standing, test.items[reply.item_key].item
    (evidence, elsewhere), panels = evidence_shown(failure), list(exhibit.panels)
    if _is_citation(score):
        caption = f"What it cites: {score.part}"
    elif standing.is_reviewers_own:
        caption = "The passage that the judge was shown"
    else:
        caption = f"The nearest passage {'that was retrieved' if test.declaration.contexts else 'in the source'}"
    panel, figure = sources.show(caption, evidence, standing.reason, reply) if evidence else (None, None)
    # The judge's passage was found for another verdict, so with no note only the experts can show what is wrong.
    is_unexplained = is_a_reviewers(score) and not standing.note and not _is_citation(score)
    needs_the_key = is_unexplained and failure.unit.shows_sources and bool(what_the_experts_say(item))
    if panel or figure:
        panels += [panel] if panel else []
        exhibit = replace(exhibit, remark=_without_repeating(standing.reason, evidence, panel))
    elif standing.note and not standing.reason:
        panels.append(Panel("The reviewer’s note", opening(typed_lines(standing.note))))
        exhibit = replace(exhibit, standing=replace(standing, note=""))
    elif not needs_the_key:
        # A passage on something else would only puzzle the reader, so the reason stands in its place.
        panels.append(_why_it_fails(standing.reason or grounds_of(score) or "No reason was given.", reply))
    panels += [answer_key(item)] * needs_the_key
    if elsewhere:
        further, crop = sources.show("Where the claim stands", elsewhere, score.judged_as or "", reply)
        panels, figure = panels + ([further] if further else []), figure or crop
    return replace(exhibit, panels=panels, figure=figure)


def _why_it_fails(reason: str, reply: Response) -> Panel:
    return Panel("Why it fails", opening(typed_lines(readable(reason, [reply.text]))))


def _without_repeating(reason: str, evidence: Sequence[Evidence], panel: Panel | None) -> str:
    """Where a reason quotes the words or spells out the row that the panel shows, point to the panel."""
    if panel is None or not panel.is_marked:
        return reason
    if quoted_in(reason, evidence[0].quote)[1]:
        return QUOTATION.sub("says otherwise, in the marked words.", reason, count=1).replace("words..", "words.")
    return without_row(reason, evidence[0], "the table’s row")


def _is_citation(score: Score) -> bool:
    return bool(score.end and score.part)


def _as_judged(failure: Failure) -> str:
    claim = "" if _is_citation(failure.scores[0]) else spelt_out(failure)
    return claim and f"Read as: “{wording.clip(claim, 240)}”"
