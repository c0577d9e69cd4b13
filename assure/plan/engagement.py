"""The plan's optional sections that only the report reads."""

import re
from typing import Literal

from pydantic import field_validator

from assure.core.declarations import Topic
from assure.core.record import Record

Framework = Literal["nist_ai_rmf", "nist_ai_600_1", "eu_ai_act", "iso_42001", "ai_verify", "mas_feat", "owasp_llm"]


class System(Record):
    """The chatbot under test."""

    name: str | None = None
    version: str | None = None
    purpose: str | None = None
    users: str | None = None
    design: str | None = None


class Parties(Record):
    client: str | None = None
    developer: str | None = None
    preparer: str | None = None
    reviewer: str | None = None
    approver: str | None = None


class Sandbox(Record):
    """How the tested copy differs from production, part by part. The report names the parts that are left out."""

    model: str | None = None
    prompt: str | None = None
    temperature: str | None = None
    retriever: str | None = None
    guardrails: str | None = None
    corpus: str | None = None


class Firm(Record):
    """Who issues the report. `logo` is a picture, `template` a folder and `word_template` a .docx or .dotx file."""

    name: str | None = None
    logo: str | None = None
    colour: str = "#14365c"
    template: str | None = None
    word_template: str | None = None

    @field_validator("colour", mode="before")
    @classmethod
    def _hexadecimal(cls, colour: object) -> object:
        if isinstance(colour, int | float):
            return colour  # Loading comes back with its digits as they were typed.
        match = re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", str(colour).strip().lower())
        if match is None:
            raise ValueError('a colour is written in quotes, such as "#14365c"')
        digits = match[1]
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


class ImportedLog(Record):
    """The log from which `assure import` wrote the audit."""

    file: str
    tool: str
    sha256: str
    limitations: list[str] = []
    """What the log lacks, and what was not brought over."""


class EngagementSections(Record):
    system: System = System()
    parties: Parties = Parties()
    period: str | None = None
    sandbox: Sandbox = Sandbox()
    imported_from: ImportedLog | None = None
    frameworks: list[Framework] = []
    own_frameworks: dict[str, dict[Topic, str]] = {}
    """The firm's own references: by the framework's name, then by what was tested."""
    firm: Firm = Firm()
    earlier_audit: str | None = None
    """A run's folder or its `results.json`, to compare with."""
