"""The answer key: an expert writes each answer beside its likeliest pages, and a second person validates it."""

from itertools import zip_longest
from typing import Annotated

from fastapi import APIRouter, Depends

from assure.core.folding import fold
from assure.core.items import DRAFTED_BY, Item, ItemKey
from assure.core.phrasing import excerpt
from assure.core.record import Record
from assure.core.responses import Evidence
from assure.datasets.groundtruth.editing import Cells
from assure.datasets.groundtruth.question_types import TypeNames
from assure.models.loader import Models
from assure.pipeline import answer_key
from assure.pipeline.documents import index_source, match_sources, quoted_place
from assure.pipeline.preparing import likeliest_passages
from assure.plan.inputs import GroundTruthColumn
from assure.review.views import View
from assure.web.dependencies import Audit, Person
from assure.web.problems import problem_view
from assure.web.workspace import NotYetError

routes = APIRouter(prefix="/audit")
_PASSAGES = 9


def _item(document: str, question: str) -> ItemKey:
    return ItemKey(document, question)


Named = Annotated[ItemKey, Depends(_item)]


class NewQuestion(Record):
    document: str
    question_id: str
    cells: Cells


def _state(item: Item) -> str:
    if item.validated_by or not answer_key.is_answered(item):
        return "validated" if item.validated_by else "blank"
    return "draft" if item.awaits_acceptance else "answered"


@routes.get("/key")
def questions(audit: Audit) -> View:
    types = TypeNames(audit.plan().groundtruth.types)
    try:
        items = list(audit.key().items.values())
    except NotYetError:
        items = []
    return {
        "documents": list(dict.fromkeys([*(item.document for item in items), *(() if items else audit.library())])),
        "codes": types.for_the_team(),
        "items": [
            {
                "document": item.document,
                "question": item.question_id,
                "text": excerpt(item.question, 120),
                "state": _state(item),
            }
            for item in items
        ],
    }


@routes.get("/key/item")
def item(audit: Audit, named: Named) -> View:
    key = audit.key()
    cells, found, row = key.cells(named), key.items[named], key.rows[named]
    rows = {(cell.grid.sheet, cell.row) for cell in row.values.values()}
    # Rejecting asks for no confirmation, so it must not take a person's work with it.
    namesakes = [each for each in key.items if fold(each.question_id) == fold(named.question_id)]
    return found.model_dump(include={"type", "question", "options", "validated_by"}) | {
        "cells": cells,
        "typed_as": TypeNames(key.settings.types).find(cells["type"]),
        "state": _state(found),
        "can_reject": found.author == DRAFTED_BY and len(namesakes) == 1,
        "quoted": quoted_place(found, key.library, audit.home) if found.authorship != "written" else None,
        "origin": str(found.origin),
        "problems": [problem_view(each, audit.home) for each in key.problems if each.cell and each.cell[:2] in rows],
    }


@routes.get("/key/passages")
def passages(audit: Audit, named: Named) -> list[Evidence]:
    """The best passage of the question and of each part first, then the second best, and so on."""
    key, plan = audit.key(), audit.plan()
    key.cells(named)
    if not (files := match_sources([key.items[named]], key.library).get(named.document)):
        return []
    stamp, models = (named.document, audit.stamp(*plan.documents)), Models(plan.judge.embeddings, home=audit.home)
    with audit.searching:
        index = audit.kept("index", stamp, lambda: index_source(named.document, files, audit.home, models))
        ranks = zip_longest(*likeliest_passages(key.items[named], index).values())
    return [each.as_evidence() for each in {id(each): each for rank in ranks for each in rank if each}.values()][
        :_PASSAGES
    ]


@routes.put("/key/item")
def save(audit: Audit, person: Person, named: Named, changes: dict[GroundTruthColumn, tuple[str, str]]) -> None:
    with audit.writing:
        answer_key.save_item(audit.key(), named, changes, person)


@routes.post("/key/validation")
def validate(audit: Audit, person: Person, named: Named, seen: Cells) -> None:
    with audit.writing:
        answer_key.validate_item(audit.key(), named, seen, person)


@routes.delete("/key/questions")
def remove(audit: Audit, question: str) -> None:
    with audit.writing:
        answer_key.remove_question(audit.key(), question)


@routes.post("/key/questions")
def add(audit: Audit, new: NewQuestion) -> None:
    with audit.writing:
        asked = ItemKey(new.document, new.question_id.strip())
        answer_key.add_question(audit.plan().groundtruth, audit.home, audit.library(), asked, new.cells)
