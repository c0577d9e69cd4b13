"""What all records share."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Refuses unknown keys, NaN and infinity."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True)


class FrozenRecord(Record):
    model_config = ConfigDict(frozen=True)


class Origin(Record):
    """Where a value was read."""

    file: str
    """Relative to the plan, with forward slashes."""
    sheet: str | None = None
    cell: str | None = None
    """Such as `D7`; `line 7` in a file without columns."""

    def __str__(self) -> str:
        return ", ".join(part for part in (self.file, self.sheet, self.cell) if part)
