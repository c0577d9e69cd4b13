"""The verb tagger, which learns from the tags that spaCy's English model gives to real sentences."""

import random
from collections.abc import Sequence

from assure.nlp.en.networks import TOKEN, Network
from assure.nlp.en.verbs import WEIGHTS, Tag
from fitting.audits import EXAMPLES
from fitting.english.corpus import Corpus
from fitting.english.training import Sentence, save, train

PENN_TAGS = {"VB": Tag.BASE, "VBN": Tag.PARTICIPLE, "VBG": Tag.GERUND} | dict.fromkeys(
    ["VBZ", "VBP", "VBD", "MD"], Tag.FINITE
)
SOURCE_SENTENCES, HELD_OUT, PASSES = 14_000, 1_500, 4


def tagged_sentences(corpus: Corpus) -> list[Sentence]:
    import spacy

    rng = random.Random(0)
    rules = [line[2:] for line in (EXAMPLES / "rules.txt").read_text(encoding="utf-8").splitlines() if line[1:2] == " "]
    sources = rng.sample(corpus.sources, min(SOURCE_SENTENCES, len(corpus.sources)))
    texts = sorted({*corpus.replies, *corpus.finance, *corpus.line_items, *rules, *sources})
    rng.shuffle(texts)
    tagged = []
    for parsed in spacy.load("en_core_web_sm", enable=["tok2vec", "tagger"]).pipe(texts):
        # Half of a compound, as in "science-based", is no verb of the sentence.
        verbs = {word.idx: PENN_TAGS.get(word.tag_) for word in parsed if "-" not in _neighbours(parsed.text, word)}
        tokens = list(TOKEN.finditer(parsed.text))
        labels = [list(Tag).index(verbs.get(token.start()) or Tag.OTHER) for token in tokens]
        tagged.append(Sentence([token.group() for token in tokens], labels))
    return tagged


def fit_verb_tagger(tagged: Sequence[Sentence]) -> None:
    held_out, fitted_on = tagged[:HELD_OUT], list(tagged[HELD_OUT:])
    save([train(fitted_on * PASSES, labels=1, token_labels=len(Tag), noise=0.15, seed=0)], WEIGHTS)
    network, finite = Network(WEIGHTS), list(Tag).index(Tag.FINITE)
    pairs = [
        (given == finite, label == finite)
        for sentence in held_out
        for given, label in zip(network(sentence.tokens).tokens.argmax(1), sentence.token_labels, strict=True)
    ]
    agreed, given, labelled = pairs.count((True, True)), *map(sum, zip(*pairs, strict=True))
    print(f"Held-out finite verbs: precision {agreed / given:.3f}, recall {agreed / labelled:.3f}")


def _neighbours(text: str, word) -> str:
    return text[max(word.idx - 1, 0) : word.idx + len(word) + 1]
