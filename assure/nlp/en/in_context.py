"""Checks on a statement that was put together from a question and its reply, which a model takes too readily."""

import re
from collections.abc import Sequence

from assure.core.folding import fold
from assure.nlp.en.clauses.short_answers import as_full_statement, with_question
from assure.nlp.en.phrases import AUXILIARY, any_of, pattern
from assure.nlp.en.prose import plain, statements
from assure.nlp.en.questions import main_question
from assure.nlp.en.verbs import finite_verbs
from assure.nlp.en.words import is_negated, stem, terms

_TERSE, _SHORT = 4, 8
_AT_A_REMOVE = pattern(
    any_of(
        "whether, ask(?:s|ed)?, wonder(?:s|ed)?, fear(?:s|ed)?, worr(?:y|ies|ied), suspect(?:s|ed)?, accused, "
        "alleg\\w+, rumou?r\\w*, claim(?:s|ed)? that, (?:aim|hope|want)s? (?:for|to|that), "
        "den(?:y|ies|ied), (?:cleared|acquitted) of, (?:investigated|sued) for, charged with, doubts?, "
        "(?:allowed|permitted|able|supposed) to (?:say|tell), "
        "(?:some|people|analysts|critics|others|anyone) (?:do )?(?:say|think|believe)s?"
    )
)
_PRONOUN = pattern(r"(?:it|they|its|their)\b")
_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]+")
_WHICH = pattern(rf"(?:which|what) \w+ (?P<rest>(?!do|did){AUXILIARY} [^,?]+)\?")
_HOW = pattern(r"how (\w+) ")


def only_mentions(said: str, statement: str) -> bool:
    """Whether a text holds a statement at a remove: "Analysts fear that it is bankrupt" does not say that it is."""
    own = set(map(stem, fold(statement).split()))
    return any(stem(fold(words).split()[0]) not in own for words in _AT_A_REMOVE.findall(said))


def denies(said: str, statement: str) -> bool:
    """Whether a text has a statement's very words, with its negation added or taken away."""

    def words(text: str) -> set[str]:
        return set(terms(text.replace("cannot", "can"))) - {"never"}

    own = plain(statement)
    return any(words(each) == words(own) and is_negated(each) != is_negated(own) for each in statements(said))


def may_be_of_another(said: str, statement: str, messages: Sequence[str]) -> bool:
    """Whether the "It" that opens a text follows a name which the statement does not have."""
    names = [name for message in messages for name in _NAME.findall(message)]
    return bool(_PRONOUN.match(said) and names) and not set(terms(names[-1])) <= set(terms(statement))


def leans_on(reply: str, proposition: str) -> bool:
    """Whether a reply may mean nothing without its question: "Oui", "It is a safe one"."""
    said = plain(reply)
    if _PRONOUN.match(said) and len(said.split()) <= _SHORT:
        return not set(terms(said)).isdisjoint(terms(proposition))
    return len(said.split()) <= _TERSE and not finite_verbs(said)


def short_answer_in_full(reply: str, message: str) -> tuple[str, bool] | None:
    """Join a short answer to an open question, and say whether the join is sure to say no more than the reply."""
    said, asked = plain(reply), main_question(plain(message))
    if statement := as_full_statement(said, asked):
        return statement, True
    if is_negated(said) or (joined := with_question(said, asked)) == said:
        return None
    if which := _WHICH.fullmatch(asked):
        return f"{said.rstrip('.!')} {which['rest']}.", True
    return joined, bool((how := _HOW.match(asked)) and stem(fold(how[1])) in terms(said))
