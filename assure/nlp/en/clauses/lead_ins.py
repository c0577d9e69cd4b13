"""Reads the line that introduces a list or a table: what it claims itself, and what it lends to the entries."""

import re
from dataclasses import dataclass, replace

from assure.nlp.en.clauses import asides, grammar
from assure.nlp.en.clauses.headings import is_generic, read_heading
from assure.nlp.en.replies.sources import SOURCE
from assure.nlp.en.verbs import finite_verbs

_LONGEST_TOPIC, _LONGEST_STEM = 14, 30
_PRESENTS = re.compile(r"\b(?:here(?:['’]s| is| are)|below (?:is|are))\b", re.I)
_STEPS = re.compile(r"\b(?:steps|instructions)\b", re.I)
_POINTER = re.compile(
    r",? (?:(?:which are )?as follows|(?:as \w+ )?(?:in the (?:table|list) )?below|like this|as such"
    r"|in (?:the following|these|several|various|many|a few|a number of) (?:\w+ )?(?:ways?|table|manner)"
    r"|for (?:the following|these|several|a few) (?:\w+ )?reasons|because of the following(?: \w+)?)$"
)
_SHOWN = r"(?:shown|listed|summari[sz]ed|given|presented|set out|outlined|detailed|described|reported|calculated)"
_DIVIDED = r"(?:broken down|split|divided|shared|distributed|made up|composed)"
_ANNOUNCEMENTS = [
    re.compile(announcement, re.I)
    for announcement in (
        r"(?:regarding|concerning|as for|on|for|in terms of) (?P<topic>[^,]+), "
        rf"(?:the \w* ?{SOURCE} \w+(?: the following.*| that)?|(?:here|below)\b.*)",
        r"(?:here|below)(?:['’]s| is| are) "
        r"(?:how (?P<topic>.+?) (?:ha(?:s|ve) \w+|compares?|breaks? down|\w+ed)|how .*)",
        r"(?:here|below)(?:['’]s| is| are) (?P<topic>.+)",
        rf"(?:the|this) (?:following )?(?:table|list|{SOURCE})(?: below)? "
        r"(?:shows|lists|gives|summari[sz]es|presents|compares|sets out|provides|states|says|mentions|outlines)"
        r"(?: that| the following.*| (?P<topic>.+))?",
        r"(?:by [\w ]+, |(?P<basis>(?:against|compared|relative|versus|on an?|excluding|including) [^,]+), )?"
        r"(?P<topic>[^,]+?) (?:(?:is|are|was|were|can be|ha(?:s|ve) been)"
        rf"(?: {_SHOWN}| {_DIVIDED}(?: of| into| (?:by|among|across|between) [\w ]+)?)?"
        r"|(?:breaks?|broke) down(?: by [\w ]+| into)?|compares?|compared|looks?|stands?|stood|developed|changed"
        r"|consist(?:s|ed)? of|comprise[sd]?)(?: the following)?",
    )
]
_VAGUE_COUNT = re.compile(
    r"\b(?:has|have|had|are|were|uses?|offers?|takes?|taken|lists?|identifie[sd]) "
    r"(?:several|various|multiple|some|many|a few|a (?:number|range|variety) of)\b[^,]*$"
)
_DANGLING = re.compile(
    r"\b(?:is|are|was|were|include[sd]?|including|by|of|to|in|on|for|from|with|as|at|that|because|us|get|have|has"
    r"|comprise[sd]?|covers?|offers?|requires?|following|it|them|this|so|if|when|unless|(?:made|make) up"
    r"|(?:can|cannot|may|must|should|will|to)(?: not)? (?:return|use|buy|bring|provide|need|choose|submit|claim))$"
)
_THE_FOLLOWING = re.compile(
    r"\b(?:the following|these)(?: [a-z-]+){0,2}? [a-z]+s(?=$| (?:as of|in|for|during|at) )|\bthe following$"
)
_WRAPPER = re.compile(
    r"^(?:(?:the|an?|some) )?(?:(?:key|main|brief|short|quick|recent) )?"
    r"(?:summary|overview|breakdown|trends?|points|figures|details|history|list|table|comparison) (?:of|in|on|for) "
    r"| (?:by|per) (?:year|\w+ (?:type|group|class)|segment|region|category|type|source|scope|site|country)$",
    re.I,
)
_BREAKS_DOWN = re.compile(rf"\b(?:contributors|sources|components|break(?:s? |)down|broke down|{_DIVIDED})\b")
_SECOND_VERB = re.compile(r",? and (?P<verb>includes|covers|offers|requires|comes with)$")
_COUNT = re.compile(r"\b(?:two|three|four|five|six|seven|eight|nine|ten) (?=(?:[a-z]+ ){0,2}[a-z]+s$)")


@dataclass(frozen=True)
class LeadIn:
    claim: str = ""
    """What it states itself. Empty if it only announces."""
    topic: str = ""
    """What the entries' figures measure."""
    unit: str = ""
    period: str = ""
    title: str = ""
    """A few words that even a whole sentence needs, such as "For 2023"."""
    stem: tuple[str, str] = ("", "")
    """The words before and after an entry that is a mere fragment."""

    def under(self, outer: "LeadIn") -> "LeadIn":
        """Take what a nested list's lead-in lacks from the lead-in above it."""
        return replace(
            self, topic=self.topic or outer.topic, unit=self.unit or outer.unit, period=self.period or outer.period
        )


def read_lead_in(words: str, previous: str = "") -> LeadIn:
    """Read a lead-in, without its colon. `previous` is the claim before it, of which it may announce the parts."""
    heading = read_heading(words)
    said = _POINTER.sub("", re.sub(r" \([^()]*\)$", "", words) if heading.unit else words)
    name = _POINTER.sub("", heading.name)
    announcement = next((found for form in _ANNOUNCEMENTS if (found := form.fullmatch(name))), None)
    has_figure = asides.has_quantity(said)
    presents = _PRESENTS.search(words) or (_STEPS.search(words) and not has_figure)
    # In "Output fell because prices were", what stands before the last verb is no topic.
    if announcement and announcement.re is _ANNOUNCEMENTS[-1]:
        has_verb = any(verb < announcement.end("topic") for verb in finite_verbs(f"{name} high."))
        announcement = None if has_verb else announcement
    titles = is_title(said) and not announcement
    topic = _topic((announcement["topic"] or "") if announcement else name if titles else "")
    if announcement and (basis := announcement.groupdict().get("basis")):
        topic = f"{topic or 'the figures'} {basis[0].lower()}{basis[1:]}"
    elif not topic and (following := _THE_FOLLOWING.search(name)):
        topic = _topic(re.sub("^the following|^these", "the", following.group()))
    period = heading.period if announcement or titles or not has_figure else ""
    if not topic and _BREAKS_DOWN.search(words) and asides.has_quantity(previous):
        topic, period = _topic(grammar.measure_of(previous) or ""), period or read_heading(previous).period
    is_open = announcement or titles or _DANGLING.search(said) or _points_ahead(said)
    announces = presents or (not has_figure and (is_open or _VAGUE_COUNT.search(said)))
    # Its own figures are judged once, with it, and not again with each entry.
    lends_words = not (presents or has_figure or asides.why_not_a_claim(said) or is_generic(said))
    stem = _stem(said, topic if announcement else None) if lends_words else ("", "")
    if (second := _SECOND_VERB.search(said)) and (subject := grammar.subject_of(said)):
        said, stem, announces = said[: second.start()], (f"{subject} {second['verb']} ", ""), False
    return LeadIn(
        claim="" if announces else said,
        topic=topic,
        unit=heading.unit,
        period=period,
        title=said if titles and lends_words and len(said.split()) <= 4 else "",
        stem=stem,
    )


def is_title(words: str) -> bool:
    return len(words.split()) <= 12 and grammar.first_verb(words.split()) is None and not asides.has_quantity(words)


def _points_ahead(said: str) -> bool:
    """Say whether the words need the entries to state anything. Those before ", in these regions" do not."""
    following = _THE_FOLLOWING.search(said)
    if said.startswith("The following "):
        return True
    return bool(following) and not (", " in said and grammar.has_finite_verb(said.rpartition(", ")[0]))


def _topic(words: str) -> str:
    topic = re.sub(r"^(?:The|Its|Their|Our)\b", lambda word: word.group().lower(), _WRAPPER.sub("", words))
    topic = re.sub(r"^(?i:for|in|regarding) ", "", read_heading(topic).name)
    is_usable = len(topic.split()) <= _LONGEST_TOPIC and not is_generic(topic) and not asides.has_quantity(topic)
    return topic if is_usable else ""


def _stem(said: str, topic: str | None) -> tuple[str, str]:
    if len(said.split()) > _LONGEST_STEM:
        return "", ""
    if following := _THE_FOLLOWING.search(said):
        if grammar.has_finite_verb(said[: following.start()]) and not re.search(rf"\b{SOURCE} \w+ the foll", said):
            return said[: following.start()], said[following.end() :]
    elif _DANGLING.search(said) and not said.endswith((" it", " them", " this", " so")):
        # One entry is not the whole list.
        said = re.sub(r" are$", " include", re.sub(r" were$", " included", _COUNT.sub("", said)))
        return f"{said} ", ""
    named = _COUNT.sub("", said) if topic is None else topic
    return (f"{named}: " if named else ""), ""
