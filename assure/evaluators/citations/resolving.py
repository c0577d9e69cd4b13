"""From a mark to the chunk, page or file that it points at."""

import re
from collections.abc import Sequence
from functools import cached_property
from urllib.parse import unquote

from assure.core.contexts import Context
from assure.core.folding import fold
from assure.core.phrasing import counted, excerpt, listed, some
from assure.core.provenance import DocumentRecord
from assure.evaluators.base import Batch
from assure.evaluators.chunks import NO_CONTEXTS, passages_by_chunk
from assure.evaluators.citations.numbering import Numbering
from assure.evaluators.citations.places import Place, Pool, file_name
from assure.nlp.en.citations import Mark, PageRange, Reference, is_among, page_ranges
from assure.nlp.en.words import tokens


class Unresolved(Exception):
    """It cannot be told what a mark points at, or that has no text. The message says why."""


class Broken(Unresolved):
    """There is no such chunk, file or page."""


class CitablePages:
    """The pages of a batch's document, and of any other file of the audit that a reply names."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self.files = batch.files
        self.own = [file for file in batch.files if any(key.document == file.document for key in batch.items)]
        self._pools: dict[str, Pool] = {}

    def pool(self, file: DocumentRecord) -> Pool:
        if file.document not in self._pools:
            passages = [p for each in self.files if each.document == file.document for p in self._batch.read(each)]
            self._pools[file.document] = Pool(passages, self._batch.models)
        return self._pools[file.document]

    def readings(self, file: DocumentRecord, pages: PageRange | None) -> list[Place]:
        """A page may be meant by its label or by its position, so there can be two."""
        pool, name = self.pool(file), file_name(file.file)
        spots = [spot for spot in pool.by_spot if spot[0] == file.file]
        if pages is None:
            return [Place(name, pool, tuple(spots))]
        labels = {page: pool.by_spot[file.file, page][0].page_label for _, page in spots}
        by_label = [page for page, label in labels.items() if page and label and is_among(label, pages)]
        by_position = [page for page in range(1, (file.pages or 0) + 1) if is_among(str(page), pages)]
        written, readings = str(Reference(pages=pages)), {}
        if by_label == [page for page in by_position if page in labels] or not any(labels.values()):
            readings[f"{written} of {name}"] = by_position
        else:
            readings[f"{written} of {name} by its printed label (position {listed(by_label, 3)})"] = by_label
            readings[f"{written} of {name} by its position"] = by_position
        return [Place(said, pool, tuple((file.file, p) for p in found)) for said, found in readings.items() if found]


class Resolver:
    """Resolves the marks of one reply."""

    def __init__(
        self, contexts: Sequence[Context] | None, document: str, pages: CitablePages, numbering: Numbering, batch: Batch
    ) -> None:
        self._contexts, self._document, self._pages = contexts, document, pages
        self._numbering, self._models = numbering, batch.models

    @cached_property
    def chunks(self) -> Pool:
        by_chunk = passages_by_chunk(self._contexts or (), self._document)
        return Pool([passage for chunk in by_chunk for passage in chunk], self._models)

    def pools(self) -> list[Pool]:
        """Where a claim may really stand."""
        return [self.chunks, *map(self._pages.pool, self._pages.own[:1])]

    def resolve(self, mark: Mark) -> list[Place]:
        """Return each reading of a mark, of which any one may back the claim. Raises `Unresolved`."""
        readings = self._as_defined(mark) or self._readings(mark.reference)
        if with_text := [place for place in readings if place.passages]:
            return with_text
        raise Unresolved(f"There is no text in {readings[0].name}.")

    def _as_defined(self, mark: Mark) -> list[Place]:
        try:
            return [place for reference in mark.defined_as for place in self._readings(reference)]
        except Broken:
            raise
        except Unresolved:
            if mark.reference.number is None or self._contexts is None:
                raise
            return []

    def _readings(self, reference: Reference) -> list[Place]:
        if reference.number is not None:
            return [self._numbered(reference, reference.number)]
        files = self._files(reference)
        if readable := [file for file in files if file.pages or not reference.pages]:
            if readings := [place for file in readable for place in self._pages.readings(file, reference.pages)]:
                return readings
            sizes = listed(f"{file_name(file.file)} has {counted(file.pages or 0, 'page')}" for file in readable)
            raise Broken(f"There is no {Reference(pages=reference.pages)}: {sizes}.")
        return [self._among_chunks(reference, has_file=bool(files))]

    def _numbered(self, reference: Reference, number: int) -> Place:
        if self._contexts is None:
            raise Unresolved(NO_CONTEXTS)
        if any(context.joined for context in self._contexts):
            raise Unresolved("The chunks are joined into one text, and nothing shows where each ends.")
        if self._numbering.is_in_doubt(reference):
            raise Unresolved("The chatbot may count its chunks from 0. The plan's `first_number` settles it.")
        numbered, start = self._numbering.numbered(self._contexts), self._numbering.start(reference)
        if not 0 <= number - start < len(numbered):
            given = counted(len(numbered), "source" if self._numbering.counts == "sources" else "chunk")
            raise Broken(f"There is no {reference}: the chatbot was given {given}, numbered from {start}.")
        return self._place(numbered[number - start])

    def _files(self, reference: Reference) -> list[DocumentRecord]:
        own, name = self._pages.own, reference.name or ""
        for files in (own, self._pages.files):
            if named := [file for file in files if _is_called(file.file, name, reference.is_file)]:
                return named
        is_a_chunks = any(_is_called(context.source or "", name, reference.is_file) for context in self._contexts or ())
        # "Annual report, p. 12" can only mean the document that the question is about.
        return own if reference.pages and not (is_a_chunks or _has_extension(name)) else []

    def _among_chunks(self, reference: Reference, has_file: bool) -> Place:
        contexts, name = self._contexts or (), reference.name or ""
        found = [index for index, each in enumerate(contexts) if _is_called(each.source or "", name, reference.is_file)]
        if not found and (has_file or (reference.pages and not reference.is_file)):
            found = list(range(len(contexts)))
        elif not found:
            raise self._no_such_file(reference)
        if not (pages := reference.pages):
            return self._place(found)
        if on_page := [index for index in found if _is_on(contexts[index], pages)]:
            return self._place(on_page)
        if found and all(contexts[index].page for index in found):
            raise Broken(f"No retrieved chunk is from {reference}.")
        raise Unresolved("Neither a PDF among the documents nor the chunks' own pages show what stands on that page.")

    def _no_such_file(self, reference: Reference) -> Unresolved:
        sources, name = [context.source for context in self._contexts or ()], excerpt(reference.name or "", 80)
        known = list(dict.fromkeys(file_name(each) for each in [*(f.file for f in self._pages.own), *sources] if each))
        has_all = bool(sources) and all(sources)
        if _has_extension(reference.name or "") and (self._pages.own or has_all):
            return Broken(f"There is no file {name} among the sources, which are: {some(known)}.")
        if reference.is_file and has_all and all("://" in (source or "") for source in sources):
            return Broken(f"No retrieved chunk is from {name}.")
        return Unresolved(f"“{name}” cannot be matched with a chunk, a file or a page.")

    def _place(self, indexes: Sequence[int]) -> Place:
        names = [(self._contexts or ())[index].name(index + 1) for index in indexes]
        name = names[0] if len(names) == 1 else f"the text of {listed(names, 3)}"
        return Place(name, self.chunks, tuple((each, None) for each in names))


def _is_called(source: str, name: str, exactly: bool) -> bool:
    """A title may leave out the extension, and spaces and hyphens count alike."""
    if not (source and name):
        return False
    if "://" in source and "://" in name and not _has_extension(name):
        return fold(unquote(source)).partition("#")[0].rstrip("/") == fold(name).rstrip("/")
    own, said = tokens(unquote(file_name(source))), tokens(file_name(name) if exactly else name)
    return bool(said) and (said == own or (not exactly and _has_extension(source) and said == own[:-1]))


def _has_extension(name: str) -> bool:
    return bool(re.search(r"\.(?:pdf|docx?|txt|md|xlsx?|csv|pptx?)$", file_name(name), re.I))


def _is_on(context: Context, pages: PageRange) -> bool:
    own = page_ranges(context.page or "") or [(context.page or "",) * 2]
    return any(is_among(first, pages) or is_among(pages[0], (first, last)) for first, last in own)
