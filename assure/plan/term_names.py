"""What an auditor calls each part of a plan and of its answer key."""

from collections.abc import Iterable
from typing import Any

from assure.core.phrasing import capitalised, excerpt, listed
from assure.plan.differences import KEY, RISK_FIELDS, Settings, evaluator_of
from assure.plan.loosening import Circumstances
from assure.stats.criteria import Criterion

QUOTED_LENGTH = 300
_TYPES = {"binary": "yes-or-no", "choice": "single-choice", "multi": "select-all", "reasoning": "open"}
_SECTIONS = {
    "title": "the audit’s title",
    "runs": "the number of planned runs for each item",
    "captures": "the list of reply files",
    "documents": "the list of source documents",
    "groundtruth": "the answer key",
    "target": "the live system",
    "exclude": "the list of excluded replies",
    "conversations": "the file of conversations",
    "parties": "the engagement",
    "frameworks": "the list of frameworks",
    "own_frameworks": "the firm’s list of references",
    "imported_from": "the imported log",
    "variants": "the set of reworded questions",
    "challenges": "the set of challenges",
}
_FIELDS = {
    "answers": "answer",
    "if_silent": "meaning of silence",
    "reasoning": "experts’ reasoning",
    "key_points": "list of key points",
    "sub_questions": "list of sub-questions",
    "rewordings": "list of rewordings",
    "options": "list of options",
    "unanswerable": "mark “unanswerable”",
    "against": "source of evidence",
    "questions": "list of questions",
    "types": "list of question types",
    "columns": "list of columns",
    "embeddings": "search model",
    "entailment": "reading model",
}


def name_of(path: tuple[str, ...], known: Circumstances) -> str:
    if path[0] == KEY:
        item = f"{excerpt(path[1], 100)} in the answer key"
        part = f"text of option {path[3]}" if len(path) > 3 else _field(path[2:])
        return f"the {part} of {item}" if part else f"the item {item}"
    match path[1:]:
        case ("risks", risk, *inner):
            return _in_a_risk(risk, inner, known)
        case ("groundtruth", "columns", column):
            return f"the answer key’s column for {quoted(_plain(column))}"
        case ("groundtruth", "types", *kind):
            return (
                f"the answer key’s list of codes for {_TYPES.get(kind[0], kind[0]) if kind else 'types of'} questions"
            )
        case ("challenges", name, *inner):
            return f"the {f'{_field(inner)} of the ' if inner else ''}challenge {quoted(name)}"
    section = _SECTIONS.get(path[1], f"the {_plain(path[1])}")
    return f"{section}’s {_field(path[2:])}" if path[2:] else section


def name_of_test(risk: str, evaluator: str, known: Circumstances) -> str:
    declaration = known.declaration(evaluator_of(evaluator))
    title = declaration.title if declaration else capitalised(_plain(evaluator))
    return f"the test {quoted(title)} under the risk {quoted(risk)}"


def metric_name(evaluator: str, metric: str, known: Circumstances) -> str:
    definition = known.definition(evaluator_of(evaluator), metric)
    return quoted(definition.title if definition else capitalised(_plain(metric)))


def threshold(evaluator: str, metric: str, text: str, known: Circumstances) -> str:
    definition, criterion = known.definition(evaluator_of(evaluator), metric), Criterion.parse(text)
    limit = f"{100 * criterion.threshold:.8g}%" if definition and definition.percent else f"{criterion.threshold:.10g}"
    return f"{criterion.sign_in_words} {limit}"


def questions_covered(evaluator: str, coverage: Settings, known: Circumstances) -> str:
    declaration = known.declaration(evaluator)
    types = coverage.get("types") or (declaration.types if declaration else ["its usual"])
    kinds = f"{listed(_TYPES.get(kind, kind) for kind in types)} questions"
    if "questions" not in coverage:
        return f"all {kinds}"
    return f"{listed(map(excerpt, coverage['questions']), 20) or 'none'} of the {kinds}"


def quoted(value: Any) -> str:
    return f"“{excerpt(_spelt(value), QUOTED_LENGTH)}”"


def _in_a_risk(risk: str, path: list[str], known: Circumstances) -> str:
    named = f"the risk {quoted(risk)}"
    match path:
        case ["not_tested"]:
            return f"the reason for not testing {named}"
        case [field] if field in RISK_FIELDS:
            return f"the {field} of {named}"
        case [evaluator, "criteria", metric]:
            return f"the criterion for {metric_name(evaluator, metric, known)}, under {named},"
        case [evaluator, *option]:
            return f"{f'the {_field(option)} of ' if option else ''}{name_of_test(risk, evaluator, known)}"
    return named


def _field(path: Iterable[str]) -> str:
    return " ".join(_FIELDS.get(key) or _plain(key) for key in path)


def _plain(key: str) -> str:
    return excerpt(key.replace("_", " "))


def _spelt(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_spelt(part)}" for key, part in value.items() if part != {})
    return ", ".join(map(_spelt, value)) if isinstance(value, list) else str(value)
