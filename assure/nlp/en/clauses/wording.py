"""Removing the words around a claim that only frame it."""

import re

from assure.nlp.en.replies.sources import REFERENCE_IN_PROSE, SOURCE

_FRAMING = re.compile(
    rf"""
    (?:
        (?:yes|no|sure|certainly|however|additionally|also|furthermore|moreover|overall|therefore|thus|so|hence
          |finally|lastly|specifically|notably|unfortunately|in\ (?:addition|summary|conclusion|short|contrast)
          |for\ (?:example|instance)|on\ the\ other\ hand|that\ said|meanwhile|similarly|consequently)\ ?[,:;–—]
      | (?:based\ on|according\ to|as\ per|from|as\ (?:stated|shown|noted|mentioned)\ in)\ (?:[^,]{{0,40}}\ )?
          (?:{SOURCE}|page)\b[^,]{{0,120}}(?:,\ \d{{4}})?,
      | (?:it(?:\ is|['’]s|\ should\ be)\ (?:also\ )?(?:worth|important\ to)?\ ?(?:not|mention)(?:e|ed|ing)?
          |please\ note|note|(?:we|I)\ can\ (?:see|conclude|infer|say))\ that
      | (?:the\ |this\ )?(?:provided\ |given\ )?{SOURCE}(?:\ \d+)?\ (?:also\ )?
          (?:states?|says?|notes?|mentions?|shows?|indicates?|explains?|reports?|confirms?)\ that
      | (?:final\ )?(?:answer|summary|conclusion|note):
    )\s+
    """,
    re.I | re.X,
)


def without_framing(text: str) -> str:
    """Remove openings such as "However," and "According to the report,", and references such as "on page 12"."""
    text, start = REFERENCE_IN_PROSE.sub("", text), 0
    while (framing := _FRAMING.match(text, start)) and framing.end() < len(text):
        start = framing.end()
    return text[start].upper() + text[start + 1 :] if start else text
