"""All that an audit's figures are computed from."""

from assure.core.conversations import Conversation
from assure.core.items import Item
from assure.core.record import Record
from assure.core.responses import Gap, Response, Similarity
from assure.core.review import Review


class Findings(Record):
    items: list[Item] = []
    responses: list[Response] = []
    gaps: list[Gap] = []
    similarities: list[Similarity] = []
    conversations: list[Conversation] = []
    review: Review = Review()
