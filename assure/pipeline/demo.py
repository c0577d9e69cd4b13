"""The example audit, from its plan to a signed report that verifies."""

import secrets
import shutil
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from assure.core.files import shipped
from assure.core.progress import OnProgress, silent
from assure.pipeline.locking import lock
from assure.pipeline.running import run
from assure.pipeline.signing import sign, verify
from assure.results.model import Results
from assure.signing.facts import Verification
from assure.signing.identity import make_identity

EXAMPLE = "disclosures"


@dataclass(frozen=True)
class DemoOutcome:
    results: Results
    verification: Verification
    folder: Path
    """Holds the signed report."""
    certificate: Path
    """Of a throwaway key, which is destroyed once it has signed."""
    warnings: list[str]
    """What the signer was told."""


def demo(out: Path, on_progress: OnProgress = silent) -> DemoOutcome:
    """Copy the example to a new numbered folder under `out`, then lock, run, sign and verify it."""
    home = _new_folder(out)
    for part in ("audits", "groundtruth"):
        shutil.copytree(shipped(part) / EXAMPLE, home / part / EXAMPLE, copy_function=shutil.copyfile)
    plan, folder = home / "audits" / EXAMPLE / "plan.yaml", home / "report"
    lock(plan)
    results = run(plan, folder, on_progress=on_progress)
    on_progress("Signing", 0, 1)
    certificate = home / "throwaway.pem"
    warnings: list[str] = []
    with TemporaryDirectory() as scratch:
        passphrase = secrets.token_hex()
        identity = make_identity(Path(scratch, "throwaway.p12"), "Demo signer (throwaway certificate)", passphrase)
        sign(folder, identity.key, passphrase, on_warning=warnings.append)
        shutil.copyfile(identity.certificate, certificate)
    return DemoOutcome(results, verify(folder, trust=[certificate]), folder, certificate, warnings)


def _new_folder(out: Path) -> Path:
    """An earlier demo may since have been edited or countersigned, so none is overwritten."""
    folder = next(folder for number in count(1) if not (folder := out / str(number)).exists())
    folder.mkdir(parents=True)
    return folder
