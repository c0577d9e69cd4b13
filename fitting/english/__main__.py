"""Fit the word vectors, the verb tagger and the sentence classifier, and write them into the package.

python -m fitting.english PATH/TO/training PATH/TO/ragtruth-fit
"""

from pathlib import Path

import typer

from fitting.english.corpus import read_corpus
from fitting.english.sentence_kinds import fit_sentence_classifier
from fitting.english.verbs import fit_verb_tagger, tagged_sentences
from fitting.english.word_vectors import distil_word_vectors


def main(training: Path, ragtruth_fit: Path) -> None:
    corpus = read_corpus(training, ragtruth_fit)
    distil_word_vectors()
    fit_verb_tagger(tagged_sentences(corpus))
    fit_sentence_classifier(corpus)


typer.run(main)
