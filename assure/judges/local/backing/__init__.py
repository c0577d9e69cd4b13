"""Whether a given chunk or page backs a claim: for citations, and for retrieval."""
