"""The plan's sections that say where the sheets and documents are."""

from assure.records.base import Record


class InputSections(Record):
    documents: str | list[str] | None = None
    groundtruth: str
    captures: str | list[str]
    conversations: str | None = None
