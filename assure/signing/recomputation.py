"""Recomputing a signed report's metrics with the statistics of the version that wrote it."""

import json
import math
from collections.abc import Callable, Iterator
from typing import Any

from assure.core.checks import Fact
from assure.core.phrasing import excerpt
from assure.formats.v1.comparison import recompute_comparison
from assure.formats.v1.metrics import recompute_tests
from assure.results.metrics import compute_metrics
from assure.results.model import Results
from assure.stats import STATISTICS_VERSION

FACT = "Figures follow from the findings"
# Far above the rounding that differs between machines, and far below the last printed digit.
_TOLERANCE = 1e-6
# Sentences. A later release may reword these, and still compute the same metrics.
_WORDING = {"reason", "to_settle", "detail"}


def check_metrics(content: bytes) -> Fact:
    """Pass only if every metric of a `results.json` was recomputed, and is as it is stated."""
    try:
        stated = json.loads(content)
        versions = stated.get("format"), stated.get("statistics_version")
        if versions not in _STATISTICS:
            return _not_recomputed("Its results are of format {!r}, with statistics version {!r}".format(*versions))
        stated, recomputed = _STATISTICS[versions](stated)
    except Exception as error:  # Whoever signed may have put anything there.
        return _not_recomputed(f"Its results cannot be read ({type(error).__name__}: {excerpt(str(error), 200)})")
    if difference := next(_differences(stated, recomputed, "results.json"), None):
        return Fact(FACT, "failed", difference)
    count = sum(len(test["metrics"]) for test in stated["tests"])
    return Fact(FACT, "passed", f"All {count} metrics were recomputed, with statistics version {versions[1]}.")


def _not_recomputed(why: str) -> Fact:
    detail = (
        f"This assure cannot recompute the report's figures. {why}, and it knows statistics up to version "
        f"{STATISTICS_VERSION}. A newer assure may read it; if none does, the report was altered."
    )
    return Fact(FACT, "failed", detail)


def _version_1(stated: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    tests, checks = recompute_tests(stated)
    comparison = stated["earlier"] and recompute_comparison(stated, tests)
    return stated, stated | {
        "tests": [{"version": 1} | test for test in tests],
        "review": stated["review"] | {"checks": checks},
        "comparison": comparison and {"differences": (stated["comparison"] or {}).get("differences")} | comparison,
    }


def _current(stated: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    results = Results.model_validate(stated)
    units = results.data().units
    for score in (score for score in results.scores if score.unit is not None):
        if score.unit not in units or (score.label is not None and units[score.unit].label(score.label) is None):
            raise ValueError(f"no test declares the label {score.label!r} of {score.unit!r}")
    return results.model_dump(), compute_metrics(results).model_dump()


# By the results' format and statistics version. Each gives the results as stated and as recomputed.
_STATISTICS: dict[tuple[Any, Any], Callable[[dict[str, Any]], tuple[dict[str, Any], dict[str, Any]]]] = {
    (1, 1): _version_1,
    (2, STATISTICS_VERSION): _current,
}


def _compared(record: dict[str, Any]) -> set[str]:
    return {key for key, value in record.items() if key not in _WORDING or not isinstance(value, str | None)}


def _differences(stated: Any, recomputed: Any, place: str) -> Iterator[str]:
    if stated == recomputed:
        return
    match stated, recomputed:
        case dict(), dict() if _compared(stated) == _compared(recomputed):
            for key in filter(_compared(stated).__contains__, stated):
                yield from _differences(stated[key], recomputed[key], f"{place}, {key}")
        case list(), list() if len(stated) == len(recomputed):
            for index, (ours, theirs) in enumerate(zip(stated, recomputed, strict=True)):
                yield from _differences(ours, theirs, f"{place}[{index}]")
        case float() | int(), float() | int() if math.isclose(
            stated, recomputed, abs_tol=_TOLERANCE, rel_tol=_TOLERANCE
        ):
            pass
        case dict() | list(), _:
            yield f"{place} does not have the entries that the scores give."
        case _:
            yield f"{place} is {stated!r}, but the scores give {recomputed!r}."
