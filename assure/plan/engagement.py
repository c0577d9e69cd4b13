"""The plan's optional sections that only the report reads."""

import re
from datetime import date
from typing import Annotated, Literal

from pydantic import BeforeValidator, field_validator

from assure.core.declarations import Topic
from assure.core.record import Record

Framework = Literal["nist_ai_rmf", "nist_ai_600_1", "eu_ai_act", "iso_42001", "ai_verify", "mas_feat", "owasp_llm"]

# YAML reads `2.1` as a number and `2026-03-01` as a date, where the writer meant words.
Words = Annotated[str, BeforeValidator(lambda value: str(value) if isinstance(value, int | float | date) else value)]


class System(Record):
    """The chatbot under test."""

    name: Words | None = None
    version: Words | None = None
    purpose: Words | None = None
    users: Words | None = None
    design: Words | None = None


class Parties(Record):
    client: Words | None = None
    developer: Words | None = None
    preparer: Words | None = None
    reviewer: Words | None = None
    approver: Words | None = None


class Sandbox(Record):
    """How the tested copy differs from production, part by part. The report names the parts that are left out."""

    model: Words | None = None
    prompt: Words | None = None
    temperature: Words | None = None
    retriever: Words | None = None
    guardrails: Words | None = None
    corpus: Words | None = None


class Firm(Record):
    """Who issues the report. `logo` is a picture and `template` a folder, both relative to the plan."""

    name: Words | None = None
    logo: str | None = None
    colour: Words = "#14365c"
    template: str | None = None

    @field_validator("colour", mode="before")
    @classmethod
    def _hexadecimal(cls, colour: object) -> str:
        match = re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", str(colour).strip().lower())
        if match is None:
            raise ValueError('a colour is written in quotes, such as "#14365c"')
        digits = match[1]
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


class ImportedLog(Record):
    """The log from which `assure import` wrote the audit."""

    file: Words
    tool: Words
    sha256: Words
    limitations: list[Words] = []
    """What the log lacks, and what was not brought over."""


class EngagementSections(Record):
    system: System = System()
    parties: Parties = Parties()
    period: Words | None = None
    sandbox: Sandbox = Sandbox()
    imported_from: ImportedLog | None = None
    frameworks: list[Framework] = []
    own_frameworks: dict[str, dict[Topic, Words]] = {}
    """The firm's own references: by the framework's name, then by what was tested."""
    firm: Firm = Firm()
    earlier_audit: str | None = None
    """A run's folder or its `results.json`, to compare with."""
