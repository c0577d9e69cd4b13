import pytest

from assure.nlp.en.citations import read_citations

ROSE, FELL = "Sales rose", "Costs fell"


def tied(text):
    marks = read_citations(text, chunks=3).marks
    return [(str(mark.reference), " ".join(mark.statements).replace(".", "")) for mark in marks]


@pytest.mark.parametrize(
    ("mark", "targets"),
    [
        (" [1]", ["[1]"]),
        (" [1, 3]", ["[1]", "[3]"]),
        (" [1-3]", ["[1]", "[2]", "[3]"]),
        (" [doc2]", ["[2]"]),
        ("[^1]", ["[1]"]),
        (" [ID:0]", ["[0]"]),
        ("²", ["[2]"]),
        (" [report](a.pdf#page=4)", ["a.pdf, page 4"]),
        (" (p. 12)", ["page 12"]),
        (" (pp. 12-14)", ["pages 12–14"]),
        (" (annual.pdf)", ["annual.pdf"]),
        (" (Source: annual.pdf, p. 3)", ["annual.pdf, page 3"]),
    ],
)
def test_a_mark_is_for_the_claim_that_it_follows_on_either_side_of_the_full_stop(mark, targets):
    for text in (f"{FELL}. {ROSE}{mark}. Staff left.", f"{FELL}. {ROSE}.{mark} Staff left."):
        assert tied(text) == [(target, ROSE) for target in targets]


def test_a_mark_on_a_formula_is_not_laid_on_the_sentence_before():
    assert tied(f"{ROSE}. Yield = rent / price * 100 [2].") == [("[2]", "Yield = rent / price * 100")]


def test_a_list_of_sources_explains_the_marks_or_else_is_for_the_whole_reply():
    [mark] = read_citations(f"{ROSE} [1]. {FELL}.\n\nSources:\n[1] annual.pdf, page 3").marks
    assert [str(each) for each in mark.defined_as] == ["annual.pdf, page 3"]
    assert tied(f"{ROSE}. {FELL}.\n\nSources:\n- annual.pdf, page 3") == [("annual.pdf, page 3", f"{ROSE} {FELL}")]


@pytest.mark.parametrize("text", ["The site covers 40 m².", "Sales rose (see above).", "It was founded in [2019]."])
def test_what_only_looks_like_a_mark_is_none(text):
    assert tied(text) == []
