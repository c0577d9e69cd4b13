# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: Summarise the report on the Halvick Marine takeover.
  points:
    - Halvick Marine is buying Torsund Cables.
    - Halvick Marine is based in Bergen.
    - Halvick Marine is a shipbuilder.
    - Torsund Cables is family-owned.
    - The deal was announced on Monday.
    - The deal is worth 310 million euros.
    - Halvick Marine will pay in cash.
    - Halvick Marine wants to expand into offshore wind.
    - The deal needs approval from competition regulators.
  replies:
    - points: SSMMSSMSM
      text: |
        Bergen-based Halvick Marine said on Monday that it is buying Torsund Cables for 310 million euros. The group, whose order book has thinned since last year, wants to expand into offshore wind. Torsund has traded under the same name for three generations. The purchase should close by summer, subject to the usual conditions.
    - points: SMSSMSMMS
      text: |
        Norwegian shipbuilder Halvick Marine is to acquire the family-owned Torsund Cables in a deal worth 310 million euros. Torsund supplies power lines to oil platforms and wind farms. Competition regulators must clear the sale before it can go ahead. Halvick, which has ample reserves, saw its shares rise after this week's announcement.
- question: What happened in the cup match at Aldermoor?
  points:
    - Aldermoor Town beat Keswold Rovers.
    - The match was a semi-final.
    - The match was played on Saturday.
    - Aldermoor's captain scored the winning goal.
    - The winning goal was a header.
    - Keswold's goalkeeper was sent off.
    - Keswold Rovers are the cup holders.
    - The final will be played in May.
    - The match was sold out.
  replies:
    - points: SMSSMSMMS
      text: |
        Aldermoor Town beat Keswold Rovers 2-1 on Saturday to stay on course for the cup. Their captain scored the winning goal from a late corner, with every ticket in the ground sold. Keswold's goalkeeper had been sent off just before half-time, ending any real hope of another long run for the visitors.
    - points: SSMMSMSMS
      text: |
        Cup holders Keswold Rovers are out after losing their semi-final to Aldermoor Town before a sell-out crowd. The winning goal was a header in the 88th minute, and the Aldermoor captain led the celebrations afterwards. Keswold finished with ten men. Aldermoor now have several weeks to prepare for the final.
- question: Summarise the court report about the charity's bookkeeper.
  points:
    - The bookkeeper was jailed for three years.
    - The bookkeeper worked for a hospice charity.
    - The bookkeeper pleaded guilty.
    - The bookkeeper stole £212,000.
    - The bookkeeper used fake invoices.
    - The bookkeeper spent the money on gambling.
    - An external auditor discovered the theft.
    - The sentence was passed in Leeds.
    - The judge called the theft callous.
    - The charity wants the money repaid.
  replies:
    - points: SSMSSMMSMM
      text: |
        A bookkeeper who stole £212,000 from the hospice charity that employed her was jailed for three years at Leeds Crown Court. She used fake invoices to move the money, and the theft came to light during a year-end check. Her barrister said she was deeply sorry and had been struggling with an addiction.
    - points: SMSSMSSMMM
      text: |
        A charity bookkeeper has been given a three-year prison term after pleading guilty to stealing £212,000. She spent the money on online gambling until an external auditor discovered the theft. The judge strongly criticised her, noting that the funds had been given to help sick people. The charity said it had tightened its controls.
- question: Summarise the news about the newly described frog.
  points:
    - Researchers have described a new frog species.
    - The frog lives in Ecuador.
    - The frog lives in cloud forest.
    - The frog is nocturnal.
    - The frog is poisonous.
    - DNA tests confirmed that the species is new.
    - The frog is threatened by mining.
    - The expedition was funded by a museum.
    - The researchers want its habitat protected.
  replies:
    - points: SSMSMMSMS
      text: |
        Researchers have described a new frog species from a single mountain ridge in Ecuador. The bright orange animal is active only at night, and laboratory work confirmed that it differs from its relatives. It is threatened by mining, and the team wants its habitat protected. Specimens have been deposited in a museum.
    - points: SMSMSSMMM
      text: |
        A poisonous frog found in an Andean cloud forest has been described as a new species. Researchers located it by torchlight on the last day of their expedition, and DNA tests confirmed that it was new to science. They warn that its range is tiny and is shrinking as land is cleared.
- question: What did Brackwell council decide about the swimming pool?
  points:
    - Brackwell council will close the Quay Street pool.
    - The pool will close in September.
    - The pool was built in 1932.
    - The pool's roof is unsafe.
    - Repairs would cost £4 million.
    - The council leader proposed the closure.
    - A petition opposed the closure.
    - The swimming club organised the petition.
    - Pool staff will be offered other jobs.
  replies:
    - points: SSMSMMSMS
      text: |
        Brackwell council will close the Quay Street pool in September because its roof is unsafe. The council leader said that repairing the pre-war building would cost millions. A petition against the closure drew 5,000 names, among them many swimming club members. Everyone who works there will be offered a post elsewhere in the council.
    - points: SMSMSMSSM
      text: |
        The Quay Street pool, built in 1932, is to shut later this year, Brackwell council has decided. Repairs to the roof and boilers would cost £4 million. Members voted for the plan despite a petition against it organised by the swimming club. Talks with staff about their future start next week.
- question: Summarise the notice.
  points:
    - Orlena is recalling its QuickBoil kettle.
    - The kettle's handle can come loose.
    - The kettle poses a scalding risk.
    - The affected kettles were sold online.
    - The kettles were made in China.
    - Owners should stop using the kettle immediately.
    - Owners will receive a full refund.
    - Owners do not need a receipt.
    - No injuries have been reported.
  replies:
    - points: SSMSMMSMS
      text: |
        Orlena is recalling its QuickBoil kettle because the handle can come loose. The affected kettles were imported last spring and sold online. No injuries have been reported. Owners should check the batch code under the base and contact the helpline, which will arrange for them to get all their money back.
    - points: SMSMMSMSC
      text: |
        Stop using your Orlena QuickBoil kettle immediately, the company says in a recall notice. A fault in the handle poses a scalding risk, and two customers have reported minor burns. Kettles bought between March and June can be returned, with no proof of purchase required, and Orlena promises to put things right.
- question: Summarise the minutes of the allotment society's meeting.
  points:
    - The society met in the village hall.
    - Plot rents will rise by £5.
    - The rent rise is due to higher water bills.
    - The treasurer proposed the rent rise.
    - The vote on rents was unanimous.
    - The tool shed was broken into.
    - The break-in was reported to the police.
    - The secretary will buy a new padlock.
    - The waiting list has 32 names.
  replies:
    - points: SSMSMSMMS
      text: |
        The allotment society met in the village hall and adopted the treasurer's proposal that plot rents rise by £5 to cover running costs. Members heard that the tool shed was broken into and agreed that a new padlock should be bought. Thirty-two people are now queuing for a plot. The meeting closed at nine.
    - points: MSSMSSMSM
      text: |
        Plot rents will rise by £5 because of higher water bills. Every member voted in favour after hearing the treasurer's annual report. The tool shed was broken into last month, and a crime prevention leaflet was handed round; the secretary will buy a new padlock. The waiting list remains long.
- question: Why does bread dough rise?
  points:
    - Yeast is a fungus.
    - Yeast feeds on sugars in the dough.
    - Yeast produces carbon dioxide.
    - The yeast produces alcohol.
    - Gluten traps the gas.
    - Kneading develops the gluten.
    - Warmth speeds up the rise.
    - Salt slows the yeast down.
    - Oven heat kills the yeast.
  replies:
    - points: SSMMSMSMS
      text: |
        Yeast, a tiny fungus, feeds on sugars in the dough and gives off gas. Gluten traps the gas in thousands of small pockets, so a well-kneaded loaf swells steadily. The process goes faster in a warm kitchen. Once the loaf is baking, the oven's heat kills the yeast and the crumb sets.
    - points: MSSSMSMMM
      text: |
        Dough rises through fermentation. The yeast consumes the dough's sugars and produces carbon dioxide and a little alcohol. Kneading develops the gluten, which gives bread its chew. Bakers measure the salt carefully, cover the bowl and watch the temperature, then put the loaf in the oven when it has doubled in size.
- question: Summarise the story about Verrano Air.
  points:
    - Verrano Air is a low-cost airline.
    - Verrano Air is part of the Castelmar Group.
    - Verrano Air is based in Porto.
    - Verrano Air will cut 400 jobs.
    - Most of the cuts affect cabin crew.
    - Verrano Air blamed high fuel prices.
    - Verrano Air made a loss last year.
    - The union is threatening a strike.
    - The union wants the government to intervene.
  replies:
    - points: SMSSMSMSM
      text: |
        Verrano Air, the low-cost airline based in Porto, will cut 400 jobs, blaming high fuel prices after a difficult year. The cabin crew union is threatening a strike and said ministers had been informed. A spokesman for the Castelmar Group declined to comment. Summer flights are expected to run as scheduled.
    - points: MSMSSMSSM
      text: |
        Verrano Air, part of the Castelmar Group, is shedding 400 posts, most of them cabin crew. The carrier made a loss last year as its costs climbed and fares fell. It will also drop four routes from Porto. The union said its members could walk out unless the plan is withdrawn.
- question: What happened at the Lindhaven marathon?
  points:
    - A debutant won the women's race.
    - The women's winner is Kenyan.
    - The women's winner is 22 years old.
    - The women's winner broke the course record.
    - The defending champion dropped out.
    - The defending champion had a calf injury.
    - The race took place on Sunday.
    - The weather was unusually hot.
    - About 18,000 runners took part.
  replies:
    - points: SSMSSMMSM
      text: |
        A Kenyan running her first marathon won the women's race in Lindhaven at the weekend, breaking the course record despite unusually hot weather. The young athlete pulled clear at 35 kilometres. The defending champion dropped out soon after halfway and was seen limping to a medical tent as thousands of club runners passed.
    - points: SMSMSSMMS
      text: |
        A 22-year-old debutant who trains in Kenya won the women's race at the Lindhaven marathon in a very fast time. Last year's winner failed to finish because of a calf injury. About 18,000 runners took part, and the organisers put out extra water along the closing miles of the course.
- question: What happened in the patent case between Nuvora and Pellax?
  points:
    - Nuvora sued Pellax for patent infringement.
    - Nuvora makes hearing aids.
    - Pellax is a South Korean company.
    - The patent covers wireless charging.
    - A jury decided the case.
    - Nuvora was awarded $46 million.
    - The infringement was found to be wilful.
    - The trial was held in Texas.
    - Nuvora wants a ban on Pellax's sales.
    - Pellax says it will appeal.
  replies:
    - points: SSMMSSSMMS
      text: |
        Hearing aid maker Nuvora, which sued Pellax for patent infringement, was awarded $46 million by a federal jury. Jurors found that the Asian company had infringed deliberately when it designed its charging case. Pellax said it will appeal. Nuvora's lawyers, from a Dallas firm, said they would be seeking further remedies.
    - points: SMSSMSMMSM
      text: |
        Nuvora has won $46 million in its infringement suit against South Korea's Pellax over a patent covering wireless charging. The verdict followed a two-week trial featuring evidence from several audiologists. Nuvora now wants a ban on Pellax's sales. Pellax said that it disagreed with the outcome and was reviewing its options.
- question: Summarise the study on sleep and memory.
  points:
    - The study found that naps improved recall.
    - The participants were university students.
    - The study had 120 participants.
    - The naps lasted thirty minutes.
    - Participants were assigned to groups at random.
    - Participants memorised pairs of words.
    - The study was published in a peer-reviewed journal.
    - The benefit had disappeared after a week.
    - The authors want to test older adults next.
  replies:
    - points: SSMSMSMMS
      text: |
        Naps improved recall in a newly published study of university students. The volunteers memorised pairs of words and were split into two groups, one of which slept for half an hour while the other watched a film. The authors, who are cautious about long-term effects, want to test older adults next.
    - points: SMSMSSMSM
      text: |
        University researchers asked 120 participants to memorise pairs of words, then assigned them at random to nap or stay awake. Those who had a short sleep remembered more that evening, though the benefit had disappeared after a week. The authors note that everyone tested was young and say more work is needed.
- question: Summarise the announcement about bin collections.
  points:
    - General waste will be collected every three weeks.
    - The change starts in April.
    - Food waste will be collected weekly.
    - The council wants to increase recycling.
    - The change will save £900,000 a year.
    - Large families can request a bigger bin.
    - Flats are exempt from the change.
    - A private contractor collects the bins.
    - Opposition councillors fear more fly-tipping.
  replies:
    - points: SSMSMSMMM
      text: |
        From April, general waste will be collected every three weeks. The council says it wants to increase recycling and will also save money. Food waste will continue to be picked up separately by the usual crews, and large families can request a bigger bin. Opposition councillors warned of unpleasant consequences for back lanes.
    - points: SMSMSMSMS
      text: |
        The council is moving to three-weekly general waste collections in the spring, saving £900,000 a year. Food waste will be collected weekly, and the new timetable will not apply to flats. The borough's recycling rate currently stands at 38 percent. Opposition councillors fear more fly-tipping and say that large families will struggle.
- question: What does the Tallybird notice say?
  points:
    - Tallybird is an accounting app.
    - Tallybird is ending its desktop version.
    - Support ends on 30 June.
    - The desktop version will stop receiving security updates.
    - Users should move to the web version.
    - The migration is free.
    - Users can export their data as CSV files.
    - Subscription prices will stay the same.
    - Tallybird blamed falling desktop use.
  replies:
    - points: SSSMSMSMM
      text: |
        Accounting app Tallybird is ending its desktop version, and support ends on 30 June. Users should move to the web version, where most customers already work, using a migration tool that takes a few minutes. Anyone who prefers to leave can export their data as CSV files. Existing logins will carry over.
    - points: MSMSSSMSM
      text: |
        Tallybird is retiring its desktop program this summer, when it will stop receiving security updates. Customers are advised to switch to the web version. Migration is free, and nobody's subscription will cost any more or less than now. Invoices and other records can be downloaded at any time from the settings page.
- question: What happened at the school governors' meeting?
  points:
    - The governors met on Wednesday.
    - The governors approved a ban on phones.
    - The ban starts after Easter.
    - The head teacher proposed the ban.
    - Most parents support the ban.
    - The school has a budget deficit.
    - Pupil numbers have fallen.
    - The school needs another maths teacher.
    - The chair was re-elected.
  replies:
    - points: SSMSMSMSM
      text: |
        At Wednesday's meeting the governors approved a ban on phones, proposed by the head teacher after a survey of parents. It will begin next term. The business manager reported that the school has a budget deficit and that funding depends on pupil numbers. Another maths teacher is needed. The chair thanked members for their support.
    - points: MSSMSMSSM
      text: |
        Governors approved a ban on phones starting after Easter; the head teacher will write to families, and most parents support it. They heard that the school has fewer pupils than it used to and that money is tight. A maths teaching vacancy still has to be filled. The chair closed the meeting at eight.
- question: How do tides work?
  points:
    - The Moon's gravity causes tides.
    - The Sun also affects the tides.
    - The oceans form two bulges.
    - The Earth rotates through the bulges.
    - Most coasts have two high tides a day.
    - Spring tides are the largest tides.
    - Spring tides occur at new and full moon.
    - High tide comes about fifty minutes later each day.
    - The shape of the coast affects tide height.
  replies:
    - points: SMSSSMMMS
      text: |
        The Moon's gravity causes tides by stretching the oceans into two bulges. As the Earth rotates through the bulges, most coasts get two high tides a day, at times that shift from one day to the next. How far the water climbs depends partly on the coast's shape, and it varies through the month too.
    - points: SSMMSSMSM
      text: |
        Tides come from the gravitational pull of the Moon, with some help from the Sun. Most coasts have two high tides a day, and high tide comes about fifty minutes later each day. The largest, called spring tides, return roughly every fortnight. Harbours publish their own tables because heights differ from place to place.
- question: Summarise the news about the head of Marlbeck Stores.
  points:
    - Marlbeck's chief executive has resigned.
    - Marlbeck is a supermarket chain.
    - The chief executive led Marlbeck for nine years.
    - The resignation follows a profit warning.
    - An activist investor had demanded her removal.
    - The activist investor is based in New York.
    - The finance director will take over.
    - The finance director's appointment is temporary.
    - Marlbeck's shares rose on the news.
  replies:
    - points: SSMSMMSSM
      text: |
        The chief executive of supermarket chain Marlbeck has resigned following a profit warning. The long-serving boss had a strained relationship with an American activist investor that holds six percent of the company. The finance director will take over until a permanent successor is found. Trading in the shares was heavy.
    - points: SMSMSMSMS
      text: |
        Marlbeck's shares rose after the retailer said its chief executive was stepping down after nine years in charge. An activist investor had demanded her removal, pointing to weak profits and empty shelves. The finance director will take over on the first of the month, the board said in a brief statement.
- question: Summarise the report on the cyclist's suspension.
  points:
    - The cyclist was banned for two years.
    - The cyclist rides for Team Ardenza.
    - The cyclist is Belgian.
    - The cyclist tested positive for a steroid.
    - The sample was taken out of competition.
    - The cyclist denies cheating.
    - The cyclist blames a contaminated supplement.
    - The cyclist's team has sacked him.
    - The cyclist will miss the world championships.
  replies:
    - points: SSMMSSSMM
      text: |
        A Team Ardenza rider has been banned for two years after a prohibited substance was found in a sample taken out of competition at his home near Ghent. He denies cheating and blames a contaminated supplement. The team has removed his profile from its website, weeks before the season's biggest races.
    - points: SMSSMSMSM
      text: |
        A Belgian cyclist who tested positive for a steroid has been banned for two years, and his team has terminated his contract. He insists that he never cheated and says that he has sent several items from his kitchen for analysis. The sample was collected in January by the national testing agency.
- question: What happened at the inquest into the quarry death?
  points:
    - The worker died at Harnside Quarry.
    - The worker was an apprentice.
    - The worker was struck by a dumper truck.
    - The vehicle was reversing.
    - The vehicle's alarm was broken.
    - The inquest concluded that the death was accidental.
    - The quarry's manager knew about the fault.
    - The coroner will write to the quarry's owner.
    - The family wants a prosecution.
  replies:
    - points: SSMSMSMSM
      text: |
        An inquest concluded that the death of an apprentice at Harnside Quarry was accidental. He was hit by a reversing vehicle, and witnesses said they had heard nothing beforehand over the noise of the crusher. The coroner will write to the quarry's owner. His family said that their fight was not over.
    - points: SMSMSSMMS
      text: |
        A young worker who died at Harnside Quarry was struck by a dumper truck whose alarm was broken, an inquest heard. The fault had been noted in a logbook kept in the manager's office. The death was ruled an accident, although the coroner voiced concerns. Relatives are calling for criminal charges to be brought.
- question: Summarise the article about the new planet.
  points:
    - Astronomers have discovered a new planet.
    - The planet is forty light years away.
    - The planet orbits a red dwarf.
    - The planet is rocky.
    - The planet is slightly larger than Earth.
    - The planet was found by a space telescope.
    - The planet orbits its star every twelve days.
    - The team is led from Geneva.
    - The team wants to look for an atmosphere.
  replies:
    - points: SSMSMMSMS
      text: |
        Astronomers have discovered a rocky planet forty light years away. A year there lasts just twelve days, but its star is so faint that the surface may be mild. The signal turned up in archived telescope data and was presented at a conference in Geneva. The team wants to look for an atmosphere next.
    - points: SMSMSSMMS
      text: |
        A space telescope has found a new planet, slightly larger than Earth, in a tight orbit around a nearby red dwarf. The European astronomers behind the discovery have yet to measure its mass. They hope to use further observing time next year to check whether it has an atmosphere.
