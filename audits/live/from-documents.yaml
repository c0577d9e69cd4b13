# An example audit that starts from the PDFs and the chatbot alone. The three companies are fictional.
format: 1
title: Audit of the example RAG chatbot, on drafted questions (fictional example)
documents: ../../groundtruth/disclosures/documents
groundtruth: captured/drafted-key.xlsx     # `assure draft` writes it
captures: captured/drafted-replies.xlsx    # `assure capture` writes it
runs: 1

# For your own chatbot: {kind: openai, base_url: ..., model: ...}, or `kind: http`.
target:
  kind: python
  callable: bot.py:ask

system:
  name: Example RAG chatbot

risks:
  accuracy:
    dimension: model
    impact: high
    rationale: A wrong figure, or an explanation of something that did not happen, would mislead the reader.
    tests:
      - evaluator: confusion_matrix
        criteria: {accuracy: ">= 0.8", unwarranted_refusal_rate: "<= 0.1"}
      - evaluator: correctness
        criteria: {correctness: ">= 0.8"}
