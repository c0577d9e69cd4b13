"""Finding passages by their words and their meaning together."""

from collections.abc import Sequence

import numpy as np
from llama_index.core.retrievers import BaseRetriever
from llama_index.core.schema import NodeWithScore, QueryBundle, TextNode
from numpy.typing import NDArray
from sklearn.feature_extraction.text import CountVectorizer

from assure.models.embeddings import Embedder
from assure.sources.passages import Passage
from assure.text.words import terms

_SATURATION, _LENGTH_PENALTY = 1.2, 0.6


class SourceIndex(BaseRetriever):
    """A llama-index retriever over one document's passages: BM25 and embeddings, equally weighted."""

    def __init__(self, passages: Sequence[Passage], embedder: Embedder) -> None:
        super().__init__()
        self.passages = list(passages)
        self._embedder = embedder
        texts = [f"{passage.heading} {passage.text}".strip() for passage in passages]
        self._vectors = embedder.embed(texts)
        self._words = CountVectorizer(analyzer=terms, dtype=np.float32)
        counts = self._words.fit_transform([*texts, "placeholder"])[:-1].tocoo()
        lengths = np.bincount(counts.row, counts.data, len(texts))
        found_in = np.bincount(counts.col, minlength=counts.shape[1])
        self._rarity = np.log1p((len(texts) - found_in + 0.5) / (found_in + 0.5))
        damping = (
            1 - _LENGTH_PENALTY + _LENGTH_PENALTY * lengths[counts.row] / max(lengths.sum() / max(len(texts), 1), 1)
        )
        counts.data = self._rarity[counts.col] * counts.data / (counts.data + _SATURATION * damping)
        self._bm25 = counts.tocsr()

    def search(self, queries: Sequence[str], limit: int = 5) -> list[list[Passage]]:
        """The likeliest passages for each query, best first."""
        bundles = (
            QueryBundle(q, embedding=v.tolist()) for q, v in zip(queries, self._embedder.embed(queries), strict=True)
        )
        return [[self.passages[int(hit.id_)] for hit in self.retrieve(bundle)[:limit]] for bundle in bundles]

    def _retrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        vector = query_bundle.embedding or self._embedder.embed([query_bundle.query_str])[0]
        scores = self._by_words(query_bundle.query_str) + self._vectors @ np.asarray(vector, np.float32)
        return [
            NodeWithScore(node=TextNode(id_=str(index), text=self.passages[index].text), score=float(scores[index]))
            for index in np.argsort(-scores, kind="stable")[:20]
        ]

    def _by_words(self, query: str) -> NDArray[np.float32]:
        scores = self._bm25 @ (self._words.transform([query]).toarray()[0] > 0)
        return np.asarray(scores / max(scores.max(initial=0), 1e-9), np.float32)
