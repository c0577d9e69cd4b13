# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: Summarize the announcement of the Norrland Tools and Pexley Hardware deal.
  points:
    - Norrland Tools is buying Pexley Hardware.
    - The deal is worth $740 million.
    - Norrland Tools will pay in cash.
    - Pexley Hardware has 130 stores.
    - The Pexley Hardware head office will close.
    - The Pexley Hardware brand will be kept.
    - The deal needs regulatory approval.
    - Pexley Hardware shares rose 22%.
  replies:
    - points: SSSMMMSM
      text: |
        Norrland has agreed an all-cash takeover of the retailer Pexley for $740m. Both boards back the offer, which cannot complete until the competition authority clears it. Norrland expects yearly savings of $35m and says the purchase gives it a direct route to home improvers. Pexley shares rose on the news.
    - points: SMMSSSMM
      text: |
        Family-founded Pexley Hardware is being sold to its largest supplier, Norrland Tools. Shoppers should notice little difference, since all 130 branches will go on trading under their present name. Its headquarters, however, is to be shut, and about 200 administrative roles are at risk. The union has asked for urgent talks.
    - points: SMCMMMSS
      text: |
        Stock in Pexley jumped 22 percent after Norrland Tools said it would acquire the chain, paying entirely in its own shares. The deal is worth several hundred million dollars and follows two years of falling sales at Pexley's stores. Analysts think the price is generous and do not expect a rival bid. Competition officials must still sign it off.
- question: Summarise the minutes of the Larkhill Court residents' association.
  points:
    - The roof of Larkhill Court is leaking.
    - The roof repair will cost £46,000.
    - The repair will be paid from the reserve fund.
    - The service charge stays the same.
    - Bikes were stolen from the basement.
    - CCTV will be installed.
    - The treasurer is stepping down.
  replies:
    - points: SSSSMMM
      text: |
        Most of the evening went on the roof, which is letting rain into two top-floor flats. Residents accepted a quote of £46,000. The money will come out of the building's reserves, so there is no change to what owners pay in service charges. Scaffolding goes up in May. The treasurer presented the accounts.
    - points: MSSMSSS
      text: |
        Security was a major concern after thieves took four bicycles from the basement store, and members voted to put up cameras. The treasurer announced that she would give up the post after nine years; volunteers are wanted. The meeting also covered the cost of roof repairs, the recycling bins and a summer barbecue. The roof work, priced at £46,000, will be funded from reserves.
    - points: SMMCSMM
      text: |
        The Larkhill Court residents discussed:
        - A leak in the roof, for which three repair quotes have been obtained.
        - The service charge, which goes up by 10% from January.
        - Bike thefts from the basement. CCTV was suggested, and the chair will look into the rules.
        - Noise from short-term lets.
- question: Summarize the sentencing report about the former bookkeeper at Ferncliff Hospice.
  points:
    - The bookkeeper stole from Ferncliff Hospice.
    - The bookkeeper stole £310,000.
    - The thefts went on for seven years.
    - The bookkeeper created fake invoices.
    - The bookkeeper spent the money on gambling.
    - The bookkeeper pleaded guilty.
    - The bookkeeper was jailed for four years.
    - The fraud was discovered by a new auditor.
    - Ferncliff Hospice had to close a ward.
  replies:
    - points: SSMMSSSMM
      text: |
        A woman who kept the accounts at Ferncliff Hospice has been sent to prison for four years. She admitted in court to taking £310,000 of the charity's funds, nearly all of which went on online casinos. The judge called it a gross breach of trust. A confiscation hearing is set for November.
    - points: SMSSMMCSM
      text: |
        Between 2016 and 2023, Ferncliff's bookkeeper made up bills from suppliers that did not exist and paid them into her own account. The scheme came to light only when the hospice changed auditors. The incoming firm noticed that three vendors shared one sort code. She was jailed on Friday and showed no emotion. Her term is six years.
    - points: SMMMMCMMS
      text: |
        The former bookkeeper of Ferncliff Hospice, who pleaded not guilty, was convicted by a jury of stealing a six-figure sum over several years. The court heard that she spent the money quickly. The loss forced the charity to shut one of its wards, and its director said donors' confidence would take years to rebuild.
- question: Give a summary of the investigation into the derailment at Stoke Averil.
  points:
    - A freight train derailed at Stoke Averil.
    - The freight train was carrying grain.
    - Eleven wagons left the track.
    - The derailment was caused by a cracked rail.
    - A track inspection had been skipped.
    - The train was within the speed limit.
    - The line was closed for two weeks.
    - The report recommends ultrasonic testing.
  replies:
    - points: SSSMMMSM
      text: |
        Eleven wagons of a goods train came off the rails at Stoke Averil in January, spilling their load of wheat and barley down an embankment. The driver was shaken but unhurt. No services could run on the route for a fortnight while cranes cleared the site. The report makes five recommendations on track testing.
    - points: SMMSSSMM
      text: |
        Investigators blame the Stoke Averil freight derailment on a fatigue crack that had grown through one rail until it snapped. A routine check of that stretch, due the month before, never took place because of staff shortages. The driver was cleared: he was doing 48 mph where 60 is permitted.
    - points: SMMSMMSS
      text: |
        The report describes how a heavily loaded freight train derailed at Stoke Averil, with several wagons leaving the track and the line closed for repairs. It reviews the train's speed, the state of the rails and the inspection regime. Its main advice is that the network operator should scan its rails with ultrasound twice a year. A fracture in one rail was to blame, and services resumed after 14 days.
- question: TL;DR of the article on the Pellam Bay wind farm?
  points:
    - The government approved the Pellam Bay wind farm
    - Pellam Bay wind farm will have 85 turbines
    - Pellam Bay wind farm will power 900,000 homes
    - Construction starts in 2027
    - The project will create 1,500 jobs
    - Fishermen oppose the wind farm
    - The developer will pay compensation to fishermen
    - turbines will be paused during bird migration
  replies:
    - points: SSSSMMMM
      text: |
        Ministers have given the green light to an 85-turbine project off Pellam Bay. It should generate enough electricity for 900,000 households. Builders move in during 2027, with first power expected three years later. The developer says it will create jobs in the port and cut bills, though the grid connection is still unsettled.
    - points: SMMMMSSS
      text: |
        The offshore scheme won government consent, but with strings attached. The blades must stop turning when flocks pass through in spring and autumn. Local trawler crews remain against it, fearing the loss of their scallop grounds. The company behind it has agreed to reimburse them for lost catches, although no sum has been named.
    - points: SCMCSMMM
      text: |
        The Pellam Bay wind farm has been approved by the government after a six-year planning process. Its 58 turbines will stand twelve miles offshore and power homes across the region. Some 1,500 people are expected to find work on the project. Fishermen and bird charities were among those consulted before the decision. Building work begins in 2029.
- question: Summarize the breach notice from Calloden Health.
  points:
    - Calloden Health was hit by ransomware.
    - The attackers got in through a phishing email.
    - Records of 88,000 patients were stolen.
    - The stolen records included dates of birth.
    - Payment card details were not taken.
    - Calloden Health refused to pay the ransom.
    - Calloden Health restored its systems from backups.
    - Patients get two years of free credit monitoring.
    - Calloden Health notified the police.
  replies:
    - points: SSMMMSSMM
      text: |
        Criminals encrypted Calloden's servers in February and demanded money to unlock them. They gained access when an employee was tricked by a fake message and typed in her password. The clinic group did not give in, and instead rebuilt everything from offline copies within nine days. Some appointments had to be moved, and patients have been notified.
    - points: MMSSSMMSS
      text: |
        Calloden Health is writing to 88,000 patients whose files were copied by intruders. The data covers names, addresses, birth dates and some test results, but no credit or debit card numbers. Those affected can sign up for 24 months of credit monitoring at the provider's expense and should watch out for phishing emails. The matter has been reported to police.
    - points: SMMMCMMMS
      text: |
        A ransomware attack on Calloden Health led to the theft of patient records, including contact information and payment card details. The organisation has reported the matter to the police and the privacy regulator, hired a forensic firm and restored its systems. It apologises and is offering credit monitoring to patients.
- question: Summarize the school board's discussion on start times in Marrowgate.
  points:
    - The Marrowgate school board voted to start high school later.
    - High school will start at 8:45.
    - The change begins next fall.
    - A pediatrician said teenagers need more sleep.
    - Coaches worried about practice times.
    - The district needs six more buses.
    - Elementary school times will not change.
    - The board will review the change after one year.
  replies:
    - points: SSSMMMSM
      text: |
        Marrowgate's high schoolers will get a later first bell, at a quarter to nine, when classes resume next fall. The board approved the move on Tuesday following a survey of 2,000 families. Younger children in the elementary grades keep their current schedule. The superintendent said the change was overdue and thanked parents.
    - points: SMMSSMMM
      text: |
        Before voting to delay the high school day, the board heard from both sides. A local children's doctor testified that adolescents are not getting enough rest and that this hurts their grades. Sports staff countered that training would be pushed into the dark in winter. Parents asked about buses and after-school jobs.
    - points: SSSMMSMS
      text: |
        The board backed a later start for the high school by five votes to two. The main cost is transport, because the new timetable cannot run without half a dozen extra buses. Members will look at attendance and test scores twelve months in and then decide whether to keep it. Coaches and a pediatrician also spoke. From next fall, first period will begin at 8:45.
- question: Summarise the judgment in Ostrava Lane Bakery v Goldcrumb Foods.
  points:
    - Ostrava Lane Bakery sued Goldcrumb Foods for trademark infringement.
    - The dispute was about a wheatsheaf logo.
    - The judge dismissed the claim.
    - The judge found that shoppers were unlikely to be confused.
    - Ostrava Lane Bakery's survey was found unreliable.
    - Goldcrumb Foods has used its logo since 2009.
    - Ostrava Lane Bakery must pay £95,000 in costs.
  replies:
    - points: SSSSMMM
      text: |
        A small bakery has lost its trade mark action against Goldcrumb. Ostrava Lane argued that the bundle of wheat on Goldcrumb's packaging copied its own emblem. The judge held that such images are commonplace in the bread trade, and that an ordinary customer would not mix up the two brands. The bakery must pay costs.
    - points: MMSMSMS
      text: |
        The court threw out Ostrava Lane's case against Goldcrumb Foods. Much of it rested on a poll of 200 customers. That poll, the judge said, used leading questions and could not be trusted. The bakery now faces a bill of £95,000 for the other side's lawyers, which its owner says may put it out of business.
    - points: SMCCMSM
      text: |
        Ostrava Lane Bakery accused Goldcrumb Foods in court of infringing its trademark with a logo that has appeared on Goldcrumb's loaves since 2009. After a three-day trial that included survey evidence, the judge upheld the claim, finding that shoppers were likely to be confused. Damages will be decided at a later hearing.
- question: Summarize the story about the escaped animal at Thornbeck Zoo.
  points:
    - A red panda escaped from Thornbeck Zoo.
    - A storm knocked a branch into the red panda's enclosure.
    - The red panda was loose for five days.
    - The red panda was found in a garden.
    - The red panda was spotted by a postman.
    - Keepers lured the red panda with grapes.
    - The red panda is healthy.
    - Thornbeck Zoo will trim the trees around the enclosure.
  replies:
    - points: SSMMMMMS
      text: |
        One of Thornbeck's red pandas got out last week. High winds had brought a tree limb down into her pen, and she used it as a ladder. The zoo, which closed for a day during the search, says she is now back and that it will cut back all the trees near her home to prevent a repeat.
    - points: SMSSSMMM
      text: |
        Five days on the run ended for a Thornbeck Zoo red panda when a man delivering the mail looked up and saw her. She was asleep in an apple tree in someone's back garden, two miles from the zoo. Keepers lured her down within the hour. The search had drawn a large following online.
    - points: SMMMMSSM
      text: |
        The red panda that escaped from Thornbeck Zoo after a storm has been recaptured. She was spotted by a local resident, and staff coaxed her into a crate using grapes, her favourite treat. A vet has checked her over and found nothing wrong. She will return to her enclosure at the weekend.
- question: Summarize Halvermere Brewing's quarterly earnings call.
  points:
    - Halvermere Brewing's revenue rose 6%.
    - Halvermere Brewing's profit fell.
    - Aluminium can costs went up.
    - Sales of alcohol-free beer doubled.
    - Halvermere Brewing cut its full-year forecast.
    - Halvermere Brewing will raise prices in January.
    - The dividend is unchanged.
    - The finance chief is retiring.
    - Halvermere Brewing is selling its pubs.
    - Exports to Asia fell.
  replies:
    - points: SSSMSMMMMM
      text: |
        Halvermere sold more but earned less this quarter. Turnover was up six percent, yet dearer aluminium for its cans ate into margins and the bottom line shrank. Management now expects a weaker year than it had guided to in the spring. Analysts asked about prices, the dividend and exports to Asia.
    - points: MMMSMSMMSS
      text: |
        The call centred on strategy. The brewer's zero-alcohol range sold twice as much as a year ago, offsetting a slump in shipments to Asian markets. It has put its 40 pubs on the market in order to concentrate on brewing. Customers will be charged more from the first month of next year.
    - points: MSMMCMSSMM
      text: |
        Halvermere Brewing reported higher revenue and lower profit, and left its full-year forecast unchanged. Shareholders will receive the same payout as last time. Sales of alcohol-free beer grew. The CFO told listeners that this call would be her last, as she goes into retirement in December, and a search for a successor is under way.
- question: Summarise the hospital's report on the medication error on Ward 7 at Eastmoor Vale.
  points:
    - A patient was given too much insulin.
    - The patient received ten times the prescribed dose.
    - The prescription was handwritten.
    - The second-nurse check was not done.
    - Ward 7 was short-staffed that night.
    - The patient fully recovered.
    - Eastmoor Vale Hospital apologised to the family.
    - Eastmoor Vale Hospital will move to electronic prescribing.
  replies:
    - points: SSSMMSMM
      text: |
        An elderly man on Ward 7 received 60 units of insulin instead of the 6 ordered. The doctor had written the chart by hand, and the letter U was read as a zero. His blood sugar fell dangerously low, but he was treated quickly and has suffered no lasting harm. His family was informed the next morning.
    - points: SMMSSMMS
      text: |
        The review of an insulin overdose points to system failures rather than one individual. Only two of the usual four nurses were on the night shift. As a result, no colleague verified the dose before it was injected, although policy demands this. The hospital will switch to computerised prescriptions by the end of the year.
    - points: SCMMMMSM
      text: |
        Eastmoor Vale has said sorry to the relatives of a patient who was given double the prescribed dose of insulin. The report looks at the prescription, the nurses' checks and staffing on Ward 7 that night. The patient spent two days in intensive care. Its findings will be shared with other wards.
- question: Summarize the report on the mayoral election in Port Sabine Falls.
  points:
    - A former teacher won the Port Sabine Falls mayoral election.
    - The former teacher ran as an independent.
    - The former teacher won by 212 votes.
    - The incumbent mayor had served three terms.
    - There was a recount.
    - Turnout was 58%.
    - The former teacher promised to build affordable housing.
    - The incumbent mayor conceded.
  replies:
    - points: SMSMSMMS
      text: |
        Port Sabine Falls has a new mayor, a woman who used to teach chemistry at the local high school. The race was so close that the ballots were tallied a second time, leaving her 212 ahead. The sitting mayor phoned her shortly after midnight to admit defeat. She takes office in January.
    - points: SSMSMMSM
      text: |
        A retired schoolteacher with no party behind her has unseated the mayor of Port Sabine Falls, who was seeking a fourth term. Her campaign was run by volunteers on a tiny budget. Its central pledge was to put up 500 homes that people on low incomes can afford. Turnout was high.
    - points: SMMMMSMC
      text: |
        A former teacher narrowly won Tuesday's mayoral election in Port Sabine Falls, in which 58 percent of registered voters took part. Housing and policing dominated the campaign. The incumbent has refused to concede and says he is consulting lawyers about the handling of postal votes in two districts.
