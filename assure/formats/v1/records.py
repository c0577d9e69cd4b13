"""Looking things up in the results."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from assure.formats.v1 import Json

Key = tuple[Any, ...]
CLOSED = ("binary", "choice", "multi", "number")
_DEFAULT_TYPES = {"confusion_matrix": CLOSED, "stability": CLOSED, "challenge": (*CLOSED, "reasoning")}


def tests_of(results: Json) -> list[tuple[str, Json]]:
    return [(name, test) for name, risk in results["plan"]["risks"].items() for test in risk["tests"]]


def covers(test: Json, item: Json) -> bool:
    named = test["questions"] is None or item["question_id"].casefold() in {
        q.strip().casefold() for q in test["questions"]
    }
    return named and item["type"] in (test["types"] or _DEFAULT_TYPES.get(test["evaluator"], ("reasoning",)))


def item_key(record: Json) -> Key:
    return record["document"], record["question_id"]


def run_key(record: Json) -> Key:
    return *item_key(record), record["variant"], record["run"]


def label_key(label: Json) -> Key:
    return *run_key(label), label["subject"], label["start"], label["end"], label["sub_question"]


def is_read(reply: Json) -> bool:
    return reply["answer"] is not None or reply["refusal"]


def grouped(members: Iterable[Any], name: Callable[[Any], Any]) -> defaultdict[Any, list[Any]]:
    groups = defaultdict(list)
    for member in members:
        groups[name(member)].append(member)
    return groups
