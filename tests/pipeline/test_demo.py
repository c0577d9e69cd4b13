"""The demo, from the wheel, installed outside the checkout, in a process that may open no connection."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import assure
from assure.core.files import shipped
from assure.models.weights import PINNED, find_weights
from assure.pipeline.demo import _new_folder

# Python imports this at start-up. Attempts are also logged, since a library might swallow the error.
NO_NETWORK = """\
import sys

def refuse(event, arguments):
    if event.startswith(("socket.connect", "socket.send", "socket.getaddrinfo", "socket.gethostby")):
        with open("attempts.log", "a") as log:
            print(event, arguments, file=log)
        raise OSError("Sockets are blocked.")

sys.addaudithook(refuse)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    wheels, site = tmp_path_factory.mktemp("wheels"), tmp_path_factory.mktemp("site")
    checkout = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", wheels, checkout], check=True)
    install = ["install", "--no-deps", "--no-index", "--no-compile", "--target", site, *wheels.glob("*.whl")]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    (site / "sitecustomize.py").write_text(NO_NETWORK)
    return site


def offline(site, folder, *command):
    """Runs a program in an empty folder. No variable tells the libraries that there is no network."""
    variables = {name: value for name, value in os.environ.items() if not name.endswith("_OFFLINE")}
    variables["PYTHONPATH"] = str(site)
    return subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def home(site, tmp_path_factory):
    """The folder that `assure demo` wrote."""
    folder = tmp_path_factory.mktemp("demo")
    for model in PINNED:
        find_weights(model, folder)  # The one download, where this is the machine's first run.
    done = offline(site, folder, site / "bin" / "assure", "demo")
    assert done.returncode == 0, done.stderr
    assert "assure review" not in done.stdout, "A signed audit takes no labels."
    return folder / "assure-demo" / "1"


@pytest.fixture(scope="module")
def results(home):
    return assure.Results.load(home / "report")


def planted(metric):
    """The replies that the example's README lists as faulty in one way."""
    readme = (shipped("audits") / "disclosures" / "README.md").read_text(encoding="utf-8")
    faults = re.findall(rf"^\| (\w+) \| (Q\d) \| ([\d, ]+) \|.*`{metric}`", readme, re.M)
    return {(document, question, int(run)) for document, question, runs in faults for run in runs.split(",")}


def labelled(results, unit, label):
    return {(s.document, s.question_id, s.run) for s in results.scores if (s.unit, s.label) == (unit, label)}


def test_the_wheel_is_what_runs_and_a_connection_would_be_noticed(site, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        script = f"import assure, socket; print(assure.__file__); socket.create_connection({server.getsockname()})"
        done = offline(site, tmp_path, sys.executable, "-c", script)
    assert Path(done.stdout.strip()).is_relative_to(site)
    assert "Sockets are blocked" in done.stderr
    assert (tmp_path / "attempts.log").is_file()


def test_the_demo_runs_signs_and_verifies_with_no_connection_and_leaves_no_key(home, results):
    assert not (home.parents[1] / "attempts.log").exists()
    assert assure.verify(home / "report", [home / "throwaway.pem"], inputs=home).ok
    assert {model.role for model in results.models} == {"embeddings", "entailment"}
    assert not list(home.rglob("*.p12"))


def test_the_wrong_answers_are_the_planted_ones(results):
    assert labelled(results, "answer", "wrong") == planted("accuracy")


def test_the_planted_faults_of_reasoning_are_found(results):
    assert labelled(results, "clause", "contradicted") >= planted("contradiction_rate") != set()
    assert labelled(results, "clause", "unsupported") >= planted("hallucination_rate") != set()
    assert labelled(results, "sub_question", "missed") >= planted("completeness") != set()
    assert len(labelled(results, "sub_question", "missed") - planted("completeness")) <= 1


def test_the_replies_that_depart_from_the_experts_are_wrong(results):
    assert labelled(results, "verdict", "wrong") >= planted("correctness") != set()
    assert len(labelled(results, "verdict", "right")) >= 12


def test_the_wrong_citations_and_the_retrieval_misses_are_the_planted_ones(results):
    assert labelled(results, "citation", "does_not_support") == planted("citation_precision")
    assert labelled(results, "retrieval", "not_retrieved") == planted("retrieval_recall") != set()
    missed = {(r.document, r.question_id, r.run) for r in results.responses if r.failure_cause == "not_retrieved"}
    assert missed == planted("retrieval_recall")


def test_a_further_demo_overwrites_nothing(tmp_path):
    (_new_folder(tmp_path) / "notes.txt").write_text("Mine.")
    assert _new_folder(tmp_path) == tmp_path / "2"
    assert (tmp_path / "1" / "notes.txt").read_text() == "Mine."
