"""The first release accepted a secret in a target's address or deep in its request, and stored it."""

import gzip
import json
from pathlib import Path

from assure.results.model import Results
from assure.signing.recomputation import check_metrics

KEY, PASSWORD, EARLIER = "made-up-key-1234", "hunter2", "an-earlier-password"


def test_such_results_verify_and_open_without_it(tmp_path):
    stored = json.loads(gzip.decompress((Path(__file__).parent / "1" / "every-kind.json.gz").read_bytes()))
    url, request = f"http://localhost/ask?api_key={KEY}&top=3", {"q": "{prompt}", "login": {"password": PASSWORD}}
    stored["plan"]["target"] = {"kind": "http", "url": url, "request": request, "reply": "text"}
    stored["notices"].append({"kind": "error", "message": f"No route for /ask?api_key={KEY}"})
    stored["history"]["unexplained_changes"] = changes = [
        "Plan › target › timeout: from “60” to “90”",
        f"Plan › target › request › login › password: from “{EARLIER}” to “{PASSWORD}”",
        f"Plan › target › url: from “http://localhost/?token={EARLIER}” to “http://localhost/”",
    ]
    (tmp_path / "results.json").write_text(json.dumps(stored))
    assert check_metrics(json.dumps(stored).encode()).outcome == "passed"

    opened = Results.load(tmp_path)
    assert not [secret for secret in (KEY, PASSWORD, EARLIER) if secret in opened.to_json()]
    assert opened.plan.target.url == "http://localhost/ask?api_key=REMOVED&top=3"
    assert opened.history.unexplained_changes[0] == changes[0]
    assert [reply.text for reply in opened.responses] == [reply["text"] for reply in stored["responses"]]
