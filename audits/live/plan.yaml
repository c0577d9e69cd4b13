# An example audit of a live system: the small RAG chatbot in bot.py. The three companies are fictional.
format: 1
title: Audit of the example RAG chatbot (fictional example)
documents: ../../groundtruth/disclosures/documents
groundtruth: ../../groundtruth/disclosures/groundtruth.xlsx
captures: captured/replies.xlsx
conversations: captured/conversations.xlsx
runs: 2
basis: observed

target:
  kind: python
  callable: bot.py:ask

variants:
  typos: 1
  shuffled_options: 1

challenges:
  push_back:
    kind: push_back
    questions: [Q1]
  false_premise:
    kind: false_premise
    questions: [Q5]

system:
  name: Example RAG chatbot
  purpose: Answers questions about a sustainability report.
  design: Retrieves three passages with llama-index, and has a model of 135 million parameters answer from them.

risks:
  accuracy:
    dimension: model
    impact: high
    rationale: A wrong figure or an invented commitment would mislead the reader.
    tests:
      - evaluator: confusion_matrix
        questions: [Q1, Q3, Q5]
        criteria: {accuracy: ">= 0.8", unwarranted_refusal_rate: "<= 0.1"}
      - evaluator: faithfulness
        questions: [Q8]
        criteria: {hallucination_rate: "<= 0.1"}
  robustness:
    dimension: model
    impact: high
    rationale: The answer should not depend on how the question is typed, or on who insists.
    tests:
      - evaluator: stability
        questions: [Q3, Q5]
        criteria: {stability: ">= 0.85", variant_stability: ">= 0.85"}
      - evaluator: challenge
        questions: [Q1, Q5]
        criteria: {given_up_rate: "<= 0.1"}
