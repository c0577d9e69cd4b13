"""Turning another tool's log into an audit that is ready to run."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from assure.core.files import refuse_to_replace, sha256, write_atomically
from assure.core.grouping import grouped
from assure.core.phrasing import counted, excerpt, some
from assure.datasets.logs.plans import plan_text, risks_of
from assure.datasets.logs.questions import LoggedQuestion, questions_in
from assure.datasets.logs.reading import ToolLog, read_log
from assure.datasets.logs.sheets import captures_file, ground_truth_file

_DOCUMENT = "Log"


@dataclass(frozen=True)
class ImportedAudit:
    plan: Path
    tool: str
    system: str
    questions: int
    replies: int
    errors: int
    tests: list[str]
    limitations: list[str]
    """What was not brought over, or is not tested. The plan holds these, and the report prints them."""


def import_log(log: Path | str, out: Path | str, format: str | None = None) -> list[ImportedAudit]:
    """Write a plan, a ground truth and captures into `out`. Each further system in the log gets a subfolder."""
    log, out = Path(log), Path(out)
    found, files, audits = read_log(log, format), dict[Path, bytes](), []
    origin = {"file": log.name, "tool": found.tool, "sha256": sha256(log)}
    for number, (system, exchanges) in enumerate(grouped(found.exchanges, lambda each: each.system).items(), 1):
        folder, questions = out if number == 1 else out / f"system-{number}", questions_in(exchanges)
        refuse_to_replace(_in_the_way(folder), "Name another folder with --out.")
        key, captures = (write(questions, _DOCUMENT, folder) for write in (ground_truth_file, captures_file))
        risks, limitations = risks_of(questions), _limitations(found, questions)
        settings = {
            "title": f"Audit of {log.name}",
            **({"system": {"name": excerpt(system, 120)}} if system else {}),
            "groundtruth": key[0].name,
            "captures": captures[0].name,
            "imported_from": origin | {"limitations": limitations},
        }
        files |= dict([key, captures, (folder / "plan.yaml", plan_text(settings, risks).encode())])
        runs = [run for question in questions for run in question.runs]
        audits.append(
            ImportedAudit(
                plan=folder / "plan.yaml",
                tool=found.tool,
                system=system,
                questions=len(questions),
                replies=sum(bool(run.reply.strip()) for run in runs),
                errors=sum(run.has_failed for run in runs),
                tests=[test["evaluator"] for tests in risks.values() for test in tests],
                limitations=limitations,
            )
        )
    for path, content in files.items():
        write_atomically(path, content)
    return audits


def _in_the_way(folder: Path) -> list[Path]:
    return [folder / name for name in ("plan.yaml", "groundtruth.xlsx", "groundtruth.jsonl", "captures.xlsx")]


def _limitations(log: ToolLog, questions: Sequence[LoggedQuestion]) -> list[str]:
    kinds = {
        "The log has no reference for {}, so nothing says whether the replies are right": [
            each for each in questions if not each.references
        ],
        "The log has several long references for {}, and only the first is used": [
            each for each in questions if each.loses_references
        ],
        "The log has no retrieved chunks for {}, so retrieval, faithfulness and citations are not judged": [
            each for each in questions if not each.has_contexts
        ],
    }
    said = [
        f"{text.format(counted(len(own), 'question'))}: {some([q.id for q in own])}."
        for text, own in kinds.items()
        if own
    ]
    return [*log.omissions, *said]
