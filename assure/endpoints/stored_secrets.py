"""Takes secrets out of what an earlier release stored, so that it opens and no new report repeats them."""

import re
from typing import Any

from assure.endpoints.secrets import REMOVED, find_secrets, mentions_a_secret

_SECTIONS = ("target", "judge", "challenger")
_SHORTEST_ECHO = 8
_NEVER_AN_ECHO = {"plan", "items", "document", "question_id"}


def remove_from_plan(plan: dict[str, Any]) -> set[str]:
    """Replace each secret of a stored plan, in place, and return them."""
    removed = set()
    for name in _SECTIONS:
        for keys, secret in sorted(find_secrets(plan.get(name)), key=lambda found: -len(found.text)):
            holder = plan[name]
            for key in keys[:-1]:
                holder = holder[key]
            text = str(holder[keys[-1]])
            # A short secret may also spell part of the address.
            before = "=" if f"={secret}" in text and len(secret) < 2 * _SHORTEST_ECHO else ""
            holder[keys[-1]] = text.replace(before + secret, before + REMOVED)
            removed.add(secret)
    return removed


def remove_from_results(results: dict[str, Any]) -> None:
    """Clean the plan, the record of its amendments, and any text in which the server repeated a secret."""
    secrets, history = remove_from_plan(results["plan"]), results["history"]
    for changes in (history["unexplained_changes"], *(lock["changes"] for lock in history["locks"])):
        changes[:] = map(_without_secret_values, changes)
    if echoed := sorted((secret for secret in secrets if len(secret) >= _SHORTEST_ECHO), key=len, reverse=True):
        results |= _masked(results, re.compile("|".join(map(re.escape, echoed))))


def _without_secret_values(change: str) -> str:
    place = change.partition(": ")[0]
    is_on_an_endpoint = place.startswith(tuple(f"Plan › {name}" for name in _SECTIONS))
    is_secret = is_on_an_endpoint and mentions_a_secret(change)
    return f"{place}: changed; the values are left out, since one may be a secret" if is_secret else change


def _masked(value: Any, secret: re.Pattern[str]) -> Any:
    if isinstance(value, dict):
        return {key: part if key in _NEVER_AN_ECHO else _masked(part, secret) for key, part in value.items()}
    if isinstance(value, list):
        return [_masked(part, secret) for part in value]
    # The length is kept, since scores point into replies.
    return secret.sub(lambda found: "•" * len(found[0]), value) if isinstance(value, str) else value
