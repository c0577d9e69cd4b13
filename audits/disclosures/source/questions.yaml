Q1:
  retrieved: [emissions, targets]
  type: binary
  question: Did {company}'s Scope 1 emissions fall between 2023 and 2024?
Q2:
  retrieved: [governance, targets]
  type: binary
  question: Does {company} link executive pay to climate targets?
  if_silent: "No"
Q3:
  retrieved: [governance, emissions]
  type: choice
  question: What external assurance did {company}'s Scope 1 and Scope 2 emissions receive?
  options: |-
    A. Reasonable assurance
    B. Limited assurance
    C. No external assurance
Q4:
  retrieved: [measures, targets]
  type: multi
  question: Which of these does {company} use to cut its emissions? Select all that apply.
  options: |-
    A. Solar panels
    B. Biofuel
    C. Electric vehicles
    D. Carbon credits
Q5:
  retrieved: [finances, about]
  type: number
  question: What was {company}'s revenue in 2024, in S$ million?
Q6:
  retrieved: [risks, finances]
  type: number
  question: What internal carbon price does {company} apply, in S$ per tonne?
Q7:
  retrieved: [targets, emissions]
  type: reasoning
  question: >-
    What is {company}'s interim emissions target, when does it aim to reach net zero, and how did its Scope 1
    emissions change in 2024?
  sub_questions: |-
    What is the interim emissions target?
    When does the company aim to reach net zero?
    How did Scope 1 emissions change in 2024?
Q8:
  retrieved: [governance, risks]
  type: reasoning
  question: >-
    Who oversees climate matters at {company}, what is its main physical climate risk, and how much did it spend on
    adapting to that risk?
  sub_questions: |-
    Who oversees climate matters?
    What is the main physical climate risk?
    How much was spent on adapting to the risk?
