"""English: sentences, words, quantities, questions, answers, refusals and clauses."""
