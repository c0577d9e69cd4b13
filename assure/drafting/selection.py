"""Chooses one document's questions, spread over its tables, its sections and the kinds of question."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import cycle
from random import Random

from assure.core.grouping import grouped
from assure.drafting.absence import Absences
from assure.drafting.drafts import Draft, Dropped, Kind, UnfitError
from assure.drafting.facts import Fact
from assure.drafting.milestones import Milestone
from assure.drafting.sentence_questions import figure_question, yes_or_no_question
from assure.drafting.series import Figure, Series
from assure.drafting.statements import Statement
from assure.drafting.table_questions import TableQuestions
from assure.drafting.vetting import Vetting

_TURNS: tuple[Kind, ...] = (
    "figure", "yes or no", "choice", "change", "unanswerable", "false premise", "share", "yes or no", "figure",
    "choice", "figure", "yes or no", "figure",
)  # fmt: skip
_MOST_UNANSWERABLE = 0.15
"""They are the easiest to draft, and would fill up a document that yields little else."""


class Selection:
    def __init__(
        self, facts: Sequence[Fact], absences: Absences, vetting: Vetting, random: Random, dropped: Dropped
    ) -> None:
        self._owner, self._absences, self._vetting = absences.source.owner, absences, vetting
        self._random, self._dropped = random, dropped
        self._facts = random.sample(facts, len(facts))
        self._tables = grouped((fact for fact in facts if isinstance(fact, Series)), lambda series: series.table)
        self._absent = list(absences.missing_measures()) if facts else []
        random.shuffle(self._absent)
        self._kinds, self._uses = Counter[Kind](), Counter[Hashable]()
        self._first = random.randrange(4)
        """Where the turns of Yes and No, and of the right option, start."""
        self._tried: set[tuple[Fact, Kind]] = set()

    def choose(self, wanted: int) -> list[Draft]:
        """Give each kind its turn until there are enough, or no kind has anything left."""
        chosen: list[Draft] = []
        exhausted: set[Kind] = set()
        for kind in cycle(_TURNS):
            if len(chosen) >= wanted or exhausted >= set(_TURNS) - {"unanswerable"}:
                break
            has_enough = kind == "unanswerable" and self._kinds[kind] > _MOST_UNANSWERABLE * len(chosen)
            if kind in exhausted or has_enough:
                continue
            if draft := self._next(kind):
                chosen.append(draft)
                self._kinds[kind] += 1
            else:
                exhausted.add(kind)
        return chosen

    def _next(self, kind: Kind) -> Draft | None:
        for fact in self._candidates(kind):
            try:
                if (draft := self._draft(fact, kind) if fact else self._absent.pop()) is None:
                    continue
                self._vetting.admit(draft)
            except UnfitError as error:
                self._dropped[error.reason] += 1
                continue
            self._uses.update([fact, _section(fact)] if fact else [])
            return draft
        return None

    def _candidates(self, kind: Kind) -> Iterator[Fact | None]:
        """Yield the least asked facts of the least used sections first. `None` stands for a missing measure."""
        while kind == "unanswerable" and self._kinds[kind] % 2 and self._absent:
            yield None
        untried = (fact for fact in self._facts if (fact, kind) not in self._tried)
        for fact in sorted(untried, key=lambda f: (self._uses[f], self._uses[_section(f)] + _intricacy(f))):
            self._tried.add((fact, kind))
            yield fact
        while kind == "unanswerable" and self._absent:
            yield None

    def _draft(self, fact: Fact, kind: Kind) -> Draft | None:
        is_yes = (self._first + self._kinds["yes or no"]) % 4 in (0, 3)
        if not isinstance(fact, Series):
            return None if self._uses[fact] else self._on_a_sentence(fact, kind, is_yes)
        if kind == "unanswerable":
            return self._absences.missing_year(fact)
        ask = TableQuestions(self._owner, fact, self._tables[fact.table], self._random)
        makers = {
            "figure": ask.figure,
            "yes or no": lambda figure: ask.yes_or_no(figure, is_yes),
            "choice": lambda figure: ask.choice(figure, self._first + self._kinds["choice"]),
            "change": ask.change,
            "share": ask.share,
            "false premise": ask.false_premise,
        }
        return next(filter(None, map(makers[kind], self._unasked(fact))), None)

    def _on_a_sentence(self, fact: Statement | Milestone, kind: Kind, is_yes: bool) -> Draft | None:
        if kind == "figure":
            return (
                figure_question(fact, self._owner) if isinstance(fact, Statement) else fact.year_question(self._owner)
            )
        if kind != "yes or no":
            return None
        if isinstance(fact, Statement):
            return yes_or_no_question(fact, self._owner, is_yes, self._random)
        return fact.yes_or_no(is_yes, self._random)

    def _unasked(self, series: Series) -> list[Figure]:
        """Mostly the latest period comes first, as it does in users' questions."""
        figures = [figure for figure in series.figures if figure.key not in self._vetting.cells]
        return figures[1:] + figures[:1] if self._random.random() < 0.25 else figures


def _section(fact: Fact) -> Hashable:
    return fact.table.heading if isinstance(fact, Series) else fact.passage.heading


def _intricacy(fact: Fact) -> float:
    """Rate how much of its page a question must carry with it. The plainest are the likeliest to be clear."""
    if isinstance(fact, Milestone):
        return 0.6 if fact.is_target else 1.2
    if isinstance(fact, Statement):
        return 0.6 * fact.doubts
    return 0.3 * len(fact.details) + 0.9 * bool(fact.column) + 0.9 * (not fact.table.topic)
