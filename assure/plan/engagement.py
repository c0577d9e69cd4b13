"""The plan's optional sections that only the report reads."""

from assure.records.base import Record


class EngagementSections(Record):
    period: str | None = None
