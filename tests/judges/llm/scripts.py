"""A source, and a scripted judge that is right unless a test makes it otherwise."""

import json

from assure.core.items import Item, SubQuestion
from assure.documents.passages import Passage
from assure.judges.llm import prompts
from assure.judges.llm.judge import LlmJudge
from assure.judges.llm.settings import LlmJudgeSettings
from assure.judges.protocol import Reply
from assure.nlp.en.sentences import sentences

FACT = "Scope 1 emissions were 120 tCO2e in 2023."
OTHER_FACTS = [
    "Water use fell from 500 to 400 megalitres.",
    "The board has nine directors.",
    "The fleet has 14 vessels.",
    "Revenue was $1,284 million.",
    "The head office is in Singapore.",
    "Staff turnover was 8%.",
    "The auditor gave limited assurance.",
    "Two warehouses have solar panels.",
    "No fines were paid.",
]
PASSAGES = [
    Passage(document="Report", page=page, text=text, quote=text) for page, text in enumerate([FACT, *OTHER_FACTS], 2)
]


def judge_at(url, transcript=None, **settings):
    return LlmJudge(LlmJudgeSettings(kind="llm", base_url=url, **{"model": "judge", **settings}), transcript)


def reply(text, question="What were the Scope 1 emissions?", type="reasoning", parts=(), **item):
    parts = [SubQuestion(text=part) if isinstance(part, str) else part for part in parts]
    return Reply(
        Item(document="Report", question_id="Q1", type=type, question=question, sub_questions=parts, **item), text
    )


def data_of(request):
    return json.loads(request.messages[1].partition("\n")[0])


def is_job(request, instruction):
    return request.messages[0].startswith(instruction.partition("\n")[0])


def pieces(*texts):
    """Each is a clause's text, or its text and its claim."""
    pairs = [(text, text) if isinstance(text, str) else text for text in texts]
    return {"clauses": [{"text": text, "claim": claim} for text, claim in pairs]}


def by_sentence(request):
    return pieces(*sentences(data_of(request)["reply"]))


def verdict(request, number, name, *quotes, reason="As the passage says."):
    """Each quote is cited from the passage that holds it, or failing that from the first."""
    passages = data_of(request)["passages"]
    evidence = [
        {"passage": next((label for label, text in passages.items() if quote in text), "P1"), "quote": quote}
        for quote in quotes
    ]
    return {"claim": int(number), "reason": reason, "evidence": evidence, "verdict": name}


def by_words(request):
    """Supported where a passage says just the same, and otherwise unsupported."""
    data = data_of(request)
    return {
        "verdicts": [
            verdict(request, number, *(("supported", claim) if claim in data["passages"].values() else ["unsupported"]))
            for number, claim in data["claims"].items()
        ]
    }


def always(name, *quotes, **reason):
    return lambda request: {
        "verdicts": [verdict(request, number, name, *quotes, **reason) for number in data_of(request)["claims"]]
    }


def judging(verdicts=by_words, split=by_sentence):
    """Each job's script is a function of the request, or the one reply to give."""

    def script(request):
        step = split if is_job(request, prompts.SPLIT_REPLY) else verdicts
        return step(request) if callable(step) else step

    return script
