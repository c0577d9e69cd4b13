"""Time a generated engagement, cold and again with nothing changed.

python -m benchmarks.scale [--documents 100] [--sentences 3]
"""

import tempfile
from pathlib import Path

import typer

from assure import Results
from benchmarks.engagement import PAGES, write_engagement
from benchmarks.measuring import ASSURE, measured


def main(documents: int = 10, sentences: int = 3) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = [*ASSURE, "run", write_engagement(folder, documents, sentences), "--out", folder / "out"]
        cold = measured(command, folder / "cache")
        print(f"Cold: {cold.seconds:.0f} s, {cold.gigabytes:.2f} GB at most", flush=True)
        warm = measured(command, folder / "cache")
        print(f"Again: {warm.seconds:.0f} s, {warm.seconds / cold.seconds:.1%} of the cold time")
        responses = Results.model_validate_json((folder / "out" / "results.json").read_bytes()).responses
    print(
        f"{documents} PDFs of {PAGES} pages, {len({response.text for response in responses}):,} distinct replies, "
        f"{sum(len(response.clauses or []) for response in responses):,} clauses, "
        f"{sum(bool(response.failures) for response in responses)} replies with a failure"
    )
    print(f"assure --help: {min(measured([*ASSURE, '--help']).seconds for _ in range(5)):.2f} s")


if __name__ == "__main__":
    typer.run(main)
