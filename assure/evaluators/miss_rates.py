"""The share of faults that the local judge missed on labelled suites, with its default models.

docs/metrics.md says where each comes from. Measure them again whenever the judge changes.
"""

UNSUPPORTED_CLAUSE = 0.337
CONTRADICTED_CLAUSE = 0.649
FAULTY_CLAUSE = 0.352
"""Of either kind, and flagged as either."""
WRONG_ANSWER = 0.042

# These suites give a balanced accuracy. All of its errors are taken to be misses, so the rate is 2 * (1 - accuracy).
MISSED_KEY_POINT = 0.19
WRONG_CITATION = 0.214
MISSED_RETRIEVAL = 0.134
MISSED_SUB_QUESTION = 0.054

FOUND_BY_RULES = 0.0
