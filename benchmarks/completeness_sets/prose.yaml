# Model-written and model-labelled. Replies of several sentences that answer in other words than the question's.
# Each reply opens with a mark for each part of its question: + addressed, - missed.
What is the museum's visitor target, and how is it performing against it?:
  - "++ The museum wants to welcome a million people a year by 2027. The trustees adopted that aim after the refurbishment. Last year 780,000 came through the doors, so it is about four fifths of the way there."
  - "+- The museum wants to welcome a million people a year by 2027. The trustees adopted that aim after the refurbishment. School groups count towards it."
What are the bank's main credit risks, and how does it manage them?:
  - "++ Commercial property loans are the largest exposure, followed by unsecured cards. Both worsen when rates rise. The bank caps lending to any one sector and runs stress tests twice a year. It has also tightened its rules for new borrowers."
  - "+- Commercial property loans are the largest exposure, followed by unsecured cards. Both worsen when rates rise. Arrears stood at 2.1% in December."
What is the new ferry, and when does it enter service?:
  - "++ The operator has ordered a battery-powered vessel for the northern route. It carries 300 passengers. Its first crossing is planned for May 2026."
  - "+- The operator has ordered a battery-powered vessel for the northern route. It carries 300 passengers. A yard in Turkey is building it."
How did operating costs move last year, and what caused it?:
  - "++ Operating costs went up by 9% to $310 million. That is the third increase running. The report blames dearer fuel and a pay settlement."
  - "+- Operating costs went up by 9% to $310 million. That is the third increase running. They now take 71% of revenue."
Who signs off the safety plan, and how often is it reviewed?:
  - "++ The managing director gives final approval, after the unions have been consulted. A copy goes to the regulator. The plan is revisited every two years."
  - "+- The managing director gives final approval, after the unions have been consulted. A copy goes to the regulator. It runs to 40 pages."
What was the school's pass rate, and how does it compare with last year?:
  - "++ Some 88% of pupils passed all their exams. Girls and boys did equally well. That is four points better than the year before."
  - "+- Some 88% of pupils passed all their exams. There were 210 candidates. Mathematics was the most popular subject."
What is the return policy, and how do I send an item back?:
  - "++ Unworn goods are accepted for 30 days and refunded in full. Sale items earn store credit. Print a label from your account and drop the parcel at any post office."
  - "+- Unworn goods are accepted for 30 days and refunded in full. Sale items earn store credit. Underwear is excluded."
What biodiversity impacts does the mine have, and what steps has it taken?:
  - "++ The pit has cleared 400 hectares of woodland and lowered a nearby wetland. Two rare frogs live there. The owner has replanted 120 hectares and funds a breeding programme."
  - "+- The pit has cleared 400 hectares of woodland and lowered a nearby wetland. Two rare frogs live there. Dust also settles on the surrounding heath."
What is the IT upgrade, and how much will it cost?:
  - "++ The council is replacing its billing system with a cloud service. The work takes eighteen months. It has set aside £3.2 million."
  - "+- The council is replacing its billing system with a cloud service. The work takes eighteen months. Some 90 staff will be retrained."
What share of managers are women, and has that improved?:
  - "++ Women hold 38% of management posts. The share is highest in finance. Five years ago it was only 29%, so there has been a clear rise."
  - "+- Women hold 38% of management posts. The figure covers all countries. Managers are defined as grade 7 and above."
What is the airline's fuel efficiency goal, and how far has it got?:
  - "++ It intends to burn 20% less fuel per seat by 2030. The baseline is 2019. A saving of 8% had been achieved by 2023."
  - "+- It intends to burn 20% less fuel per seat by 2030. The baseline is 2019. Cargo flights are left out."
Describe the drought risk and explain how the farm is responding.:
  - "++ **Exposure**\n\nDry summers could cut the grain harvest by a third.\n\n**Actions**\n\n- A reservoir was dug in 2021\n- Hardier varieties are on trial"
  - "+- Dry summers could cut the grain harvest by a third. The sandy fields in the east suffer first. The 2018 season was the worst on record."
