"""The app that `assure open` and `assure review` serve. It keeps nothing of its own: the files are the audit."""
