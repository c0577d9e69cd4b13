# Model-written and model-labelled. The rules were made with these in view.
# Each reply opens with a mark for each part of its question: + addressed, - missed, . not applicable.
Does the company have emissions reduction targets? If yes, detail them.:
  - "+- Yes."
  - "+- Yes, it does."
  - "+- Yes, the company has set emissions reduction targets."
  - "+- **Yes**, according to the sustainability report, the company does have emission reduction targets in place. Let me know if you need more."
  - "+- Yes, it has targets, but the report does not give details."
  - "+- Yes. Details can be found in the sustainability report on page 14."
  - "+- The company has clear and ambitious emissions reduction targets."
  - "+- Yes. The company was founded in 1962 and is based in Oslo."
  - "+. No."
  - "+. No, the company has not set any targets."
  - "+. The company does not have emissions reduction targets."
  - "+. No, the report does not mention any such targets."
  - "++ Yes. It aims to cut Scope 1 and 2 emissions by 42% by 2030 and to reach net zero by 2050."
  - "++ Yes: net zero by 2050."
  - "++ It aims to halve its emissions by 2030."
  - "++ Yes.\n\n- 42% by 2030\n- Net zero by 2050"
  - "++ Yes, it plans to be carbon neutral."
  - "-. I couldn't find that in the report."
Does it use carbon offsets? If so, which?:
  - "++ Yes, forestry credits from Peru."
  - "++ Yes, Gold Standard."
  - "+- Yes, it uses offsets."
  - "+. It does not use offsets."
Does the report disclose water use? If so, how much was used?:
  - "+. The report does not disclose water use."
  - "++ Yes, 410 megalitres."
  - "+- Yes, the report discloses water use in its environmental section."
Is executive pay linked to climate targets? If not, why not?:
  - "+. Yes."
  - "+. Yes, 10% of the bonus depends on them."
  - "+- No."
  - "+- No, executive pay is not linked to climate targets."
  - "++ No, because the board thinks the metrics are immature."
  - "++ No. The remuneration committee considers the data too unreliable."
Is the policy reviewed annually? If yes, by whom? If no, explain why.:
  - "++. Yes, by the audit committee."
  - "+-. Yes, it is reviewed annually."
  - "+.+ No, since the rules require a review only every three years."
  - "+.- No, it is not."
Is the device waterproof? Yes or no, and why?:
  - "+- Yes"
  - "+- No, it is not waterproof."
  - "++ No. Its charging port has no seal."
Should the tenant insure the building? Explain your answer.:
  - "+- No."
  - "++ No, clause 9 puts that duty on the landlord."
Does the lease have a break clause and, if so, when can it be used?:
  - "++ Yes, after the third year."
  - "+- Yes, the lease has a break clause."
  - "+. No, there is none."
Does the plan cover dental care (if yes, up to what limit)?:
  - "++ Yes, up to $1,500 a year."
  - "+- Yes, dental care is covered."
Has the company been fined? If so, how much was the fine and who imposed it?:
  - "+++ Yes. It was fined €2m by the Dutch competition authority."
  - "+-- Yes, it has."
  - "+.. No, it has never been fined."
  - "++- Yes, the fine was €2m."
Does the firm have a transition plan? If it has one, outline it.:
  - "+- Yes, it has a transition plan."
  - "+. No."
  - "++ Yes. It will close its coal plants and electrify its fleet."
Does the company have a human rights policy? Describe it.:
  - "+. No, it does not."
  - "+- Yes."
  - "++ Yes. It prohibits forced labour and requires supplier audits."
How did emissions change? If they rose, explain why.:
  - "+. They fell by 4%."
  - "+- Emissions rose by 4%."
  - "++ Emissions rose by 4% because a new kiln came on line."
Are there any known interactions? List them, if any.:
  - "+. No, there are none."
  - "++ Yes, with warfarin and lithium."
  - "+- Yes, there are some."
List the legal claims against the firm and, where applicable, their amounts.:
  - "+. There are no legal claims against the firm."
  - "++ There is one patent claim against the firm, for $4m."
  - "+- The firm faces a patent claim and a claim for unfair dismissal."
Does the organisation disclose its Scope 1, Scope 2 and, if appropriate, Scope 3 emissions?:
  - "++. It discloses Scope 1 and Scope 2 emissions."
  - "+++ Yes, it discloses all three scopes."
Does it have a target? If so, what is it? Is the data assured? If so, by whom?:
  - "++++ Yes, the target is a 30% cut by 2030. The data is assured by Hallam & Rowe."
  - "+.+- It has no target. The data is assured."
  - "+-+. 1. Yes\n2. No"
  - "+++. Yes, it targets net zero by 2045. No, the data is not assured."
Is there a recycling scheme? If yes, describe it. Who is the auditor?:
  - "+-+ Yes, there is a recycling scheme. The auditor is Hallam & Rowe."
  - "++- Yes. Customers return bottles to stores for a 10p refund."
Does it have water, waste and energy targets? If yes, detail them.:
  - "+++- Yes."
  - "+++. No."
  - "++++ Yes. Water use is to fall 20%, waste 30% and energy use 10%, all by 2030."
What were the company's Scopes 1, 2 and 3 emissions?:
  - "++- Scope 1 emissions were 120 tCO2e. Scope 2 emissions were 80 tCO2e."
  - "++- Scope 1 and 2 emissions were 120 and 80 tCO2e."
  - "++- The company's Scopes 1 and 2 emissions totalled 200 tCO2e."
  - "++- - Scope 1: 120 tCO2e\n- Scope 2 (market-based): 80 tCO2e"
  - "++- | Scope | tCO2e |\n|---|---|\n| 1 | 120 |\n| 2 | 80 |"
  - "++- | Scope 1 | Scope 2 | Scope 3 |\n|---|---|---|\n| 120 | 80 | n/a |"
  - "++- The company reports Scope 1, 2 and 3 emissions. Scope 1 was 120 tCO2e and Scope 2 was 80 tCO2e."
  - "++- Scope 1 was 120 tCO2e and Scope 2 was 80 tCO2e. Scope 3 emissions are not disclosed in the report."
  - "++- Scope 1 was 120 tCO2e, Scope 2 was 80 tCO2e, and Scope 3 is not given."
  - "++- Scope 1 and 2 emissions came to 200 tCO2e, excluding Scope 3."
  - "++- Scope 1 was 120 tCO2e and Scope 2 was 80 tCO2e. Scope 3 covers indirect emissions in the value chain."
  - "++- ### Scope 1\n120 tCO2e\n\n### Scope 2\n80 tCO2e\n\n### Scope 3\nNot available."
  - "+++ ### Scope 1\n120 tCO2e\n\n### Scope 2\n80 tCO2e\n\n### Scope 3\nThese came from suppliers. They were 900 tCO2e."
  - "+++ Scope 1 was 120 tCO2e, Scope 2 was 80 tCO2e, and value chain emissions were 900 tCO2e."
  - "+++ 120, 80 and 900 tCO2e respectively."
  - "+++ Scope 1–3 emissions were 120, 80 and 900 tCO2e."
  - "+++ Scope one was 120 t, scope two 80 t and scope three 900 t."
  - "+++ 1. 120 tCO2e\n2. 80 tCO2e\n3. 900 tCO2e"
  - "+++ Scope 1 was 120 tCO2e and Scope 2 was zero. Scope 3 was 900 tCO2e."
  - '++- {"scope_1": 120, "scope_2": 80}'
  - "--- The company cares about the climate."
Describe how Scope 1-3 emissions are calculated.:
  - "++- Scope 1 is calculated from fuel invoices. Scope 2 uses grid factors."
  - "+++ All scopes are calculated under the GHG Protocol, using government emission factors."
What was total revenue for 2021, 2022 and 2023?:
  - "+++ Revenue was $4m in 2021, $5m in 2022 and $6m in 2023."
  - "-++ Revenue was $6m in 2023, up from $5m in 2022."
  - "-++ Revenue was $6m in 2023, up from $5m."
  - "--+ Revenue was $6m in 2023, up 20% on 2022."
  - "+-+ | Year | Revenue |\n|---|---|\n| 2021 | $4m |\n| 2022 | – |\n| 2023 | $6m |"
  - "-++ | $m | FY22 | FY23 |\n|---|---|---|\n| Revenue | 5 | 6 |"
  - "++- For 2021-2023, revenue was as follows:\n- 2021: $4m\n- 2022: $5m"
  - "-++ According to the 2021 annual report, revenue is booked on delivery. It was $5m in 2022 and $6m in 2023."
What were the Scope 1 and 2 emissions in 2022 and 2023?:
  - "++++ Scope 1 was 120 t in 2022 and 110 t in 2023. Scope 2 was 80 t in 2022 and 70 t in 2023."
  - "++-+ Scope 1 was 120 t in 2022 and 110 t in 2023. Scope 2 was 70 t in 2023."
  - "+-+- **2022**\n- Scope 1: 120 t\n- Scope 2: 80 t"
What were emissions in 2022 and 2023, and who audits them?:
  - "-++ Emissions were 110 t in 2023. Hallam & Rowe has audited them since 2022."
  - "++- Emissions were 120 t in 2022 and 110 t in 2023."
What are the company's water, waste and energy targets?:
  - "+++ It aims to cut water use by 20%, halve waste and use 10% less energy by 2030."
  - "++- The water target is a 20% cut by 2030. The waste target is a 50% cut by 2030."
  - "+-+ | Area | Target |\n|---|---|\n| Water | -20% by 2030 |\n| Energy | -10% by 2030 |"
  - "+++ It aims to cut water use by 20%. It will send nothing to landfill by 2028. All of its electricity will be renewable by 2030."
  - "++- The company has water, waste and energy targets. It will cut water use by 20% and recycle 90% of its waste."
  - "+-- It aims to cut water use by 20% by 2030. This applies to all of its sites, against a 2019 baseline."
  - "+++ The water target is a 20% cut and the waste target is a 50% cut. It has no energy target."
  - "++- The water target is a 20% cut and the waste target is a 50% cut. The report does not mention an energy target."
  - "--- The company has water, waste and energy targets."
Name both the auditor and the registrar.:
  - "++ The auditor is Hallam & Rowe and the registrar is Linkwell."
  - "+- The auditor is Hallam & Rowe."
  - "++ Hallam & Rowe and Linkwell, respectively."
What are the dose, side effects and contraindications?:
  - "++- Take 500 mg twice a day. It can cause nausea and headaches."
  - "+++ The dose is 500 mg. Side effects include nausea. It is contraindicated in liver disease."
  - "+-- The usual dose is 500 mg twice a day."
What is the notice period for managers and contractors?:
  - "++ Managers must give three months, and contractors two weeks."
  - "+- For managers it is three months."
  - "++ It is one month for both."
How many employees are there in France and Germany?:
  - "++ There are 400 in France and 650 in Germany."
  - "-+ The German business employs 650 people."
Describe the governance, strategy and targets.:
  - "++- Governance rests with the board. The strategy is to move into renewables."
  - "+++ The board oversees climate matters each quarter. Its strategy is to move into renewables. It aims for net zero by 2050."
Describe the parental leave policy, including its length, pay and eligibility.:
  - "+++ Leave lasts 26 weeks on full pay. Staff are eligible after a year."
  - "++- The length of leave is 26 weeks, on full pay."
"Provide: (a) the base year; (b) the target year; and (c) the reduction.":
  - "+++ (a) 2019 (b) 2030 (c) 42%"
  - "+++ The base year is 2019, the target year is 2030 and the reduction is 42%."
  - "-++ The target year is 2030, with a reduction of 42%."
"Answer these:\n1. What is the fee?\n2. Is there a discount? If so, how much?":
  - "++- 1. The fee is £40.\n2. Yes, there is a discount."
  - "++. 1. The fee is £40.\n2. No."
What were sales in Q1, Q2 and Q3?:
  - "++- Sales were $2m in Q1 and $3m in the second quarter."
What are the short, medium and long-term risks?:
  - "+-+ In the short term, the risk is carbon pricing. In the long term, it is sea level rise."
Does it report Scope 1, 2 and 3 emissions?:
  - "+++ Yes."
  - "+++ No."
  - "++- Yes, it reports Scope 1 and 2 emissions."
  - "+++ It reports Scope 1 and 2 but not Scope 3."
How much was spent on research and development?:
  - "+ $12m."
How does the company manage health and safety?:
  - "+ It audits every site twice a year and trains all new staff."
What was Johnson & Johnson's revenue?:
  - "+ $85 billion."
Who owns Marks and Spencer?:
  - "+ Its shareholders own it."
What is the value of property, plant and equipment?:
  - "+ It is $310m."
How did revenue change between 2021 and 2023?:
  - "+ It rose by 50%."
What is the total of Scope 1, 2 and 3 emissions?:
  - "+ 1,100 tCO2e."
What were total Scope 1 and 2 emissions?:
  - "+ 200 tCO2e."
How much was paid in 2022 and 2023 together?:
  - "+ $9m."
Did Scope 1 or Scope 2 emissions fall more?:
  - "+ Scope 2 fell more."
Which sites account for most of its Scope 1 and 2 emissions?:
  - "+ The two smelters do."
How does the board identify and assess climate-related risks and opportunities?:
  - "+ The board reviews a scenario analysis each year and ranks the climate risks by their likely cost."
Using the income statement and the balance sheet, what is the return on assets?:
  - "+ It is 7%."
What does the Audit and Risk Committee do?:
  - "+ It reviews the accounts and the risk register."
What is the policy on bribery and corruption?:
  - "+ Staff may never offer or take an improper payment."
What drove the margin? If margin is not a useful metric, then state that and explain why.:
  - "+ Lower freight costs drove the margin up."
What is the deposit? If the tenant leaves early, who pays the agent?:
  - "++ The deposit is £900. The tenant pays the agent on leaving early."
  - "+- The deposit is £900."
Does the company have a biodiversity policy? If yes, please describe it.:
  - "+- Yes, Acme Ltd has a biodiversity policy."
  - "+- Based on the provided context, yes, the company has a biodiversity policy, which is described in its 2023 Sustainability Report."
  - "+- Yes, it has one. Would you like me to describe it?"
  - "+- Answer: Yes"
  - '+- {"answer": "Yes"}'
  - "+- Yes. I don't have further details about it."
  - "+- Yes, the company has a biodiversity policy. Biodiversity is an important topic for the company."
  - "+. No. There is no mention of a biodiversity policy."
  - "+. It does not appear to have one."
  - "+. No, although it plans to publish one in 2026."
  - "++ Yes.\n\n### Key commitments\n1. No operations in World Heritage sites\n2. Restoration of 500 hectares"
  - "++ Yes, it does. The policy requires every new quarry to have a habitat survey and a restoration plan before work starts."
Has the company set any climate targets? If so, what are they?:
  - "++ Yes, to cut emissions by 50%."
  - "++ | Target | Year |\n|---|---|\n| 50% cut | 2030 |\n| Net zero | 2050 |"
  - "+. No targets have been set."
  - "+- Yes, it has set several."
  - "+. None."
Did the company pay any fines in 2023? If yes, state the amount and the reason.:
  - "+++ Yes, $40,000 for a diesel spill at the Tema depot."
  - "++- Yes, it paid $40,000."
  - "+.. No fines were paid in 2023."
Is the report assured? If so, name the provider. If not, say so.:
  - "++ Yes, by DNV."
  - "++ Yes. Bureau Veritas."
  - "+. No."
Do you offer refunds? If so, how do I get one?:
  - "++ Yes. Return the item within 30 days with your receipt."
  - "+- Yes, we do offer refunds."
Does the trial have a control group? If no, why?:
  - "+. It has a placebo group of 200 patients."
  - "++ No, withholding treatment would have been unethical."
Does the company disclose Scope 1, 2 and 3 emissions? If so, what are they?:
  - "++++ Yes. Scope 1: 10 kt, Scope 2: 5 kt, Scope 3: 200 kt."
  - "+++- Yes, it discloses Scope 1, 2 and 3 emissions."
  - "++-+ Yes. Scope 1 is 10 kt and Scope 2 is 5 kt."
Does it measure its emissions? If yes, give Scopes 1, 2 and 3.:
  - "+++- Yes. Scope 1 is 10 kt and Scope 2 is 5 kt."
  - "+--- Yes."
  - "+... No, it does not."
What were the Scope 1, Scope 2 and Scope 3 emissions in 2023?:
  - "++- In 2023, Scope 1 emissions were 48,200 tCO2e, Scope 2 emissions were 12,100 tCO2e."
  - "++- Scope 1: 48,200 tCO2e; Scope 2: 12,100 tCO2e. For Scope 3, please see the company's CDP response."
  - "++- Scope 1 was 48,200 tCO2e and Scope 2 was 12,100 tCO2e, while Scope 3 data was not provided."
  - "++- Scope 1 was 48,200 tCO2e and Scope 2 was 12,100 tCO2e. The report does not include Scope 3 emissions for 2023."
  - "+-+ Scope 1 was 48,200 tCO2e. Scope 3, including purchased electricity of tenants, was 90,000 tCO2e."
  - "++- Scope 1 was 48,200 tCO2e and Scope 2 was 12,100 tCO2e, a total of 60,300 tCO2e. It is working with its supply chain."
  - "+++ Direct emissions were 48,200 tCO2e, those from purchased electricity 12,100 tCO2e and those in the value chain 90,000 tCO2e."
  - "+++ | Emissions (tCO2e) | 2022 | 2023 |\n|---|---|---|\n| Scope 1 | 5 | 4 |\n| Scope 2 | 3 | 2 |\n| Scope 3 | 9 | 8 |"
  - "++- Scope 1 | 48,200\nScope 2 | 12,100"
  - "++- Scope 1 emissions (direct): 48,200 tCO2e\nScope 2 emissions (indirect): 12,100 tCO2e\nScope 3 emissions: -"
  - "-+- Scope 2 emissions were 12,100 tCO2e."
What were water withdrawals in 2021, 2022 and 2023?:
  - "+++ They fell from 2,050 ML in 2021 to 1,990 ML in 2022 and 1,900 ML in 2023."
  - "+-+ They fell from 410 ML in 2021 to 380 ML in 2023."
  - "+++ From 2021 to 2023 they were 410, 395 and 380 ML."
  - "-++ 2022: 395 ML\n2023: 380 ML\nNo figure is given for 2021."
How does the bank manage credit, market and operational risk?:
  - "++- Credit risk is managed through lending limits. Market risk is hedged with swaps."
  - "+++ The bank manages credit, market and operational risk through three lines of defence, with limits set by the board."
What are the deductible and the out-of-pocket maximum?:
  - "++ The deductible is $500 and the out-of-pocket maximum is $4,000."
  - "++ $500 and $4,000."
  - "+- The deductible is $500."
Please provide the name, title and email address of the data protection officer.:
  - "+++ Ines Roca, Head of Privacy, dpo@example.com"
What are the company's gender and ethnicity pay gaps?:
  - "+- The gender pay gap is 12%."
  - "++ Women earn 12% less than men, and the ethnicity gap is 4%."
"Describe the following:\n- the water target\n- the waste target\n- the energy target":
  - "++- Water use is to fall by 20%. Waste is to halve."
What are Scope 1 and Scope 2 emissions?:
  - "++ Scope 1 emissions come from sources that a company owns. Scope 2 emissions come from the energy that it buys."
