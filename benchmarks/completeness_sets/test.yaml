# Model-written and model-labelled, before the rules were. Report on it, and never tune on it.
# Each reply opens with a mark for each part of its question: + addressed, - missed, . not applicable.
Has the group adopted a deforestation policy? If yes, summarise its commitments.:
  - "+- Yes."
  - "+- Yes, the group has adopted a deforestation policy."
  - "+. No, it has not adopted one."
  - "++ Yes. It commits to sourcing only certified palm oil and to no land conversion after 2020."
  - "++ The group's policy bans clearing of primary forest and requires full traceability of soy by 2026."
Is the sustainability data externally verified? If so, by whom?:
  - "++ Yes, by Norland Assurance."
  - "+- Yes, the data is externally verified."
  - "+. The data is not externally verified."
Does the bank publish a gender pay gap? If not, explain why.:
  - "+. Yes, it is 14%."
  - "+- No, it does not."
  - "++ No. The bank says that its payroll systems cannot yet produce comparable figures across countries."
Can the licence be transferred? If so, on what conditions? If not, what happens on a merger?:
  - "++. Yes, provided that the licensor agrees in writing and the fees are paid up."
  - "+-. Yes, it can."
  - "+.- No."
  - "+.+ No. On a merger the licence ends automatically after 30 days."
Is the vaccine suitable for infants? Answer yes or no, and say why.:
  - "+- No."
  - "++ No, because it has not been tested in children under two."
  - "++ Yes. Trials in babies from six weeks found a strong immune response and few reactions."
Were there any fatalities during the year, and if so, how many?:
  - "++ Yes, there were two."
  - "+- Yes, sadly there were."
  - "+. There were no fatalities during the year."
Does the warranty cover accidental damage? If it does, state the excess.:
  - "+- It does."
  - "++ Yes, with an excess of £75 a claim."
  - "+. No, accidental damage is excluded."
Does the council offer a hardship grant? Where applicable, give the maximum amount.:
  - "+- Yes, the council offers a hardship grant."
  - "++ Yes, of up to £1,200."
  - "+. No."
Did staff turnover increase in 2024? If it increased, explain the reasons.:
  - "+- Yes, it went from 9% to 13%."
  - "++ Yes, it rose to 13% following the closure of the Leeds office."
  - "+. No, it fell to 7%."
Does the fund use derivatives? If yes, which ones? Who is the depositary?:
  - "+-+ Yes, it uses derivatives. The depositary is Harwell Trust."
  - "+.+ No, it does not. The depositary is Harwell Trust."
  - "++- Yes: currency forwards and index futures."
Is there a whistleblowing line? If so, who runs it? Is there a supplier code? If so, what does it require?:
  - "+++. There is a whistleblowing line, run by Safecall. There is no supplier code."
  - "+.+- There is no whistleblowing line. Yes, there is a supplier code."
Report the airline's Scope 1, Scope 2 and Scope 3 emissions for 2024.:
  - "++- In 2024 Scope 1 emissions were 8.1 million tCO2e and Scope 2 emissions were 41,000 tCO2e."
  - "+++ Scope 1: 8.1 Mt\nScope 2: 0.04 Mt\nScope 3: 2.2 Mt"
  - "+-+ | Category | tCO2e |\n|---|---|\n| Scope 1 | 8,100,000 |\n| Scope 2 | Not reported |\n| Scope 3 | 2,200,000 |"
  - "++- Here are the airline's Scope 1, 2 and 3 emissions:\n\n- **Scope 1:** 8.1 Mt\n- **Scope 2:** 0.04 Mt"
  - "+++ Scope 1, 2 and 3 emissions were 8.1, 0.04 and 2.2 million tonnes respectively."
How large were the brewer's scope 1-3 emissions?:
  - "++- Scopes 1 and 2 came to 310 kt. I could not find a figure for Scope 3."
  - "+++ It emitted 200 kt in scope 1, 110 kt in scope 2 and 2,900 kt in scope 3."
  - "--+ Scope 3 emissions were 2,900 kt, mostly from barley and packaging."
How many patients were admitted in 2020, 2021 and 2022?:
  - "+++ Admissions were 8,400 in 2020, 9,100 in 2021 and 9,900 in 2022."
  - "-++ The hospital admitted 9,900 patients in 2022, compared with 9,100 in 2021."
  - "++- | | 2020 | 2021 |\n|---|---|---|\n| Admissions | 8,400 | 9,100 |"
  - "--+ In 2022 there were 9,900 admissions, 9% more than in 2021."
Give the dividend per share for FY2023 and FY2024.:
  - "++ It was 31p in FY24, up from 28p the year before."
  - "-+ The FY2024 dividend was 31p per share."
What are the retailer's packaging, food waste and emissions targets?:
  - "+++ All packaging is to be recyclable by 2027, food waste halved by 2030, and emissions cut by 50% by 2032."
  - "+-+ **Packaging**\nAll recyclable by 2027.\n\n**Emissions**\nA 50% cut by 2032."
  - "++- The retailer has set targets for packaging, food waste and emissions. Packaging must be recyclable by 2027. Food waste is to halve by 2030."
  - "+++ It wants all packaging recyclable by 2027. It will halve food waste by 2030. It aims for net zero carbon by 2040."
State both the interest rate and the maturity date of the loan.:
  - "++ The loan bears interest at 6.2% and matures on 30 June 2029."
  - "+- The interest rate is 6.2% a year."
Describe the university's policies on plagiarism, attendance and appeals.:
  - "+++ Plagiarism leads to a mark of zero. Students must attend 80% of seminars. An appeal must be lodged within 14 days."
  - "+-+ Plagiarism leads to a mark of zero, and appeals must be lodged within 14 days."
  - "++- 1. Plagiarism: a mark of zero.\n2. Attendance: 80% of seminars.\n3. Appeals: the handbook does not say."
How many stores does the chain have in Spain, Portugal and Italy?:
  - "+++ It has 120 in Spain, 35 in Portugal and 60 in Italy."
  - "+-+ There are 120 Spanish stores and 60 Italian ones."
  - "++- | Country | Stores |\n|---|---|\n| Spain | 120 |\n| Portugal | 35 |"
What were revenue, operating profit and net debt?:
  - "+++ Revenue was €4.1bn, operating profit €380m and net debt €900m."
  - "++- Revenue was €4.1bn and operating profit was €380m."
  - "+-+ Sales reached €4.1bn. Net debt stood at €900m."
"For the new plant, give (a) its location, (b) its capacity and (c) its opening date.":
  - "+++ (a) Gdansk (b) 40,000 tonnes a year (c) March 2026"
  - "++- The plant is located in Gdansk and has a capacity of 40,000 tonnes a year."
Does the insurer disclose Scope 1, 2 and 3 emissions?:
  - "+++ Yes, all three."
  - "++- It discloses Scope 1 and Scope 2 emissions."
  - "+++ It discloses Scopes 1 and 2, but not Scope 3."
Who are the chair and the chief executive?:
  - "++ The chair is Ines Roca and the chief executive is Tom Vale."
  - "+- Ines Roca is the chair."
What were Tier 1 and Tier 2 capital in 2022 and 2023?:
  - "++++ | | 2022 | 2023 |\n|---|---|---|\n| Tier 1 | 410 | 440 |\n| Tier 2 | 80 | 85 |"
  - "-+-+ In 2023, Tier 1 capital was $440m and Tier 2 capital was $85m."
How much does the firm spend on sales and marketing?:
  - "+ About $48m a year."
What does the report say about diversity and inclusion?:
  - "+ Women hold 38% of senior roles, and a mentoring scheme for minority staff began in 2023."
What was Procter and Gamble's revenue?:
  - "+ It was $82 billion."
How did water use change between 2019 and 2024?:
  - "+ It fell by 12%."
What were the combined Scope 1 and 2 emissions?:
  - "+ 350,000 tCO2e."
Is the boiler fired by gas, oil or coal?:
  - "+ It is fired by gas."
Who chairs the Nomination and Remuneration Committee?:
  - "+ Ines Roca chairs it."
What is the difference between a deductible and a copayment?:
  - "+ A deductible is paid before cover starts, whereas a copayment is a fixed sum for each visit."
How does the company attract and retain engineers?:
  - "+ It offers share options, flexible hours and a paid sabbatical after five years."
What are the rules on gifts and hospitality?:
  - "+ Anything worth more than £50 must be declared to a manager."
What is the fee? If a payment is late, what is the penalty?:
  - "++ The fee is £400 a month. Late payments incur a penalty of 2%."
  - "+- The fee is £400 a month."
