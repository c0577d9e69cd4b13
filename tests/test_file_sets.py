"""A real process is killed at each step of a replacement, and of the recovery from it."""

import multiprocessing
import os
import sys
from itertools import count

from assure.core.file_sets import recover, replace_together

OLD = {"results": b"old", "report": b"old too", "other": b"not ours"}
NEW = OLD | {"results": b"new", "signature": b"made", "report": b"new too"}


def killed(folder, step, task):
    """Do a task in a process of its own, which dies just before its nth step on the disk. Says whether it died."""
    steps = count(1)

    def die_in_time(event, _):
        if event in ("open", "os.rename", "os.remove", "os.mkdir", "os.rmdir") and next(steps) == step:
            os._exit(9)

    def work():
        sys.addaudithook(die_in_time)
        task(folder)
        os._exit(0)

    process = multiprocessing.get_context("fork").Process(target=work)
    process.start()
    process.join()
    assert process.exitcode in (0, 9)
    return process.exitcode == 9


def replace(folder):
    replace_together(folder, {name: NEW[name] for name in ("results", "signature", "report")})


def with_old_files(folder):
    folder.mkdir()
    for name, content in OLD.items():
        (folder / name).write_bytes(content)
    return folder


def files(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def test_a_kill_at_any_step_leaves_all_old_or_all_new(tmp_path):
    outcomes = []
    for step in count(1):
        folder = with_old_files(tmp_path / str(step))
        if not killed(folder, step, replace):
            break
        recover(folder)
        outcomes.append([OLD, NEW].index(files(folder)))
    assert files(folder) == NEW
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {0, 1}


def test_a_kill_while_recovering_loses_nothing(tmp_path):
    def mixed(step):
        killed(folder := with_old_files(tmp_path / f"probe-{step}"), step, replace)
        return (folder / "signature").exists()

    between = next(filter(mixed, count(1)))
    for step in count(1):
        killed(folder := with_old_files(tmp_path / str(step)), between, replace)
        if not killed(folder, step, recover):
            break
        recover(folder)
        assert files(folder) == OLD
    assert step > 3
    assert files(folder) == OLD


def test_what_the_first_release_left_is_cleared_and_nothing_else(tmp_path):
    for name in (".signing-0123abcd", ".signing-notes"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "report.pdf").touch()
    recover(tmp_path)
    assert list(files(tmp_path)) == [".signing-notes"]
