"""Commands that sign and verify."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assure.cli.console import console, errors
from assure.cli.facts import print_facts

if TYPE_CHECKING:
    from assure.signing.facts import Verification

commands = typer.Typer()

Lists = Annotated[
    list[Path] | None, typer.Option(metavar="FILE", help="An issuer's revocation list, as PEM or DER. Repeatable.")
]


@commands.command()
def sign(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that `assure run` wrote.")],
    key: Annotated[str, typer.Option(metavar="FILE.p12", help="Your key: a PKCS#12 file, or a token's pkcs11: URI.")],
    timestamp_url: Annotated[str | None, typer.Option(metavar="URL", help="An RFC 3161 timestamp server.")] = None,
    crl: Lists = None,
    chain: Annotated[
        list[Path] | None,
        typer.Option(metavar="CERT.pem", help="An issuer's certificate that the key lacks. Repeatable."),
    ] = None,
    embed_validation_data: Annotated[
        bool, typer.Option("--embed-validation-data", help="Put the certificates and revocation lists into the report.")
    ] = False,
) -> None:
    """Sign the report as preparer, or add the reviewer's or the approver's signature.

    The passphrase, or a token's PIN, comes from a prompt or from ASSURE_KEY_PASSPHRASE.
    """
    from assure.pipeline import signing

    signature = signing.sign(
        folder,
        key,
        _passphrase(),
        timestamp_url=timestamp_url,
        crls=crl or [],
        chain=chain or [],
        embed_validation_data=embed_validation_data,
        on_warning=lambda message: errors.print(f"Warning: {message}", style="yellow"),
        confirm=_confirm,
    )
    console.print(f"{folder / 'report.pdf'} is signed by {signature.signer} as {signature.role}.")


@commands.command()
def verify(
    target: Annotated[Path, typer.Argument(metavar="DIR_OR_PDF", help="A signed report, or its folder.")],
    trust: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="CERT.pem", help="A signer's, an issuer's or a timestamp server's certificate. Repeatable."
        ),
    ] = None,
    crl: Lists = None,
    inputs: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also check the plan, sheets and documents in this folder.")
    ] = None,
) -> None:
    """Check a report's signatures and contents, offline. Exits with 1 if it fails."""
    from assure.pipeline import signing

    verification = signing.verify(target, trust or [], inputs=inputs, crls=crl or [])
    print_verification(verification)
    raise typer.Exit(0 if verification.ok else 1)


@commands.command()
def keygen(
    key: Annotated[Path, typer.Argument(metavar="FILE.p12", help="Where to write the key.")],
    name: Annotated[str, typer.Option(help="The signer's name, as the report will show it.")],
    organisation: Annotated[str | None, typer.Option(help="The signer's firm.")] = None,
) -> None:
    """Make a self-signed identity for trials: a key, and its certificate beside it."""
    from assure.signing.identity import make_identity

    passphrase = _passphrase(new=True)
    identity = make_identity(key, name, passphrase, organisation)
    console.print(f"Wrote {identity.key}. Keep it private{'' if passphrase else ': it has no passphrase'}.")
    console.print(f"Wrote {identity.certificate}. Give it to whoever verifies your reports.")
    console.print("It is self-signed: a signature shows that nothing changed, but no third party vouches for the name.")


def print_verification(verification: "Verification") -> None:
    for signature in verification.signatures:
        console.print(f"Signer ({signature.role}): {signature.signer}", style="bold")
        console.print(f"  Certificate SHA-256 {signature.fingerprint}", style="dim")
        print_facts(signature.facts)
    if verification.facts:
        console.print("The report", style="bold")
        print_facts(verification.facts)
    colour = "red" if not verification.ok else "yellow" if verification.shared_roles else "green"
    console.print(verification.conclusion, style=f"bold {colour}")


def _passphrase(new: bool = False) -> str:
    if (given := os.environ.get("ASSURE_KEY_PASSPHRASE")) is not None:
        return given
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    typed: str = typer.prompt("Passphrase", default="", show_default=False, hide_input=True, confirmation_prompt=new)
    return typed


def _confirm(warnings: list[str]) -> None:
    # A signature cannot be taken back, so a person who typed the passphrase may still stop.
    unattended = "ASSURE_KEY_PASSPHRASE" in os.environ or not sys.stdin.isatty()
    if not unattended and not typer.confirm("Sign all the same?"):
        errors.print("Nothing was signed.")
        raise typer.Exit(2)
