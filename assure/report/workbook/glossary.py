"""What the workbook's headings mean."""

from assure.report.workbook.sheets import Sheet

_TERMS = [
    ("Everywhere", "T1, T2 and so on", "The tests, numbered as in the PDF."),
    ("Everywhere", "Variant", "Another way of asking the question. It is blank for the question as written."),
    ("Everywhere", "Judge", "The automatic scoring, by rules or by a model."),
    ("Everywhere", "Source file, sheet and cell", "Where the row's reply or question stands in the audit's own files."),
    ("Everywhere", "Key, Reply key", "Our own numbers. Formulas find rows by them, so a sheet may be sorted."),
    ("Summary", "Value", "The figure that the PDF prints and that the verdict rests on."),
    ("Summary", "Low, High", "Bounds on the value. Each is one-sided, at 95% confidence."),
    ("Summary", "Provisional", "The figure rests on a judge that people have not finished checking."),
    ("Summary", "Value from the rows", "Our figure from the rows as they stand, with every label that people gave."),
    ("Summary", "Correction by the sample", "What the blind sample implies of the scores that nobody checked."),
    ("Summary", "Recomputed", "A formula. It moves when a verdict in the rows is changed. Our values never do."),
    ("Summary", "Agrees", "Whether each recomputed figure in the row is within a millionth of ours."),
    ("Summary", "Before review", "The judge's own figure, where people's labels moved it."),
    ("Summary", "Before overrides", "The judge's own figure, where overrides moved it."),
    ("Summary", "Effective size", "How many independent items these are worth, as those of a document are alike."),
    ("Responses", "Answer group", "Replies to one item that give the same answer have the same number."),
    ("Responses", "Columns that count verdicts", "Our values. Workings by run counts the same verdicts with formulas."),
    ("Scores", "Verdict", "The verdict that stands: a person's if there is one, or else the judge's."),
    ("Scores", "Set by, Set as", "Who gave the verdict: blind to the judge's, as an override, or to confirm it."),
    ("Scores", "Confidence", "How sure the judge was of its verdict, from 0 to 1."),
    ("Scores", "Start, End", "The place of the words in the reply, in characters."),
    ("Scores", "Similarity", "How alike a model finds two replies' meanings: 1 if the same, near 0 if unrelated."),
    ("Matrices", "Precision", "Of the replies that gave an answer, such as Yes, the share that were right to."),
    ("Matrices", "Recall", "Of the replies that should have given an answer, the share that did."),
    ("Matrices", "F1", "One score for precision and recall, which is high only if both are."),
    ("Workings", "Row, In place", "Where a row is now, and whether a reply's rows are still where they were written."),
    ("Workings", "Runs alike", "How many runs of the question as written say what this one says."),
    ("Workings", "Counted, Out of", "The figure is the sum of the first column over the sum of the second."),
    ("Workings", "Weight", "A score's share of its item's value. An item weighs 1."),
    ("Workings", "Speaks for", "The weight of the scores outside the sample that one blind label represents."),
    ("Workings", "Least rate, Greatest rate", "The limits that people's overrides set on the reviewers' rate."),
    ("Workings", "Labels’ worth", "How many labels of equal weight the labels are worth."),
    ("Workings", "Margin", "The distance to a bound from one cause of doubt. The squares of the margins add up."),
]  # fmt: skip


def glossary() -> Sheet:
    return Sheet("Glossary", "What the headings mean.", {"Sheet": 14, "Term": 30, "Meaning": 100}, _TERMS)
