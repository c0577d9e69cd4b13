"""Findings: failures grouped by what went wrong, and joined with what people wrote and decided."""

from assure.report.findings.finding import Finding
from assure.report.findings.register import Register, draft_findings, register_of

__all__ = ["Finding", "Register", "draft_findings", "register_of"]
