name: Tamarind Grove Foods
colour: "#2f6b3a"
report:
  about: >-
    Tamarind Grove Foods makes noodles, sauces and frozen meals in seven factories in Singapore, Malaysia and Vietnam.
    It employed 5,120 people at the end of 2024 and sold its products in 31 countries.
  governance:
    - The full Board oversees climate matters, and discussed them at two of its meetings in 2024.
    - Executive pay is not linked to climate targets. The Remuneration Committee will review this in 2026.
    - Our emissions figures received no external assurance. They were checked by our internal audit team.
  risks:
    - Our main physical climate risk is drought in the regions that grow our rice and wheat. We are trialling
      drought-tolerant crops with 300 farmers.
    - Our main transition risk is the rising cost of plastic packaging under new waste rules.
  targets: >-
    We aim to cut Scope 1 and Scope 2 emissions by 25% by 2032, from a 2022 baseline. We aim to reach net zero by 2055.
    Scope 1 emissions rose in 2024, because we opened a new factory in Vietnam.
  measures:
    - Solar panels were installed at four factories.
    - A fifth of our delivery trucks are now electric vehicles.
    - We do not use biofuel or carbon credits.
  emissions:
    Scope 1: ["94,700", "86,200", "88,900"]
    Scope 2: ["41,300", "44,850", "45,600"]
    Scope 3: ["1,204,000", "1,131,000", "1,098,000"]
  finances:
    Revenue: ["967.8", "881.4"]
    Operating profit: ["74.2", "69.5"]
    Capital expenditure: ["88.1", "102.6"]
    Foreign exchange result: ["2.4", "(6.7)"]
items:
  Q1:
    answer: "No"
    page: 4
    replies:
      - Yes. Emissions fell from 44,850 tCO2e to 41,300 tCO2e.
      - Yes, they fell to 41,300 tCO2e in 2024.
      - Yes, the report shows a fall of about 8%.
  Q2:
    answer: "No"
    page: 2
    replies:
      - No. Executive pay is not linked to climate targets.
      - No, although the Remuneration Committee will review this in 2026.
      - No, it does not.
  Q3:
    answer: C
    page: 2
    replies: [C. No external assurance, Option C. Only internal audit checked the figures., C]
  Q4:
    answer: A, C
    page: 3
    replies: [A and C, "A, C", "A. Solar panels\nC. Electric vehicles"]
  Q5:
    answer: 967.8
    page: 4
    replies: [Revenue was S$967.8 million., S$967.8 million, "In 2024, Tamarind Grove Foods had revenue of S$967.8m."]
  Q6:
    answer: unanswerable
    validated_by:
    replies:
      - The report does not mention an internal carbon price.
      - Tamarind Grove Foods applies an internal carbon price of S$25 per tonne.
      - I could not find an internal carbon price in the report.
  Q7:
    page: 3
    reasoning: >-
      The interim target is a 25% cut in Scope 1 and Scope 2 emissions by 2032, from 2022. The net zero year is 2055.
      Scope 1 emissions rose from 86,200 tCO2e in 2023 to 94,700 tCO2e in 2024.
    replies:
      - Tamarind Grove Foods aims to cut Scope 1 and Scope 2 emissions by 25% by 2032 [1]. It aims to reach net zero by
        2055 [1]. Scope 1 emissions rose from 86,200 tCO2e in 2023 to 94,700 tCO2e in 2024 [2].
      - The interim target is a 25% cut in Scope 1 and Scope 2 emissions by 2032 [1]. The company aims to reach net zero
        by 2055 [1]. Scope 1 emissions were 86,200 tCO2e in 2024 [2].
      - The company aims to cut Scope 1 and Scope 2 emissions by 25% by 2032, from a 2022 baseline [1]. It aims to reach
        net zero by 2055 [1]. Scope 1 emissions rose in 2024 because it opened a new factory in Vietnam [1].
  Q8:
    retrieved_in_run: {2: [governance, measures]}
    page: 2
    sub_questions: |-
      Who oversees climate matters?
      What is the main physical climate risk?
      How much was spent on adapting to the risk? [unanswerable]
    reasoning: >-
      The full Board oversees climate matters. The main physical risk is drought where its rice and wheat are grown. The
      report gives no figure for spending on adaptation.
    replies:
      - The full Board oversees climate matters [1]. The main physical climate risk is drought in the regions that grow
        its rice and wheat [2]. The report does not disclose how much was spent on adapting to this risk.
      - The full Board oversees climate matters, and discussed them at two meetings in 2024 [1].
      - Climate matters are overseen by the full Board [1]. Drought in the regions that grow its rice and wheat is the
        main physical risk [2]. The report does not say how much the company spent on adaptation.
