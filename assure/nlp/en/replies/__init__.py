"""The reply parser, with the English that it needs: labels, field names and the wording of references."""
