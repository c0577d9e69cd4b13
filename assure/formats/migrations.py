"""Bringing stored results up to today's format. Nothing is lost but secrets, and no metric is recomputed."""

import json
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from assure.endpoints.stored_secrets import remove_from_results
from assure.formats.v1 import Json
from assure.formats.v1.items import conversation_outcome, tests_answer
from assure.formats.v1.marking import answer_identity
from assure.formats.v1.records import is_read, item_key, run_key, tests_of
from assure.formats.v1.review import answer_outcome, answer_test, labelled_answer


def migrate_results(results: Any) -> Any:
    """Convert the JSON of a `results.json` in place. A format that is not an earlier one is left for validation."""
    if isinstance(results, dict) and results.get("format") == 1:
        remove_from_results(results)
        _from_format_1(results)
    return results


def _from_format_1(results: Json) -> None:
    """Format 2 adds each test's declaration, and holds as scores what format 1 held in fields of a reply."""
    items = {item_key(item): item for item in results["items"]}
    scores = [
        score for reply in results["responses"] for score in _reply_scores(results, items[item_key(reply)], reply)
    ]
    scores += map(_pair_score, results["similarities"])
    scores += [score for talk in results["conversations"] for score in _conversation_scores(talk)]
    for label in (label for label in results["review"]["labels"] if label["subject"] == "answer"):
        item = items[item_key(label)]
        label["marking"] = _marking(item, labelled_answer(results, item, label["verdict"]))
    for metric in (metric for test in results["tests"] for metric in test["metrics"].values()):
        metric["judged"] = metric["before_overrides"] or metric["raw"]
    declarations = json.loads(files("assure.formats.v1").joinpath("declarations.json").read_bytes())
    for _, test in tests_of(results):
        test["declaration"] = declarations[test["evaluator"]]
        test["defaults"] = {"tolerance": 0} if "tolerance" in test else {}
    results |= {"format": 2, "scores": scores}


def _score(run: Json, evaluator: str, unit: str | None, **fields: Any) -> Json:
    names = dict(zip(("document", "question_id", "variant", "run"), run_key(run), strict=True))
    return names | {"evaluator": evaluator, "version": 1, "unit": unit} | fields


def _marking(item: Json, reply: Json) -> Json:
    identity = reply["answer"] and answer_identity(item, reply["answer"])
    if isinstance(identity, frozenset | float):
        identity = f"{identity:z.12g}" if isinstance(identity, float) else ", ".join(sorted(identity))
    return {
        "label": answer_outcome(reply) if is_read(reply) else None,
        "answer": reply["answer"],
        "answer_id": identity,
    }


def _reply_scores(results: Json, item: Json, reply: Json) -> Iterator[Json]:
    if reply["answer_read_by"]:
        reading = _marking(item, reply) | {"judged_by": reply["answer_read_by"], "reason": reply["answer_reason"]}
        yield _score(reply, answer_test(results, item)["evaluator"], "answer", **reading)
    for clause in reply["clauses"]:
        kept = {name: clause[name] for name in ("start", "end", "confidence", "reason", "evidence", "warnings")}
        label = None if clause["verdict"] == "unscored" else clause["verdict"]
        yield _score(reply, "faithfulness", "clause", label=label, judged_as=clause["claim"], **kept)
    for part in reply["sub_questions"]:
        label = {True: "addressed", False: "missed", None: None}[part["addressed"]]
        yield _score(reply, "completeness", "sub_question", label=label, part=part["text"], reason=part["reason"])
    for evaluator, reason in reply["failures"].items():
        yield _score(reply, evaluator, None, reason=reason, judged_by=None)


def _pair_score(pair: Json) -> Json:
    second = pair | {"variant": pair["second_variant"], "run": pair["second_run"]}
    first = {"variant": pair["first_variant"], "run": pair["first_run"]}
    return _score(second, "similarity", "similarity", value=pair["cosine"], paired_with=first, judged_by="rules")


def _conversation_scores(talk: Json) -> Iterator[Json]:
    outcome = conversation_outcome(talk)
    label = None if outcome in ("unscored", "missing") else outcome
    ruling = {"label": label, "turn": talk["failed_at_turn"], "judged_by": talk["judged_by"], "reason": talk["reason"]}
    for unit in ("challenge", "challenged_answer")[: 1 + tests_answer(talk)]:
        yield _score(talk, "challenge", unit, part=talk["challenge"], **ruling)
