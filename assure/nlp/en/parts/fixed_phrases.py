"""Words joined by "and" that name one thing."""

import re

from assure.nlp.en.phrases import any_of, pattern

_PAIRS = """
research development, health safety, health well-?being, health wellness, safety security, terms conditions,
profits? loss(?:es)?, gains? loss(?:es)?, loss damage, mergers acquisitions, depreciation amorti[sz]ation,
selling marketing, sales marketing, general administrative, cash cash.equivalents, cash equivalents,
property equipment, plant equipment, plant machinery, fixtures fittings, goods services, products services,
supply demand, oil gas, iron steel, pulp paper, food (?:drinks?|beverages?), metals mining, travel expenses?,
travel entertainment, repairs? maintenance, operations? maintenance, learning development, training development,
diversity inclusion, equality diversity, (?:anti-)?bribery (?:anti-)?corruption, ethics compliance,
risk compliance, audit risk, risks? opportunit(?:y|ies), risks uncertainties, policies procedures, rules regulations,
laws regulations, roles responsibilities, rights obligations, checks balances, representations warranties,
commitments contingencies, wear tear, null void, true fair, capture storage, transmission distribution,
exploration production, exploration evaluation, water sanitation, environmental social, social environmental,
small medium(?:-sized)?, mental physical, signs symptoms, shipping handling, postage pack(?:ag)?ing, bed breakfast,
room board, interest taxe?s?, wages salaries, salaries wages, property casualty, cap trade, questions? answers?,
track trace, terms definitions, sale leaseback, black white, men women, trinidad tobago, bosnia herzegovina,
antigua barbuda, england wales
"""
_LONGER = (
    "environmental,? social,? and (?:corporate )?governance, diversity,? equ(?:al)?ity,? and inclusion, "
    "property,? plant,? and equipment, selling,? general,? and administrative, "
    "health,? safety,? and (?:the )?environment(?:al)?, environment(?:al)?,? health,? and safety, "
    "governance,? risk,? and compliance, interest,? taxe?s?,? depreciation,? and amorti[sz]ation, "
    "water,? sanitation,? and hygiene, capture,? (?:utili[sz]ation|use),? and storage, "
    "science,? technology,? engineering,? and math(?:s|ematics)?, cost of (?:sales|goods sold|capital), "
    r"return on \w+, earnings per share, code of \w+, board of \w+, conflicts? of interest"
)
_FIXED = pattern(
    any_of(_LONGER),
    any_of(", ".join(" and ".join(pair.split()) for pair in _PAIRS.split(","))),
    r"[a-z]+ & [a-z]+",
    r"(?<=\()[^()]*(?=\))",
    r"[\"“][^\"“”]*[\"”]",
)
_ABBREVIATED = re.compile(r"((?:[\w-]+,? ){1,4}and(?: [\w-]+){1,3}) \(([A-Z&]{2,6})s?\)")


def glued(sentence: str) -> str:
    """Make one word of each fixed phrase, quotation and aside in brackets. Every character keeps its place."""
    spans = [found.span() for found in _FIXED.finditer(sentence)]
    for found in _ABBREVIATED.finditer(sentence):
        letters = found[2].replace("&", "")
        words = [word for word in re.finditer(r"\w+", found[1]) if word.group() != "and"][-len(letters) :]
        if "".join(word.group()[0] for word in words).upper() == letters:
            spans.append((found.start() + words[0].start(), found.end(1)))
    characters = list(sentence)
    for start, end in spans:
        characters[start:end] = re.sub(r"\W", "_", sentence[start:end])
    return "".join(characters)
