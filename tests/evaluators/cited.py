"""Audits whose replies have contexts, on disk."""

import csv
import json

import assure

FERRIES, DEPOTS, BOARD = "The company runs 14 ferries.", "It opened a depot in Oslo.", "The board has nine directors."
CHUNKS = [FERRIES, DEPOTS, BOARD]


def write(home, tests, replies, item=None, **plan):
    """A reply is its text, which gets `CHUNKS`, or its text and its chunks."""
    key = {"document": "Alder", "question_id": "Q1", "type": "reasoning", "question": "What does the report say?"}
    pairs = [(reply, CHUNKS) if isinstance(reply, str) else reply for reply in replies]
    rows = [["Alder", "Q1", text, "" if chunks is None else json.dumps(chunks)] for text, chunks in pairs]
    key |= item or {}
    sheets = {"key": [key, key.values()], "replies": [["document", "question_id", "response", "contexts"], *rows]}
    for name, table in sheets.items():
        with (home / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(table)
    files = {"format": 1, "title": "Trial", "groundtruth": "key.csv", "captures": "replies.csv"}
    risks = {"accuracy": {"impact": "high", "tests": tests}}
    (home / "plan.yaml").write_text(json.dumps(files | {"risks": risks} | plan, indent=1))
    return home / "plan.yaml"


def audited(home, *arguments, **plan):
    return assure.run(write(home, *arguments, **plan), home / "out")


def notices(plan):
    return " ".join(notice.message for notice in assure.check(plan).notices)
