"""Whether the certificates of a chain were revoked, by the lists at hand. Nothing is fetched."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from asn1crypto.x509 import Certificate
from cryptography.x509 import ReasonFlags

from assure.core.checks import Fact
from assure.signing.certificates import holder, in_utc, is_self_signed, issuer
from assure.signing.chains import is_issued_by, is_root
from assure.signing.revocation_lists import Entry, RevocationList

REVOCATION = "Revocation"
_CLOCK_SKEW = timedelta(minutes=10)
_REASONS = {
    ReasonFlags.key_compromise: "its key was compromised",
    ReasonFlags.ca_compromise: "its authority was compromised",
    ReasonFlags.aa_compromise: "its authority was compromised",
    ReasonFlags.affiliation_changed: "its holder's affiliation changed",
    ReasonFlags.superseded: "it was superseded",
    ReasonFlags.cessation_of_operation: "it went out of use",
    ReasonFlags.certificate_hold: "it is on hold",
    ReasonFlags.privilege_withdrawn: "its privilege was withdrawn",
}
# RFC 3161, section 4: after any other revocation, or one that gives no reason, a server's dates may all be forged.
_RETIRED = {
    ReasonFlags.unspecified,
    ReasonFlags.affiliation_changed,
    ReasonFlags.superseded,
    ReasonFlags.cessation_of_operation,
}


@dataclass(frozen=True)
class Standing:
    """What the lists say of one certificate. With neither `revoked` nor `cleared_by`, nothing is known."""

    certificate: Certificate
    revoked: Entry | None
    cleared_by: RevocationList | None
    unusable: list[tuple[RevocationList, str]]
    """The lists in its issuer's name that could not clear it, each with the reason."""

    @property
    def is_unknown(self) -> bool:
        return not (self.revoked or self.cleared_by)

    @property
    def has_unusable_file(self) -> bool:
        return any(crl.file for crl, _ in self.unusable)

    def is_revoked_at(self, proven: datetime | None) -> bool:
        """Without a proven time, any revocation counts: whoever holds a stolen key can set their clock back."""
        return self.revoked is not None and (proven is None or self.revoked.since <= proven)

    def __str__(self) -> str:
        name = holder(self.certificate)
        if self.revoked:
            reason = f", as {_REASONS[self.revoked.reason]}" if self.revoked.reason in _REASONS else ""
            return f"The certificate of {name} is revoked from {in_utc(self.revoked.since)}{reason}."
        if self.cleared_by:
            return f"{name} is not revoked as of {in_utc(self.cleared_by.issued_at)}, by {self.cleared_by}."
        return f"Not checked for {name}: {self.why_unusable() or f'no list is from {issuer(self.certificate)}'}."

    def why_unusable(self) -> str:
        return "; ".join(dict.fromkeys(f"{crl} {reason}" for crl, reason in self.unusable))


def standings(
    chain: Sequence[Certificate], lists: Sequence[RevocationList], now: datetime, proven: datetime | None = None
) -> list[Standing]:
    """One for each certificate of the chain. `proven` is the time of signing, where a timestamp proves it."""
    issuers = [*chain[1:], chain[-1] if is_root(chain[-1]) else None]
    return [_standing(certificate, by, lists, now, proven) for certificate, by in zip(chain, issuers, strict=True)]


def _standing(
    certificate: Certificate,
    by: Certificate | None,
    lists: Sequence[RevocationList],
    now: datetime,
    proven: datetime | None,
) -> Standing:
    unusable: list[tuple[RevocationList, str]] = []
    clearing: list[RevocationList] = []
    entries: list[tuple[RevocationList, Entry]] = []
    lifted: list[datetime] = []
    for crl in (crl for crl in lists if crl.names_the_issuer_of(certificate)):
        if by is None:
            unusable.append((crl, f"cannot be checked without the certificate of {issuer(certificate)}"))
        elif not is_issued_by(crl.asn1, by):
            unusable.append((crl, f"is not signed with the key of {holder(by)}"))
        elif (entry := crl.entry(certificate)) and entry.reason != ReasonFlags.remove_from_crl:
            entries.append((crl, entry))  # Even a stale or partial list proves a revocation.
        else:
            reason = _why_no_proof(crl, certificate, by, now)
            if entry or not reason:
                lifted.append(crl.issued_at)
            if not reason and not _is_recent_enough(crl, now, proven):
                reason = f"is out of date since {in_utc(crl.due_at)}"
            if reason:
                unusable.append((crl, reason))
            else:
                clearing.append(crl)
    # A hold is the one revocation that a later list can take back.
    in_force = [
        entry
        for crl, entry in entries
        if entry.reason != ReasonFlags.certificate_hold or not any(crl.issued_at < later for later in lifted)
    ]
    revoked = min(in_force, key=lambda entry: entry.since, default=None)
    newest = max(clearing, key=lambda crl: (crl.issued_at, crl.file is not None), default=None)
    given_one_serves = any(crl.file for crl in clearing)
    return Standing(certificate, revoked, None if revoked else newest, [] if given_one_serves else unusable)


def _why_no_proof(crl: RevocationList, certificate: Certificate, by: Certificate, now: datetime) -> str | None:
    if by.key_usage_value is not None and "crl_sign" not in by.key_usage_value.native:
        return "is signed with a key that may not sign lists"
    if crl.issued_at > now + _CLOCK_SKEW:
        return f"is dated in the future, {in_utc(crl.issued_at)}"
    return crl.why_silent_on(certificate)


def _is_recent_enough(crl: RevocationList, now: datetime, proven: datetime | None) -> bool:
    if now <= crl.due_at:
        return True
    # An embedded list is always older than its signature, so it need only have been current then.
    return proven is not None and proven <= (crl.issued_at if crl.file else crl.due_at)


def voids_timestamp(server: Sequence[Standing], stamped_at: datetime) -> Standing | None:
    """The certificate in a timestamp server's chain whose revocation leaves that timestamp worthless."""
    for each in server:
        if each.revoked and (each.revoked.reason not in _RETIRED or each.is_revoked_at(stamped_at)):
            return each
    return None


def unchecked(certificate: Certificate) -> Fact:
    """The fact for a signature with no list at hand."""
    if is_self_signed(certificate):
        return Fact(REVOCATION, "noted", "Not checked: a self-signed certificate has no authority to revoke it.")
    return Fact(REVOCATION, "noted", f"Not checked. Name the revocation list of {issuer(certificate)} with --crl.")


def conclude(found: Sequence[Standing], below_anchor: int, proven: datetime | None, asked: bool) -> Fact:
    """The fact for a signer's chain. `asked` is whether the reader named any list.

    A revocation counts anywhere in the chain. A list is needed only for the signer, and for the first `below_anchor`
    certificates: the reader vouches for the rest.
    """
    if revoked := [each for each in found if each.is_revoked_at(proven)]:
        timing = "That is before the timestamp." if proven else "No trusted timestamp shows that it signed before then."
        return Fact(REVOCATION, "failed", f"{revoked[0]} {timing}")
    later = [f"{each} The trusted timestamp is earlier, so the signature stands." for each in found if each.revoked]
    needed = [each for each in found[: max(below_anchor, 1)] if not is_root(each.certificate)]
    if unknown := [each for each in needed if each.is_unknown]:
        # A check that was asked for, and could not be made, must not end in "Verified".
        failed = any(each.has_unusable_file or (asked and each is found[0]) for each in unknown)
        return Fact(REVOCATION, "failed" if failed else "noted", " ".join([*map(str, unknown), *later]))
    if later:
        return Fact(REVOCATION, "noted", " ".join(later))
    if not needed:
        return unchecked(found[0].certificate)
    cleared = " ".join(map(str, needed))
    if unused := [each.why_unusable() for each in needed if each.has_unusable_file]:
        return Fact(REVOCATION, "noted", f"{cleared} Not used: {'; '.join(unused)}.")
    return Fact(REVOCATION, "passed", cleared)
