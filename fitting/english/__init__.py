"""Fitting the sentence classifier and the verb tagger of `assure.nlp.en`."""
