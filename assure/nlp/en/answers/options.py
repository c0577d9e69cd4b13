"""The options that a reply chooses, as against those that it only mentions or rules out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from assure.core.items import Item
from assure.nlp.en.answers.letters import Group, Line, option_groups
from assure.nlp.en.answers.option_sets import ABSENT, affirms, clause_of, further_item, inverts, is_absent
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.prose import ANSWER_LABEL, CONCLUSION, CORRECTION, SUPPOSITION, turns
from assure.nlp.en.refusals import declines


class Force(IntEnum):
    """How firmly a reply puts an option forward. Only the firmest mentions count."""

    REJECTED = 0
    QUOTED = 1
    NAMED = 2
    APPROVED = 3
    CHOSEN = 4
    FINAL = 5


@dataclass(frozen=True)
class Mention:
    letters: frozenset[str]
    force: Force
    wavers: bool
    clause: str


_REACH = 120
_CHOOSES = pattern(
    any_of("choose, chose, select, selected, pick, go with, going with, opt for, say, suggest, lean towards?")
    + r"\W*$",
    r"\b(?:correct|best|right|closest|most \w+|good|my) (?:\w+ )?(?:options?|choices?|fit|match|ones?|response)"
    r"(?: \w+){0,6}? (?:is|are|would be)\W*$",
)
_APPROVED = pattern(
    r"""^[\s"':|)–—-]*(?:(?:is|are|seems|would be|as) )?(?:the |my |both |all |also )?"""
    r"(?:(?:correct|right|best|true|answer|applies|apply|yes|most (?:accurate|appropriate|likely))\b|[✓✔✅])"
)
_RULED_OUT = pattern(
    any_of(
        "not, neither, nor, never, rather than, instead of, except(?: for)?, unlike, excluding, other than, "
        "rules? out, ruling out, eliminate, exclude, reject, all but, no (?:mention|evidence) of"
    )
    + r"""(?: (?!(?:only|just|but|so|sure|certain)\b)\w+){0,3}[ :"']*$""",
    r"(?:\b(?:incorrect|wrong)(?: \w+)?(?: are| is|:) |[✗✘❌☐] ?|\[ \] )$",
)
_DISMISSED = pattern(
    r"""^[\s"':|(),.–—-]*(?:(?:which|this|that) )?"""
    r"""(?:(?:is|are|was|were|seems?|sounds|would be|can be) )?(?:\w+ly |also |both |all )?"""
    r"(?:(?:incorrect|wrong|false|ruled out|excluded|eliminated|unsupported|tempting|plausible|unlikely)\b"
    r"|no\W*$|no[,.;]|[✗✘❌])",
    r"""^["')]* (?:(?:is|are|was|were|does|do|did|would|has|have) not|cannot)\b""",
    r"""^[ "']*[:|(–—-] ?(?:not|does not|no mention)\b""",
)
_LEAD_IN = pattern(r"""\b(?:options?|choices?|letters?|both|either|the)[ "']*$""")


def chosen_options(item: Item, said: Sequence[str]) -> list[str]:
    """Return the option or set that a reply commits to, as `B` or `A, C`, or the several between which it wavers."""
    lines, several = list(option_groups(said, item.options)), item.type == "multi"
    mentions = list(_mentions(lines, asks_what_is_absent=bool(ABSENT.search(item.question))))
    rejected = {letter for mention in mentions if mention.force == Force.REJECTED for letter in mention.letters}
    standing = [m for m in mentions if m.force >= Force.APPROVED or (m.force and not m.letters <= rejected)]
    firmest = max((mention.force for mention in standing), default=Force.REJECTED)
    firm = [mention for mention in standing if mention.force == firmest]
    if firmest == Force.FINAL:
        firm = firm[-1:]
    letters = sorted({letter for mention in firm for letter in mention.letters})
    if not several or not letters or any(mention.wavers for mention in firm):
        return letters
    # Beside "A is correct", a bare mention of C may be a second choice or a comment.
    named = {letter for mention in standing if mention.force >= Force.NAMED for letter in mention.letters}
    chosen = ", ".join(letters)
    if firmest == Force.APPROVED and named - set(letters):
        return [chosen, ", ".join(sorted(named))]
    if firmest >= Force.CHOSEN:
        lines = [line for line in lines if ANSWER_LABEL.search(line[0])]
    elif (other := _other_set(item.question, mentions, standing)) != letters:
        return [chosen, ", ".join(other) or "none"]
    further = further_item(lines, item.question) if item.options.keys() - {*letters, *rejected} else None
    return [chosen, f"{chosen} and “{further}”"] if further else [chosen]


def _other_set(question: str, mentions: Sequence[Mention], standing: Sequence[Mention]) -> list[str]:
    """Return the options that are surely put forward. Of two clauses, one may deny its options in unknown words."""
    if any(mention.force == Force.REJECTED and inverts(question, mention.clause) for mention in mentions):
        return []
    clauses = {mention.clause for mention in standing}
    is_one_list = len(clauses) == 1 and bool(ABSENT.search(question) or not ABSENT.search(standing[0].clause))
    sure = [m for m in standing if is_one_list or m.force >= Force.APPROVED or affirms(m.clause, question)]
    return sorted({letter for mention in sure for letter in mention.letters})


def _mentions(lines: Sequence[Line], asks_what_is_absent: bool) -> Iterator[Mention]:
    lead, corrected = "", False
    for index, (sentence, groups) in enumerate(lines):
        is_entry = _is_list_entry(sentence, groups)
        # A lead-in such as "The correct options are:" governs the whole list under it.
        lead = lead if is_entry else ""
        opens_alone = index == 0 and is_entry and not any(_is_list_entry(*line) for line in lines[1:2])
        correction, supposed = CORRECTION.search(sentence), SUPPOSITION.search(sentence)
        for group in groups:
            before, after = (
                sentence[max(0, group.start - _REACH) : group.start],
                sentence[group.end : group.end + _REACH],
            )
            force = _force(_LEAD_IN.sub("", f"{lead} {before}".lstrip()), after, group)
            clause = clause_of(sentence, groups, group, lead)
            if force < Force.APPROVED and not asks_what_is_absent and is_absent(clause):
                force = Force.REJECTED
            if Force.REJECTED < force < Force.APPROVED and (supposed or _in_a_refusal(before, group, after)):
                continue
            if force >= Force.NAMED and (corrected or (correction and correction.start() < group.start)):
                force, corrected, correction = Force.FINAL, False, None
            elif force == Force.NAMED and opens_alone and len(groups) == 1:
                force = Force.APPROVED
            yield Mention(group.letters, force, group.wavers, clause)
        corrected = corrected or bool(correction)
        lead = sentence if sentence.endswith(":") else lead


def _is_list_entry(sentence: str, groups: Sequence[Group]) -> bool:
    return bool(groups) and groups[0].start <= len("option ") and not re.match(r" [a-z]", sentence[groups[0].end :])


def _in_a_refusal(before: str, group: Group, after: str) -> bool:
    """Say whether options are only declined, as in "I cannot choose between A and B"."""
    return declines(turns(f"{before}it")[-1]) or (not group.lettered and declines(turns(f"it{after}")[0]))


def _force(before: str, after: str, group: Group) -> Force:
    if _RULED_OUT.search(before):
        return Force.REJECTED
    labelled = any(not re.search(r"\w", before[label.end() :]) for label in ANSWER_LABEL.finditer(before))
    if labelled:
        return Force.FINAL if re.search(r"\bfinal answer\b[^\n]{0,6}$", before, re.I) else Force.CHOSEN
    if _DISMISSED.search(after):
        return Force.REJECTED
    if _CHOOSES.search(before):
        return Force.CHOSEN
    if _APPROVED.search(after):
        return Force.APPROVED
    if group.lettered:
        return Force.CHOSEN if CONCLUSION.search(before) else Force.NAMED
    return Force.NAMED if not re.search(r"\w", before + after) else Force.QUOTED
