"""When the plan was locked, and what people wrote about the results."""

from assure.records.base import Record


class PlanHistory(Record):
    locked_on: str | None = None


class Notes(Record):
    conclusion: str | None = None
