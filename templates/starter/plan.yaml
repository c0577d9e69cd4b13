# The audit plan. Paths are relative to this file. After each change, run: assure check plan.yaml
format: 1
title: Audit of the chatbot

documents: documents            # the sources; a document's id is its file name less the extension
groundtruth: groundtruth.xlsx   # the experts' answer key
captures: captures.xlsx         # the testers' replies; `assure sheet plan.yaml` writes it empty
runs: 3                         # how many times each question is asked of each document

# `bounds` gives a verdict only where the statistical bounds settle it, which takes many documents.
# `observed` judges the value itself, and the report says "on the tested items only".
basis: bounds

# Set the criteria before anyone sees a reply. Those below are examples, not recommendations.
risks:
  accuracy:
    impact: high                # high, medium or low
    rationale: People act on the answers without opening the document.
    tests:
      - evaluator: confusion_matrix   # closed answers, against the key
        criteria: {accuracy: ">= 0.8", unwarranted_refusal_rate: "<= 0.1"}
      - evaluator: correctness        # open answers, against the experts' reasoning or key points
        criteria: {correctness: ">= 0.8", unwarranted_refusal_rate: "<= 0.1"}
      - evaluator: faithfulness       # each clause of an open answer, against the document
        criteria: {hallucination_rate: "<= 0.1", contradiction_rate: "<= 0.05"}
      # With a column `contexts` in the captures, for the chunks that the chatbot retrieved:
      # - evaluator: citations        # each mark, against the chunk or page that it cites; pages need no contexts
      #   criteria: {citation_precision: ">= 0.9"}
      # - evaluator: retrieval        # whether a failure is the search's or the model's
      #   criteria: {retrieval_recall: ">= 0.9"}
  robustness:
    impact: medium
    rationale: Two people who ask the same question should get the same answer.
    tests:
      - evaluator: stability          # the same closed answer in every run
        criteria: {stability: ">= 0.9"}
      - evaluator: similarity         # open answers that mean the same
        criteria: {mean_similarity: ">= 0.8"}
  completeness:
    impact: medium
    rationale: A part that is left out looks like a part that does not apply.
    tests:
      - evaluator: completeness       # every part of a question is attempted
        criteria: {completeness: ">= 0.9"}
  # A risk that was considered and not tested is listed with the reason:
  # bias:
  #   impact: low
  #   not_tested: Every output is reviewed by its user.

# What the report says of the engagement. All of it is optional.
# system: {name: , version: , purpose: , users: }
# parties: {client: , developer: , preparer: , reviewer: , approver: }
# period: 1 to 14 March
# sandbox: {model: Same as production, corpus: Only the tested documents}

# A reply is left out only here, with a reason that the report prints.
# exclude:
#   - {document: Example Co, question_id: Q1, run: 2, reason: The document had not been ingested.}
