"""The local judge, with the real models, on tables whose columns are easily mixed up."""

import pytest

from assure.core.items import Item
from assure.documents.reading import read_passages
from assure.documents.search import SourceIndex
from assure.judges.local.judge import LocalJudge
from assure.judges.protocol import Reply
from assure.models.loader import Models

TERMS = """# Orlop Ferries (fictional)

| Route | Cabin price | |
|-|-|-|
| | Peak | Off-peak |
| Skarn | $86 | $54 |
| Rye | $72 | $41 |

## Clubs

| Benefit | Silver club | Gold club |
|-|-|-|
| Lounge access | ✗ | ✓ |
| Priority boarding | ✓ | ✓ |

## Tickets

| Topic | Saver ticket | Flexi ticket |
|-|-|-|
| Refunds | No refund is given after the booking. | A full refund is given until departure. |

## Insurance

The policy covers:

☑ Lost baggage

☐ Vehicle damage
"""
CLAIMS = {
    "The peak cabin price on the Skarn route is $86.": True,
    "The off-peak cabin price on the Skarn route is $54.": True,
    "Outside peak hours a cabin on the Skarn route costs $54.": True,
    "The peak cabin price on the Skarn route is $54.": False,
    "At peak times a cabin on the Rye route costs $41.": False,
    "The Gold club includes lounge access.": True,
    "The Silver club includes lounge access.": False,
    "A Flexi ticket gives a full refund until departure.": True,
    "A Saver ticket gives a full refund until departure.": False,
    "The policy covers lost baggage.": True,
    "The policy covers vehicle damage.": False,
}


@pytest.fixture(scope="module")
def verdicts(tmp_path_factory):
    path = tmp_path_factory.mktemp("documents") / "orlop.md"
    path.write_text(TERMS, encoding="utf-8")
    source = SourceIndex(read_passages(path, "orlop", path.parent), Models().embedder)
    item = Item(document="orlop", question_id="Q1", type="reasoning", question="What do the terms say?")
    judged = LocalJudge(Models()).check_clauses([Reply(item, claim) for claim in CLAIMS], source)
    return {claim: [clause.verdict for clause in clauses] for claim, clauses in zip(CLAIMS, judged, strict=True)}


@pytest.mark.parametrize(("claim", "is_true"), CLAIMS.items())
def test_a_claim_holds_only_for_its_own_column_or_ticked_box(verdicts, claim, is_true):
    assert verdicts[claim] in ([["supported"]] if is_true else [["contradicted"], ["unsupported"]])
