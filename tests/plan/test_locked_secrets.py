"""A lock of the first release may hold a secret, which the amendment that removes it must not quote."""

import json

from assure.pipeline.locking import lock
from assure.plan.locking import lock_path
from tests.targets.conftest import Audit


def test_the_amendment_that_removes_a_secret_does_not_repeat_it(tmp_path):
    target = {"kind": "http", "url": "http://localhost/?key={api_key}", "request": {"q": "{prompt}"}, "reply": "text"}
    plan = Audit(tmp_path).write(target | {"api_key_env": "BOT_KEY"})
    lock(plan)
    locked = json.loads(lock_path(plan).read_text("utf-8").replace("{api_key}", "hunter2"))
    locked["entries"][0]["terms"]["plan_sha256"] = "0" * 64
    lock_path(plan).write_text(json.dumps(locked))
    (change,) = lock(plan, "The key moved to a variable").changes
    assert change.endswith("url changed from “http://localhost/?key=REMOVED” to “http://localhost/?key={api_key}”.")
    assert "hunter2" not in lock_path(plan).read_text("utf-8")
