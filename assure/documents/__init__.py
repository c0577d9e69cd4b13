"""Source documents, cut into passages that keep their page, and searched."""
