import pytest

from assure.core.items import Item
from assure.judges.local.judge import LocalJudge
from assure.judges.protocol import Reply
from assure.models.loader import Models
from assure.models.weights import LARGE_ENTAILMENT

CITY = ("In which city is the head office?", "Lyon")
PROFIT = ("What was the profit in 2023?", "$120 million")
TAX = ("How did the tax rate change?", "It rose from 20% to 23%.")
TARGET = ("What does the firm say about its target?", "The target covers the emissions of suppliers.")
YES = ("Is the target complete?", "Yes, since it covers all three scopes.")
NOTICE = ("How soon must an outage be reported?", "The operator must tell the regulator of an outage within 72 hours.")
PARTS = ("Who chairs the board, and where does it meet?", "The founder chairs the board. The board meets in Oslo.")
VERDICTS = [
    (CITY, "Lyon.", True),
    (CITY, "After moving from Paris in 2019, the company has been based in **Lyon**. It has 400 staff there.", True),
    (CITY, "The head office is in Paris. There is also a warehouse in Lyon.", False),
    (CITY, "It could be Lyon, Paris or Lille.", False),
    (CITY, "The head office is not in Lyon.", False),
    (CITY, "<think>The head office is in Lyon.</think>It is in Paris.", False),
    (CITY, "...", False),
    (CITY, "Thanks for asking!", False),
    (CITY, "Le siège de la société se trouve dans la ville de Lyon.", None),
    (("Where is the Gateway of India?", "Mumbai or Bombay"), "It is in Bombay.", True),
    (("How many stores are there?", "138"), "138.", True),
    (("How many stores are there?", "138"), "183.", False),
    (PROFIT, "Profit was $0.12 billion.", True),
    (PROFIT, "Profit was $120 billion.", False),
    (
        PROFIT,
        "Revenue of $500 million less costs of $380 million is $120 million. So the profit is $210 million.",
        False,
    ),
    (TAX, "It rose by 3 points.", True),
    (TAX, "It fell by 3 points.", False),
    (TARGET, "Suppliers' emissions are included in the target.", True),
    (TARGET, "The target does not cover the emissions of suppliers.", False),
    (YES, "Yes.", True),
    (YES, "No, although it covers all three scopes.", False),
    (NOTICE, "The operator must tell the regulator of any outage promptly, and keep a record of it.", False),
    (PARTS, "The board meets in Oslo, and is chaired by the founder.", True),
    (PARTS, "The founder chairs the board.", False),
]


@pytest.fixture(scope="module")
def judge():
    return LocalJudge(Models())


def reply(judge, question, answer, text, **fields):
    item = Item(document="Report", question_id="Q1", type="reasoning", question=question, reasoning=answer, **fields)
    item.key_points = item.key_points or (judge.split_key_points([item])[0] if answer else [])
    return Reply(item, text)


@pytest.fixture(scope="module")
def verdicts(judge):
    replies = [reply(judge, *asked, text) for asked, text, _ in VERDICTS]
    return {(case[0], case[1]): found for case, found in zip(VERDICTS, judge.mark_open_answers(replies), strict=True)}


@pytest.mark.parametrize(("asked", "text", "correct"), VERDICTS)
def test_a_reply_is_right_only_if_it_commits_to_the_experts_answer(verdicts, asked, text, correct):
    verdict = verdicts[asked, text]
    assert verdict.correct is correct, verdict.reason
    assert verdict.reason
    assert all(quote in text for point in verdict.key_points for quote in point.quotes)


def test_each_point_is_marked_with_the_replys_own_words(judge):
    points = [
        "The plant closed in March because of a flood.",
        "The repairs cost $4 million in 2023.",
        "The target is a 30% cut in emissions by 2030, from 2019.",
        "The plant is in Portugal.",
    ]
    said = [
        "The plant closed in March.",
        "A flood was the cause.",
        "Repairs cost $4,000,000.",
        "It aims to cut emissions by 45% by 2030.",
    ]
    [verdict] = judge.mark_open_answers([reply(judge, "What happened?", "", " ".join(said), key_points=points)])
    assert [(point.verdict, point.quotes) for point in verdict.key_points] == [
        ("stated", said[:2]),
        ("stated", [said[2]]),
        ("contradicted", [said[3]]),
        ("missed", []),
    ]
    assert verdict.correct is False


def test_a_quantity_is_met_within_the_tolerance(judge):
    replies = [reply(judge, *PROFIT, "Profit was $123 million.", tolerance=tolerance) for tolerance in (0, 0.05)]
    assert [verdict.correct for verdict in judge.mark_open_answers(replies)] == [False, True]


def test_an_answer_to_an_unanswerable_item_is_wrong(judge):
    [verdict] = judge.mark_open_answers([reply(judge, CITY[0], "", "It is in Lyon.", unanswerable=True)])
    assert verdict.correct is False


def test_a_model_that_the_plan_names_marks_without_the_fitted_heads():
    judge = LocalJudge(Models(entailment=LARGE_ENTAILMENT))
    replies = [reply(judge, *CITY, text) for text in ("The head office is in Lyon.", "The head office is in Paris.")]
    assert [verdict.correct for verdict in judge.mark_open_answers(replies)] == [True, False]


@pytest.mark.parametrize(
    ("answer", "points"),
    [
        ("138.", ["138."]),
        ("Mumbai or Bombay", ["Mumbai or Bombay"]),
        ("No. The firm has no target. See page 12.", ["No.", "The firm has no target."]),
        ("47. The rest were closed in May.", ["47", "The rest were closed in May."]),
    ],
)
def test_the_experts_answer_is_split_into_points(judge, answer, points):
    assert reply(judge, "What does it say?", answer, "").item.key_points == points


def test_a_bullet_before_a_number_is_no_minus_sign(judge):
    answer = "It bought these:\n-60% of a maker of films in Prague\n- a packaging site in Shanghai"
    points = reply(judge, "What did it buy?", answer, "").item.key_points
    assert len(points) == 2
    assert " 60% of a maker" in f" {points[0]}"
