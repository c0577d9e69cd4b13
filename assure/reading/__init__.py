"""What a reply commits to, by rules: a refusal, a closed answer, a question's parts."""
