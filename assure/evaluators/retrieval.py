"""Whether the chunks that were retrieved hold what the experts' answer needs, and so why a reply failed."""

import re
from collections.abc import Iterator, Sequence

from assure.core.contexts import Context
from assure.core.declarations import Declaration, Label, MetricDefinition, Unit
from assure.core.items import Item, ItemKey
from assure.core.reducers import Causes, FailureCause, Share
from assure.core.responses import Evidence, Response, RetrievalVerdict
from assure.core.scores import Score
from assure.evaluators import miss_rates
from assure.evaluators.base import Batch, Evaluator
from assure.evaluators.chunks import NO_CONTEXTS, chunk_indexes, in_turns
from assure.judges.protocol import Retrieval
from assure.nlp.en.citations import is_among, page_ranges
from assure.nlp.en.refusals import finds_silence, is_refusal
from assure.nlp.en.words import tokens

RETRIEVAL = Unit(
    name="retrieval",
    id="retrieval",
    question="Do the retrieved chunks hold what the experts' answer needs?",
    shows_sources=True,
    shows_experts_answer=True,
    labels=[
        Label(name="retrieved", kind="pass", meaning="The experts' answer could be given from them"),
        Label(name="not_retrieved", kind="fault", meaning="Something that it needs is missing", cause="retrieval miss"),
        Label(name="nothing_needed", kind="void", meaning="The experts' answer is that the document does not say"),
    ],
)
_MARKED_BY, _CHECKED_BY = ["correctness", "confusion_matrix"], ["faithfulness"]
_OMISSION = re.compile(r"\[?(?:\. ?){3}\]?|\[?…\]?|\n")
# A shorter quote is in many a chunk by chance, and a shorter stretch shows nothing of where a chunk was cut.
_SHORTEST_QUOTE, _SHORTEST_STRETCH = 4, 3
_UNSURE = 0.7


def _share(cause: FailureCause, title: str, definition: str) -> MetricDefinition:
    return MetricDefinition(
        title=title,
        definition=f"Of the replies that failed, the share {definition}.",
        better="lower",
        reducer=Causes(share=cause, marked_by=_MARKED_BY, checked_by=_CHECKED_BY),
        needs="a failed reply whose retrieval was judged",
    )


class RetrievalEvaluator(Evaluator):
    DECLARATION = Declaration(
        name="retrieval",
        version=1,
        title="Retrieval",
        method=(
            "The retrieved chunks are searched for the experts' quote, or a judge checks that they hold what the "
            "experts' answer needs. Each failed reply then gets one cause."
        ),
        topic="accuracy",
        contexts="needed",
        judge_tasks=["retrieval"],
        units=[RETRIEVAL],
        metrics={
            "retrieval_recall": MetricDefinition(
                title="Retrieval recall",
                definition="The share of replies whose retrieved chunks hold what the experts' answer needs.",
                better="higher",
                reducer=Share(labels=["retrieved"]),
                miss_rate=miss_rates.MISSED_RETRIEVAL,
                needs="a reply with contexts, to a question that the document answers",
            ),
            "not_retrieved_share": _share("not_retrieved", "Failed: not retrieved", "whose chunks lacked the evidence"),
            "misused_share": _share(
                "misused", "Failed: retrieved and misused", "that had the evidence, and were wrong or unfaithful"
            ),
            "declined_share": _share("declined", "Failed: declined though retrieved", "that had it, and declined"),
            "right_without_evidence_rate": MetricDefinition(
                title="Right without the evidence",
                definition="Of the right replies, the share whose chunks lacked what the experts' answer needs.",
                better="lower",
                reducer=Causes(share="right_without_evidence", marked_by=_MARKED_BY, checked_by=_CHECKED_BY),
                needs="a right reply whose retrieval was judged",
            ),
        },
    )

    def score(self, batch: Batch) -> Iterator[Score]:
        waiting = []
        for response in batch.responses:
            if settled := _by_rules(response, batch.item(response), batch.contexts(response)):
                yield settled
            else:
                waiting.append(response)
        items = _with_needs([batch.item(response) for response in waiting], batch)
        for responses in in_turns(waiting):
            asked = map(Retrieval, (items[each.item_key] for each in responses), chunk_indexes(responses, batch))
            for response, verdict in zip(responses, batch.judge.check_retrieval(list(asked)), strict=True):
                yield _judged(response, verdict, _on_the_page(batch.item(response), batch.contexts(response) or ()))


def _by_rules(response: Response, item: Item, contexts: Sequence[Context] | None) -> Score | None:
    def score(label: str | None, reason: str, evidence: Sequence[Evidence] = ()) -> Score:
        return Score.of(response, "retrieval", label, reason=reason, evidence=list(evidence), judged_by="rules")

    if item.unanswerable or (is_refusal(item.experts_answer) and finds_silence(item.experts_answer)):
        return score("nothing_needed", "The document does not say, so there was nothing to retrieve.")
    if contexts is None:
        return score(None, NO_CONTEXTS)
    if not any(context.text for context in contexts):
        return score("not_retrieved", "Nothing was retrieved.")
    if item.quote and (holding := _holding(item.quote, contexts)):
        evidence = [Evidence(document=item.document, chunk=name, quote=item.quote) for name in holding[:1]]
        return score("retrieved", f"The experts' quote stands in {' and '.join(holding)}.", evidence)
    if item.experts_answer or item.answers or item.quote:
        return None
    if name := _on_the_page(item, contexts):
        return score("retrieved", f"The experts give only a page, and {name} is from it.")
    if page_ranges(item.page or "") and all(context.page for context in contexts):
        return score("not_retrieved", f"The experts give only a page, {item.page}, and no chunk is from it.")
    return score(None, "The ground truth has no answer, reasoning, key points or quote to look for.")


def _holding(quote: str, contexts: Sequence[Context]) -> list[str]:
    """Name the chunks that have all of a quote. It may leave words out, or run from one chunk into another."""
    texts = {each.name(position): f" {' '.join(tokens(each.text))} " for position, each in enumerate(contexts, 1)}

    def find(words: Sequence[str]) -> list[str]:
        if whole := [name for name, text in texts.items() if f" {' '.join(words)} " in text]:
            return whole[:1]
        for cut in range(_SHORTEST_STRETCH, len(words) - _SHORTEST_STRETCH + 1):
            head, tail = f" {' '.join(words[:cut])} ", f" {' '.join(words[cut:])} "
            ending = [name for name, text in texts.items() if text.endswith(head)]
            if ending and (going_on := [name for name, text in texts.items() if tail in text]):
                return [ending[0], going_on[0]]
        return []

    found = [find(words) for words in map(tokens, _OMISSION.split(quote)) if words]
    is_whole = all(found) and len(tokens(quote)) >= _SHORTEST_QUOTE
    return list(dict.fromkeys(name for names in found for name in names)) if is_whole else []


def _on_the_page(item: Item, contexts: Sequence[Context]) -> str | None:
    pages = page_ranges(item.page or "")
    numbered = enumerate(contexts, 1)
    return next((c.name(place) for place, c in numbered if c.page and any(is_among(c.page, p) for p in pages)), None)


def _with_needs(items: Sequence[Item], batch: Batch) -> dict[ItemKey, Item]:
    """Give each item what the chunks must hold, as its key points: the experts' words, or failing them the answer."""
    found = {item.key: item.model_copy() for item in items}
    for item in found.values():
        item.reasoning = item.reasoning or (None if item.key_points else item.quote)
    unsplit = [item for item in found.values() if item.reasoning and not item.key_points]
    for item, points in zip(unsplit, batch.judge.split_key_points(unsplit) if unsplit else (), strict=True):
        item.key_points, item.key_points_split = points or [item.experts_answer], True
    for item in (item for item in found.values() if not item.key_points):
        letters = item.answers[0].split(", ") if item.options else []
        item.key_points = [item.options[letter] for letter in letters] or item.answers[:1]
    return found


def _judged(response: Response, verdict: RetrievalVerdict, on_the_page: str | None) -> Score:
    """A chunk from the experts' page need not be the right part of it, so the page only settles a close call."""
    label = {True: "retrieved", False: "not_retrieved", None: None}[verdict.retrieved]
    fields = dict(verdict.model_dump(include={"confidence", "reason"}), evidence=verdict.evidence)
    if on_the_page and not verdict.retrieved and verdict.confidence is not None and verdict.confidence < _UNSURE:
        label, fields["confidence"] = "retrieved", None
        fields["reason"] = f"It is a close call, and {on_the_page} is from the experts' page."
    return Score.of(response, "retrieval", label, **fields)
