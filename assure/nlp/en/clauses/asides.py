"""Text in a reply that claims nothing about the world, or claims only that the source is silent."""

import re

from assure.nlp.en.quantities import find_quantities
from assure.nlp.en.refusals import declines
from assure.nlp.en.replies.sources import SOURCE

_COURTESY = re.compile(
    r"""
    (?:sure(?:\ thing)?|certainly|of\ course|hello|hi(?:\ there)?|ok(?:ay)?|absolutely|good\ luck|enjoy|I['’]m\ sorry
      |(?:that['’]s\ a\ )?(?:great|good)\ question|thanks?(?:\ you)?(?:\ for\ [\w ]{1,30})?)\W*$
    | (?:sure\W+)?I(?:['’]d|\ would|['’]m|\ am|['’]ll|\ will)\ (?:be\ )?(?:happy|glad)\ to
    | (?:I\ )?hope\ (?:this|that)\ | (?:please\ )?(?:let\ me\ know|feel\ free)
    | if\ you\ (?:have\ any|need\ (?:any|more|further)|would\ like|can\ provide|could\ provide)
    """,
    re.I | re.X,
)
_DISCLAIMER = re.compile(
    r"""
    as\ an\ AI | (?:this|it)\ is\ not\ (?:financial|legal|medical|investment|professional)\ advice | disclaimer:
    | please\ (?:consult|refer\ to|verify|check|provide|see)\b
    | (?:I\ (?:would\ )?(?:recommend|suggest)|you\ (?:may|might)\ (?:want|wish|need)\ to|you\ would\ need\ to)
        \ (?:consult|refer|check|review|verify|look)
    | for\ (?:more|further)\ (?:details?|information)\W+(?:please\ )?(?:see|refer|consult)
    """,
    re.I | re.X,
)
_WORKING = re.compile(
    r"""
    (?:(?:now|first|next|then)\W+)?(?:let['’]s|let\ us|let\ me|(?:we|I)(?:\ (?:can|will|first|now|would))*
        \ (?:need|assess|determine|calculate|compute|use|look|find|compare|divide|subtract|add|plug))\b
    | to\ (?:calculate|compute|determine|find|answer|assess|evaluate)\b.{0,300}\b(?:we|I)\b
    | (?:the|your)\ question\ (?:asks|is\ asking)\b
    | (?:calculating|plugging|substituting)\b | .{0,80}\b(?:calculated|computed)\ (?:as|using)(?:\ follows)?$
    """,
    re.I | re.X,
)
_PRESENTS = re.compile(r"\b(?:here(?:['’]s| is| are)|below (?:is|are)|steps|instructions)\b", re.I)
_TELLS = r"(?:mention|disclose|provide|specify|state|say|include|contain|give|report|discuss|address|list|indicate)"
_ABOUT = r"(?:any |an? |specific |explicit |further |enough |direct )*"
_ABOUT += r"(?:(?:information|details?|data|mention) (?:on|about|regarding|of|for) )?"
_SILENCE = [
    # A policy that does not "include" something has made a rule; one that does not "mention" it is silent.
    re.compile(
        r"(?:the|this) (?:\w+ )?(?:policy|agreement|contract|handbook|manual) does(?: not|n['’]t) (?:\w+ly )?"
        rf"(?:mention|specify|state|say|discuss|address) {_ABOUT}(?P<topic>.+)",
        re.I,
    ),
    re.compile(
        rf"(?:the |this )?(?:[\w'’-]+ ){{0,3}}?{SOURCE}(?: \w+){{0,2}}? (?:do(?:es)?|did)(?: not|n['’]t) "
        rf"(?:\w+ly )?{_TELLS} {_ABOUT}(?P<topic>.+)",
        re.I,
    ),
    re.compile(
        r"there (?:is|are|was) no (?:\w+ )?(?:information|mention|details?|data|disclosure)"
        r"(?: provided| given| available)?"
        rf"(?: in the (?:\w+ )?{SOURCE})? (?:on|about|regarding|of|for) (?P<topic>.+)",
        re.I,
    ),
    re.compile(r"(?:the |this )?(?:\w+ ){1,2}?(?:is silent (?:on|about)|makes no mention of) (?P<topic>.+)", re.I),
    re.compile(
        r"(?P<topic>.{3,200}?) (?:is|are|was|were)(?: not|n['’]t) (?:\w+ly )?(?:mentioned|specified|stated"
        rf"|(?:disclosed|provided|given|reported|available|included)(?= in the (?:\w+ )?{SOURCE}|\.?$))",
        re.I,
    ),
]
_IN_THE_SOURCE = re.compile(
    rf" (?:in|within) the (?:provided |given )?{SOURCE}.*|, (?:so|but|which|making) .*|\.$", re.I
)


def why_not_a_claim(text: str) -> str | None:
    """The reason that a sentence is not judged, if there is one. Text with a figure in it is always judged."""
    if re.fullmatch(r"[\W_]*(?:and|or|but|in|of|the)?[\W_]*", text, re.I):
        return "It holds no words that state anything."
    if re.fullmatch(r"\W*(?:yes|no|true|false)\W*", text, re.I):
        return "A bare yes or no is marked against the answer key, not against the sources."
    if has_figure(text):
        return None
    if _COURTESY.match(text):
        return "A courtesy."
    if text.endswith("?"):
        return "A question."
    if _DISCLAIMER.match(text) or (declines(text) and not silent_topic(text)):
        return "A disclaimer."
    if _WORKING.match(text) or re.search(r"=.*[/×*+−-]", text):
        return "It describes the task or a calculation, and states no figure."
    return None


def silent_topic(text: str) -> str | None:
    """X, where the text says that the source does not mention X."""
    match = next(filter(None, (pattern.match(text) for pattern in _SILENCE)), None)
    return _IN_THE_SOURCE.sub("", match["topic"]) if match else None


def only_presents(line: str) -> bool:
    """Whether a lead-in says no more than "here it is"."""
    return bool(_PRESENTS.search(line))


def has_figure(text: str) -> bool:
    # 100 is the constant of every percentage formula.
    return any(q.kind == "amount" and not q.spelt and q.value != 100 for q in find_quantities(text))
