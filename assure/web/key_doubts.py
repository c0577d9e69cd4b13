"""The items whose answer key is in doubt, for the app."""

from assure.report.key_doubts import HOW_TO_SETTLE, doubted_items
from assure.review.views import View
from assure.web.shown import ShownResults

_TOLD = ("cell", "key", "replies_said", "document_says", "source", "standing")


def key_doubts_view(shown: ShownResults) -> View:
    """A doubt on a reply of the unlabelled blind sample is left out, with its score."""
    return {
        "how_to_settle": HOW_TO_SETTLE,
        "items": [
            each.item.key._asdict() | {"question": each.item.question} | {name: getattr(each, name) for name in _TOLD}
            for each in doubted_items(shown.blinded, shown.tests)
        ],
    }
