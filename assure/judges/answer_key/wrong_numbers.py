"""Names the cause of a wrong number, from where it stands beside the right one."""

from collections.abc import Sequence

from assure.core.grouping import grouped
from assure.judges.answer_key.figures import AskedFigures
from assure.judges.local.quantities.facts import SourceQuantity, agrees, facts_in, significant_digits
from assure.judges.local.quantities.printed import follows_from
from assure.judges.protocol import INVENTED, WRONG_SUBJECT, WRONG_UNIT, WRONG_YEAR
from assure.nlp.en.answers.units import main_quantity
from assure.nlp.en.calculations import names_a_calculation, shows_working
from assure.nlp.en.quantities import Quantity
from assure.nlp.en.quantity_contexts import amounts_in

_ROWS_AROUND = 20


def cause_of(answer: str, reply: str, asked: AskedFigures, is_whole: bool) -> str | None:
    """Give none unless the document prints the key, for then no sum was needed. It `is_whole` if all was read."""
    figure = main_quantity(answer)
    keys = [each.fact for each in asked.of_the_key if asked.backs_the_key]
    if figure is None or figure.kind != "amount" or not (keys or asked.item.unanswerable):
        return None
    beside = [(key, fact) for key in keys for fact in _beside(key, asked)]
    if causes := {_mix_up(key, fact) for key, fact in beside if asked.gives(fact, answer)}:
        # A report says a figure several times. A place that tells nothing does not unsay the key's own row.
        causes -= {None} if WRONG_YEAR in causes else set()
        return causes.pop() if len(causes) == 1 else None
    if any(_is_rescaled(figure, key.quantity) for key in keys):
        return WRONG_UNIT
    given = amounts_in(f"{asked.item.question} {asked.item.experts_answer} {' ; '.join(asked.item.answers)}")
    is_worked_out = shows_working(reply) or names_a_calculation(reply) or names_a_calculation(asked.item.question)
    if not is_whole or is_worked_out or figure.qualifier or figure in asked.document.printed:
        return None
    if any(agrees(each.amount, figure) for each in given) or follows_from(figure, amounts_in(reply)):
        return None
    table = [*keys[:1], *(fact for key, fact in beside if key is keys[0])]
    return None if _is_worked_out(figure, table) else INVENTED


def _is_worked_out(figure: Quantity, facts: Sequence[SourceQuantity]) -> bool:
    """Say whether a figure is a total, a change or a share within some row or column."""
    rows = grouped(facts, lambda fact: fact.piece.place)
    columns = grouped((fact for fact in facts if fact.cell), lambda fact: fact.cell and fact.cell.column)
    return any(follows_from(figure, (fact.quantity for fact in line)) for line in (*rows.values(), *columns.values()))


def _beside(key: SourceQuantity, asked: AskedFigures) -> list[SourceQuantity]:
    """List the other figures of the key's table, or of its paragraph."""
    at, passage, passages = key.piece.place, key.piece.passage, asked.document.passages
    near = range(max(0, at - _ROWS_AROUND), min(len(passages), at + _ROWS_AROUND + 1))
    table = passage.row and (passage.file, passage.row.table)
    places = [n for n in near if (row := passages[n].row) and (passages[n].file, row.table) == table] or [at]
    return [fact for place in places for fact in asked.document.figures_at(place) if fact is not key]


def _mix_up(key: SourceQuantity, taken: SourceQuantity) -> str | None:
    is_same_year = key.years == taken.years
    if not (key.cell and taken.cell):
        # "It was 5 in 2024, up from 4 in 2023" has one subject. Other prose is too loose to be sure of.
        is_a_pair = taken.piece is key.piece and len(facts_in(key.piece)) == 2 and key.years and taken.years
        return WRONG_YEAR if is_a_pair and not is_same_year else None
    is_same_subject = taken.piece is key.piece and key.context.near == taken.context.near
    if is_same_subject:
        return WRONG_YEAR if key.years and taken.years and not is_same_year else None
    # Columns with no year may be quarters or days.
    return WRONG_SUBJECT if is_same_year and taken.piece is not key.piece else None


def _is_rescaled(figure: Quantity, key: Quantity) -> bool:
    is_scaled_otherwise = bool(figure.scale and key.scale) and figure.scale != key.scale
    return is_scaled_otherwise and abs(figure.value) == abs(key.value) and significant_digits(figure) > 1
