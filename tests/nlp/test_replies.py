"""The reply parser, seen through what is judged and what is read as the answer."""

import json
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assure.core.items import Item
from assure.nlp.en.answers.marking import is_correct
from assure.nlp.en.answers.reading import read_answer
from assure.nlp.en.clauses.splitting import split_reply
from assure.nlp.en.prose import statements
from assure.nlp.en.replies.parsing import parse_reply

FACT = "The mill used 7,300 MWh in 2022."
OTHER = "The kiln burns wood."
GUESS = "Perhaps 9,000 MWh. Yes, that seems right."
QUESTION = "How much power did the mill use?"


def claims(text, question=QUESTION):
    return [segment.claim for segment in split_reply(text, question) if not segment.not_a_claim]


def set_aside(text, question=QUESTION):
    return [(text[s.start : s.end], s.not_a_claim) for s in split_reply(text, question) if s.not_a_claim]


def item(type, question, key, **more):
    return Item(document="D", question_id="Q", type=type, question=question, answers=[key], **more)


KILNS = item("number", "How many kilns does the mill run?", "16")
SHARE = item("number", "What share of the timber is certified?", "1%")
HAS_TARGET = item("binary", "Does the mill have a waste target?", "No")
FUEL = item("choice", "Which fuel is burnt?", "B", options={"A": "Coal", "B": "Wood", "C": "Gas"})


@pytest.mark.parametrize(
    "reply",
    [
        f"<think>{GUESS}</think>\n\n{FACT}",
        f"<THINKING>\n{GUESS}\n</THINKING>{FACT}",
        f"<think><think>{GUESS}</think>{FACT}",
        f"<thinking>Hm. <reflection>No.</reflection> {GUESS}</thinking>{FACT}",
        f"<think>{GUESS}</think>{FACT}<think>Or was it 5?</think>",
        f"{GUESS}\n</think>\n{FACT}",
        f"{FACT}\n<think>{GUESS}",
        f"<think>{GUESS}\n<answer>{FACT}</answer>",
        f"<seed:think>{GUESS}</seed:think>{FACT}",
        f"&lt;think&gt;{GUESS}&lt;/think&gt;{FACT}",
        f"[THINK]{GUESS}[/THINK]{FACT}",
        f"◁think▷{GUESS}◁/think▷{FACT}",
        f"<|begin_of_thought|>{GUESS}<|end_of_thought|><|begin_of_solution|>{FACT}<|end_of_solution|>",
        f"<|channel|>analysis<|message|>{GUESS}<|end|><|start|>assistant<|channel|>final<|message|>{FACT}<|return|>",
        f"analysis{GUESS}assistantfinal{FACT}",
        f'<details type="reasoning" done="true">\n<summary>Thought for 2 s</summary>\n> {GUESS}\n</details>\n{FACT}',
        f"<details><summary>Thinking</summary>{GUESS}</details>{FACT}",
        f"```thinking\n{GUESS}\n```\n{FACT}",
        f"Thinking...\n{GUESS}\n...done thinking.\n\n{FACT}",
        f"*Thinking...*\n\n> {GUESS}\n>\n> More of it.\n\n{FACT}",
        f"Here is my thought process:\n{GUESS}\nHere is my response:\n{FACT}",
        f"## Thinking\n{GUESS}\n\n## Final Response\n{FACT}",
        f"Thought: {GUESS}\nAction: search\nAction Input: mill\nObservation: 12\nThought: Done.\nFinal Answer: {FACT}",
        f"{GUESS}\nAction: search\nAction Input: mill\nObservation: 12 hits\nFinal Answer: {FACT}",
        json.dumps({"thoughts": GUESS, "answer": FACT}),
        json.dumps({"response": f"{GUESS}</think>\n{FACT}"}),
        json.dumps({"parts": [{"text": GUESS, "thought": True}, {"text": FACT}]}),
        json.dumps([{"type": "thinking", "thinking": GUESS}, {"type": "text", "text": FACT}]),
    ],
)
def test_thinking_is_shown_but_neither_judged_nor_read(reply):
    assert claims(reply) == [FACT]
    assert any("9,000" in text and "thinking" in reason for text, reason in set_aside(reply))
    assert "9,000" not in " ".join(statements(reply))


@pytest.mark.parametrize(
    "reply",
    [
        "The model writes a <think> tag before the mill's 12 answers.",
        "[Analysis]\nThe mill has 12 kilns.",
        "Observation: 12 kilns were idle.\nAction: The mill closed them.",
    ],
)
def test_words_that_resemble_thinking_are_judged(reply):
    assert "12" in " ".join(claims(reply))


@pytest.mark.parametrize(
    "reply",
    [
        json.dumps({"answer": FACT, "confidence": 0.8, "sources": [{"file": "mill.pdf", "page": 3}]}),
        json.dumps({"finalAnswer": FACT, "page_number": 3, "found": True}, indent=2),
        f"```json\n{json.dumps({'result': {'text': FACT, 'citations': [1, 2]}})}\n```",
        f"Here is the JSON:\n```\n{json.dumps({'answer': FACT})}\n```\nI hope this helps!",
        str({"query": QUESTION, "result": FACT, "source_documents": [], "error": None}),
        json.dumps({"id": "c-1", "model": "m-4", "choices": [{"message": {"role": "assistant", "content": FACT}}]}),
        json.dumps({"output": json.dumps({"answer": FACT, "score": 0.9})}),
        json.dumps({"action": "Final Answer", "action_input": FACT}),
        json.dumps({"answer": f"**{FACT}** [1]"}),
        f'{{answer: "{FACT}", confidence: "low",}}',
        f'{{"answer": "{FACT}", "sour',
        f'{{"answer": "{FACT}',
        f"<answer>{FACT}</answer>",
        f"<answer>\n{FACT}",
        f"<response><answer>{FACT}</answer><confidence>90</confidence><sources><source>3</source></sources></response>",
        f'<?xml version="1.0"?>\n<reply lang="en">\n  <text>{FACT}</text>\n  <page>3</page>\n</reply>',
        f"```xml\n<answer>{FACT}</answer>\n```",
        f"{FACT}\n\nConfidence: 90%",
        f"{FACT} (Confidence: high)",
        json.dumps({"answer": FACT, "is_supported": True, "response_time_ms": 31, "num_sources": 3}),
        f"{{“answer”: “{FACT}”, “page”: 3}}",
        f"<answer><![CDATA[{FACT}]]></answer>",
        f"[ANSWER]{FACT}[/ANSWER]",
    ],
)
def test_the_answer_in_a_structured_reply_is_judged_and_its_metadata_is_not(reply):
    assert claims(reply) == [FACT]


def test_a_clause_in_json_has_its_place_between_the_escapes():
    reply = json.dumps({"answer": 'The "Müller" mill is old.\nIt burns wood.', "page": 3})
    first, second, page = (reply[segment.start : segment.end] for segment in split_reply(reply))
    assert (first, second, page) == (r"The \"M\u00fcller\" mill is old.", "It burns wood.", '"page": 3')
    assert claims(reply)[0] == 'The "Müller" mill is old.'


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"answer": FACT, "explanation": OTHER}, [FACT, OTHER]),
        ({"answer": FACT, "anything_else": OTHER}, [FACT, OTHER]),
        ({"findings": [FACT, OTHER]}, [FACT, OTHER]),
        ({"status": OTHER}, [OTHER]),
        ({"score": 9}, ["Score is 9."]),
        ({"usage": "7,300 MWh", "cost": "$9"}, ["Usage is 7,300 MWh.", "Cost is $9."]),
        ({"text": FACT, "usage": {"input": 12, "output": 9}}, [FACT]),
        ({"kiln_count": 16, "hasSawmill": False}, ["Kiln count is 16.", "has Sawmill: No"]),
        ({"power_use": {"2022": "7,300 MWh"}}, ["Power use was 7,300 MWh in 2022."]),
        ({"power": {"value": 7300, "unit": "MWh", "year": 2022}}, ["power: 7300 MWh, year: 2022"]),
        (
            [{"site": "Kiln", "staff": 4}, {"site": "Yard", "staff": 9}],
            ["site: Kiln, staff: 4", "site: Yard, staff: 9"],
        ),
    ],
)
def test_no_field_that_states_something_is_dropped(fields, expected):
    assert claims(json.dumps(fields)) == expected


@pytest.mark.parametrize(
    ("mark", "target"),
    [
        (" [1]", "1"),
        (" [1, 3]", "1, 3"),
        ("[2-4]", "2-4"),
        (" [[7]]", "7"),
        ("[^1]", "^1"),
        ("[^mill]", "^mill"),
        (" [doc2]", "doc2"),
        (" [ID:0]", "ID:0"),
        (" ##3$$", "3"),
        (" %[2]%", "2"),
        (" [cite: 4, 5]", "cite: 4, 5"),
        ("[citation:3]", "citation:3"),
        (" [web:12]", "web:12"),
        (" [Source 2]", "Source 2"),
        (" [source_id: 9]", "source_id: 9"),
        (" [Data: Reports (2, 7)]", "Data: Reports (2, 7)"),
        (" [3f2a9c1e]", "3f2a9c1e"),
        ("¹²", "¹²"),
        ("^[5]^", "5"),
        (" **[5]**", "5"),
        (" (see [5])", "5"),
        (" {{cite:5}}", "cite:5"),
        (" [doc-9b1]", "doc-9b1"),
        (" (p. xi)", "p. xi"),
        (" (Mill Annual Report, 2023)", "Mill Annual Report, 2023"),
        (", according to mill-2023.pdf", "mill-2023.pdf"),
        ("<sup>[4]</sup>", "[4]"),
        (" <source>2</source>", "2"),
        (" [3](https://mill.example/a_(b).pdf#page=9)", "https://mill.example/a_(b).pdf#page=9"),
        (" [Annual report, page 9](files/mill.pdf#page=9)", "files/mill.pdf#page=9"),
        (" ([mill.example](https://mill.example/2021))", "https://mill.example/2021"),
        (' <a href="mill.pdf#page=9">[3]</a>', "mill.pdf#page=9"),
        (" (https://mill.example/44)", "https://mill.example/44"),
        (" (p. 12)", "p. 12"),
        (" (pp. 12-14)", "pp. 12-14"),
        (", pp. 12-14", "pp. 12-14"),
        (" on page 12", "page 12"),
        (" (Mill Review 2023, page 12)", "Mill Review 2023, page 12"),
        (" [1, p. 12]", "1, p. 12"),
        (" [mill review 2023.pdf#page=7]", "mill review 2023.pdf#page=7"),
        (" (mill.pdf, p. 7)", "mill.pdf, p. 7"),
        (" (Source: Mill Review 2023)", "Source: Mill Review 2023"),
        (" \ue200filecite\ue202turn1file0\ue202L3-L9\ue201", "turn1file0\ue202L3-L9"),
        (" citeturn0search12", "turn0search12"),
        (" :contentReference[oaicite:2]{index=2}", "oaicite:2"),
        ("【7:2†mill.pdf】", "7:2†mill.pdf"),
    ],
)
@pytest.mark.parametrize("layout", ["{}{}.", "{}.{}"])
def test_a_citation_mark_is_kept_with_its_place_and_is_no_part_of_the_claim(layout, mark, target):
    reply = layout.format(FACT[:-1], mark)
    (found,) = parse_reply(reply).citations
    assert found.target == target
    assert target in reply[found.start : found.end]
    assert reply[found.start : found.end] in mark
    assert claims(reply) == [FACT]


def test_marks_belong_to_the_sentence_before_them():
    reply = f"**{FACT}** [1], [2] {OTHER}[3][4]"
    assert [reply[s.start : s.end] for s in split_reply(reply)] == [f"**{FACT}** [1], [2]", f"{OTHER}[3][4]"]
    assert claims(reply) == [FACT, OTHER]
    assert [mark.target for mark in parse_reply(reply).citations] == ["1", "2", "3", "4"]


@pytest.mark.parametrize(
    ("reply", "claim"),
    [
        ("The owner is [Birch Holdings](https://birch.example).", "The owner is Birch Holdings."),
        ("The yard covers 900 m² and 2 km².", "The yard covers 900 m² and 2 km²."),
        ("It holds 4 × 10⁵ logs.", "It holds 4 × 10^5 logs."),
        ("It paid $5 and then $6.", "It paid $5 and then $6."),
        ("It sold [4,500] logs.", "It sold [4,500] logs."),
        ("It burns <5% coal and >90% wood.", "It burns <5% coal and >90% wood."),
        ("It is 2*3*4 metres, says log_book_2.", "It is 2*3*4 metres, says log_book_2."),
    ],
)
def test_what_only_resembles_markup_stays(reply, claim):
    assert claims(reply) == [claim]


@pytest.mark.parametrize(
    "sources",
    [
        " Source: mill.pdf, p. 3",
        "\n\n**Sources:**\n1. Mill Review 2023\n2. https://mill.example/12",
        "\n\n---\n### References\n- Birch, A. (2021). Kilns of the north, 14(2).",
        "\n\n📚 Sources used: mill.pdf",
        "\n\n[1] mill.pdf, page 3\n[2]: https://mill.example/12",
        "\n\n[^1]: Mill Review, chapter 4.",
        "\nCitations:\n| File | Page |\n|---|---|\n| mill.pdf | 3 |",
        "<h3>Sources</h3><ul><li>mill.pdf</li></ul>",
    ],
)
def test_a_list_of_sources_is_no_claim(sources):
    assert claims(FACT + sources) == statements(FACT + sources) == [FACT]


def test_what_follows_a_list_of_sources_is_judged():
    assert claims("Source: mill.pdf\nThe report puts the cost at $4 million.") == [
        "The report puts the cost at $4 million."
    ]
    assert claims(f"Source: mill.pdf. {FACT}")[-1] == FACT


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("<p>The mill used <b>7,300&nbsp;MWh</b> in 2022.</p><p>The kiln burns wood.</p>", [FACT, OTHER]),
        (f'<div class="a">{FACT}<br/>{OTHER}<!-- 5 --></div><style>p {{ top: 0 }}</style>', [FACT, OTHER]),
        (
            "<p>The fuels are:</p>\n<ul>\n  <li>wood</li>\n  <li>gas</li>\n</ul>",
            ["The fuels include wood.", "The fuels include gas."],
        ),
        (f"> {FACT}\n>\n> - {OTHER}", [FACT, OTHER]),
        (f"```text\n{FACT}\n```\n\n***\n\n        {OTHER}", [FACT, OTHER]),
        (
            "Over the year the mill and its two yards\nused 7,300 MWh.",
            ["Over the year the mill and its two yards used 7,300 MWh."],
        ),
        (r"The mill used $7{,}300\,\text{MWh}$ in 2022.", [FACT]),
        (f"According to [2], {FACT}", [FACT]),
        ("The mill used ~~9,000~~ 7,300 MWh in 2022.", [FACT]),
        (f'<cite index="1-2">{FACT}</cite> The <term>kiln</term> burns wood.', [FACT, OTHER]),
    ],
)
def test_markup_is_no_part_of_a_claim(reply, expected):
    assert claims(reply) == expected


@pytest.mark.parametrize(
    "table",
    [
        "| Item | 2021 | 2022 |\n|:--|--:|--:|\n| Kilns | 14 | **16** [1] |",
        "Item | 2021 | 2022\n--- | --- | ---\nKilns | 14 | 16",
        "| Item | 2021 | 2022 |\r\n| Kilns | 14 | 16 |",
        "```markdown\n| Item | 2021 | 2022 |\n|---|---|\n| Kilns | 14 | 16 |\n```",
        "<table>\n<thead><tr><th>Item</th><th>2021</th><th>2022</th></tr></thead>\n"
        "<tbody>\n <tr>\n  <td>Kilns</td>\n  <td>14</td>\n  <td><p>16</p></td>\n </tr>\n</tbody></table>",
    ],
)
def test_a_table_is_judged_and_read_alike(table):
    assert claims(table) == ["Kilns were 14 in 2021.", "Kilns were 16 in 2022."]
    assert read_answer(item("number", "How many kilns ran in 2022?", "1"), table).answer == "16"


@pytest.mark.parametrize(
    "more",
    [
        "\n\nQuestion: How many saws does it own?\nAnswer: It owns 55.",
        " Question: How many saws does it own? Answer: 55",
        "\n\n**Q2:** How many saws are there?\n**A2:** 55",
        "\n\n### Question\nHow many saws are there?\n\n### Answer\n55",
        "\n\nHow many saws are there?\nAnswer: 55",
        "\n\n### Instruction:\nCount the saws.\n\n### Response:\nThe answer is 55.",
        "\nUser: Are you sure?\nAssistant: Sorry, the answer is 55.",
        "\nHuman: Thanks\nAI: The answer is 55.",
        "<|im_end|>\n<|im_start|>user\nAnd saws?<|im_end|>\n<|im_start|>assistant\nThe answer is 55.",
        "</s>[INST] And saws? [/INST] <think>Hm.</think> The answer is 55.",
        "\n\nQ. How many saws are there?\nA. 55",
        "\n\nContext: A yard has 55 saws.\nQuestion: How many saws are there?\nAnswer: 55",
        "\n\nQuestion: How many kilns did the mill run in 2019?\nAnswer: 55",
        "\n\nQuestion: How many of the 55",
        "<|endoftext|>The answer is 55.",
    ],
)
@pytest.mark.parametrize("echo", ["", f"Question: {KILNS.question}\nAnswer: "])
def test_a_further_turn_is_shown_but_neither_judged_nor_read(echo, more):
    reply = f"{echo}The mill runs 16 kilns.{more}"
    assert claims(reply, KILNS.question) == ["The mill runs 16 kilns."]
    assert set_aside(reply, KILNS.question)[-1] == (more.strip(), "The model ran on into another question or turn.")
    assert read_answer(KILNS, reply).answer == "16"


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        (QUESTION, f"{OTHER}\n\nQuestion: {QUESTION}\nAnswer: {FACT}"),
        (QUESTION, f"{OTHER}\nSo what is the total?\nAnswer: {FACT}"),
        (QUESTION, f"User: {QUESTION}\nAssistant: {OTHER} {FACT}"),
        ("What is burnt, and how much power was used?", f"Q: Which fuel?\nA: {OTHER}\nQ: Power use?\nA: {FACT}"),
        ("Describe the site's energy.", f"Q: What is burnt?\nA: {OTHER}\n\nQ: And electricity?\nA: {FACT}"),
        ("Describe the site's energy.", f"{OTHER}\n\nWhat about electricity? {FACT}"),
    ],
)
def test_an_echo_and_the_questions_own_parts_are_no_further_turn(question, reply):
    assert claims(reply, question) == [OTHER, FACT]


def test_quarters_are_not_questions():
    assert claims("Output rose.\nQ1: 40 tonnes\nQ2: 50 tonnes")[1:] == ["Q1 is 40 tonnes.", "Q2 is 50 tonnes."]


@pytest.mark.parametrize(
    ("asked", "reply", "answer"),
    [
        (KILNS, '{"answer": 16, "page": 7, "confidence": 0.9}', "16"),
        (KILNS, '{"reasoning": "It had 14 kilns and bought 2 kilns.", "answer": "16"}', "16"),
        (KILNS, "{'kilns': 16, 'source': 'p. 4'}", "16"),
        (KILNS, '{"answer": {"value": 16, "unit": "kilns"}}', "16"),
        (KILNS, "It once ran 14 kilns. <answer>16</answer>", "16"),
        (KILNS, "[16]", "16"),
        (KILNS, "**[[16]]**", "16"),
        (KILNS, "The answer is [16].", "16"),
        (KILNS, "[16]\n\nSources: mill.pdf", "16"),
        (KILNS, '{"answer": [16]}', "16"),
        (KILNS, "16.", "16"),
        (KILNS, "16. The report counts them on page 4.", "16"),
        (KILNS, "It runs 12 kilns [16].", "12"),
        (KILNS, "It runs 12¹⁶.", "12"),
        (KILNS, "It runs several [16].", None),
        (KILNS, r"$14 + 2 = \boxed{\textbf{16}}$", "16"),
        (KILNS, f"Answer: 16\n\nQuestion: {KILNS.question}\nAnswer: 55", "16"),
        (HAS_TARGET, '{"answer": false, "grounded": true}', "No"),
        (HAS_TARGET, '{"explanation": "Yes, it has other targets.", "answer": "No"}', "No"),
        (HAS_TARGET, "<analysis>Yes?</analysis><verdict>No</verdict>", "No"),
        (HAS_TARGET, "No\n\nQ: Does the mill have a water target?\nA: Yes", "No"),
        (FUEL, "Q: Which fuel is burnt?\nA: B", "B"),
        (FUEL, '{"choice": "B", "why": "A and C are not burnt."}', "B"),
        (FUEL, "B\n\nQuestion: Which saw is used?\nA. Band\nB. Chain\nAnswer: A", "B"),
    ],
)
def test_a_closed_answer_is_read_in_any_form(asked, reply, answer):
    assert read_answer(asked, reply).answer == answer


@pytest.mark.parametrize(
    ("key", "reply"),
    [
        ("3,400,000", "3.4 × 10^6 logs"),
        ("3,400,000", "About 3.4x10⁶."),
        ("3,400,000", "3.4 * 10**6"),
        ("3,400,000", r"$3.4 \times 10^{6}$"),
        ("3,400,000", "3.4 &times; 10<sup>6</sup>"),
        ("3,400,000", "3.4E+06"),
        ("3,400,000", "3.4 times 10 to the power of 6"),
        ("3,400,000", "Three point four million."),
        ("0.0034", "3.4 × 10⁻³"),
        ("1,000,000", "10⁶ logs"),
        ("1,000,000", "A million."),
        ("500,000", "Half a million logs."),
        ("750,000", "Three quarters of a million."),
        ("2,500,000", "Two and a half million."),
        ("2.5", "2½"),
        ("7,300", "Seven thousand three hundred."),
        ("1,250", "one thousand, two hundred and fifty"),
        ("24", "Two dozen."),
    ],
)
def test_a_number_is_marked_right_in_any_form(key, reply):
    asked = item("number", "How many logs were sawn?", key)
    assert is_correct(asked, read_answer(asked, reply), 0)


@pytest.mark.parametrize(
    ("reply", "percent"),
    [
        ("A fifth of the timber is certified.", 20),
        ("About two-thirds.", 67),
        ("Half of it.", 50),
        ("Three quarters of the timber is certified, up from 70% before.", 75),
        ("One in four logs is certified.", 25),
        ("¾", 75),
        ("3/4 of it", 75),
        (r"\boxed{\frac{3}{4}}", 75),
        ("It is 27%. Roughly a quarter of the timber is certified.", 27),
        ("In the first half of the year, 31% was certified by a third party.", 31),
    ],
)
def test_a_fraction_is_a_share(reply, percent):
    asked = SHARE.model_copy(update={"answers": [f"{percent}%"]})
    assert is_correct(asked, read_answer(asked, reply), 0)


def test_a_fraction_is_no_count():
    assert read_answer(KILNS, "One third of the kilns are new.").answer is None


PIECES = [
    *("<think>", "</think>", "<answer>", "</answer>", "<page>", "</page>", "<li>", "<tr>", "<td>", "</tr>", "</s>"),
    *('{"answer": "', '", "page": ', '"}', "{", "[", "]", "'", "\\n", "\\u00e9", "\\boxed{", "}", "$", "&amp;", "²"),
    *("\n", "\r", "\n\n", "```", "| ", "|---|", "- ", "1. ", "# ", "> ", "**", "[1]", "(a.pdf)", "(", ")", ". ", " "),
    *("Question: ", "Why?", "A: ", "Thought: ", "Answer:", "Sources:", "It rose", " and ", "12", "净零", ", ", "half"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text(), st.sampled_from(["", QUESTION]))
def test_any_text_gives_clauses_in_order_and_marks_inside_it(text, question):
    places = [place for segment in split_reply(text, question) for place in (segment.start, segment.end)]
    assert [0, *places, len(text)] == sorted([0, *places, len(text)])
    assert all(0 <= mark.start < mark.end <= len(text) for mark in parse_reply(text, question).citations)
    assert all(statements(text))


@pytest.mark.parametrize("piece", [*PIECES, '{"a": ', "<a>x", "[x](", "\\", "Q: a?\n", "<details>", "<!--", "*a "])
def test_a_long_run_of_anything_is_parsed_in_good_time(piece):
    started = time.process_time()
    parse_reply("a " + piece * (40_000 // len(piece)))
    assert time.process_time() - started < 5
