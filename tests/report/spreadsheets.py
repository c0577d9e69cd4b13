"""Recalculating workbooks in LibreOffice, and an audit that has every kind of reducer."""

import io
import random
import subprocess
from itertools import combinations, product

from openpyxl import load_workbook

from assure.core.declarations import Declaration, Label, MetricDefinition, PlannedTest, Unit
from assure.core.reducers import FAILURE_CAUSES, Agreement, Causes, Confusion, Mean, Share
from assure.core.scores import OtherRun, Score
from assure.results.metrics import compute_metrics
from tests.report.audits import seeded

ALWAYS_RECALCULATE = """\
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
<prop oor:name="OOXMLRecalcMode"><value>0</value></prop></item>
</oor:items>
"""


def recalculated(workbooks, home):
    """Each workbook as LibreOffice saves it, having calculated every formula afresh. It is started once."""
    (home / "profile" / "user").mkdir(parents=True)
    (home / "profile" / "user" / "registrymodifications.xcu").write_text(ALWAYS_RECALCULATE)
    for name, content in workbooks.items():
        (home / f"{name}.xlsx").write_bytes(content)
    command = ["soffice", f"-env:UserInstallation={(home / 'profile').as_uri()}", "--headless", "--convert-to", "xlsx"]
    files = [f"{name}.xlsx" for name in workbooks]
    subprocess.run([*command, "--outdir", "saved", *files], cwd=home, check=True, capture_output=True)
    return {name: (home / "saved" / f"{name}.xlsx").read_bytes() for name in workbooks}


def values_of(workbook):
    """What each filled cell shows, by sheet, row and column."""
    return {
        (sheet.title, row, column): value
        for sheet in load_workbook(io.BytesIO(workbook), read_only=True, data_only=True)
        for row, values in enumerate(sheet.values, start=1)
        for column, value in enumerate(values, start=1)
        if value not in (None, "")
    }


# Spreadsheets would take the first two for truth values, and the third for a date.
_KINDS = {"true": "pass", "false": "fault", "may_1": "neutral", "beside_the_point": "void"}
_LABELS = [Label(name=name, kind=kind) for name, kind in _KINDS.items()]
_UNITS = [
    Unit(name="source", labels=_LABELS, title="Summary"),
    Unit(name="point", scope="part", labels=_LABELS, title="'Points', \"made\""),
    Unit(name="choice", scope="answer", labels=_LABELS),
    Unit(name="length", title="Workings by run"),
    Unit(name="tone", scope="part"),
    Unit(name="likeness", scope="pair"),
]
_REDUCERS = [
    *(
        Share(unit=unit, labels=["false", "may_1"], count=count)
        for unit, count in product(["source", "point"], ["scores", "replies_with_any", "items_with_all"])
    ),
    Share(unit="point", labels=["true"], among=["true", "false"]),
    Share(unit="point", labels=["true"], combine="worst_question"),
    Share(unit="point", labels=["true"], combine="spread_of_runs"),
    Share(unit="source", labels=["true", "false"], count="items_with_all", combine="spread_of_runs"),
    Share(unit="choice", labels=["may_1"]),
    *(Mean(unit=unit, combine=how) for unit, how in product(["length", "tone", "likeness"], ["mean", "lowest"])),
    Mean(unit="likeness", variants=True),
    Mean(unit="likeness", variants=True, combine="lowest"),
    *(
        Agreement(unit=unit, measure=how)
        for unit, how in product(["source", "point", "choice"], ["commonest", "unanimous"])
    ),
    Agreement(unit="source", measure="variants"),
    Confusion(unit="choice", measure="f1"),
    *(
        Causes(share=share, marked_by=["confusion_matrix", "completeness"], checked_by=["faithfulness"])
        for share in (*FAILURE_CAUSES, "right_without_evidence")
    ),
]
PLUGIN = Declaration(
    name="everything",
    version=1,
    title="Everything",
    method="Verdicts are drawn by lot.",
    units=_UNITS,
    types=["binary", "number", "reasoning"],
    reads_variants=True,
    metrics={
        f"m{number}": MetricDefinition(
            title=type(reducer).__name__, definition=repr(reducer), better="lower", reducer=reducer
        )
        for number, reducer in enumerate(_REDUCERS)
    },
)


def with_every_reducer(documents=2, questions=4, seed=0):
    """A seeded audit, with a plug-in's test beside the built-in ones."""
    results, chance = seeded(documents, questions), random.Random(seed)
    results.plan.risks["accuracy"].tests.append(PlannedTest(evaluator=PLUGIN.name, declaration=PLUGIN))
    results.items[1].unanswerable = True

    def score(reply, unit, **fields):
        return Score.of(reply, f"everything.{unit}", evaluator=PLUGIN.name, **fields)

    def label():
        return chance.choice(["true", "true", "false", *_KINDS, None])

    def value():
        return None if chance.random() < 0.1 else round(chance.random(), 3)

    for reply in results.responses:
        if chance.random() < 0.05:
            results.scores.append(Score.of(reply, None, evaluator=PLUGIN.name, reason="It broke."))
        answer = chance.choice(["Yes", "No"])
        results.scores += [
            score(reply, "source", label=label()),
            score(reply, "choice", label=label(), answer=answer, answer_id=answer),
            score(reply, "length", value=value()),
        ]
    # A reply's parts need not be scored together, and their names differ only as a spreadsheet would overlook.
    for part, reply in product(["a*", "A*", "ab"], results.responses):
        results.scores += [
            score(reply, "point", part=part, label=label()),
            score(reply, "tone", part=part, value=value()),
        ]
    for first, second in combinations(results.responses, 2):
        if first.item_key == second.item_key:
            results.scores.append(score(second, "likeness", paired_with=OtherRun(run=first.run), value=value()))
    return compute_metrics(results)
