"""Signing a report and verifying one."""
