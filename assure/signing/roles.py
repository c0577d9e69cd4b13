"""Finding one person in more than one role. Such signatures are valid, but none of them is a check on the others."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO

from asn1crypto.x509 import Certificate
from pyhanko.pdf_utils.reader import PdfFileReader

from assure.core.checks import Fact
from assure.core.folding import fold, fold_accents
from assure.core.phrasing import listed
from assure.signing.certificates import holder, printable

SEPARATE_ROLES = "Separate roles"
_KEY, _ADDRESS, _NAME = "key", "e-mail address", "name"


@dataclass(frozen=True)
class SharedRoles:
    signer: str
    roles: list[str]
    same: list[str]
    """What the certificates have in common: `key`, `e-mail address` or `name`. Two people may share a name."""

    def sentence(self, verb: str = "signed") -> str:
        roles = f"{verb} in more than one role, as {listed(self.roles)}"
        return f"One person ({self.signer}) {roles}: the certificates have the same {' or '.join(self.same)}."


def signers_of(report: PdfFileReader) -> dict[str, Certificate]:
    """Each role's certificate, in the order of signing."""
    return {printable(each.field_name): each.signer_cert for each in report.embedded_regular_signatures}


def second_role_warnings(pdf: bytes, role: str, certificate: Certificate) -> list[str]:
    """What to tell someone who is about to countersign a report that they have already signed."""
    shared = shared_roles(signers_of(PdfFileReader(BytesIO(pdf))) | {role: certificate})
    told = "Whoever verifies the report will be told. Each role is meant for another person."
    return [f"{each.sentence('would have signed')} {told}" for each in shared if role in each.roles]


def shared_roles(signers: Mapping[str, Certificate]) -> list[SharedRoles]:
    marks = {role: _marks(certificate) for role, certificate in signers.items()}
    people: list[tuple[set[str], set[str]]] = []  # Each one's roles, and the kinds of mark that tie those together.
    for role, own in marks.items():
        roles, same = {role}, set()
        for person in list(people):
            if common := {kind for other in person[0] for kind, _ in own & marks[other]}:
                people.remove(person)
                roles |= person[0]
                same |= person[1] | {min(common, key=(_KEY, _ADDRESS, _NAME).index)}
        people.append((roles, same))
    ordered = (([role for role in signers if role in roles], sorted(same)) for roles, same in people if same)
    return [SharedRoles(holder(signers[roles[0]]), roles, same) for roles, same in ordered]


def roles_fact(shared: list[SharedRoles]) -> Fact:
    if not shared:
        return Fact(SEPARATE_ROLES, "passed", "The signers' keys, names and e-mail addresses all differ.")
    sentences = " ".join(each.sentence() for each in shared)
    return Fact(SEPARATE_ROLES, "noted", f"{sentences} Those signatures are no independent check on each other.")


def _marks(certificate: Certificate) -> set[tuple[str, str]]:
    """What a person keeps when their certificate is renewed, or when they have a second one."""
    subject = certificate.subject.native
    alternatives = certificate.subject_alt_name_value or ()
    names = _values(subject, "common_name")
    addresses = [*_values(subject, "email_address"), *(name for name in names if "@" in name)]
    addresses += [each.native for each in alternatives if each.name == "rfc822_name"]
    if {"given_name", "surname"} <= subject.keys():
        names.append(" ".join(_values(subject, "given_name") + _values(subject, "surname")))
    return {
        (_KEY, certificate.public_key.sha256.hex()),
        *((_ADDRESS, fold(address)) for address in addresses if address),
        *((_NAME, _in_any_order(name)) for name in names or [certificate.subject.human_friendly] if name),
    }


def _values(subject: Mapping[str, object], part: str) -> list[str]:
    """A name may have a part more than once."""
    found = subject.get(part, [])
    return [str(value) for value in (found if isinstance(found, list) else [found])]


def _in_any_order(name: str) -> str:
    """Authorities differ in whether the surname comes first, and in capitals and accents."""
    return " ".join(sorted(re.findall(r"[^\s,.-]+", fold_accents(name)))) or name
