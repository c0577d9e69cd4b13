"""The wheel, installed outside the checkout, in a process that may open no connection."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import assure
from assure.models.weights import PINNED, find_weights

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


@pytest.fixture
def offline(site, tmp_path):
    """Runs a program in an empty folder. No variable tells the libraries that there is no network."""
    variables = {name: value for name, value in os.environ.items() if not name.endswith("_OFFLINE")}
    variables |= {"PYTHONPATH": str(site), "ASSURE_CACHE_DIR": str(tmp_path / "cache")}
    return lambda *command: subprocess.run(
        command, cwd=tmp_path, env=variables, capture_output=True, text=True, check=False
    )


def test_the_wheel_is_what_runs_and_a_connection_would_be_noticed(site, offline, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        script = f"import assure, socket; print(assure.__file__); socket.create_connection({server.getsockname()})"
        done = offline(sys.executable, "-c", script)
    assert Path(done.stdout.strip()).is_relative_to(site)
    assert "Sockets are blocked" in done.stderr
    assert (tmp_path / "attempts.log").is_file()


def test_the_demo_runs_signs_and_verifies_with_no_connection(site, offline, tmp_path):
    for model in PINNED:
        find_weights(model, tmp_path)  # The one download, where this is the machine's first run.
    done = offline(site / "bin" / "assure", "demo")
    assert done.returncode == 0, done.stderr
    assert not (tmp_path / "attempts.log").exists()
    assert "assure review" not in done.stdout, "A signed audit takes no labels."
    home = tmp_path / "assure-demo" / "1"
    assert assure.verify(home / "report", [home / "throwaway.pem"], inputs=home).ok
    assert {model.role for model in assure.Results.load(home / "report").models} == {"embeddings", "entailment"}
