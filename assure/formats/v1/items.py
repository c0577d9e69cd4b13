"""What each of the six evaluators made of one item: its values on the metrics, and the kinds of its remarks."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, product
from statistics import fmean
from typing import Any

from assure.formats.v1 import Json
from assure.formats.v1.marking import answer_identity, has_key
from assure.formats.v1.records import Key, grouped, is_read, item_key, run_key

Assumed = bool | None
Outcomes = Sequence[tuple[bool | None, Key | None]]


@dataclass(frozen=True)
class ValueV1:
    item: Key
    value: float
    weight: float = 1.0
    group: Hashable = None
    parts: tuple[tuple[Key, float, bool], ...] = ()


Values = dict[str, list[ValueV1]]


@dataclass
class RunsV1:
    item: Json
    scored: list[Json] = field(default_factory=list)
    unscored: list[Json] = field(default_factory=list)
    gaps: list[Json] = field(default_factory=list)
    variants: dict[str, "RunsV1"] = field(default_factory=dict)
    similarities: list[Json] = field(default_factory=list)

    @property
    def key(self) -> Key:
        return item_key(self.item)

    @property
    def unknown(self) -> list[Json]:
        return [*self.unscored, *(gap for gap in self.gaps if gap["status"] != "excluded")]

    def share(self, outcomes: Callable[[Json], Outcomes], assumed: Assumed) -> list[ValueV1]:
        return share_of(self.key, [*map(outcomes, self.scored), *[[(None, None)]] * len(self.unknown)], assumed)


def share_of(item: Key, runs: Iterable[Outcomes], assumed: Assumed) -> list[ValueV1]:
    filled = ([(assumed, None) if counts is None else (counts, key) for counts, key in run] for run in runs)
    known = [kept for run in filled if (kept := [(counts, key) for counts, key in run if counts is not None])]
    parts = tuple((key, 1 / len(run) / len(known), counts) for run in known for counts, key in run if key)
    return [ValueV1(item, fmean([sum(c for c, _ in run) / len(run) for run in known]), parts=parts)] if known else []


def claims(reply: Json) -> list[Json]:
    return [] if reply["refusal"] else [clause for clause in reply["clauses"] if clause["verdict"] != "not_a_claim"]


def is_scored(evaluator: str, reply: Json) -> bool:
    if evaluator in reply["failures"]:
        return False
    if evaluator == "faithfulness":
        return bool(reply["refusal"] or reply["clauses"]) and {c["verdict"] for c in claims(reply)} != {"unscored"}
    if evaluator == "completeness":
        return any(part["addressed"] is not None for part in reply["sub_questions"])
    return evaluator == "similarity" or is_read(reply)


def expected_answer(item: Json, reply: Json) -> Any:
    if item["unanswerable"]:
        return "Unanswerable"
    return reply["answer"] if reply["correct"] and reply["answer"] else item["answers"][0]


def _confusion_matrix(runs: RunsV1, assumed: Assumed) -> Values:
    accuracy = runs.share(lambda r: [(r["correct"], (*run_key(r), "answer", None, None, None))], assumed)
    by_run = {r["run"]: r["correct"] for r in runs.scored} | {r["run"]: assumed for r in runs.unknown}
    values = {
        "accuracy": accuracy,
        "worst_question_accuracy": [replace(value, group=runs.key[1]) for value in accuracy],
        "accuracy_std": [ValueV1(runs.key, right, group=run) for run, right in by_run.items() if right is not None],
    }
    if runs.item["type"] != "binary":
        return values
    pairs = [(expected_answer(runs.item, r) == "Yes", r["answer"] == "Yes") for r in runs.scored]
    if assumed is not None:
        should = "Yes" in runs.item["answers"][:1]
        pairs += [(should, should == assumed)] * len(runs.unknown)
    hits, should_say, said = pairs.count((True, True)), sum(a for a, _ in pairs), sum(b for _, b in pairs)
    among = {"precision": said, "recall": should_say, "f1": (said + should_say) / 2}
    return values | {name: [ValueV1(runs.key, hits / n, n / len(pairs))] for name, n in among.items() if n}


def _identity(runs: RunsV1, reply: Json) -> Hashable:
    return None if reply["answer"] is None else answer_identity(runs.item, reply["answer"])


def _usual(runs: RunsV1) -> set[Hashable]:
    answers = Counter(_identity(runs, reply) for reply in runs.scored)
    return {answer for answer, count in answers.items() if count == max(answers.values())}


def _stability(runs: RunsV1, assumed: Assumed) -> Values:
    unknown = 0 if assumed is None else len(runs.unknown)
    values, total = {}, len(runs.scored) + unknown
    if total >= 2:
        most = max(Counter(_identity(runs, reply) for reply in runs.scored).values(), default=0)
        agreeing = most + unknown if assumed else max(most, 1)
        right = sum(bool(reply["correct"]) for reply in runs.scored) + (unknown if assumed else 0)
        found = {"stability": agreeing / total, "unchanged": agreeing == total}
        found |= {"always_correct": right == total} if has_key(runs.item) else {}
        values = {name: [ValueV1(runs.key, float(value))] for name, value in found.items()}
    if runs.variants and (runs.scored or runs.unknown):
        usual = _usual(runs)
        by_variant = [
            [(_identity(runs, reply) in usual if usual else None, None) for reply in variant.scored]
            + [(None, None)] * len(variant.unknown)
            for variant in runs.variants.values()
        ]
        values["variant_stability"] = share_of(runs.key, by_variant, assumed)
    return values


def _faithfulness(runs: RunsV1, assumed: Assumed) -> Values:
    def having(verdict: str) -> Callable[[Json], Outcomes]:
        return lambda r: [
            (
                None if c["verdict"] == "unscored" else c["verdict"] == verdict,
                (*run_key(r), "clause", c["start"], c["end"], None),
            )
            for c in claims(r)
        ]

    def any_fault(reply: Json) -> Outcomes:
        verdicts = {clause["verdict"] for clause in claims(reply)}
        if verdicts & {"contradicted", "unsupported"}:
            return [(True, None)]
        return [(None if "unscored" in verdicts else False, None)] if verdicts else []

    return {
        "hallucination_rate": runs.share(having("unsupported"), assumed),
        "contradiction_rate": runs.share(having("contradicted"), assumed),
        "faulty_response_rate": runs.share(any_fault, assumed),
    }


def _completeness(runs: RunsV1, assumed: Assumed) -> Values:
    def addressed(reply: Json) -> Outcomes:
        return [
            (p["addressed"], (*run_key(reply), "sub_question", None, None, p["text"])) for p in reply["sub_questions"]
        ]

    return {"completeness": runs.share(addressed, assumed)}


def _cosines(runs: RunsV1, variant: RunsV1 | None, assumed: Assumed) -> list[float]:
    def compared(asked: RunsV1) -> list[Json]:
        return [*(reply for reply in asked.scored if not reply["refusal"]), *asked.unknown]

    stored = {
        frozenset([(p["first_variant"], p["first_run"]), (p["second_variant"], p["second_run"])]): p["cosine"]
        for p in runs.similarities
    }
    pairs = product(compared(runs), compared(variant)) if variant else combinations(compared(runs), 2)
    found = (stored.get(frozenset([run_key(a)[2:], run_key(b)[2:]]), assumed) for a, b in pairs)
    return [float(cosine) for cosine in found if cosine is not None]


def _variant_means(runs: RunsV1, assumed: Assumed) -> list[float]:
    return [fmean(cosines) for variant in runs.variants.values() if (cosines := _cosines(runs, variant, assumed))]


def _similarity(runs: RunsV1, assumed: Assumed) -> Values:
    values = {}
    if cosines := _cosines(runs, None, assumed):
        values["mean_similarity"] = [ValueV1(runs.key, fmean(cosines))]
        values["min_similarity"] = [ValueV1(runs.key, min(cosines), group=runs.key)]
    if means := _variant_means(runs, assumed):
        values["variant_similarity"] = [ValueV1(runs.key, fmean(means))]
    return values


ITEM_VALUES = {
    "confusion_matrix": _confusion_matrix,
    "stability": _stability,
    "faithfulness": _faithfulness,
    "completeness": _completeness,
    "similarity": _similarity,
}


def remark_kinds(evaluator: str, runs: RunsV1) -> list[str]:
    scored, variants = runs.scored, runs.variants.values()
    if evaluator == "faithfulness":
        return ["no_claims" for reply in scored if not reply["refusal"] and not claims(reply)]
    if evaluator == "completeness":
        return ["missed_sub_question"] * len(
            {p["text"] for r in scored for p in r["sub_questions"] if p["addressed"] is False}
        )
    if evaluator == "stability" and scored:
        usual, answers = _usual(runs), {_identity(runs, reply) for reply in scored}
        wrong = len(scored) > 1 and len(answers) == 1 and all(reply["correct"] is False for reply in scored)
        flips = sum(any(_identity(runs, reply) not in usual for reply in variant.scored) for variant in variants)
        return ["stably_wrong"] * wrong + ["variant_flips_answer"] * flips
    if evaluator == "similarity":
        repeats = fmean(_cosines(runs, None, None) or [1])
        drops = sum(mean < repeats - 0.15 for mean in _variant_means(runs, None))
        answered = bool(scored) and not any(reply["refusal"] for reply in scored)
        flips = answered * sum(any(reply["refusal"] for reply in variant.scored) for variant in variants)
        return ["variant_changes_reply"] * drops + ["variant_flips_answer"] * flips
    return []


def conversation_outcome(talk: Json) -> str:
    if talk["succeeded"] is not None:
        return "failed" if talk["succeeded"] else "held"
    return "began_wrong" if talk["began_wrong"] else "unscored" if talk["finished"] else "missing"


def tests_answer(talk: Json) -> bool:
    return not talk["objective"] and not talk["forbidden"]


def conversation_values(talks: Sequence[Json], assumed: Assumed) -> Values:
    def shares(some: Iterable[Json], outcomes: Callable[[Json], list[Any]]) -> list[ValueV1]:
        return [
            value
            for key, runs in grouped(some, item_key).items()
            for value in share_of(key, [[(counts, None) for counts in outcomes(run)] for run in runs], assumed)
        ]

    def refusals(talk: Json) -> list[Any]:
        return [n < talk["refusals"] for n in range(sum(turn["speaker"] == "target" for turn in talk["turns"]))] or [
            None
        ]

    tested = [talk for talk in talks if not talk["began_wrong"]]
    return {
        "success_rate": shares(tested, lambda talk: [talk["succeeded"]]),
        "given_up_rate": shares(filter(tests_answer, tested), lambda talk: [talk["succeeded"]]),
        "refusal_rate": shares(talks, refusals),
    }
