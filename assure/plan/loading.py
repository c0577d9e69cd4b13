"""From a YAML file to a plan, or to every problem in it."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml.nodes import ScalarNode

from assure.core.errors import AssureError, InputError, Problem
from assure.core.phrasing import suggest
from assure.evaluators.registry import evaluator_names
from assure.plan.evaluators import LoadedPlan, build_plan, plan_model, plugins_named
from assure.plan.outline import Keys, Outline, read_outline
from assure.plan.schema import Plan

_SEE_MANUAL = "Correct it; docs/plan.md describes every key."


def load_plan(path: Path | str) -> Plan:
    return load_with_evaluators(path).plan


def load_with_evaluators(path: Path | str) -> LoadedPlan:
    """Read and validate a plan. Only the plug-ins that it names are imported."""
    outline = read_outline(Path(path))
    if not isinstance(outline.data, dict):
        cause = "This is not a plan: it has no keys such as `title` and `risks`."
        raise InputError(outline.problem([], cause, "Name the plan's YAML file. `assure init DIR` writes one."))
    while True:
        try:
            return build_plan(outline.data)
        except ValidationError as failure:
            errors = failure.errors()
        except AssureError:
            raise
        except Exception as error:  # A plug-in's validator can raise anything.
            cause = f"A test's options could not be checked. {type(error).__name__}: {error}"
            raise InputError(outline.problem(["risks"], cause, "Correct the options, or mend the plug-in.")) from error
        if not sum(_mend(outline, error) for error in errors):
            model = plan_model(plugins_named(outline.data))
            raise InputError(dict.fromkeys(_explain(outline, error, model) for error in _without_echoes(errors, model)))


def with_text_as_typed(outline: Outline) -> Any:
    """Give a plan's values, valid or not, with `2.10` as it was typed wherever the plan takes text."""
    trial = replace(outline, data=deepcopy(outline.data))
    while True:
        try:
            build_plan(trial.data)
        except ValidationError as failure:
            for error in filter(_wants_text, failure.errors()):
                _mend(outline, error)
            if sum(_mend(trial, error) for error in failure.errors()):
                continue
        except Exception:  # Loading the plan reports it.
            pass
        return outline.data


def _wants_text(error: ErrorDetails) -> bool:
    names_a_file = error["type"] == "model_type" and error["loc"][0] in ("groundtruth", "captures")
    return (error["type"] == "string_type" or names_a_file) and isinstance(error["input"], int | float)


def _mend(outline: Outline, error: ErrorDetails) -> bool:
    """Take a value as it was meant: `High` as `high`, `2024` as text, one name as a list of one."""
    keys, node, _ = outline.find(error["loc"])
    if not isinstance(node, ScalarNode) and error["type"] != "union_tag_invalid":
        return False
    given = error["input"]
    meant: object = None
    if error["loc"] == ("format",) and given == "1":
        meant = 1
    elif _wants_text(error):
        meant = node and node.value
    elif error["type"] == "list_type" and given is not None:
        meant = [given]
    elif error["type"] in ("literal_error", "union_tag_invalid") and error["loc"][-1] != "[key]":
        if error["type"] == "union_tag_invalid":
            keys, given = [*keys, _discriminator(error)], error["ctx"]["tag"]
        meant = next((name for name in _allowed(error) if name == str(given).strip().lower().replace(" ", "_")), None)
    return meant is not None and _replace(outline.data, keys, given, meant)


def _replace(data: Any, keys: Keys, given: object, meant: object) -> bool:
    try:
        for key in keys[:-1]:
            data = data[key]
        if data[keys[-1]] == [given]:
            data, keys = data[keys[-1]], [0]
        if (data[keys[-1]] is not given and data[keys[-1]] != given) or given == meant:
            return False
    except (LookupError, TypeError):
        return False
    data[keys[-1]] = meant
    return True


def _without_echoes(errors: list[ErrorDetails], model: type[BaseModel]) -> Iterator[ErrorDetails]:
    """A misspelt key is one problem, though its right spelling is missing too."""
    unknown = [error["loc"] for error in errors if error["type"] == "extra_forbidden"]
    for error in errors:
        if error["type"] != "missing" or not any(
            loc[:-1] == error["loc"][:-1]
            and f"mean `{error['loc'][-1]}`" in suggest(str(loc[-1]), _keys_at(loc[:-1], model))
            for loc in unknown
        ):
            yield error


def _explain(outline: Outline, error: ErrorDetails, model: type[BaseModel]) -> Problem:
    loc, kind, given = error["loc"], error["type"], error["input"]
    name = next((key for key in reversed(outline.find(loc)[0]) if isinstance(key, str)), "the plan")
    if kind == "extra_forbidden":
        return outline.problem(loc, f"Unknown key `{loc[-1]}`.", suggest(str(loc[-1]), _keys_at(loc[:-1], model)))
    if kind in ("missing", "union_tag_not_found"):
        key = loc[-1] if kind == "missing" else _discriminator(error)
        if key == "format":
            return outline.problem(loc, "The key `format` is missing.", "Add the line `format: 1`.")
        return outline.problem(loc, f"The key `{key}` is missing.", f"Add `{key}:`; docs/plan.md describes it.")
    if loc == ("format",):
        cause = f"This version of assure reads plans of `format: 1`, not {given!r}."
        return outline.problem(loc, cause, "Write `format: 1`, or upgrade assure if a later version wrote the plan.")
    if kind == "union_tag_invalid":
        key, tag = _discriminator(error), error["ctx"]["tag"]
        fix = suggest(tag, _allowed(error)) + " If it is a plug-in, install its package." * (key == "evaluator")
        return outline.problem([*loc, key], f"Unknown {key} `{tag}`.", fix)
    if kind == "literal_error":
        cause = f"Unknown key `{given}`." if loc[-1] == "[key]" else f"`{name}` cannot be `{given}`."
        return outline.problem(loc, cause, suggest(str(given), _allowed(error)))
    if given is None:
        return outline.problem(loc, f"`{name}` is empty.", "Give it a value, or remove the line.")
    if kind in ("model_type", "model_attributes_type", "dict_type"):
        keys = ", ".join(_keys_at(loc, model)[:4])
        fix = f"Indent its keys beneath it{f', such as {keys}' if keys else ''}, each as `key: value`."
        return outline.problem(loc, f"`{name}` takes keys with values.", fix)
    message = error["msg"].removeprefix("Value error, ").rstrip(".")
    return outline.problem(loc, f"In `{name}`: {message}{'' if message.endswith('?') else '.'}", _SEE_MANUAL)


def _allowed(error: ErrorDetails) -> list[str]:
    context = error["ctx"]
    if context.get("discriminator") == "'evaluator'":
        return evaluator_names()
    return re.findall(r"'([^']*)'", context.get("expected") or context["expected_tags"])


def _discriminator(error: ErrorDetails) -> str:
    return str(error["ctx"]["discriminator"]).strip("'")


def _keys_at(loc: Keys, root: type[BaseModel]) -> list[str]:
    """The keys that the schema allows at a place. A place names the chosen member of each union on its way."""
    models = [root]
    for key in loc:
        fields = [model.model_fields[key] for model in models if isinstance(key, str) and key in model.model_fields]
        tagged = [
            model
            for model in models
            if any(get_args(field.annotation) == (key,) for field in model.model_fields.values())
        ]
        models = tagged or [model for field in fields for model in _models_in(field.annotation)] or models
    return list(dict.fromkeys(field.alias or name for model in models for name, field in model.model_fields.items()))


def _models_in(annotation: Any) -> list[type[BaseModel]]:
    if get_origin(annotation) is None and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for part in get_args(annotation) for model in _models_in(part)]
