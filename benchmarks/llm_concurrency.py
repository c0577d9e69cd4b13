"""Measure how the LLM judge's throughput grows with `concurrency`, against a scripted server that is slow.

    python -m benchmarks.llm_concurrency [--replies 128] [--latency 0.5]

The replies are all on one document, as the runner hands them over. Each takes two calls.
"""

import json
import os
import tempfile
import time

import typer

from assure.documents.search import SourceIndex
from assure.models.loader import Models
from tests.endpoints.server import ScriptedServer, completion
from tests.judges.llm.scripts import FACT, PASSAGES, judge_at, judging, reply


def main(replies: int = 128, latency: float = 0.5) -> None:
    source = SourceIndex(PASSAGES, Models().embedder)
    asked = [reply(f"{FACT} Depot {number} burns coal.") for number in range(replies)]
    print("| Concurrency | Calls | Seconds | Calls a second |\n|---|---|---|---|")
    with ScriptedServer(lambda request: completion(json.dumps(judging()(request)), delay=latency)) as server:
        timed(server.url, asked, source, 32)  # Imports and embeddings are paid for once.
        for concurrency in (1, 2, 4, 8, 16, 32):
            calls, seconds = timed(server.url, asked, source, concurrency)
            print(f"| {concurrency} | {calls} | {seconds:.1f} | {calls / seconds:.1f} |", flush=True)


def timed(url: str, asked: list, source: SourceIndex, concurrency: int) -> tuple[int, float]:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["ASSURE_CACHE_DIR"] = cache
        judge, started = judge_at(url, concurrency=concurrency), time.monotonic()
        found = judge.check_clauses(asked, source)
        seconds = time.monotonic() - started
    if any([clause.verdict for clause in clauses] != ["supported", "unsupported"] for clauses in found):
        raise SystemExit("A reply was not judged as scripted.")
    return judge.record().calls, seconds


if __name__ == "__main__":
    typer.run(main)
