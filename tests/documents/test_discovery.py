import pytest

from assure.core.errors import InputError
from assure.documents.discovery import find_documents, unread_files


def make(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("Text.")


def names(documents):
    return {document: [path.name for path in paths] for document, paths in documents.items()}


def test_a_file_is_a_document_and_so_is_a_subfolder(tmp_path):
    make(tmp_path, "Alpha v1.2.PDF", "Beta Ltd./annual.docx", "Beta Ltd./2023/climate.html")
    assert names(find_documents([tmp_path])) == {
        "Alpha v1.2": ["Alpha v1.2.PDF"],
        "Beta Ltd.": ["annual.docx", "climate.html"],
    }


def test_litter_is_ignored_and_other_formats_are_listed(tmp_path):
    make(tmp_path, "a.html", "a_files/frame.html", "~$a.docx", ".a.md", ".git/b.txt", "Thumbs.db", "old.doc")
    assert names(find_documents([tmp_path])) == {"a": ["a.html"]}
    assert unread_files([tmp_path]) == [tmp_path / "old.doc"]


def test_two_files_with_one_id_are_refused(tmp_path):
    make(tmp_path, "Alpha.pdf", "alpha.md")
    with pytest.raises(InputError, match=r"alpha\.md: It has the same document id as Alpha\.pdf"):
        find_documents([tmp_path])


def test_a_file_named_twice_is_one_document(tmp_path):
    make(tmp_path, "a.md")
    assert names(find_documents([tmp_path, tmp_path / "a.md"])) == {"a": ["a.md"]}


def test_every_unusable_path_is_reported_at_once(tmp_path):
    make(tmp_path, "empty/.keep", "slides.pptx")
    with pytest.raises(InputError) as error:
        find_documents([tmp_path / "gone", tmp_path / "empty", tmp_path / "slides.pptx"])
    assert [problem.cause for problem in error.value.problems] == [
        "There is no such file or folder.",
        "The folder holds no documents.",
        "Documents of this type cannot be read.",
    ]
