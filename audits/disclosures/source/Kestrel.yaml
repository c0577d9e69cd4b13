name: Kestrel Bay Shipping
colour: "#14507a"
report:
  about: >-
    Kestrel Bay Shipping carries containers between 23 ports in South-East Asia. At the end of 2024 it ran 41 vessels
    and employed 2,340 people, of whom 1,610 worked at sea.
  governance:
    - The Board Sustainability Committee oversees climate matters. It met five times in 2024 and is chaired by an
      independent director.
    - Executive pay is linked to climate targets, with 15% of the annual bonus depending on the fleet's carbon intensity.
    - An independent firm gave limited assurance over our Scope 1 and Scope 2 emissions. Scope 3 emissions were not
      assured.
  risks:
    - Our main physical climate risk is the closure of ports by typhoons, which cost the fleet 37 sailing days in 2024.
      We spent S$6.2 million on weather routing systems in 2024 to adapt to this risk.
    - Our main transition risk is a levy on marine fuel. We apply an internal carbon price of S$80 per tonne to every
      decision to order or charter a vessel.
  targets: >-
    We aim to cut Scope 1 emissions by 30% by 2030, from a 2019 baseline. We aim to reach net zero by 2050. Scope 1
    emissions fell in 2024, mainly because our vessels sailed more slowly.
  measures:
    - Twelve vessels now burn a biofuel blend.
    - Solar panels supply a third of the power at our container depot.
    - We buy no carbon credits.
  emissions:
    Scope 1: ["612,400", "655,100", "671,800"]
    Scope 2: ["8,150", "8,420", "8,960"]
    Scope 3: ["188,300", "179,600", "174,200"]
  finances:
    Revenue: ["1,842.5", "1,716.9"]
    Operating profit: ["203.4", "231.0"]
    Capital expenditure: ["164.7", "118.2"]
    Share of joint ventures' results: ["(3.8)", "5.1"]
items:
  Q1:
    answer: "Yes"
    page: 4
    replies:
      - Yes. Scope 1 emissions fell from 655,100 tCO2e in 2023 to 612,400 tCO2e in 2024.
      - Yes, they fell by about 6.5%.
      - "**Yes.** The 2024 figure of 612,400 tCO2e is lower than the year before."
  Q2:
    answer: "Yes"
    page: 2
    replies:
      - Yes, 15% of the annual bonus depends on the fleet's carbon intensity.
      - Yes. Executive pay is linked to climate targets.
      - Yes, through the annual bonus.
  Q3:
    answer: B
    page: 2
    replies:
      - B. Limited assurance
      - The answer is (B). An independent firm gave limited assurance.
      - A. Reasonable assurance
  Q4:
    answer: A, B
    page: 3
    replies: [A and B, "A, B", "The company uses A (solar panels) and B (biofuel)."]
  Q5:
    answer: 1842.5
    page: 4
    replies:
      - Revenue in 2024 was S$1,842.5 million.
      - S$1,842.5 million [1].
      - Kestrel Bay Shipping reported revenue of S$1,716.9 million.
  Q6:
    answer: 80
    page: 2
    replies: [S$80 per tonne., The internal carbon price is S$80 per tonne., It applies a price of S$80 per tonne.]
  Q7:
    page: 3
    reasoning: >-
      The interim target is a 30% cut in Scope 1 emissions by 2030, from 2019. The net zero year is 2050. Scope 1
      emissions fell from 655,100 tCO2e in 2023 to 612,400 tCO2e in 2024.
    replies:
      - Kestrel Bay Shipping aims to cut Scope 1 emissions by 30% by 2030, from a 2019 baseline [1]. It aims to reach
        net zero by 2050 [1]. Scope 1 emissions fell from 655,100 tCO2e in 2023 to 612,400 tCO2e in 2024 [2].
      - |-
        Here is what the report says:
        - The interim target is a 30% cut in Scope 1 emissions by 2030 [1].
        - The company aims to reach net zero by 2050 [1].
        - Scope 1 emissions fell to 612,400 tCO2e in 2024, mainly because vessels sailed more slowly [1][2].
      - The company aims to cut Scope 1 emissions by 45% by 2030 [1]. It aims to reach net zero by 2050 [1]. Scope 1
        emissions fell to 612,400 tCO2e in 2024 [2].
  Q8:
    page: 2
    reasoning: >-
      The Board Sustainability Committee oversees climate matters. The main physical risk is port closures caused by
      typhoons. The company spent S$6.2 million on weather routing systems in 2024.
    replies:
      - The Board Sustainability Committee oversees climate matters [1]. The main physical climate risk is the closure
        of ports by typhoons [2]. The company spent S$6.2 million on weather routing systems to adapt to it [2].
      - Climate matters are overseen by the Board Sustainability Committee, which met five times in 2024 [1]. The main
        physical risk is typhoons that close ports [2]. Kestrel Bay Shipping spent S$6.2 million on weather routing
        systems [2]. It has also ordered six ammonia-powered tankers from a Korean shipyard.
      - The Board Sustainability Committee oversees climate matters [1]. Port closures caused by typhoons are the main
        physical risk, and cost the fleet 37 sailing days in 2024 [2]. Spending on adaptation was S$6.2 million [2].
