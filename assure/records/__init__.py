"""The typed records that every part of an audit reads and writes. They are what `results.json` stores."""
