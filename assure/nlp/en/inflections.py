"""The forms of a word that stemming does not bring together, such as "spend" and "spent"."""

from functools import cache

from assure.nlp.en.words import stem

_IRREGULAR = """
arise arose arisen, bear bore borne, become became, begin began begun, bind bound, break broke broken, bring brought,
build built, burn burnt, buy bought, catch caught, choose chose chosen, come came, deal dealt, dig dug,
draw drew drawn, drive drove driven, fall fell fallen, feed fed, feel felt, fight fought, find found, fly flew flown,
forbid forbade forbidden, foresee foresaw foreseen, forget forgot forgotten, forgive forgave forgiven,
freeze froze frozen, get got gotten, give gave given, go went gone, grow grew grown, hear heard, hide hid hidden,
hold held, keep kept, know knew known, lay laid, lead led, learn learnt, leave left, lend lent, lose lost loss,
make made, mean meant, meet met, mislead misled, overcome overcame, oversee oversaw overseen oversight,
pay paid payment, prepay prepaid, prove proven proof, rebuild rebuilt, repay repaid repayment, rise rose risen,
run ran, say said, see saw seen, seek sought, sell sold sale, send sent, shake shook shaken, show shown,
shrink shrank shrunk, sink sank sunk, sit sat, speak spoke spoken, spend spent, spill spilt, stand stood,
steal stole stolen, strike struck, take took taken, teach taught, tell told, think thought, throw threw thrown,
undergo underwent undergone, understand understood, undertake undertook undertaken,
underwrite underwrote underwritten, uphold upheld, win won, withdraw withdrew withdrawn, withhold withheld,
write wrote written, analysis analyses, appendix appendices, child children, crisis crises, criterion criteria,
index indices, life lives, man men, person people, woman women
"""
_PASTS = {
    *(form for family in _IRREGULAR.split(",") for form in family.split()[1:]),
    *"was were had did cut put set let hit cost split shut spread agreed".split(),
}


@cache
def irregular_forms() -> dict[str, dict[str, float]]:
    """Map each form's stem to the stems of all its forms, as a keyword search takes synonyms."""
    families = [dict.fromkeys(map(stem, family.split()), 1.0) for family in _IRREGULAR.split(",")]
    return {form: family for family in families for form in family}


def is_past(verb: str) -> bool:
    """Recognise a verb in the past tense. One that never changes, such as "cut", counts."""
    return verb in _PASTS or (verb.endswith("ed") and not verb.endswith("eed"))
