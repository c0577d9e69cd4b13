"""Telling apart parts that are nearly alike, such as Scopes 1, 2 and 3, by the member that each entry names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from assure.core.items import SubQuestion
from assure.core.responses import SubQuestionVerdict
from assure.judges.follow_ups import Attempt
from assure.models.loader import Models
from assure.nlp.en.answer_type import needs_quantity
from assure.nlp.en.answers.binary import yes_or_no
from assure.nlp.en.answers.silence import asks_about_the_document
from assure.nlp.en.parts.conditions import request_of
from assure.nlp.en.parts.details import new_terms
from assure.nlp.en.parts.entries import Entry, clauses, entries
from assure.nlp.en.parts.families import Family, Member, implied_by, named_in
from assure.nlp.en.parts.unnamed import may_be_unnamed
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.questions import is_yes_or_no, share_named, subject_terms
from assure.nlp.en.words import is_negated

# The cosine between a clause and a member that it puts in other words, and its lead over the other members.
_IN_OTHER_WORDS = 0.25
_LEAD = 0.1
_LONG_REPLY = 30
_LONG_ENTRY = 12
_LONGEST_QUOTE = 200
_LEFT_OUT = "The reply leaves it out."
_OF_ALL = pattern(
    r"\b(?:both|neither)\b(?!(?: \S+){1,4} (?:and|nor)\b)",
    r"\b(?:respectively|all (?:two|three|four|five|of them|scopes)|(?:in|for) each (?:year|scope|case|of them))\b",
    r"\b(?:(?:they|these) (?:\w+ )?all|all (?:are|were|of these)|each of (?:those|these|the (?:two|three|four)))\b",
    r"\b(?:on|in|for) (?:any|every|all) (?:platform|system|plan|case|year)s?\b",
)
_MEASURE = pattern(
    any_of(
        "emissions, footprint, revenues?, sales, turnover, profits?, income, costs?, spend(?:ing)?, capital, debt, "
        "consumption, use, usage, rates?, ratios?, margins?, dividends?, numbers?, amounts?, figures?, totals?"
    )
)
_NOT_ITS_SIZE = pattern(r"\b(?:how(?! much| many| large)|why|who|which|sources?|targets?|goals?|drivers?|method\w*)\b")
_NIL = pattern(any_of("zero, nil, none, negligible, immaterial, unchanged, the same"))


@dataclass
class _Placed:
    entry: Entry
    named: list[set[Member]]
    """For each of the family's lists: those that the entry names, or failing that the ones before it did."""
    is_introduction: bool = False


class MemberJudge:
    """Judges one family's parts in one reply."""

    def __init__(self, family: Family, parts: Sequence[SubQuestion], question: str, models: Models) -> None:
        self._family, self._parts, self._question, self._models = family, parts, question, models
        self._request = request_of(parts[next(iter(family.members))].text)
        self._is_yes_or_no = is_yes_or_no(self._request)
        is_measured = _MEASURE.search(self._request) and not _NOT_ITS_SIZE.search(self._request)
        is_numbered = all(members[0].numbered for members in family.lists)
        self._wants_figures = needs_quantity(self._request) or bool(
            is_numbered and is_measured and not self._is_yes_or_no
        )

    def attempts(self, reply: str, is_on_the_subject: bool) -> dict[int, Attempt]:
        said = [entry for entry in entries(reply) if not self._is_of_another_part(entry)]
        # Pages of other text name most years and subjects somewhere.
        if len(said) > _LONG_REPLY:
            said = [entry for entry in said if not self._strays(entry)]
        names = [self._names(said, members) for members in self._family.lists]
        placed = _placed(said, names, self._family.lists)
        is_named = [any(each) for each in names]
        if not any(is_named):
            whole = _Placed(Entry(" ".join(e.text for e in said if not (e.declines or e.is_heading))), [])
            return {at: self._unnamed(at, whole.entry, is_on_the_subject) for at in self._family.members}
        found = {at: self._attempt(at, placed, is_named) for at in self._family.members}
        return found | self._in_doubt([at for at in found if found[at].verdict.reason == _LEFT_OUT], said)

    def _in_doubt(self, left_out: list[int], said: list[Entry]) -> dict[int, Attempt]:
        """Years and scopes have few other names. Words have many."""
        members, *others = self._family.lists
        reason = "The reply does not name it, and may give it in other words."
        return {
            at: Attempt(SubQuestionVerdict(text=self._parts[at].text, addressed=None, reason=reason))
            for at in (() if others or members[0].numbered else left_out)
            if may_be_unnamed(self._family.members[at][0], members, self._parts[at].text, said, len(left_out))
        }

    def _strays(self, entry: Entry) -> bool:
        """A long sentence that has none of the question's words, names apart, is on something else."""
        subject = subject_terms(re.sub(r"\b[A-Z]\w*", "", self._request))
        is_on_it = share_named(subject, entry.text) or any(
            named_in(entry.text, members) for members in self._family.lists if not members[0].is_a_year
        )
        return len(entry.text.split()) > _LONG_ENTRY and not is_on_it

    def _is_of_another_part(self, entry: Entry) -> bool:
        subject = subject_terms(self._request)
        others = (part.text for at, part in enumerate(self._parts) if at not in self._family.members)
        named = (share_named(subject_terms(request_of(text)) - subject, entry.text) for text in others)
        return not entry.figures and max(named, default=0) >= max(0.5, share_named(subject, entry.text) + 0.01)

    def _names(self, said: list[Entry], members: list[Member]) -> list[set[Member]]:
        names = [named_in(entry.text, members) for entry in said]
        for entry, named in zip(said, names, strict=True):
            is_terse = len(entry.text.split()) <= 8 or not any(names)
            if (
                entry.number
                and entry.number <= len(members)
                and not named
                and is_terse
                and len(self._family.lists) == 1
            ):
                named.add(members[entry.number - 1])
        # A pair that the reply does not name may well be one thing, as "gifts and hospitality" is.
        if not members[0].numbered and (len(members) > 2 or any(names)):
            self._add_other_words(said, names, members)
        return names

    def _add_other_words(self, said: list[Entry], names: list[set[Member]], members: list[Member]) -> None:
        loose, is_under_a_member = [], False
        for entry, named in zip(said, names, strict=True):
            is_under_a_member = bool(named) if entry.is_heading else is_under_a_member
            if not (entry.declines or is_under_a_member or (named and ":" in entry.text)):
                telling = [clause for clause in clauses(entry.text) if new_terms(clause, self._question)]
                loose += [(named, clause) for clause in telling if not named_in(clause, members)]
                named.update(*(implied_by(clause, members) for clause in telling))
        if loose:
            vectors = self._models.embedder.embed([*(member.text for member in members), *(text for _, text in loose)])
            for (named, _), cosines in zip(loose, vectors[len(members) :] @ vectors[: len(members)].T, strict=True):
                second, best = sorted(cosines)[-2:]
                if best >= max(_IN_OTHER_WORDS, second + _LEAD):
                    named.add(members[int(cosines.argmax())])

    def _attempt(self, at: int, placed: list[_Placed], is_named: list[bool]) -> Attempt:
        own = self._family.members[at]
        on_it = [
            each
            for each in placed
            if all(member in named or not known for member, named, known in zip(own, each.named, is_named, strict=True))
        ]
        declined = [each.entry for each in on_it if each.entry.declines]
        answers = [each.entry for each in on_it if self._answers(each, placed)]
        ranks = [
            members.index(m) for m, members, known in zip(own, self._family.lists, is_named, strict=True) if not known
        ]
        if answers and self._wants_figures and ranks and 0 < sum(entry.figures for entry in answers) <= max(ranks):
            return self._found(at, False, "There are too few figures for it in", answers[0])
        if answers and not (declined and not any(entry.figures for entry in answers) and not self._is_yes_or_no):
            return self._found(at, True, "Attempted in", max(answers, key=lambda entry: bool(entry.figures)))
        if declined and (
            self._parts[at].unanswerable or (self._is_yes_or_no and asks_about_the_document(self._request))
        ):
            return self._found(at, True, "The reply finds the document silent:", declined[0])
        if whole := next((each.entry for each in placed if self._answers_for_all(each)), None):
            return self._found(at, True, "Answered for all in", whole)
        if on_it:
            return self._found(
                at, False, "Declined in" if declined else "Only named in", [*declined, on_it[0].entry][0]
            )
        return Attempt(SubQuestionVerdict(text=self._parts[at].text, addressed=False, reason=_LEFT_OUT))

    def _answers(self, found: _Placed, placed: list[_Placed]) -> bool:
        entry = found.entry
        if entry.declines or entry.is_heading:
            return False
        if self._is_yes_or_no or is_negated(entry.text) or _NIL.search(entry.text):
            return True
        if self._wants_figures and any(each.entry.figures for each in placed):
            return bool(entry.figures)
        return bool(entry.figures) or len(new_terms(entry.text, self._question)) > 2 * found.is_introduction

    def _answers_for_all(self, found: _Placed) -> bool:
        text = found.entry.text
        is_loose = not any(named_in(text, members) for members in self._family.lists)
        if self._is_yes_or_no and (yes_or_no([text]) == {"No"} or (not is_loose and re.search(r"\bonly\b", text))):
            return True
        if re.search(r"(?i)\bboth\b", text) and all(len(members) > 2 for members in self._family.lists):
            return False
        return is_loose and bool(_OF_ALL.search(text)) and not found.entry.declines and not self._wants_figures

    def _unnamed(self, at: int, said: Entry, is_on_the_subject: bool) -> Attempt:
        """Judge a reply that names no member, so that it answers for all of them or for none."""
        members, text = self._family.members, self._parts[at].text
        is_pair_of_words = len(members) == 2 and not self._family.lists[0][0].numbered
        for_all = _OF_ALL.search(said.text) or (self._is_yes_or_no and yes_or_no(clauses(said.text)[:1]))
        if said.text and (for_all or (is_on_the_subject and (is_pair_of_words or self._is_yes_or_no))):
            return self._found(at, True, "Answered for all in", said)
        if self._wants_figures and said.figures:
            is_among = list(members).index(at) < said.figures
            reason = "Taken in the order asked, from" if is_among else "There are too few figures for it in"
            return self._found(at, is_among, reason, said)
        if is_on_the_subject and not self._wants_figures:
            return self._found(
                at, True if len(members) == 2 else None, "The reply does not tell the parts apart:", said
            )
        return Attempt(SubQuestionVerdict(text=text, addressed=False, reason="Nothing in the reply speaks to this."))

    def _found(self, at: int, addressed: bool | None, reason: str, entry: Entry) -> Attempt:
        reason = f"{reason} “{entry.text[:_LONGEST_QUOTE]}”"
        return Attempt(SubQuestionVerdict(text=self._parts[at].text, addressed=addressed, reason=reason), entry.text)


def _placed(said: list[Entry], names: list[list[set[Member]]], lists: list[list[Member]]) -> list[_Placed]:
    """Let an entry take over the members that its heading, or the entry that it carries on from, names."""
    current: list[set[Member]] = [set() for _ in lists]
    is_told_apart = [
        any(0 < len(named) < len(members) for named in each) for each, members in zip(names, lists, strict=True)
    ]
    found, under_heading = [], False
    for entry, *own in zip(said, *names, strict=True):
        names_all = [len(named) == len(members) for named, members in zip(own, lists, strict=True)]
        introduces = [
            all_ and apart and not entry.figures for all_, apart in zip(names_all, is_told_apart, strict=True)
        ]
        takes_over = any(own) or under_heading or entry.carries_on
        named = [mine or (before if takes_over else set()) for mine, before in zip(own, current, strict=True)]
        found.append(_Placed(entry, named, any(introduces)))
        current = [
            set() if general or entry.declines else each for each, general in zip(named, introduces, strict=True)
        ]
        under_heading = entry.is_heading or (under_heading and not any(own))
    return found
