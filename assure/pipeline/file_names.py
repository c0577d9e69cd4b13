"""Refuses names of files that are not UTF-8. Linux allows them, but no report or record can hold one."""

import os
from itertools import islice
from pathlib import Path

from assure.core.errors import InputError, Problem
from assure.core.files import visible_paths
from assure.core.folding import without_surrogates
from assure.datasets.files import resolve_path
from assure.plan.schema import Plan

_SHOWN = 50


def require_unicode_names(plan: Plan, plan_path: Path) -> None:
    """Check the plan's own path, and all that is in its folders of documents and captures."""
    named = (resolve_path(plan_path.parent, name) for name in (*plan.documents, *(each.file for each in plan.captures)))
    own = (path for full in (plan_path.absolute(), plan_path.resolve()) for path in (full, *full.parents))
    paths = dict.fromkeys([*own, *(path for folder in named for path in sorted(visible_paths(folder)))])
    unfit = (path for path in paths if without_surrogates(path.name) != path.name)
    cause = "Its name is not UTF-8, as when it comes from an archive made on Windows, so the report cannot give it."
    problems = [
        Problem(os.fsencode(path).decode(errors="backslashreplace"), None, cause, "Rename it.")
        for path in islice(unfit, _SHOWN)
    ]
    if problems:
        raise InputError(problems)
