"""The parts that a question asks."""

from assure.text.sentences import sentences


def split_question(text: str) -> list[str]:
    return [sentence for sentence in sentences(text) if sentence.endswith("?")] or [text.strip()]
