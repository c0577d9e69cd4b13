"""Searches a document for evidence, by words, numbers and meaning together."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np
from llama_index.core.retrievers import BaseRetriever
from llama_index.core.schema import NodeWithScore, QueryBundle, TextNode
from numpy.typing import NDArray

from assure.core.cache import fingerprint
from assure.documents.keywords import KeywordIndex
from assure.documents.passages import Passage
from assure.documents.synonyms import Thesaurus
from assure.nlp.en.sentences import sentences
from assure.nlp.en.words import terms

if TYPE_CHECKING:
    from assure.models.embeddings import Embedder, Vectors

# Only the pieces that words single out are embedded, so a long document costs little more than a short one.
_SHORTLIST = 64
_HITS = 30
_CONTEXT_WEIGHT = 0.3
_ROWS_AROUND = 20
_EVERYWHERE = 0.05
_NAME = re.compile(r"\b([A-Z]\w+(?: [A-Z][A-Za-z]+)*)\b(?:['’]s)?(?! \d)")
_YEAR_END = re.compile(r"\b(?:[Aa]s (?:of|at)|ended) (?:[A-Z][a-z]+ 3[01],?|3[01] [A-Z][a-z]+) (?=\d{4})")


@dataclass(frozen=True, eq=False)
class Snippet:
    """A sentence of a passage, or a row of a table. The search ranks these."""

    passage: Passage
    text: str
    place: int
    """Its position in reading order."""


@dataclass(frozen=True)
class Hit:
    piece: Snippet
    score: float


class SourceIndex(BaseRetriever):
    """A llama-index retriever over one document. A query's context goes in `custom_embedding_strs`."""

    def __init__(self, passages: Sequence[Passage], embedder: "Embedder", name: str = "the document") -> None:
        super().__init__()
        self.passages = list(passages)
        self.name = name
        """What a verdict's reason calls it."""
        self._embedder = embedder
        self._vectors: dict[str, Vectors] = {}
        self._shortlist = lru_cache(maxsize=1000)(self._by_words)

    @cached_property
    def digest(self) -> str:
        """A key for what is judged against it."""
        return fingerprint(self.name, [passage.model_dump_json() for passage in self.passages])

    # Built on first use: a rerun that finds every verdict in the cache searches nothing.
    @cached_property
    def pieces(self) -> list[Snippet]:
        parts = [(p, text) for p in self.passages for text in ([p.text] if p.row else _sentences(p.text))]
        return [Snippet(passage, text, place) for place, (passage, text) in enumerate(parts)]

    @cached_property
    def keywords(self) -> KeywordIndex:
        return KeywordIndex([(piece.text, piece.passage.heading) for piece in self.pieces])

    @cached_property
    def thesaurus(self) -> Thesaurus:
        return Thesaurus((piece.text for piece in self.pieces), self._embedder)

    @cached_property
    def _common_nouns(self) -> set[str]:
        return {word for piece in self.pieces for word in piece.text.split() if word.islower()}

    def search(self, queries: Sequence[str], limit: int = 5) -> list[list[Passage]]:
        """Return the likeliest passages for each query, best first."""
        found = self.find([(query, "") for query in queries])
        return [list({id(hit.piece.passage): hit.piece.passage for hit in hits}.values())[:limit] for hits in found]

    def find(self, queries: Sequence[tuple[str, str]]) -> list[list[Hit]]:
        """Return the likeliest snippets for each query and its context, best first."""
        queries = [(self.topic(query), self.topic(context)) for query, context in queries]
        self.thesaurus.learn(text for query in queries for text in query)
        shortlisted = {place for query in queries for place in self._shortlist(*query)[0]}
        self._embed([text for query in queries for text in query] + [self.pieces[p].text for p in sorted(shortlisted)])
        bundles = (QueryBundle(query, custom_embedding_strs=[context]) for query, context in queries)
        return [[Hit(self.pieces[int(node.id_)], node.get_score()) for node in self.retrieve(b)] for b in bundles]

    def topic(self, query: str) -> str:
        """Take out what is all over a long document, or any sentence with it would seem to match: its owner's name,
        its defined terms, and the day on which its year ends.
        """

        def unless_everywhere(name: re.Match[str]) -> str:
            is_name = " " in name[1] or name[1].lower() not in self._common_nouns
            shares = [self.keywords.share(term) for term in terms(name[1])]
            return "" if is_name and shares and min(shares) > _EVERYWHERE else name.group()

        topic = _YEAR_END.sub("in ", _NAME.sub(unless_everywhere, query)) if len(self.pieces) > _SHORTLIST else query
        return topic if len(terms(topic)) > 1 else query

    def with_words(self, words: str, limit: int) -> list[Snippet]:
        """Return the pieces that share most with some words or numbers, best first. It needs no model."""
        scores = self.keywords.scores(words)
        return [self.pieces[place] for place in np.argsort(-scores, kind="stable")[:limit] if scores[place]]

    def rows_around(self, piece: Snippet) -> list[Snippet]:
        """Return the rows of a piece's table that stand near it, itself among them. Prose has none."""
        row = piece.passage.row
        return [
            other
            for other in self.pieces[max(0, piece.place - _ROWS_AROUND) : piece.place + _ROWS_AROUND + 1]
            if row
            and other.passage.row
            and (other.passage.file, other.passage.row.table) == (piece.passage.file, row.table)
        ]

    def similarity(self, query: str, piece: Snippet) -> float:
        first, second = self._embed([self.topic(query), piece.text])
        return float(first @ second)

    def _retrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        query, context = query_bundle.query_str, " ".join(query_bundle.custom_embedding_strs or [])
        places, by_words = self._shortlist(query, context)
        meaning, setting, *vectors = self._embed([query, context, *(self.pieces[place].text for place in places)])
        wanted = meaning + _CONTEXT_WEIGHT * setting if context else meaning
        scores = by_words + np.array([vector @ wanted for vector in vectors]) * 1.5 / np.linalg.norm(wanted)
        return [
            NodeWithScore(node=TextNode(id_=str(places[i]), text=self.pieces[places[i]].text), score=float(scores[i]))
            for i in np.argsort(-scores, kind="stable")[:_HITS]
        ]

    def _by_words(self, query: str, context: str) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        by_query, by_context = (self.keywords.scores(text, self.thesaurus.synonyms(text)) for text in (query, context))
        scores = by_query + _CONTEXT_WEIGHT * by_context
        places = np.argsort(-scores, kind="stable")[:_SHORTLIST]
        return places, scores[places]

    def _embed(self, texts: Sequence[str]) -> list["Vectors"]:
        new = [text for text in dict.fromkeys(texts) if text not in self._vectors]
        if new:
            self._vectors.update(zip(new, self._embedder.embed(new), strict=True))
        return [self._vectors[text] for text in texts]


def _sentences(text: str) -> list[str]:
    """Split a passage into sentences. A stray number or a run-in title stays with the sentence after it."""
    found: list[str] = []
    for sentence in sentences(text):
        if found and len(re.findall(r"[^\W\d]{2,}", found[-1])) < 3:
            sentence = f"{found.pop()} {sentence}"
        found.append(sentence)
    return found
