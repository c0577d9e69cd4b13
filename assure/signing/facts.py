"""What verification finds: separate facts, and one conclusion drawn from them."""

from dataclasses import dataclass, field
from datetime import datetime

from assure.core.checks import Fact
from assure.core.errors import AssureError
from assure.core.phrasing import counted, listed
from assure.signing.roles import SharedRoles


@dataclass(frozen=True)
class Signature:
    role: str
    signer: str
    fingerprint: str
    """The SHA-256 of the signer's certificate."""
    signed_at: datetime
    facts: list[Fact]


@dataclass(frozen=True)
class Verification:
    signatures: list[Signature] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    """About the report as a whole. Each signature has its own too."""
    shared_roles: list[SharedRoles] = field(default_factory=list)
    """Each person who signed in more than one role. That is no failure."""

    @property
    def failures(self) -> list[Fact]:
        facts = [fact for signature in self.signatures for fact in signature.facts] + self.facts
        return [fact for fact in facts if fact.outcome == "failed"]

    @property
    def ok(self) -> bool:
        return bool(self.signatures) and not self.failures

    @property
    def conclusion(self) -> str:
        if not self.ok:
            return "Verification failed. Do not rely on this report."
        shared = " and ".join(f"one person signed as {listed(each.roles)}" for each in self.shared_roles)
        return f"Verified: {counted(len(self.signatures), 'valid signature')}{shared and f', but {shared}'}."

    def __bool__(self) -> bool:
        """So that `if verify(...)` cannot pass a report that failed."""
        return self.ok


class VerificationError(AssureError):
    """A report that fails verification cannot be signed."""

    exit_status = 1
