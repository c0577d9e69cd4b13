# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: Summarise the funding news about Quillon Cells.
  points:
    - Quillon Cells has raised $80 million.
    - Quillon Cells makes sodium batteries.
    - Quillon Cells is a university spin-off.
    - Quillon Cells was founded in 2019.
    - A pension fund led the investment.
    - Quillon Cells plans to build a factory.
    - The factory will be in Ohio.
    - The factory will employ 300 people.
    - Quillon Cells is not yet profitable.
  replies:
    - points: SSMMSSMSM
      text: |
        Sodium battery maker Quillon Cells has raised $80 million in a round led by a pension fund. The young company, founded by two chemistry professors, plans to build a factory in the Midwest that will give work to 300 people. It expects to deliver its first large orders in two years.
    - points: SMSSMSSMM
      text: |
        Quillon Cells, a university spin-off founded in 2019, has secured $80 million from investors including a pension fund and a carmaker. It plans to build a factory in Ohio, creating hundreds of jobs. The firm says that its batteries need no lithium and will be cheaper than those on sale today.
- question: What happened in the final of the Montclair Bay tennis open?
  points:
    - A qualifier won the title.
    - The qualifier beat the top seed.
    - The final went to three sets.
    - It was the qualifier's first title.
    - The qualifier saved two match points.
    - The final was interrupted.
    - Rain caused the interruption.
    - The tournament is played on clay.
    - The qualifier is coached by her mother.
  replies:
    - points: SSMMSSSMM
      text: |
        A qualifier won the title at Montclair Bay, beating the top seed after saving two match points. The final was interrupted by rain for an hour, and both players slid about on the court afterwards. The little-known winner climbed into the stands to hug her mother and called it the best day of her life.
    - points: SMSSMSMMS
      text: |
        A qualifier won her first title at Montclair Bay, defeating a far higher-ranked opponent in three sets. She was close to losing when play was halted and the covers came on, but returned to take four games in a row. She thanked her mother, who is also her coach, in her speech.
- question: Summarise the ruling on the Fennick bypass.
  points:
    - The court quashed approval for the Fennick bypass.
    - A residents' group brought the case.
    - The transport minister had approved the bypass.
    - The approval ignored carbon emissions.
    - The bypass would cross ancient woodland.
    - The case was paid for by crowdfunding.
    - The ruling was given on Friday.
    - The government must pay the claimants' costs.
    - Local businesses support the bypass.
  replies:
    - points: SSMSMMSMS
      text: |
        The High Court on Friday quashed approval for the Fennick bypass, in a case brought by a residents' group. The judge found that the government had taken no account of carbon emissions when giving consent. Campaigners, who spent a year raising money, celebrated among the threatened trees. Local businesses still support the road.
    - points: SMSMSMMSS
      text: |
        A judge has struck down the transport minister's approval of the Fennick bypass, which would cross ancient woodland, finding the environmental assessment flawed. The government must pay the claimants' costs. Many residents welcomed the decision, but traders and other firms in the town, who back the scheme, said congestion would get worse.
- question: Summarise the results of the vaccine trial.
  points:
    - The vaccine protects against dengue.
    - The vaccine was 74 percent effective.
    - The trial took place in Brazil.
    - The trial enrolled children.
    - The vaccine needs only one dose.
    - Side effects were mild.
    - The control group received a placebo.
    - The developer is a non-profit institute.
    - The developer will seek approval next year.
  replies:
    - points: SSMSMSMSM
      text: |
        A dengue vaccine was 74 percent effective in a trial that enrolled 9,000 children in South America. Side effects were mild and no more common than in the control group. The developer, an institute run on a not-for-profit basis, said the simple schedule would suit remote clinics and that it would talk to regulators.
    - points: MSSMSSMMS
      text: |
        A single shot of a new vaccine against a mosquito-borne disease was 74 percent effective in a trial in Brazil. Volunteers, recruited through local clinics, had only mild side effects. The institute that developed it will seek approval next year and has promised to keep the price low for poorer countries.
- question: What is the mayor proposing for Port Selwyn?
  points:
    - The mayor has proposed a tourist tax.
    - The tax would be three euros a night.
    - The tax would apply to holiday rentals.
    - Children would be exempt from the tax.
    - The revenue would pay for beach cleaning.
    - The mayor belongs to the Green party.
    - Hotel owners oppose the tax.
    - The council will vote in November.
    - The mayor is seeking re-election.
  replies:
    - points: SSMSMMSSM
      text: |
        Port Selwyn's mayor has proposed a tourist tax of three euros a night, with nothing to pay for children. She said that visitors should contribute to looking after the environment they come to enjoy. Hotel owners oppose the tax and complain about competition from holiday rentals. The council will vote in November.
    - points: SMSMSMSMS
      text: |
        The mayor of Port Selwyn, who is running for another term, has proposed a small nightly tourist tax. It would apply to hotels and holiday rentals, and the revenue would pay for beach cleaning. Hoteliers are against it, saying that families will go elsewhere. Councillors will consider the plan in the autumn.
- question: Summarise the food safety notice.
  points:
    - Hollin Farm is recalling its granola.
    - The granola may contain peanuts.
    - The allergen is missing from the label.
    - A supplier caused the contamination.
    - Only 500-gram bags are affected.
    - The granola was sold in Scotland.
    - A customer discovered the problem.
    - Customers can return the granola for a refund.
    - The granola is safe for people without allergies.
  replies:
    - points: SSMMSSMSM
      text: |
        Hollin Farm is recalling its granola because it may contain peanuts. The recall is limited to 500-gram bags, which were sold in Scotland during October. The company is reviewing its factory and its suppliers after learning of the problem last week. Customers can return the granola to the shop for a refund.
    - points: SMSSMMMSS
      text: |
        Hollin Farm is recalling some bags of granola containing an allergen that is missing from the label. The Scottish firm said a mistake by one of its suppliers had caused the contamination. The product is safe for people without allergies. Any buyer can take it back and be reimbursed, or ring customer services.
- question: Summarise the minutes of the project meeting.
  points:
    - The website launch has been delayed.
    - The new launch date is 12 March.
    - The payment system failed testing.
    - An outside agency built the payment system.
    - The project is over budget.
    - Two more testers will be hired.
    - The new testers will be contractors.
    - The project manager will inform the client.
    - The team will now meet twice a week.
  replies:
    - points: SMSMSSMSM
      text: |
        The website launch has been delayed by a month because the payment system failed testing. Spending has already exceeded what was allocated to the project. Two more testers will be hired for a short period, and the project manager will inform the client. The team agreed to check progress more often.
    - points: SSMSMSSMM
      text: |
        The website launch has slipped to 12 March. Work remains on the payment system, which was built by an outside agency. Two more testers will be hired as contractors, and finance will look at the effect on the budget. The project manager chaired the meeting, and it was agreed that the client should be told.
- question: Why do leaves change colour in autumn?
  points:
    - Chlorophyll makes leaves green.
    - Chlorophyll captures light for photosynthesis.
    - Shorter days trigger the change.
    - Trees break down chlorophyll in autumn.
    - Yellow colours come from carotenoids.
    - Yellow pigments are present all summer.
    - Red colours come from anthocyanins.
    - Red pigments are newly made in autumn.
    - Trees recover nitrogen from their leaves.
  replies:
    - points: SMSSMSMSM
      text: |
        Leaves are green because of chlorophyll. Shorter days trigger the autumn change: trees break down the chlorophyll and withdraw whatever is useful into their branches. That uncovers yellow pigments that were present all summer. Red pigments, by contrast, are newly made in autumn, especially when the weather is bright and cool.
    - points: MSMSSMMSS
      text: |
        As winter approaches, trees break down chlorophyll, the pigment that captures light for photosynthesis, and recover nitrogen from their leaves. The yellow colours of autumn come from carotenoids. Some species, such as maples, also start manufacturing red pigments at this season, shortly before the stalk weakens and the leaf falls.
- question: Summarise the story about the fine for Dravenbank.
  points:
    - Dravenbank was fined 52 million euros.
    - Dravenbank is a Dutch lender.
    - The central bank imposed the fine.
    - Dravenbank's money-laundering checks were inadequate.
    - The failings lasted five years.
    - A whistleblower prompted the investigation.
    - Dravenbank has made an apology.
    - Dravenbank is partly state-owned.
    - Dravenbank is hiring more compliance staff.
  replies:
    - points: SSMSMMSMS
      text: |
        Dutch lender Dravenbank was fined 52 million euros by regulators over inadequate money-laundering checks stretching back years. Investigators relied heavily on internal emails. The bank, which received state support during the financial crisis, said it was sorry and is hiring more compliance staff. No individual has been charged.
    - points: SMSMSSMMS
      text: |
        The central bank has fined Dravenbank 52 million euros for failings in its controls that lasted five years. A whistleblower prompted the investigation, which centred on a branch in Rotterdam. Dravenbank said that it took the findings seriously, would not contest them, and was recruiting 200 extra people to its compliance department.
- question: What is the news about the Tarrow Bay Sharks' coach?
  points:
    - The Sharks have appointed a new head coach.
    - The Sharks are a rugby club.
    - The new coach is from New Zealand.
    - The new coach used to play for the Sharks.
    - The new coach signed a three-year contract.
    - The previous coach was sacked.
    - The Sharks are bottom of the league.
    - The new coach wants to promote young players.
    - The club's owner chose the new coach.
  replies:
    - points: SSMSMMSSM
      text: |
        Rugby club Tarrow Bay Sharks, who are bottom of the league, have appointed a new head coach on a long-term deal. He made 140 appearances for them as a player and has lately worked in Auckland. He wants to promote young players. His predecessor left last month after seven straight defeats.
    - points: SMSMSSSMM
      text: |
        The Sharks have appointed a New Zealander as head coach on a three-year contract, having sacked the previous coach. He said that he knew the club well and was impressed by its academy. The owner welcomed him at a press conference. No team in the league is below the Sharks in the table.
- question: Summarise the case against the landlord.
  points:
    - The landlord was fined £30,000.
    - The landlord let a house without a licence.
    - The house is in Nottingham.
    - The house had no smoke alarms.
    - Eleven people lived in the house.
    - The tenants were students.
    - The city council brought the prosecution.
    - A neighbour's complaint led to an inspection.
    - The landlord did not attend court.
  replies:
    - points: SSMSMMSMS
      text: |
        A landlord was fined £30,000 in his absence for letting a house without a licence. The city council, which brought the prosecution, said that officers acting on a tip-off found the property badly overcrowded and without any smoke alarms. The house, a short walk from the university, has since been emptied.
    - points: SMSMSMMSC
      text: |
        A landlord was fined £30,000 for housing offences at a house in Nottingham where eleven people lived. Council officers inspected it after a neighbour complained, and found serious fire safety defects. Appearing before the magistrates in person, he said that he had not understood the rules and had been meaning to do the work.
- question: What did the archaeologists find at Wexcombe?
  points:
    - Archaeologists found a Roman villa at Wexcombe.
    - The villa dates from the third century.
    - The villa has a mosaic floor.
    - The site was found during a housing development.
    - Volunteers helped with the dig.
    - The villa had its own bathhouse.
    - The villa was destroyed by fire.
    - The villa's owner was a wealthy farmer.
    - The finds will go to the county museum.
  replies:
    - points: SSMSMSMMS
      text: |
        Archaeologists found a third-century Roman villa at Wexcombe while land was being cleared for a housing development. It had richly decorated floors and its own bathhouse, and stood among good farmland until it fell out of use. Local people have followed the dig closely. The finds will go to the county museum.
    - points: SMSMSMSMS
      text: |
        A late Roman villa with a mosaic floor has been unearthed at Wexcombe by archaeologists called in ahead of building work. Volunteers helped with the dig, which also exposed lead water pipes and showed that the house had burned down. Coins, jewellery and the other finds will go to the county museum.
- question: Summarise the notice about Millrace Bridge.
  points:
    - Millrace Bridge will close to vehicles.
    - The closure will last eight weeks.
    - The closure begins on Monday.
    - The bridge's steel supports are corroded.
    - The bridge is a listed structure.
    - Pedestrians can still cross the bridge.
    - Cyclists must dismount on the bridge.
    - Buses will be diverted along Station Road.
    - The county council is paying for the work.
  replies:
    - points: SSMSMSMMS
      text: |
        Millrace Bridge will close to vehicles for eight weeks, starting next week, so that its corroded steel supports can be replaced. The county council is footing the bill for the work on the historic crossing. Pedestrians can still cross, while cyclists and bus passengers should follow the signs and allow extra time.
    - points: SMSMSSMSM
      text: |
        From Monday, Millrace Bridge will close to vehicles for essential repairs, the county council has announced. Because it is a listed structure, the work on its supports must use traditional methods and will run into the summer. People on foot will still be able to get across. Buses will be diverted along Station Road.
- question: Summarise the message from Lumora to its customers.
  points:
    - Lumora suffered a data breach.
    - Lumora is an online clothing retailer.
    - Customers' email addresses were exposed.
    - Card details were not affected.
    - The breach began with a phishing email.
    - Lumora detected the breach on 4 May.
    - Lumora has notified the data protection regulator.
    - Customers should change their passwords.
    - Lumora has hired an outside security firm.
  replies:
    - points: SSSMSMMSM
      text: |
        Online clothing retailer Lumora says it suffered a data breach in early May that began with a phishing email to an employee. Customers' email addresses were exposed. Payments are handled on a separate system. The company is working with experts and meeting its legal obligations, and asks everyone to choose a new password.
    - points: SMSSMSMMS
      text: |
        Lumora has told shoppers that it detected a data breach on 4 May, after an employee's account was misused. Customers' email addresses were exposed, but card details were not affected. It has brought in an external security company to investigate and has informed the police. Customers should be wary of phishing messages.
- question: What was decided at the residents' association meeting?
  points:
    - The building's lift will be replaced.
    - The lift is forty years old.
    - The work will be paid for from reserves.
    - The committee chose the cheapest quote.
    - The work will take six weeks.
    - Residents complained about noise.
    - The noise comes from the ground-floor bar.
    - The chair will write to the licensing office.
    - The next meeting will be held online.
  replies:
    - points: SSMSMSMSM
      text: |
        The building's forty-year-old lift will be replaced, and the committee picked the lowest of three quotes. No extra charge to residents was discussed. Residents complained about late-night noise at weekends, and the chair will write to the licensing office. The next meeting is in June, with joining details to follow.
    - points: SMSMSSSMM
      text: |
        It was agreed that the building's ageing lift will be replaced, with the money coming from reserves. The committee chose a local firm whose quote it thought good value, and the work will take six weeks. Residents complained about noise from the ground-floor bar. The chair promised to take the matter further.
- question: How does a refrigerator keep food cold?
  points:
    - A refrigerator moves heat from inside to outside.
    - A refrigerant circulates in a closed loop.
    - The refrigerant absorbs heat as it evaporates.
    - A compressor raises the refrigerant's pressure.
    - The compressor is driven by an electric motor.
    - The refrigerant condenses in coils at the back.
    - An expansion valve lowers the pressure.
    - A thermostat switches the compressor on and off.
    - Insulation slows heat from leaking in.
  replies:
    - points: SSMSMMMSS
      text: |
        A refrigerator moves heat from inside to outside using a refrigerant that circulates in a closed loop. A humming compressor raises the refrigerant's pressure, which is why the coils at the back feel warm. A thermostat switches the compressor on and off, and insulated walls keep the room's warmth from seeping in quickly.
    - points: SMSMMSSMM
      text: |
        A fridge takes heat out of its cabinet and releases it into the kitchen. An expansion valve lowers the refrigerant's pressure, and the refrigerant absorbs heat as it evaporates. After passing the compressor, it turns back into liquid in coils at the back. The machine runs only when needed to hold the set temperature.
- question: Summarise the report on the strike at Corvane.
  points:
    - Workers at Corvane have gone on strike.
    - Corvane is a copper mine.
    - Corvane is in northern Chile.
    - Corvane is owned by a Canadian company.
    - The strike began on Thursday.
    - The union wants an eight percent pay rise.
    - The union wants shorter shifts.
    - Production at Corvane has stopped.
    - The labour ministry has offered to mediate.
  replies:
    - points: SSMMSSMSM
      text: |
        Workers at the Corvane copper mine went on strike on Thursday, and production has stopped. Their union wants an eight percent pay rise and changes to working patterns. The desert site's foreign owner called the demands unaffordable. The labour ministry in Santiago said that it was following the dispute closely.
    - points: SMSSMMSSM
      text: |
        Output has come to a halt at the Canadian-owned Corvane mine in northern Chile after workers walked out on strike this week. The union wants shorter shifts and has rejected the company's latest pay offer. Copper prices edged higher on the day. Both sides say that they would accept a mediator.
- question: What happened at the national swimming championships?
  points:
    - A teenager won the 200 metres butterfly.
    - The teenager set a national record.
    - The previous record had stood for ten years.
    - The teenager swims for Eastmere club.
    - The teenager qualified for the Olympics.
    - The teenager had shoulder surgery last year.
    - The favourite was disqualified.
    - The favourite made a false start.
    - The championships were held in Sheffield.
  replies:
    - points: SSMMSMSMS
      text: |
        A teenager won the 200 metres butterfly at the championships in Sheffield, setting a national record that replaced a long-standing mark. The swim earned her a place at the Olympics, a year after injury kept her out of the water. The favourite was disqualified following a video review by the officials.
    - points: SMMSMSSSM
      text: |
        The 200 metres butterfly was won by a sixteen-year-old who swims for Eastmere club and had shoulder surgery last year. The favourite was disqualified for a false start. The winner's time was the fastest of her career, and she said that she had dreamed of the Olympics since she was small.
- question: Summarise the libel case involving the Daily Courant.
  points:
    - A surgeon won a libel case against the Courant.
    - The Courant is a tabloid.
    - The Courant accused the surgeon of falsifying records.
    - The article appeared on the front page.
    - The article relied on one anonymous source.
    - The surgeon was awarded £95,000.
    - The surgeon lost his job after the article.
    - The Courant must publish a correction.
    - The surgeon will give the damages to charity.
  replies:
    - points: SSMSMSSMM
      text: |
        A surgeon has won a libel case against the tabloid Daily Courant and was awarded £95,000. The judge said that its front-page article made grave and poorly sourced claims about his honesty. His hospital dismissed him a month after it appeared. He said outside court that the case had never been about money.
    - points: SMSMSSMSM
      text: |
        The Daily Courant must pay a surgeon £95,000 and publish a correction after losing the libel action he brought. The popular paper had accused him of falsifying records in a prominent article that relied on one anonymous source. The surgeon, who now does charity work abroad, said that his career had suffered badly.
- question: Why did the fish die in Lake Ostrel?
  points:
    - The fish died from a lack of oxygen.
    - An algal bloom developed in the lake.
    - Fertiliser run-off fed the algae.
    - Bacteria used up the oxygen.
    - The lake is shallow.
    - A heatwave had warmed the water.
    - Warm water holds less oxygen.
    - Most of the dead fish were perch.
    - Anglers first reported the deaths.
  replies:
    - points: SSSMMSMMS
      text: |
        The fish died from a lack of oxygen after an algal bloom developed in the lake. Fertiliser run-off fed the algae, and a heatwave had warmed the water. When the bloom collapsed and rotted, oxygen levels crashed overnight. People out fishing for perch were the first to raise the alarm about the deaths.
    - points: SSMSSMMSM
      text: |
        An algal bloom spread across the shallow lake, which is ringed by farmland, during August. As the algae died, bacteria used up the oxygen and the fish suffocated for want of it. Most of the dead fish were perch. Officials, alerted by members of the public, have suspended angling until the weather cools.
