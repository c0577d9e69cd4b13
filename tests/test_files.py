import random

import pytest

from assure.core.cache import Cache, fingerprint
from assure.core.files import read_text, replacing


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["€5", "Café Nord;£48,200\r\n"])
def test_text_reads_back_in_the_usual_encodings(tmp_path, encoding, text):
    (tmp_path / "sheet.csv").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "sheet.csv").content == text


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "results.json"
    path.write_text("old")

    def write_half():
        with replacing(path) as scratch:
            scratch.write_text("ne")
            raise OSError("No space left on device")

    with pytest.raises(OSError, match="No space"):
        write_half()
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("results.json", "old")]


def test_a_damaged_cache_is_started_again(tmp_path, monkeypatch):
    monkeypatch.setenv("ASSURE_CACHE_DIR", str(tmp_path / "cache"))
    cache = Cache("work")
    cache.put("key", b"value")
    assert cache.path.stat().st_mode & 0o077 == 0
    cache.path.write_bytes(b"not a database" * 100)
    assert cache.get("key") is None
    cache.put("key", b"again")
    assert cache.get("key") == b"again"


def test_a_cache_that_cannot_be_written_only_forgets(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ASSURE_CACHE_DIR", str(tmp_path / "file" / "cache"))
    Cache("work").put("key", b"value")
    assert Cache("work").get("key") is None


def test_flipped_bits_never_turn_one_entry_into_another(tmp_path, monkeypatch):
    monkeypatch.setenv("ASSURE_CACHE_DIR", str(tmp_path))
    cache, entries = Cache("work"), {fingerprint(number): b"verdict %d" % number for number in range(40)}
    cache.put_many(entries)
    sound, rng = cache.path.read_bytes(), random.Random(0)
    for _ in range(500):
        damaged = bytearray(sound)
        for place in rng.sample(range(len(sound)), 12):
            damaged[place] ^= 1 << rng.randrange(8)
        cache.path.write_bytes(damaged)
        assert cache.get_many(list(entries)).items() <= entries.items()
