"""How much of a claim's wording and meaning a source has. It needs no entailment model."""

from itertools import pairwise

import numpy as np

from assure.documents.search import SourceIndex
from assure.judges.local.premise import piece_terms
from assure.nlp.en.words import terms

Row = dict[str, float]
_SENTENCES_TOGETHER = 3


def overlap(claim: str, question: str, source: SourceIndex) -> Row:
    words, asked = terms(claim), set(terms(question))
    wanted, by_piece = set(words), list(map(piece_terms, source.pieces))
    offered = set().union(*by_piece)
    together = [set().union(*by_piece[first : first + _SENTENCES_TOGETHER]) for first in range(len(by_piece))]
    offered_pairs = {pair for piece in source.pieces for pair in pairwise(terms(piece.text))}
    synonyms = source.thesaurus.synonyms(claim)
    alike = [1 if term in offered else max(synonyms.get(term, {}).values(), default=0) for term in wanted]
    [hits] = source.find([(claim, "")])
    cosines = sorted((source.similarity(claim, hit.piece) for hit in hits), reverse=True)
    return {
        "words": _share(wanted, offered),
        "new_words": _share(wanted - asked or wanted, offered),
        "words_together": max(_share(wanted, each) for each in together),
        "word_pairs": _share(set(pairwise(words)), offered_pairs) if len(words) > 1 else _share(wanted, offered),
        "synonyms": sum(sorted(alike)) / (len(alike) or 1),
        "cosine": cosines[0],
        "cosines": float(np.mean(cosines[:_SENTENCES_TOGETHER])),
    }


def _share(wanted: set[str] | set[tuple[str, str]], offered: set[str] | set[tuple[str, str]]) -> float:
    return len(wanted & offered) / (len(wanted) or 1)
