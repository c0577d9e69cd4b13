"""Runs promptfoo on a scripted provider. The argument is promptfoo's command."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from script import CASES

for name in ("provider.js", "script.json"):
    shutil.copy(Path(__file__).with_name(name), "work")


def run(outputs, config, *options):
    Path("work/config.json").write_text(json.dumps(config))
    command = [sys.argv[1], "eval", "-c", "config.json", "--no-cache", "--no-table", "-j", "1", *options]
    # Status 100 says that some assertions failed.
    assert subprocess.run([*command, "-o", *outputs], cwd="work").returncode in (0, 100)
    for name in outputs:
        shutil.copy(f"work/{name}", ".")


tests = [
    {"vars": {"question": case["question"]}, "assert": [{"type": "equals", "value": case["reference"]}]}
    for case in CASES
]
config = {"prompts": ["Answer briefly: {{question}}"], "providers": ["file://provider.js"], "tests": tests}
run(["repeats.json", "repeats.jsonl", "repeats.csv"], config, "--repeat", "2")

tests = [
    {
        "vars": {"query": case["question"], "context": "\n\n".join(case["chunks"]), "reference": case["reference"]},
        "assert": [{"type": "contains", "value": "board"}],
    }
    for case in CASES[3:]
]
providers = [
    {"id": "file://provider.js", "label": label, "config": {"first": first}}
    for first, label in enumerate(["current", "candidate"])
]
prompts = ["{{context}}\n\nQuestion: {{query}}", "Be brief. {{query}}\n\n{{context}}"]
run(["systems.json", "systems.csv"], {"prompts": prompts, "providers": providers, "tests": tests})
