"""Who issued a certificate, shown by the issuer's signature and never by its name alone."""

from collections.abc import Iterable, Sequence

from asn1crypto import cms
from asn1crypto.crl import CertificateList
from asn1crypto.x509 import Certificate
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from pyhanko_certvalidator.sig_validate import DefaultSignatureValidator


def is_issued_by(issued: Certificate | CertificateList, issuer: Certificate) -> bool:
    if issued.issuer != issuer.subject:
        return False
    signed = issued["tbs_certificate" if isinstance(issued, Certificate) else "tbs_cert_list"]
    try:
        DefaultSignatureValidator().validate_signature(
            issued.signature, signed.dump(), issuer.public_key, issued["signature_algorithm"]
        )
    except (InvalidSignature, UnsupportedAlgorithm, NotImplementedError, ValueError):
        return False
    return True


def is_root(certificate: Certificate) -> bool:
    return is_issued_by(certificate, certificate)


def extended(start: Iterable[Certificate], known: Sequence[Certificate]) -> list[Certificate]:
    """A chain that runs from a holder to its issuers, taken as far towards the root as `known` allows."""
    chain = list(start)
    while not is_root(chain[-1]):
        taken = {certificate.sha256 for certificate in chain}
        issuers = [each for each in known if each.sha256 not in taken and is_issued_by(chain[-1], each)]
        if not issuers:
            break
        # A root may also be certified by another authority. Its own certificate ends the chain soonest.
        chain.append(max(issuers, key=is_root))
    return chain


def certificates_in(signed_data: cms.SignedData) -> list[Certificate]:
    return [choice.chosen for choice in signed_data["certificates"] if choice.name == "certificate"]
