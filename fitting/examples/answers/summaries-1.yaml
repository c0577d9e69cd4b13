# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: Summarize the article about the fire at the Dunmarrow Biscuit Works.
  points:
    - A fire broke out at the Dunmarrow Biscuit Works.
    - The fire at the Dunmarrow Biscuit Works started on Tuesday night.
    - The fire started in an oven flue.
    - 60 firefighters attended the fire.
    - Nobody was hurt in the fire.
    - Dunmarrow Biscuit Works employs 240 people.
    - Dunmarrow Biscuit Works will keep paying its staff.
    - Nearby homes were evacuated.
  replies:
    - points: SSMSSMMM
      text: |
        Sixty firefighters spent Tuesday night tackling a blaze that had erupted that evening at the Dunmarrow biscuit factory. Smoke could be seen from ten miles away, and part of the roof fell in shortly before dawn. There were no injuries. The ring road remains closed while engineers check whether the walls are safe.
    - points: SMSMMSSM
      text: |
        The Dunmarrow plant will be shut for months after a fire destroyed two production lines. Investigators have traced it to grease that ignited in the exhaust duct of one of the ovens. The company has a workforce of 240. Its managing director promised that all of them would go on receiving their wages during the rebuild.
    - points: SMMMCMMS
      text: |
        Firefighters attended a large fire at the Dunmarrow Biscuit Works, one of the town's oldest employers. Two night-shift workers were taken to hospital with burns. People living in the surrounding streets were told to leave their houses and spent several hours in a school hall. The company thanked its staff and said it was too early to talk about reopening.
- question: Give me a short summary of the Ellerby Cross council meeting.
  points:
    - Ellerby Cross council approved the budget
    - the budget vote was 14 to 9
    - Council tax will go up
    - Council tax will go up by 4.5%
    - The Mill Lane library will close
    - Residents protested outside the town hall
    - social care costs have risen
    - The decision on parking charges was postponed
  replies:
    - points: SMSSMMSM
      text: |
        Councillors signed off next year's spending plan after a four-hour debate. Households will pay 4.5 percent more in council tax, which the leader blamed on the growing bill for looking after elderly and disabled residents. The opposition called the plan short-sighted and proposed using reserves instead. Parking charges and the Mill Lane library were also discussed.
    - points: SSSMSSMM
      text: |
        Key outcomes:
        - The budget passed, with fourteen members in favour and nine against.
        - It includes a council tax increase and cuts to grass cutting.
        - The library on Mill Lane will shut its doors for good in June.
        - Local people demonstrated with placards in front of the town hall as members arrived.
    - points: SSMMCMMS
      text: |
        The Ellerby Cross council met to debate the budget and council tax. Members agreed to keep the Mill Lane library open after a local trust offered to cover its heating. They could not agree on what drivers should pay to park, so that item was put off until April. Several residents asked questions about potholes. The budget itself was carried by 14 votes to 9.
- question: What did the court decide in the case of the courier against Fleetwick Parcels? Summarise.
  points:
    - A courier sued Fleetwick Parcels.
    - The tribunal ruled that the courier was an employee.
    - Fleetwick Parcels set the courier's hours.
    - The courier had to wear a Fleetwick Parcels uniform.
    - The courier was awarded holiday pay.
    - The courier was awarded £18,400.
    - Fleetwick Parcels plans to appeal.
    - The ruling could affect 3,000 other couriers.
    - The courier worked for Fleetwick Parcels for six years.
  replies:
    - points: SSSSMSSMM
      text: |
        A delivery rider has won her claim against Fleetwick. Although her contract described her as self-employed, the tribunal found that she was in reality employed by the firm. It decided when her shifts began and ended, required her to dress in its branded kit, and tracked her by phone. The judge called the contract a fiction. She gets £18,400, though the firm intends to take the case to a higher court.
    - points: SSMMSSSMM
      text: |
        The tribunal sided with a courier who took Fleetwick Parcels to court, holding that she had employee status. She will receive £18,400. The sum covers annual leave for which she was never paid. The company said it was disappointed and would challenge the decision in a higher court, while her union described it as a landmark.
    - points: SMMMMMCSS
      text: |
        After six years of delivering for Fleetwick, a courier brought a successful case over her working conditions. Lawyers say some three thousand colleagues on the same contract may now benefit as well. The company has accepted the judgment, ruled out an appeal, and promised to review its hours and holiday arrangements by the autumn.
- question: Summarize this incident report on the Quillpay outage.
  points:
    - Quillpay card payments failed.
    - The Quillpay outage lasted 3 hours.
    - The outage was caused by an expired certificate.
    - The expiry alert went to an unmonitored mailbox.
    - About 410,000 transactions were declined.
    - No customer data was exposed.
    - Quillpay will automate certificate renewal.
    - Quillpay will refund merchants' fees.
  replies:
    - points: SSSSSMMM
      text: |
        From 09:00 until noon on Friday, shoppers could not pay by card through Quillpay. A TLS certificate on the gateway had run out, which broke connections to the banks. A warning had been sent a month earlier, but it landed in an inbox that no one reads. Engineers first suspected a network fault, which slowed the fix. Some 410,000 purchases were refused in all.
    - points: SMMMSSMS
      text: |
        Quillpay suffered a major outage in which roughly 410k card transactions were rejected. The report stresses that this was not an attack and that customers' information stayed secure throughout. Affected merchants will get their fees back for the month, and the company will review its certificates, alerts and on-call rota.
    - points: SCSMMMSM
      text: |
        **Impact:** Card payments were down for 45 minutes, and many transactions were declined.
        **Cause:** An out-of-date security certificate on a load balancer.
        **Response:** The on-call engineer replaced it by hand and restarted the service.
        **Next steps:** In future, certificates will be renewed without human involvement, and a public status page will be launched.
- question: Sum up the match report on Corvale Rovers v Ashwick Town.
  points:
    - Corvale Rovers beat Ashwick Town.
    - The score was 3-2.
    - Ashwick Town led at half time.
    - The Ashwick Town goalkeeper was sent off.
    - The winning goal came in stoppage time.
    - The winning goal was scored by a substitute.
    - Corvale Rovers are through to the cup semi-final.
    - The Corvale Rovers captain injured his knee.
  replies:
    - points: SSSMSMMM
      text: |
        Rovers came from behind to win a five-goal thriller by three goals to two. Ashwick went in at the break two up and looked comfortable, but tired badly in the rain. The decisive header arrived three minutes into added time, in front of a record crowd. The Ashwick goalkeeper was furious with his defence.
    - points: SMMSMSSM
      text: |
        Corvale have reached the last four of the cup at Ashwick's expense. The game turned when the visitors' keeper was shown a red card for handling outside the box. A teenager then came off the bench for his debut. It was he who got the winner. The captain praised the team's spirit afterwards.
    - points: SSMMMMSS
      text: |
        Ashwick Town lost a bad-tempered cup tie to Corvale Rovers, with seven players booked and a long stoppage for a floodlight failure. The win came at a cost, as the Rovers skipper was carried off with damaged knee ligaments. He will have a scan on Monday. The manager said the winning goal was the best he had seen all season. It made the score 3-2 and put his side in the semis.
- question: Summarise the news story on the Tansy Farms recall.
  points:
    - Tansy Farms recalled its hummus.
    - Tansy Farms hummus contained undeclared walnuts.
    - The recall covers 52,000 tubs.
    - The hummus was sold in five states.
    - Two people had allergic reactions.
    - A supplier mislabelled a spice mix.
    - Customers can get a full refund.
  replies:
    - points: SSSMMMS
      text: |
        Tansy Farms is pulling 52,000 containers of hummus from shelves. The dip has walnuts in it, but the label does not mention them. Anyone who bought a tub with a best-before date in May can take it back to the store and get all their money back, with no receipt needed.
    - points: SMSMSSS
      text: |
        A hummus recall was announced by Tansy Farms after a child and an adult suffered allergic reactions; both have recovered. The company traced the problem to a seasoning blend that arrived from a vendor with the wrong label. It has stopped buying from that vendor, and regulators are inspecting the plant. Shoppers who return any of the 52,000 pots will be reimbursed in full.
    - points: SMMSCMM
      text: |
        Tansy Farms has recalled thousands of tubs of hummus because they contained an undeclared allergen. The product went to supermarkets across five states. No reactions or illnesses have occurred, and the firm describes the step as a precaution. Customers with questions can call its helpline. Its other dips are not affected.
- question: Please summarize the product team's planning meeting at Lumbrook Software.
  points:
    - The launch of the Lumbrook mobile app is delayed.
    - The Lumbrook mobile app will now launch in September.
    - The mobile app has a sync bug.
    - Dark mode was dropped from the first release.
    - The team will hire two testers.
    - The design lead will run user interviews.
    - The subscription will cost $8 a month.
    - The beta has 1,200 users.
    - The next meeting is on Thursday.
  replies:
    - points: SSSSMMMMM
      text: |
        The team agreed to push the app's release back from July to September. The main reason is a defect that loses notes when the phone synchronises with the desktop. To save time, version one will ship without a dark theme. Marketing was unhappy, since advertising had already been booked, and the subscription price was briefly discussed.
    - points: SMMMSSMMS
      text: |
        With the mobile launch slipping, the meeting focused on action items:
        1. The engineering manager will recruit a pair of QA staff.
        2. The head of design will interview users about onboarding.
        3. The product manager will write to beta users about the bugs.

        Everyone will reconvene on Thursday.
    - points: SSMCMMSSM
      text: |
        Lumbrook's product team reviewed feedback from the 1,200 people trying the pre-release app, most of it positive. They settled on a monthly price of eight dollars, with a discount for students. Dark mode, the most requested feature, was confirmed for the first release. The team also talked about whether it needs more testers. Release has slipped to September.
- question: Summarize the story about the rescue on Mount Skerrow.
  points:
    - Two hikers were rescued from Mount Skerrow.
    - The hikers were missing for three days.
    - The hikers were brothers.
    - The hikers got lost in fog.
    - The hikers sheltered in a cave.
    - A drone spotted the hikers.
    - One hiker had a broken ankle.
    - The hikers were flown to hospital.
  replies:
    - points: SSSMMSMM
      text: |
        Two brothers have been brought down alive from Mount Skerrow, 72 hours after they disappeared. More than eighty volunteers joined the search. The breakthrough came when the thermal camera on an unmanned aircraft picked them out on the north face. Their mother said she had never given up hope and thanked the teams.
    - points: SSSSSMMM
      text: |
        A pair of walkers rescued from Skerrow have described their ordeal. Thick mist came down near the summit and they could no longer find the path. They came across a small cave. There they stayed out of the wind, sharing chocolate and drinking melted snow. One hiker was injured, and both are now in hospital. The men, who are siblings, spent three days on the mountain before anyone found them.
    - points: SMMMMCSS
      text: |
        Rescuers reached two missing hikers on Mount Skerrow on Sunday, after a shepherd found them; the drones used in the search had seen nothing. One had fractured his ankle, and both were badly chilled. A helicopter took them to the regional hospital. Police urged visitors to carry a map and check the forecast.
- question: Summarize the appeal court's ruling in the Orrin Quarry case.
  points:
    - The appeal court overturned the permit for the Orrin Quarry expansion.
    - The case was brought by a residents' group.
    - The county failed to assess the effect on groundwater.
    - The appeal court rejected the noise complaint.
    - The ruling was 2-1.
    - The lower court had upheld the permit.
    - The county must pay the legal costs.
    - Orrin Quarry can apply for a new permit.
  replies:
    - points: SSSMMMMS
      text: |
        Villagers who banded together to challenge the enlargement of Orrin Quarry have won on appeal. The judges quashed the permission because county planners never looked at what deeper digging would do to the aquifer. That does not end the project, as the operator is free to submit a fresh application with proper studies.
    - points: SMMMSSSM
      text: |
        In a split decision, with one of the three judges dissenting, the appeal court struck down the quarry's expansion permit. This reverses last year's trial judgment, which had found it lawful. The county was ordered to cover the costs of the case. Orrin said that forty jobs are now at risk.
    - points: SMMSCSMM
      text: |
        The appeal court unanimously set aside the Orrin Quarry expansion permit, finding that the county had failed to assess the project properly. Arguments about the din from blasting and lorries did not succeed, since the judges thought the existing limits adequate. Residents welcomed the outcome, and the county is taking legal advice. The judge at first instance had let the permit stand.
- question: Summarise the report into the forklift accident at the Brackenfold warehouse.
  points:
    - A forklift hit a worker at the Brackenfold warehouse
    - The worker's leg was broken
    - the forklift was reversing
    - The forklift's alarm was not working
    - The forklift driver was an agency worker
    - The walkway was blocked by pallets
    - Brackenfold will install barriers
    - All forklift drivers will be retrained
  replies:
    - points: SSSSMMMM
      text: |
        On 6 March a picker at Brackenfold was struck by a lift truck as it backed out of aisle nine. She suffered a fractured shin and will be off work for ten weeks. The truck's warning beeper had been dead for several days, and the fault had not been logged. The driver stopped at once and called for help.
    - points: SMMMMSSS
      text: |
        The report examines how an employee came to be hit by a forklift. Stacked pallets had been left across the pedestrian route, so she stepped into the vehicle lane to get round them. Management has committed to putting in guard rails between people and traffic, and to sending every operator on a refresher course.
    - points: SMCCSMMM
      text: |
        A worker's leg was injured in a collision with a forklift at the Brackenfold warehouse. The driver, supplied by a temp agency, was in his second week on site. Investigators examined the forklift's alarm, the walkway and the training records. The safety regulator has been told, and a full list of measures will follow next month. The truck was moving forwards at the time, with its alarm working normally.
- question: What is the article about Vellacourt Airways saying? Keep it brief.
  points:
    - Vellacourt Airways pilots will strike.
    - The strike will last four days.
    - The strike falls over Easter.
    - The pilots want a 12% pay rise.
    - Vellacourt Airways offered 5%.
    - Vellacourt Airways has cancelled 600 flights.
    - Passengers can rebook for free.
    - Vellacourt Airways made a record profit last year.
    - Talks resume on Monday.
    - 91% of pilots voted for the strike.
  replies:
    - points: SMMSSMMSMM
      text: |
        Pilots at Vellacourt are to walk out over pay. Their union is asking for twelve percent, while management has put only five on the table. The union points out that last year's earnings were the highest in the airline's history and that crews took cuts during the downturn. Pilots voted for the strike last week.
    - points: SSSMMSSMMM
      text: |
        Travellers face disruption from Good Friday through Easter Monday, when Vellacourt's flight crews, represented by the pilots' union, stop work. The carrier has already scrapped 600 services, mostly short-haul. Those affected may move to another date at no charge or ask for a voucher. Rival airlines have raised their fares.
    - points: SCMMCMMMSS
      text: |
        Vellacourt Airways faces a 48-hour pilots' strike, backed by 91 percent in a ballot. The pilots want a pay rise and better rosters, and have rejected what the airline offered. Hundreds of flights are likely to be affected. The two sides return to the negotiating table on Monday with a government mediator. So far the company has gone no higher than 3%.
- question: Summarize the news item on the painting found in Wexcombe.
  points:
    - A stolen painting was found in Wexcombe.
    - The painting was found in an attic.
    - The painting was found by a roofer.
    - The painting was stolen in 1987.
    - The painting was stolen from the Harlow Vane Gallery.
    - The painting is worth £2 million.
    - The painting has water damage.
    - Nobody has been arrested.
  replies:
    - points: SSSSMSMS
      text: |
        A man repairing the roof of a Wexcombe cottage noticed a parcel in the loft. Inside was a harbour scene taken by thieves decades ago. Experts put its value at £2m. The owners of the house, who moved in only last year, say they had no idea it was there and are hoping for a reward. The theft dates from 1987, and police have yet to detain anyone.
    - points: SMMSSMSM
      text: |
        The Harlow Vane Gallery is getting back a seascape that burglars took from its walls in 1987. The canvas turned up in Wexcombe last month and was identified by a stamp on the frame. A leak has soaked and stained one corner, so conservators will need about a year before it can go on show.
    - points: SMMMMMCS
      text: |
        Police have recovered a valuable painting in Wexcombe, many years after it was stolen from a gallery. The work was found wrapped in blankets and is in perfect, undamaged condition. Detectives are looking into who lived at the address in the past, but have so far made no arrests. They are appealing for information.
