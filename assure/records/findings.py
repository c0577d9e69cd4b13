"""All that an audit's figures are computed from."""

from assure.records.base import Record
from assure.records.conversations import Conversation
from assure.records.items import Item
from assure.records.responses import Gap, Response, Similarity
from assure.records.review import Review


class Findings(Record):
    items: list[Item] = []
    responses: list[Response] = []
    gaps: list[Gap] = []
    similarities: list[Similarity] = []
    conversations: list[Conversation] = []
    review: Review = Review()
