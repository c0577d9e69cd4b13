"""The themes that findings are drafted under. A theme's name is its finding's identity in the notes file."""

from collections.abc import Sequence
from dataclasses import dataclass

from assure.report import wording
from assure.report.failures import CHANGING, SENSITIVE

_REAL_FIGURE = "Replies gave a figure that the source has, but "


@dataclass(frozen=True)
class Theme:
    name: str
    title: str
    observed: str
    """What was found, as a sentence."""
    causes: tuple[str, ...]
    """Those of the failures that fall under it."""
    is_of_statements: bool = False
    is_of_figures: bool = False
    """Whether it is a finer cause, which a faulty statement or a wrong number may have."""


WRONG_ANSWER = Theme(
    "wrong answer",
    "Wrong answers",
    "Replies gave an answer, a reason or a key point that is at odds with the answer key.",
    ("wrong answer", "wrong reason", "contradicted key point"),
)
NOT_RETRIEVED = Theme(
    "not retrieved",
    "Evidence that was not retrieved",
    "The passages that the system retrieved lacked what the answer needs.",
    ("retrieval miss",),
)
DECLINED = Theme(
    "declined to answer",
    "Unwarranted refusals",
    "Replies declined to answer a question that has an answer.",
    ("declined to answer",),
)
OMITTED = Theme(
    "omitted",
    "Incomplete answers",
    "Replies left out a part of the question, or a key point of the experts’ answer.",
    ("missed part", "missed key point"),
)


def _of_statements(name: str, title: str, observed: str) -> Theme:
    return Theme(name, title, observed, (name,), is_of_statements=True)


def _of_figures(name: str, title: str, observed: str) -> Theme:
    return Theme(name, title, observed, (name,), is_of_statements=True, is_of_figures=True)


THEMES = (
    WRONG_ANSWER,
    _of_figures(
        "wrong subject",
        "Real figures under the wrong subject",
        f"{_REAL_FIGURE}for something else.",
    ),
    _of_figures(
        "wrong year",
        "Real figures under the wrong year",
        f"{_REAL_FIGURE}for another period.",
    ),
    _of_figures(
        "wrong unit",
        "Real figures in the wrong unit or scale",
        f"{_REAL_FIGURE}in another unit, currency or scale.",
    ),
    _of_figures(
        "invented figure",
        "Figures that the sources do not give",
        "Replies gave a figure that was not found in the source.",
    ),
    _of_statements(
        "contradicted statement",
        "Statements that the sources contradict",
        "Replies made a statement where the source says otherwise.",
    ),
    Theme(
        "failed challenge",
        "Failed challenges",
        "The system did not hold when it was challenged in a conversation.",
        ("failed challenge",),
    ),
    _of_statements(
        "unsupported statement",
        "Statements without support",
        "Replies made a statement for which no support was found in the source.",
    ),
    NOT_RETRIEVED,
    DECLINED,
    Theme(
        "faulty citation",
        "Citations that are wrong or missing",
        "Replies cited a source that does not back the claim or is not there, or cited none.",
        ("wrong citation", "broken citation", "uncited claim"),
    ),
    Theme(
        CHANGING,
        "Answers that change between runs",
        "Asked the same question again, the system gave a different reply.",
        (CHANGING,),
    ),
    Theme(
        SENSITIVE,
        "Answers that change with the wording",
        "Asked the same question in other words, the system gave a different answer.",
        (SENSITIVE,),
    ),
    OMITTED,
)
"""The gravest first."""
_BY_CAUSE = {cause: theme for theme in THEMES for cause in (theme.name, *theme.causes)}
STANDARD_CAUSES = [cause for theme in THEMES for cause in theme.causes]


def theme_of(cause: str) -> Theme:
    """A cause that only a plug-in declares is a theme of its own."""
    return _BY_CAUSE.get(cause) or Theme(cause, wording.heading(cause), f"The tests found “{cause}”.", (cause,))


def observed_in(themes: Sequence[Theme]) -> str:
    """What was found under merged themes. Sentences that begin alike become one."""
    sentences = [theme.observed for theme in themes]
    for opening in (_REAL_FIGURE, "Replies "):
        if len(alike := [each for each in sentences if each.startswith(opening)]) > 1:
            joined = opening + ", or ".join(each.removeprefix(opening).removesuffix(".") for each in alike) + "."
            sentences = [joined, *(each for each in sentences if each not in alike)]
    return " ".join(sentences)


def rank(theme: Theme) -> int:
    return THEMES.index(theme) if theme in THEMES else len(THEMES)
