"""Time the writing of a large audit's workbook, and its recalculation in LibreOffice.

python -m benchmarks.workbook_size --documents 110
"""

import argparse
import resource
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from assure.report.workbook import render_workbook
from tests.report.audits import seeded, with_sample
from tests.report.spreadsheets import recalculated, values_of

QUESTIONS, CLAUSES = 20, 29


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, default=110)
    results = with_sample(seeded(parser.parse_args().documents, QUESTIONS, CLAUSES))
    clauses = sum(score.unit == "clause" for score in results.scores)
    print(f"{len(results.responses):,} replies, {clauses:,} clauses")
    start = time.process_time()
    workbook = render_workbook(results)
    print(f"Writing: {time.process_time() - start:.0f} s of CPU, {len(workbook) / 1e6:.1f} MB")
    with TemporaryDirectory() as home:
        saved = recalculated({"report": workbook}, Path(home))["report"]
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"Opening, recalculating and saving: {used.ru_utime + used.ru_stime:.0f} s of CPU")
    print(values_of(saved)["About", 5, 2])


if __name__ == "__main__":
    main()
