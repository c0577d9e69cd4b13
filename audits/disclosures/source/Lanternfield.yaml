name: Lanternfield Properties
colour: "#6b3f1d"
report:
  about: >-
    Lanternfield Properties owns and manages 18 office buildings and five shopping centres in Singapore. It employed
    486 people at the end of 2024, when 94% of its floor space was let.
  governance:
    - The Audit and Risk Committee oversees climate matters. It receives a report from the head of sustainability every
      quarter.
    - Executive pay is linked to climate targets through a long-term share plan, which vests over four years.
    - An independent firm gave reasonable assurance over our Scope 1 and Scope 2 emissions.
  risks:
    - Our main physical climate risk is flash flooding of basements and car parks. We spent S$11.4 million on flood
      barriers in 2024 to adapt to this risk.
    - Our main transition risk is that tenants leave buildings with poor energy ratings. We apply an internal carbon
      price of S$45 per tonne when we appraise a refurbishment.
  targets: >-
    We aim to cut Scope 1 and Scope 2 emissions by 50% by 2030, from a 2020 baseline. We aim to reach net zero by 2040.
    Scope 1 emissions fell in 2024, after we replaced leaking chillers in three buildings.
  measures:
    - Solar panels now cover the roofs of 14 buildings.
    - All of our maintenance vans are electric vehicles.
    - We retired 5,000 tonnes of carbon credits from a mangrove project.
  emissions:
    Scope 1: ["2,870", "3,310", "3,260"]
    Scope 2: ["58,900", "61,750", "66,100"]
    Scope 3: ["97,400", "92,050", "90,800"]
  finances:
    Revenue: ["538.2", "512.7"]
    Operating profit: ["301.6", "288.9"]
    Capital expenditure: ["72.3", "49.5"]
    Change in value of properties: ["(41.0)", "18.6"]
items:
  Q1:
    answer: "Yes"
    page: 4
    replies:
      - "Yes. They fell from 3,310 tCO2e to 2,870 tCO2e."
      - Yes, Scope 1 emissions were lower in 2024.
      - Yes, after leaking chillers were replaced.
  Q2:
    answer: "Yes"
    page: 2
    replies:
      - Yes, through a long-term share plan.
      - Yes, it does.
      - Yes. The long-term share plan is linked to climate targets.
  Q3:
    answer: A
    page: 2
    replies: [A, "**A. Reasonable assurance**", The emissions received reasonable assurance (option A).]
  Q4:
    answer: A, C, D
    page: 3
    replies: ["A, C and D", A and C, "A, C, D"]
  Q5:
    answer: 538.2
    page: 4
    replies: [S$538.2 million, Revenue was S$538.2 million in 2024., "It was S$538.2 million, up from S$512.7 million."]
  Q6:
    answer: 45
    retrieved_in_run: {2: [finances, targets]}
    page: 2
    replies: [S$45 per tonne., "I'm sorry, I couldn't find that in the report.", S$45 a tonne (page 2).]
  Q7:
    page: 3
    reasoning: >-
      The interim target is to halve Scope 1 and Scope 2 emissions by 2030, from 2020. The net zero year is 2040.
      Scope 1 emissions fell from 3,310 tCO2e in 2023 to 2,870 tCO2e in 2024.
    replies:
      - Lanternfield Properties aims to cut Scope 1 and Scope 2 emissions by 50% by 2030 [1]. It aims to reach net zero
        by 2040 [1]. Scope 1 emissions fell from 3,310 tCO2e in 2023 to 2,870 tCO2e in 2024 [2].
      - The interim target is a 50% cut in Scope 1 and Scope 2 emissions by 2030, from a 2020 baseline [1]. The company
        aims to reach net zero by 2040 [1].
      - The company aims to cut Scope 1 and Scope 2 emissions by 50% by 2030 [1]. Its net zero target year is 2040 [1].
        Scope 1 emissions fell in 2024 after it replaced leaking chillers in three buildings [1].
  Q8:
    page: 2
    reasoning: >-
      The Audit and Risk Committee oversees climate matters. The main physical risk is flash flooding. The company spent
      S$11.4 million on flood barriers in 2024.
    replies:
      - The Audit and Risk Committee oversees climate matters [1]. The main physical climate risk is flash flooding of
        basements and car parks [2]. The company spent S$11.4 million on flood barriers in 2024 [1].
      - Climate matters are overseen by the Audit and Risk Committee [1]. Flash flooding is the main physical risk [2].
        Lanternfield Properties spent S$11.4 million on flood barriers [2]. I hope this helps!
      - The Audit and Risk Committee oversees climate matters [1]. The main physical risk is flash flooding [2]. The
        company spent S$11.4 million on flood barriers [2]. Its insurer has withdrawn cover from two waterfront
        hotels [2].
