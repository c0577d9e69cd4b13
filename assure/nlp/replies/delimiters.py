"""The tags and tokens with which models mark their thinking and the end of their turn."""

import re
from collections.abc import Iterator

from assure.core.folding import fold
from assure.nlp.mapped_text import MappedText, Span
from assure.nlp.replies.model import Aside, set_aside

THINKING = "The model's thinking, which is no part of its answer."
RUN_ON = "The model ran on into another question or turn."

_NAME = (
    r"(?:\w{1,12}:)?(?:think(?:ing)?|thoughts?|(?:thought|thinking)[_ -]process|reason(?:ing_content|ing)"
    r"|scratch(?:_?pad)?|analysis|reflection|plan(?:ning)?|(?:inner|internal)[_ -](?:monologue|thoughts?|reasoning)"
    r"|chain[_ -]of[_ -]thought|tool_(?:calls?|use|response|result)|function_(?:calls?|results?))"
)
_DELIMITER = re.compile(
    rf"""
    (?P<opens>
        (?:<|&lt;)\|?{_NAME}(?:\ [^<>\n]{{0,100}})?\|?(?:>|&gt;) | \[{_NAME}\](?!\() | ◁think▷
      | <\|(?:begin_of_thought|start_thinking)\|> | <\|channel>(?:thought)?
      | (?:<\|start\|>assistant)?<\|channel\|>(?:analysis|commentary)
    )
    | (?P<closes>
        (?:<|&lt;)\|?/{_NAME}\ ?\|?(?:>|&gt;) | \[/{_NAME}\] | ◁/think▷
      | <\|(?:end_of_thought|end_thinking)\|> | <channel\|>
    )
    | (?P<final>(?:<\|start\|>assistant)?<\|channel\|>final(?:<\|message\|>)? | (?-i:assistantfinal))
    | (?P<answer><(?:final_?)?answer>)
    """,
    re.I | re.X,
)
_FOLDED_OR_FENCED = re.compile(
    r"""
    <details\b(?:[^<>]{0,40}type=["']?(?:reasoning|tool_calls)|[^<>]{0,200}>\s{0,20}<summary>\W{0,5}(?:think|thought|reasoning))
        .*?(?:</details>|\Z)
    | ^```(?:think(?:ing)?|thoughts?|reasoning|scratchpad)\b.*?(?:^```|\Z)
    | \[(?:thinking|thoughts?):[^\]]*+\]? | \((?:thinking|thoughts?):[^)]*+\)?
    """,
    re.I | re.X | re.S | re.M,
)
_TOKEN = re.compile(
    r"""
    (?P<ends>
        <\|(?:im_end|eot_id|eot|end|return|endoftext|end_of_text|end_of_turn(?:_token)?|user)\|> | <end_of_turn> | <eos>
      | <｜(?:end▁of▁sentence|User)｜> | </s> | \[INST\] | (?:<\|im_start\|>|<start_of_turn>|<\|start_header_id\|>)user
    )
    | (?P<answers>
        (?:<\|im_start\|>|<start_of_turn>|<\|start_header_id\|>|<\|start\|>)(?:assistant|model)(?:<\|end_header_id\|>)?
      | <\|assistant\|> | <｜Assistant｜> | \[/INST\]
    )
    | <[|｜][\w▁]{1,30}[|｜]> | \A\s*<s> | <pad> | <bos> | <!\[CDATA\[ | (?<!\d)\]\]>
    """,
    re.I | re.X,
)
_STRUCK = re.compile(r"(?<=.)<s>([^<>]{1,300})</s>", re.S)
_SQUARE_TAG = re.compile(r"\[(/?(?:answer|response|output))\](?!\()", re.I)
_WORD = re.compile(r"\w")


def without_thinking(text: MappedText, asides: list[Aside]) -> MappedText:
    text = set_aside(text, (block.span() for block in _FOLDED_OR_FENCED.finditer(text.text)), THINKING, asides)
    return set_aside(text, _thinking_spans(text.text), THINKING, asides)


def first_turn(text: MappedText, asides: list[Aside]) -> MappedText:
    """Keep the model's first turn, without the chat template's tokens."""
    text = text.sub(_STRUCK, r"<del>\1</del>").sub(_SQUARE_TAG, r"<\1>")
    tokens = list(_TOKEN.finditer(text.text))
    if tokens and not _WORD.search(text.text, 0, tokens[0].start()):
        prompt = next((token for token in tokens[:3] if re.search("user|inst|system", token.group(), re.I)), None)
        answer = next((token for token in tokens if token["answers"]), None)
        if prompt and answer and not _WORD.search(_TOKEN.sub("", text.text[: prompt.start()])):
            text = set_aside(text, [(0, answer.end())], "It repeats the prompt.", asides)
    done, has_spoken = 0, False
    for token in _TOKEN.finditer(text.text):
        has_spoken = has_spoken or bool(_WORD.search(text.text, done, token.start()))
        done = token.end()
        if token["ends"] and has_spoken and _WORD.search(_TOKEN.sub("", text.text[done:])):
            text = set_aside(text, [(token.start(), len(text))], RUN_ON, asides)
        if token["ends"] and has_spoken:
            break
    return text.sub(_TOKEN, "\n")


def _thinking_spans(text: str) -> Iterator[Span]:
    """Yield the thinking blocks. An unclosed one runs to the end, and an unopened one began in the prompt."""
    marks = list(_DELIMITER.finditer(text))
    last_close = max((mark.start() for mark in marks if mark["closes"] or mark["final"]), default=-1)
    start, done, depth, opener = 0, 0, 0, ""
    for mark in marks:
        is_closed = mark.start() < last_close
        if mark["opens"] and (is_closed or _opens_unclosed(mark)):
            # A model may repeat its opening tag, and still close it only once.
            if not depth:
                start, opener, depth = mark.start(), mark.group(), 1
            elif mark.group() != opener and is_closed:
                depth += 1
        elif mark["answer"] and depth and not is_closed:
            yield start, mark.start()
            done, depth = mark.start(), 0
        elif mark["closes"] and depth > 1 and is_closed:
            depth -= 1
        elif mark["closes"] or mark["final"]:
            repeats = done and not depth
            yield mark.start() if repeats else start if depth else 0, mark.end()
            done, depth = mark.end(), 0
    if depth:
        yield start, len(text)


def _opens_unclosed(mark: re.Match[str]) -> bool:
    """Say whether an unclosed tag opens thinking. A tag inside a sentence does not, nor does `[Analysis]`."""
    before = mark.string[max(0, mark.start() - 20) : mark.start()].rstrip(" ")
    is_heading = mark.group().startswith("[") and "think" not in fold(mark.group())
    return not (is_heading or (before[-1:].isalpha() and mark.string[mark.start() - 1] == " ") or before.endswith("`"))
