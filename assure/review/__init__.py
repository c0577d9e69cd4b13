"""People's checks on the judge: the sample, the label log, and what reviewers are shown."""
