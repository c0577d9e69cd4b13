"""The plan's sections that say where the sheets and documents are, and how to read them."""

import codecs
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, PositiveInt, StringConstraints, model_validator

from assure.core.folding import fold
from assure.core.items import QuestionType
from assure.core.record import Record

CaptureColumn = Literal[
    "document", "question_id", "question", "variant", "run", "response", "status", "tester", "captured_at",
    "latency_seconds", "contexts",
]  # fmt: skip
GroundTruthColumn = Literal[
    "document", "question_id", "type", "question", "options", "answer", "tolerance", "if_silent", "reasoning",
    "key_points", "sub_questions", "rewordings", "page", "quote", "author", "validated_by", "key_confirmed_by",
]  # fmt: skip


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [] if value is None else [value]


def _named(value: Any) -> Any:
    return {"file": value} if isinstance(value, str) else value


def _known_encoding(name: str) -> str:
    try:
        "".encode(codecs.lookup(name).name)
    except LookupError:
        raise ValueError(f"`{name}` is not an encoding; examples are utf-8, cp1250 and shift_jis") from None
    return name


Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Names = Annotated[list[Words], BeforeValidator(_listed, json_schema_input_type=str | list[str] | None)]


def _codes_by_type(written: Any) -> Any:
    """`binary: YN` is the way that `columns` has it. `YN: binary` is as plain, and is turned round."""
    ours = get_args(QuestionType)
    if written is None:
        return written
    if not isinstance(written, dict) or None in written:
        raise ValueError(f"give each type your code for it, as in `binary: YN`. The types are {', '.join(ours)}")
    turned = {code: fold(kind) for code, kind in written.items() if isinstance(kind, str) and fold(kind) in ours}
    for code, kind in turned.items():
        if fold(code) in ours and fold(code) != kind:
            either = f"`{kind}: [{code}]` or `{fold(code)}: [{kind}]`"
            raise ValueError(f"`{code}: {kind}` can be read both ways. Put your own code in brackets: {either}")
    codes = {name: value for name, value in written.items() if name not in turned}
    for code, kind in turned.items():
        codes[kind] = [*_listed(codes.get(kind)), code]
    return codes


def _one_meaning_each(codes: dict[QuestionType, list[str]]) -> dict[QuestionType, list[str]]:
    meanings: dict[str, str] = {}
    for kind, code in ((kind, code) for kind, own in codes.items() for code in own):
        if (first := meanings.setdefault(fold(code), kind)) != kind:
            raise ValueError(f"the code `{code}` is listed under both `{first}` and `{kind}`")
    return {kind: list(dict.fromkeys(own)) for kind, own in codes.items()}


TypeCodes = Annotated[dict[QuestionType, Names], BeforeValidator(_codes_by_type), AfterValidator(_one_meaning_each)]


class SheetFile(Record):
    file: Words
    """Relative to the plan."""
    sheet: Names = []
    """The tabs to read. By default, every visible tab that holds a table."""
    encoding: Annotated[str, AfterValidator(_known_encoding)] | None = None
    """Of a text file that is not in UTF-8, UTF-16 or cp1252."""
    formulas_as_text: bool = False
    """Read a formula as it was typed, instead of its saved value."""
    document: Words | None = None
    """The document that the file is about, where its rows do not say."""


class GroundTruthFile(SheetFile):
    columns: dict[GroundTruthColumn, Names] = {}
    """Columns by heading or letter; `null` where there is none."""
    types: TypeCodes = {}
    """The team's own codes for each type of question."""
    decimal: Literal[".", ","] | None = None
    """The decimal mark of numbers that are stored as text."""


class CaptureFile(SheetFile):
    columns: dict[CaptureColumn, Names] = {}
    """Columns by heading or letter; `null` where there is none. Several `response` columns are several runs."""
    first_run: PositiveInt | None = None
    """The number that this file's run 1 takes, where each tester counted from 1."""
    aliases: dict[str, Words] = {}
    """What the testers typed, and the document or question id that it stands for."""
    chunk_separator: Annotated[str, StringConstraints(min_length=1)] | None = None
    """What stands between the retrieved chunks that were pasted into one cell."""


class Exclusion(Record):
    """Leaves out the replies and conversations that match every key given."""

    reason: Words
    document: Words | None = None
    question_id: Words | None = None
    variant: Words | None = None
    challenge: Words | None = None
    run: int | None = None
    file: Words | None = None
    sheet: Words | None = None
    row: PositiveInt | None = None
    cell: Words | None = None

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if self.model_dump(exclude_none=True).keys() == {"reason"}:
            raise ValueError("an exclusion names what it leaves out, such as `document`, `question_id` and `run`")
        return self


class InputSections(Record):
    documents: Names = []
    """A folder, a file or a list. A document's id is its file name less the extension."""
    groundtruth: Annotated[GroundTruthFile, BeforeValidator(_named, json_schema_input_type=str | GroundTruthFile)]
    captures: Annotated[
        list[CaptureFile],
        BeforeValidator(
            lambda value: [_named(entry) for entry in _listed(value)],
            json_schema_input_type=str | CaptureFile | list[str | CaptureFile],
        ),
    ] = []
    """A file, a folder or a list. Only an audit of conversations alone needs none."""
    conversations: str | None = None
    exclude: list[Exclusion] = []
