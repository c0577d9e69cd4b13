"""What English text says, by rules: sentences, words and quantities."""
