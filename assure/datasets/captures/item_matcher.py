"""Matches an entry with its item of the ground truth, or says why it has none."""

from dataclasses import dataclass

from assure.core.errors import Fix
from assure.core.phrasing import excerpt, some
from assure.datasets.captures.context import TableContext
from assure.datasets.captures.layout import CaptureLayout
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.entries import CaptureEntry
from assure.datasets.fixes import alias_choices, alias_fix, exclusion_fix, plan_changes, plan_fix
from assure.datasets.names import ItemNames, PromptKey, Suggestion


@dataclass
class ItemMatcher:
    layout: CaptureLayout
    names: ItemNames
    context: TableContext
    diagnostics: Diagnostics

    def identify(self, entry: CaptureEntry, prompt: str) -> None:
        """Set the entry's item, or record a problem on it. `prompt` is the question's wording, if the row has it."""
        if entry.document and not self.names.documents.find(entry.document):
            return self._unknown_document(entry)
        names, document, typed = self.names, entry.document, entry.question_id
        by_id = names.on(document, names.by_id, typed)
        found = by_id or names.on(document, names.by_prompt, typed)
        if by_id and (worded := names.on(document, names.by_wording, prompt)):
            found = names.by_both(document, typed, prompt)
            if not found:
                return self._mismatch(entry, by_id[0], worded[0])
        if not found or any(asked.key != found[0].key for asked in found):
            return self._not_one(entry, found)
        if not by_id and not self.names.by_wording(entry.question_id):
            message = f"The prompt has more words than {found[0].key.question_id}, and was read as that question."
            self.diagnostics.notice("longer_prompt", message, entry.origin)
        (entry.document, entry.question_id), entry.variant = found[0]
        entry.identified = True
        return None

    def _unknown_document(self, entry: CaptureEntry) -> None:
        fix = _unknown_fix(entry, entry.document, self.names.document_meant(entry.document))
        cause = f"The document `{excerpt(entry.document)}` is not in the ground truth."
        entry.fail(self.layout.key("document"), cause, fix)

    def _mismatch(self, entry: CaptureEntry, by_id: PromptKey, worded: PromptKey) -> None:
        cause = f"The id says {by_id.key.question_id}, but the question beside it is {worded.key.question_id}."
        advice, choices = "Correct one, or read the ids alone:", {"Go by the ids": {"columns": {"question": None}}}
        fix = plan_fix(advice, "captures", entry.grid, "columns: {question: null}", choices)
        entry.fail(self.layout.key("question_id"), cause, fix)

    def _not_one(self, entry: CaptureEntry, found: list[PromptKey]) -> None:
        column, typed = self.layout.key("question_id") or self.layout.key("question"), entry.question_id
        if not typed:
            fix = exclusion_fix("Fill in the question's id, or leave the row out:", entry.grid, entry.row)
            entry.fail(column, "Nothing says which question this reply answers.", fix)
        elif any(asked.key.document != found[0].key.document for asked in found):
            entry.fail(None, *self.context.no_document)
        elif found:
            cause = f"`{excerpt(typed)}` could be any of {some([asked.key.question_id for asked in found])}."
            entry.fail(column, cause, "Give the question's id in a column headed `question_id`.")
        else:
            fix = _unknown_fix(entry, typed, self.names.question_meant(typed, entry.document))
            where = f" for {entry.document}" if entry.document else ""
            entry.fail(column, f"The question `{excerpt(typed)}` is not in the ground truth{where}.", fix)


def _unknown_fix(entry: CaptureEntry, typed: str, suggestion: Suggestion) -> Fix:
    if suggestion.meant:
        return alias_fix(entry.grid, typed, suggestion.meant)
    advice = f"{suggestion.advice} Or add it to the ground truth, or leave the row out:"
    leaving = exclusion_fix(advice, entry.grid, entry.row)
    aliases = plan_changes("captures", entry.grid, alias_choices(typed, suggestion.some_valid))
    return Fix(leaving.text, aliases + leaving.changes)
