"""The structure of a reply, in any language: thinking blocks, fields, markup, lines and citation marks."""
