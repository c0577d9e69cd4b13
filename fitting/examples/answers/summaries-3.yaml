# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: Summarize the article on the flooding in Nether Aldwick.
  points:
    - Nether Aldwick was flooded.
    - The River Senn burst its banks.
    - A month's rain fell in one day.
    - 340 homes were flooded.
    - The village bridge collapsed.
    - Care home residents were rescued by boat.
    - A flood wall for Nether Aldwick was cancelled in 2021.
    - Each flooded household will get £500.
  replies:
    - points: SSSSMMMM
      text: |
        Nether Aldwick is under water after 24 hours brought as much rain as normally falls in the whole of October. The Senn overflowed early on Saturday and poured into 340 houses. The village bridge is closed, power is out, and forecasters expect more showers on Wednesday. Residents are sleeping in the leisure centre.
    - points: SMMMSSMM
      text: |
        Emergency crews worked through the night in flooded Nether Aldwick, where hundreds of homes were affected. They used dinghies to carry elderly people out of a nursing home. The village's only bridge, built in the eighteenth century, gave way and was swept downstream, leaving drivers with a fourteen-mile detour. No one died.
    - points: SSMCMMSS
      text: |
        Anger is growing in Nether Aldwick after the weekend's flood. Villagers say it could have been prevented by a planned defensive wall. That scheme was scrapped in 2021 to save money. Visiting on Monday, the environment minister announced a £500 grant for every home that took in water, which one shopkeeper called an insult. The river overtopped its banks and reached 430 homes.
- question: Summarise the ruling in the tenants' case against Greyhaven Lettings.
  points:
    - Tenants sued Greyhaven Lettings over mould
    - The court found the flats unfit to live in
    - Greyhaven Lettings ignored complaints for 18 months
    - A tenant's child developed asthma
    - Greyhaven Lettings blamed the tenants for the mould
    - Greyhaven Lettings must repay half the rent
    - Repairs must be done within 60 days
  replies:
    - points: SSMMMSS
      text: |
        Twelve renters who took Greyhaven to court over black mould have won. The judge declared their homes unsuitable for human habitation and ordered the landlord to hand back 50% of what they had paid in rent. It also has sixty days to fix the ventilation and the gutters, or face a fine.
    - points: SMSSSMM
      text: |
        In a lawsuit by its tenants about mould, Greyhaven argued that they had caused the problem themselves by drying laundry indoors. The court disagreed. Their emails had gone unanswered for a year and a half, and in that time one family's four-year-old became asthmatic. The judge ordered repairs and a rent repayment.
    - points: SMMMMCM
      text: |
        The court ruled for the tenants in their claim against Greyhaven Lettings over damp and mould in a block of flats. A surveyor gave evidence that the walls were wet through, and the judge criticised how the company ignored complaints. Greyhaven must refund the rent in full and carry out repairs.
- question: Summarize the board meeting of the Wrenfield Food Bank.
  points:
    - Demand at Wrenfield Food Bank is up 30%.
    - Food donations have fallen.
    - Wrenfield Food Bank received a $75,000 grant.
    - The grant will buy a refrigerated van.
    - The warehouse lease ends in March.
    - The board formed a committee to find a new site.
    - Wrenfield Food Bank will open on Saturdays.
    - Wrenfield Food Bank needs more volunteer drivers.
    - The gala was cancelled.
  replies:
    - points: SSMMMMSSM
      text: |
        The director reported that 30 percent more people are coming for help than last year, while supermarkets and households are giving less food. To cut the queues, trustees agreed to add a Saturday session. They also appealed for unpaid helpers who can drive, as there are too few to cover the delivery rounds.
    - points: MMSSSSMMM
      text: |
        Two matters dominated. First, a local foundation has awarded the charity $75,000. It will be spent on a chilled vehicle for collecting dairy and meat. Second, the tenancy on the warehouse runs out in March, so three trustees were appointed as a working group to look for other premises. The gala was also discussed.
    - points: MCSSMMMMS
      text: |
        Wrenfield Food Bank's board heard that demand is up and that food donations have risen to match it. Members welcomed a new grant, reviewed the warehouse lease and approved last quarter's accounts. This year's fundraising gala will not go ahead, because ticket sales were poor; an online appeal will replace it. The grant, worth $75,000, is earmarked for a fridge van.
- question: Summarize the story about the Ombrey Therapeutics migraine trial.
  points:
    - Ombrey Therapeutics tested a migraine drug.
    - The migraine drug is a nasal spray.
    - The trial had 1,400 participants.
    - The drug halved the number of migraine days.
    - The most common side effect was nausea.
    - The results have not been peer reviewed.
    - Ombrey Therapeutics will apply for approval next year.
    - The trial excluded pregnant women.
  replies:
    - points: SSSSMMMM
      text: |
        A treatment squirted up the nose once a week cut migraine days from an average of ten a month to five, its maker Ombrey says. The study enrolled 1,400 adults in nine countries and ran for six months. Side effects were mostly mild. Patient groups welcomed the results, and the company's shares soared.
    - points: SMMMSSMS
      text: |
        Doctors are urging caution over Ombrey's migraine trial. The figures come from a press release, and independent scientists have yet to vet them for a journal. Expectant mothers were not allowed to take part, so nothing is known about safety for them. Among those who did, feeling sick was the complaint reported most often.
    - points: SCSMMMSM
      text: |
        Ombrey Therapeutics says its experimental migraine pill, swallowed once a day, reduced the number of migraine days in a large late-stage trial. The firm intends to file with regulators next year. It has not set a price, but analysts expect one similar to existing injections, which many insurers are reluctant to cover. The study involved 1,400 people.
- question: Summarise the marine accident report on the ferry Isle of Carrow.
  points:
    - The ferry Isle of Carrow ran aground.
    - The ferry Isle of Carrow had 186 passengers on board.
    - The officer on watch fell asleep.
    - The officer on watch had worked 16 hours.
    - The bridge alarm was switched off.
    - Passengers were taken off by lifeboat.
    - No fuel leaked.
    - The ferry operator has changed its rosters.
  replies:
    - points: SMSSSMMM
      text: |
        The Isle of Carrow missed a turn and drove onto a sandbank at 04:10. The second mate, alone on watch, had dozed off in his chair. He had by then been on duty for sixteen hours. An alarm on the bridge that should have roused him had been disabled because the crew found it irritating.
    - points: SSMMMSSM
      text: |
        All 186 passengers were brought ashore by lifeboat after the overnight ferry became stuck on a shoal near the harbour entrance. Three had bruises. The hull was dented, but the tanks held and none of the diesel reached the sea. Tugs pulled the ship free on the next tide. The report criticises the operator's rosters.
    - points: SMSMSMMS
      text: |
        The report attributes the grounding of the Isle of Carrow to human factors, noting that the officer on watch had worked long hours and did not respond in time. Passengers were taken off safely. The company has since rewritten its shift patterns and now requires a second person on the bridge at night. The man on watch, it found, was asleep, and the bridge alarm had been turned off.
- question: Can you summarize the piece about the Astrel Theatre?
  points:
    - The Astrel Theatre is reopening.
    - The Astrel Theatre was closed for 12 years.
    - The restoration cost £9 million.
    - Local people raised a third of the money.
    - Builders uncovered a mural.
    - The Astrel Theatre has 650 seats.
    - The first show will be a pantomime.
    - The Astrel Theatre now has wheelchair access.
  replies:
    - points: SSSSMMMM
      text: |
        Dark for a dozen years, the Astrel will welcome audiences again in December. Bringing it back took £9m. Townspeople collected £3m of that through raffles, sponsored walks and legacies, and a heritage fund gave the rest. The campaign's chair said she cried when the lights came on. The first show has already sold out.
    - points: SMMMSSMS
      text: |
        The article tours the restored Astrel Theatre ahead of its reopening. Workers stripping plaster in the foyer found a forgotten wall painting of dancers, now on display. The auditorium can sit 650, and new lifts and ramps mean wheelchair users can get in for the first time. Local people are said to be delighted.
    - points: SCSMMMSM
      text: |
        The Astrel Theatre, which closed five years ago when its ceiling was found to be unsafe, is set to reopen after a multimillion-pound restoration. It has new seats, a café and a rehearsal studio. A Christmas panto will launch the programme, followed in spring by touring comedy and a youth drama festival. The final bill came to £9m.
- question: Summarize the regulator's decision on Zentari Mobile.
  points:
    - The regulator fined Zentari Mobile.
    - The fine is €28 million.
    - Zentari Mobile charged customers after they cancelled.
    - 390,000 customers were affected.
    - The overcharging was caused by a billing system migration.
    - Zentari Mobile managers knew about the problem in 2022.
    - A whistleblower alerted the regulator.
    - Zentari Mobile has refunded the customers.
    - The fine was reduced because Zentari Mobile cooperated.
  replies:
    - points: SSSSMMMMM
      text: |
        The telecoms watchdog has imposed a €28m penalty on Zentari for continuing to bill people who had already ended their contracts. Some 390,000 were affected, losing €41 each on average. It is the largest sanction the authority has issued, and it said other operators should check their own billing systems.
    - points: SCMMSSSMM
      text: |
        Zentari was fined for overcharging that began when accounts were moved to new billing software. Senior staff were told of the fault in 2022 but did nothing. The authority learned of it only when an employee came forward in confidence with internal emails. The company has apologised and replaced its head of operations. It must pay €18 million.
    - points: SMSMMMMSS
      text: |
        Zentari Mobile must pay a multimillion-euro fine for taking payments from former subscribers after cancellation. The amount would have been 30% higher had the operator not helped with the inquiry. Everyone affected has now had the money back with interest. Consumer groups said that managers should have been held personally responsible.
- question: Summarize the lab safety incident at Keswold Polytechnic.
  points:
    - A waste bottle exploded in a Keswold Polytechnic chemistry lab.
    - Nitric acid was poured into solvent waste.
    - The waste bottle was unlabelled.
    - A graduate student was cut by glass.
    - The graduate student was wearing goggles.
    - The graduate student was working alone.
    - The building was evacuated.
    - The lab was closed for a week.
  replies:
    - points: SSSMMMMM
      text: |
        A researcher in a Keswold chemistry lab tipped leftover nitric acid into a waste container that carried no label. It held used organic solvents. The two reacted, pressure built up under the cap, and the bottle blew apart about ten minutes later. The lab was closed afterwards, and the report calls for separate waste streams.
    - points: SMMSSSMM
      text: |
        A PhD student needed stitches in her forearm when a bottle of chemical waste burst in a Keswold chemistry lab and showered her with glass shards. Her safety goggles protected her eyes. No one else was in the room at the time, which breaks the department's rule on evening work. She phoned security herself.
    - points: SMMMCMSS
      text: |
        Everyone was ordered out of Keswold Polytechnic's chemistry building on Monday after a waste bottle containing acid exploded in a lab. One graduate student, who had no eye protection on, was slightly injured. The fire service ventilated the floor, and the room stayed out of use for seven days of cleaning and inspection.
- question: Summarise the news about the Tolliver Bridge marathon.
  points:
    - A nurse won the women's race at the Tolliver Bridge marathon.
    - It was the nurse's first marathon.
    - The nurse broke the course record.
    - The leading men took a wrong turn.
    - A marshal pointed the leading men the wrong way.
    - The temperature reached 29C.
    - 40 runners were treated for heat exhaustion.
    - The organisers will move the marathon to April.
  replies:
    - points: SSSMMMMM
      text: |
        The women's title went to a hospital nurse who had never raced the distance before. She finished in 2:31, almost two minutes faster than any woman has run the Tolliver Bridge course, despite the heat. She trains between shifts and said she would be back at work on Tuesday. About 9,000 runners took part.
    - points: SMMSSMMM
      text: |
        Confusion marred the men's event when the front group went off course at mile 19. A race steward had waved them left instead of right, adding 800 metres and costing them the podium places. The organisers apologised and will review the signs. The women's race passed off smoothly and was won by a nurse.
    - points: MMMMMSSS
      text: |
        Heat was the story of this year's Tolliver Bridge marathon, with the thermometer hitting 29 degrees by noon and two water stations running dry. Medics looked after forty competitors with heat exhaustion. From next year the event will be held in April rather than June. A first-time winner took the women's race.
- question: Summarize the negotiation meeting between Dravenport Steel and the union.
  points:
    - Dravenport Steel plans to close a blast furnace.
    - 700 jobs are at risk.
    - Dravenport Steel is losing £1 million a week.
    - Dravenport Steel will build an electric furnace.
    - The union asked for no compulsory redundancies.
    - Dravenport Steel offered retraining.
    - No agreement was reached.
    - The union will ballot members on a strike.
  replies:
    - points: SSSSMMSM
      text: |
        Management set out why it intends to shut one blast furnace: the site is a million pounds in the red every seven days. An electric arc unit will be put up in its place, but it needs far fewer hands, so 700 posts could go. Union officials questioned the figures and asked to see the accounts. The day ended with nothing agreed.
    - points: MMMMSSSS
      text: |
        Talks broke up after five hours without a deal. The union's chief demand was a guarantee that nobody would be forced out of a job. Dravenport would not give one, proposing instead to pay for courses in new skills. Workers will now be asked to vote on whether to walk out.
    - points: SMMMMSCM
      text: |
        Dravenport Steel and the union met over the planned closure of a blast furnace at the loss-making works, which puts hundreds of jobs at risk. By the evening the two sides had signed an agreement, built around the company's offer of retraining and better redundancy terms. The union will brief its members on Friday.
- question: Summarize the court's decision about the will of the Ambercote estate's owner.
  points:
    - The owner of the Ambercote estate left everything to his carer.
    - The owner's daughters challenged the will.
    - The will was signed three weeks before the owner died.
    - The owner had dementia.
    - The court declared the will invalid.
    - The court found no undue influence by the carer.
    - An earlier will from 2015 now applies.
    - The Ambercote estate is worth £4.2 million.
  replies:
    - points: SSMMSMSS
      text: |
        Two sisters have succeeded in overturning their father's last will, under which his live-in carer was the sole heir to Ambercote. With that document void, the £4.2m property passes according to the one he made in 2015, which splits it between them. The case lasted nine days and divided the village.
    - points: MMSSSSMM
      text: |
        The judge set the will aside for lack of mental capacity. The landowner put his name to it just 21 days before his death, and medical notes showed that his Alzheimer's disease was by then advanced. However, the carer was cleared of pressuring him, and was described as honest and devoted.
    - points: MSMMSCMM
      text: |
        The court struck down the Ambercote will following a challenge by the late owner's daughters. It found that his carer, who stood to benefit, had isolated him and used undue influence to get it signed shortly before he died. The estate, which includes a farm and several cottages, will probably be sold.
- question: Summarize the article about the Kestrova satellite launch.
  points:
    - Kestrova Space launched its first rocket
    - The Kestrova rocket failed to reach orbit
    - The second stage engine shut down early
    - The rocket carried 4 weather satellites
    - Debris fell into the sea
    - The satellites were insured
    - The launch had been delayed twice
    - Kestrova Space will try again in six months
  replies:
    - points: SSSMSMMM
      text: |
        Kestrova's maiden flight ended in disappointment on Thursday. Lift-off and separation went to plan, but the upper stage's motor cut out ninety seconds too soon, leaving the vehicle too slow to stay in orbit. The wreckage came down in the ocean, far from shipping. Engineers suspect a stuck valve.
    - points: MSMSMSMS
      text: |
        Four meteorological satellites were lost when a Kestrova rocket fell short of orbit. Their owner says its insurance policy will cover them. The start-up's founder remained upbeat, saying the flight had produced valuable data on the engines, and promised another attempt in half a year. Investors have not yet commented.
    - points: SSMMCMSM
      text: |
        After two postponements for high winds, Kestrova Space finally sent up its debut rocket, watched by thousands on nearby beaches. The vehicle, which carried several satellites, had a second stage problem and never made it to orbit. All the debris landed on empty moorland. The aviation authority has opened an investigation.
