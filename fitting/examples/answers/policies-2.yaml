# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "Why did Norrowind Textiles' water use go up in 2023?"
  answer: "New dye house opened in March, and the recycling plant at the main mill was down for 10 weeks. Withdrawal rose 9% overall."
  points:
    - "A new dye house opened."
    - "The water recycling plant at the main mill was out of action."
    - "Water withdrawal rose by 9%."
  replies:
    - correct: true
      points: SSS
      text: |
        The report gives two reasons for the 9% increase in water withdrawal:

        1. **New capacity.** A new dye house opened in March, and dyeing is the most water-intensive step in production.
        2. **An outage.** The recycling plant at the main mill was down for ten weeks, so fresh water had to be used.

        The company treats the second as a one-off.
    - correct: false
      points: MMS
      text: |
        Norrowind's water withdrawal rose by 9% in 2023. The report attributes this to an unusually hot summer, which raised demand for cooling, and to more irrigation on the company's cotton farms. Management says it remains committed to its 2030 water goal.
    - correct: true
      points: SSM
      text: |
        The company started up an additional dyeing facility, and the system that reuses water at its main mill was offline for over two months.
    - correct: false
      points: MCC
      text: |
        Use rose 19% because of a leaking supply main. The main mill's recycling plant ran without interruption all year.
- question: "Who is eligible for the Thistlecombe Bank student account?"
  answer: "UK residents aged 17+ on a full-time course lasting at least 2 years. Can't hold a student account elsewhere."
  points:
    - "Applicants must be UK residents."
    - "Applicants must be 17 or older."
    - "Applicants must be on a full-time course of at least two years."
    - "Applicants cannot hold a student account elsewhere."
  replies:
    - correct: true
      points: SSSM
      text: |
        UK residents aged 17+ who are on a full-time course of at least two years.
    - correct: true
      points: SSSM
      text: |
        You qualify if you live in the UK, have turned seventeen and are studying full time for two years or more.
    - correct: true
      points: SSSS
      text: |
        To open a Thistlecombe student account, you need to:

        - be a UK resident
        - be aged 17 or over
        - be enrolled on a full-time course lasting at least two years
        - have no student account with another bank

        If you already have one elsewhere, our switching service can close it for you as part of the application.
    - correct: false
      points: SMMM
      text: |
        Our student account is designed for UK residents who want to make their money go further. It comes with an interest-free overdraft, a discount card and budgeting tools in the app. Applying takes about ten minutes, and most people get a decision straight away.
- question: "Will a windscreen claim affect my no-claims discount with Pennard Vale Motor?"
  answer: "No - glass claims are handled under a separate section of the policy and don't count as claims for NCD purposes. You still pay a £75 excess for a replacement."
  points:
    - "A windscreen claim does not affect the no-claims discount."
    - "Glass claims fall under a separate section of the policy."
    - "A replacement carries a £75 excess."
  replies:
    - correct: true
      points: SSM
      text: |
        No. Glass has its own section in your policy, and claims under it are ignored when we work out your discount.
    - correct: false
      points: SCM
      text: |
        No, it won't. Windscreen claims come under the main accidental damage section and count like any other claim, but every customer is allowed one claim of any kind a year without losing their discount.
    - correct: false
      points: CMS
      text: |
        Yes, a windscreen claim takes two years off your no-claims discount, and you'll pay a £75 excess for a replacement.
    - correct: true
      points: SSS
      text: |
        Your no-claims discount is safe. Windscreen damage is dealt with under the separate glass section, so it doesn't count as a claim for that purpose. If the screen needs replacing, there is a £75 excess to pay to the fitter.
- question: "Who owns the IP in the deliverables under the Kestrelmoor consulting agreement?"
  answer: "The client, once it has paid in full. Kestrelmoor keeps its pre-existing tools and gives the client a non-exclusive licence to them."
  points:
    - "The client owns the intellectual property in the deliverables."
    - "Ownership passes on full payment."
    - "Kestrelmoor keeps its pre-existing tools."
    - "The client gets a non-exclusive licence to those tools."
  replies:
    - correct: true
      points: SSSS
      text: |
        Under clause 8, **the client** owns the IP in the deliverables upon payment in full.

        There is an exception for background material. Any tools, templates or methods that Kestrelmoor had before the engagement remain its property, although the client receives a non-exclusive licence to use them. If you plan to resell the deliverables, have a lawyer check how far that licence goes.
    - correct: false
      points: CCSS
      text: |
        The deliverables remain jointly owned by both parties in equal shares, and payment doesn't change that. Kestrelmoor retains its pre-existing tools, which it licenses to the client on a non-exclusive basis. Neither side may assign its share without the other's consent.
    - correct: true
      points: SSMM
      text: |
        Rights in the work product transfer to the client as soon as all invoices have been settled.
    - correct: false
      points: CMSM
      text: |
        Kestrelmoor owns the IP in the deliverables at all times, along with its pre-existing tools. The client only has permission to use the deliverables internally.
- question: "When do I need a doctor's note for sick leave at Oxmantle Retail?"
  answer: "If you're off for more than 7 calendar days in a row. For shorter absences just self-certify on the HR portal."
  points:
    - "A doctor's note is needed for absences of more than seven consecutive calendar days."
    - "Shorter absences are self-certified."
    - "Self-certification is done on the HR portal."
  replies:
    - correct: true
      points: SMM
      text: |
        You'll need one from the eighth consecutive day of illness, counting weekends.
    - correct: false
      points: CCM
      text: |
        A doctor's note is needed for every sickness absence, even a single day. Self-certification isn't accepted.
    - correct: false
      points: CSS
      text: |
        Oxmantle asks for a doctor's note for any absence longer than three days. If you're away for less time than that, you can self-certify through the HR portal.
    - correct: true
      points: SSS
      text: |
        A doctor's note is required once you have been off sick for more than seven calendar days in a row. For a week or less, you simply complete the self-certification form on the HR portal when you're back. Either way, please ring your store manager before your shift starts. I hope you feel better soon.
- question: "How should Calmerase eye drops be stored?"
  answer: "Unopened: in the fridge at 2-8°C. After opening keep at room temp (below 25°C) and discard after 4 weeks."
  points:
    - "Unopened bottles are kept in the fridge."
    - "Opened bottles are kept at room temperature, below 25°C."
    - "The drops are discarded four weeks after opening."
  replies:
    - correct: false
      points: MMM
      text: |
        Correct storage helps Calmerase stay effective. As with all medicines, keep it out of the sight and reach of children, and don't use it after the expiry date printed on the carton. Avoid touching the dropper tip to your eye, and return unwanted bottles to a pharmacy rather than pouring them down the sink.
    - correct: true
      points: SSS
      text: |
        Refrigerate the bottle until you first use it. From then on it can sit in a cupboard under 25°C, and any left after 28 days should be thrown away.
    - correct: false
      points: CCS
      text: |
        Keep unopened bottles at room temperature and never in the fridge. Once opened, the bottle must be refrigerated at 2-8°C and discarded after four weeks.
    - correct: true
      points: SSM
      text: |
        Before opening, store in a fridge (2-8°C). After opening, store at room temperature below 25°C.
- question: "I lost my work phone. What do I have to do under Halvermere's IT policy?"
  answer: "Report it to the service desk within 2 hours so they can wipe it remotely. If it was stolen, get a police reference number too."
  points:
    - "The loss must be reported to the service desk."
    - "It must be reported within two hours."
    - "The phone will be wiped remotely."
    - "A police reference number is needed if it was stolen."
  replies:
    - correct: true
      points: SSSS
      text: |
        Sorry to hear that. Here's what the policy asks:

        1. Report the loss to the service desk within 2 hours of noticing.
        2. The desk will wipe the phone remotely.
        3. If you believe it was stolen, tell the police as well and pass on the reference number.

        You won't be in trouble for reporting a phone that later turns up.
    - correct: true
      points: SSMM
      text: |
        The policy requires you to **report the loss to the service desk within two hours**. You can call from any phone or use the portal on your laptop.

        It will speed things up if you have these details ready:

        - Your employee number
        - When and where you last had the phone
        - Whether it was locked at the time
        - Which work apps you were signed in to

        Please don't put off reporting while you search for it. The time limit is there because the phone gives access to company email and files. Once the report is logged, you can ask about borrowing a handset until a replacement is ready.
    - correct: true
      points: SSSM
      text: |
        Tell the service desk within two hours. They will erase the handset over the air to protect company data.
    - correct: false
      points: MMMM
      text: |
        Halvermere issues work phones to staff in field and on-call roles. Handsets are refreshed every three years, and you can choose between two standard models in the equipment catalogue. Cases and chargers are ordered separately and billed to your cost centre.
- question: "Can I renew a Wrenmouth library book that someone else has reserved?"
  answer: "No, a reservation by another reader blocks renewal. It has to be back by the due date or fines run at 20p a day."
  points:
    - "A reserved book cannot be renewed."
    - "The book must be returned by the due date."
    - "Late fines are 20p a day."
  replies:
    - correct: true
      points: SSS
      text: |
        No. Another reader's reservation blocks renewal, whether you try online, by phone or at the desk. Please return the book by the due date to avoid a fine of 20p per day. If you haven't finished it, you're welcome to place your own reservation and borrow it again.
    - correct: true
      points: SSM
      text: |
        I'm afraid not. When another reader is waiting for a title, the loan can't be extended, so please bring it back by its due date.
    - correct: false
      points: CCM
      text: |
        Yes, you can keep it past the due date by renewing once, and the other reader will simply wait.
    - correct: false
      points: SSC
      text: |
        No, but the reservation makes no difference. Wrenmouth libraries don't offer renewals on any book, reserved or not, so it must come back by the due date. Late returns cost 50p a day.
- question: "What share of Amberlode Mining's electricity came from renewables in 2024?"
  answer: "63%, up from 48% in 2023. The rise is due to a new solar PPA."
  points:
    - "Renewables supplied 63% of electricity in 2024."
    - "The share was 48% in 2023."
    - "The rise came from a new solar power purchase agreement."
  replies:
    - correct: false
      points: CSM
      text: |
        Let's work it out from the energy table. Amberlode used 1,200 GWh of electricity in 2024, of which 756 GWh was renewable and 444 GWh was not. Dividing 444 by 1,200 gives 0.37.

        So the renewable share in 2024 was **37%**, compared with 48% in 2023.
    - correct: true
      points: SMM
      text: |
        In 2024, 63% of Amberlode Mining's electricity came from renewable sources.
    - correct: true
      points: SSS
      text: |
        The energy table shows 756 GWh of renewable electricity out of 1,200 GWh in total.

        756 / 1,200 = **63%**

        That is a clear improvement on the 48% of the year before, which the company puts down to a newly signed long-term contract to buy the output of a solar farm.
    - correct: false
      points: CCS
      text: |
        Renewables made up 48% of Amberlode's electricity in 2024, up from 35% in 2023, thanks to a new solar power purchase agreement.
- question: "What happens when the 0% period on the Larkspire balance transfer card ends?"
  answer: "Any remaining balance moves to the standard rate of 24.9% APR. Interest isn't backdated. We send a reminder 30 days before."
  points:
    - "The remaining balance moves to the standard rate."
    - "The standard rate is 24.9% APR."
    - "Interest is not backdated."
    - "A reminder is sent 30 days beforehand."
  replies:
    - correct: false
      points: SSCM
      text: |
        Your remaining balance moves to the standard 24.9% APR, and interest is backdated to the day of the original transfer, so you'll be charged for the whole promotional period.
    - correct: true
      points: SSMS
      text: |
        When the promotion ends, any balance left on the card is charged at the standard rate of 24.9% APR. We'll remind you 30 days in advance, and the end date is also printed on each statement.

        To clear the debt in time, divide your balance by the number of months left and set up a direct debit for that amount.
    - correct: false
      points: CMMM
      text: |
        The 0% offer renews automatically for another 12 months, so your remaining balance stays interest-free.
    - correct: true
      points: SSSM
      text: |
        Whatever you still owe starts to attract our normal rate, 24.9% APR, from that day onwards. Nothing is charged for the earlier months.
- question: "How long is the waiting period for illness claims on Dunnock & Reeve pet insurance?"
  answer: "14 days from the policy start date. Accidents are covered after 48 hours. Waived if you switch from another insurer with no gap in cover."
  points:
    - "The waiting period for illness is 14 days."
    - "Accidents are covered after 48 hours."
    - "The waiting period is waived when switching insurer with no gap in cover."
  replies:
    - correct: true
      points: SMM
      text: |
        Cover for illness kicks in two weeks after your policy begins.
    - correct: true
      points: SMM
      text: |
        Illness claims have a waiting period of 14 days from the start of the policy.
    - correct: true
      points: SSS
      text: |
        There's a 14-day waiting period for illness and a shorter one of 48 hours for accidents, both counted from your start date. If you're moving straight from another insurer without a break in cover, we waive the wait. Just send us your previous certificate.
    - correct: false
      points: CSS
      text: |
        Our waiting periods are:

        - **Illness:** 30 days
        - **Accidents:** 48 hours

        Conditions that first show signs during this time are treated as pre-existing. The waiting period doesn't apply if you switch to us from another insurer with continuous cover.
- question: "Does the Sorrelby NDA cover information that we developed independently?"
  answer: "No. Clause 3(c) excludes independently developed information from the definition of Confidential Information. The receiving party has to prove it with written records."
  points:
    - "The NDA does not cover independently developed information."
    - "Such information is excluded from the definition of Confidential Information."
    - "The receiving party must prove independent development."
    - "The proof must be written records."
  replies:
    - correct: true
      points: SSMM
      text: |
        No, clause 3(c) excludes it from the definition of Confidential Information.
    - correct: false
      points: CCMM
      text: |
        Yes. The Sorrelby NDA defines Confidential Information very broadly, and the definition takes in anything related to the project, even where you developed it independently. You should get Sorrelby's permission before you use or disclose it. Your legal team can help you draft the request.
    - correct: false
      points: SCMM
      text: |
        No, it isn't covered. Independently developed information does fall within the definition of Confidential Information, as the NDA has no exclusion for it, but the agreement expired last year and so no longer binds you.
    - correct: true
      points: SSSS
      text: |
        Anything you came up with on your own falls outside the agreement, because it's carved out of what counts as confidential. Bear in mind that the burden is on you, as recipient, to show this, and you'll need documentary evidence such as dated design notes.
- question: "What's the hotel limit for business trips at Cindervale Software?"
  answer: "£140 a night, or £210 in London. Both include breakfast. Going over needs director approval in advance."
  points:
    - "The general limit is £140 a night."
    - "The London limit is £210 a night."
    - "The limits include breakfast."
    - "Exceeding the limit needs a director's prior approval."
  replies:
    - correct: false
      points: CCSS
      text: |
        The nightly limits, including breakfast, are:

        - London: £180
        - Elsewhere: £120

        Anything more expensive needs a director's approval in advance. Please book through the travel portal where possible and attach the itemised bill to your expense claim.
    - correct: false
      points: MMMS
      text: |
        Choose a reasonably priced hotel near your meeting. If it's over the limit, get a director's sign-off first.
    - correct: true
      points: SSSS
      text: |
        The travel policy caps hotels at £140 per night, rising to £210 in London, with breakfast counted within those amounts. If nothing suitable is available, for example during a big conference, ask a director to approve the higher rate before you book.
    - correct: true
      points: SSMM
      text: |
        You can spend up to £210 a night in London and £140 a night anywhere else.
- question: "What are the common side effects of Pravendil?"
  answer: "Headache, nausea and dry mouth. They usually wear off within the first two weeks."
  points:
    - "Headache is a common side effect."
    - "Nausea is a common side effect."
    - "Dry mouth is a common side effect."
    - "The side effects usually wear off within two weeks."
  replies:
    - correct: true
      points: SSSS
      text: |
        Up to 1 in 10 people taking Pravendil notice:

        - a sore head
        - feeling sick
        - dryness in the mouth

        These are generally mild and fade during the first fortnight as your body adjusts. Sipping water and taking the tablet with a meal may help. Get urgent help if your face or throat swells, as that may be an allergic reaction.
    - correct: true
      points: SSSM
      text: |
        The leaflet lists headache, nausea and dry mouth as the common side effects.
    - correct: false
      points: SCCM
      text: |
        Headache is the only common one. Pravendil does not cause nausea or dry mouth.
    - correct: false
      points: MMMS
      text: |
        The most common side effects of Pravendil are swollen ankles, a tickly cough and muscle cramps. These affect up to 1 in 10 people and tend to settle within a fortnight. Speak to your doctor if they bother you.
- question: "How long are deleted files recoverable from Mossgate Drive?"
  answer: "30 days from the recycle bin, by yourself. After that IT can restore from backup for a further 60 days if you raise a ticket."
  points:
    - "Users can recover files from the recycle bin for 30 days."
    - "IT can restore files from backup for a further 60 days."
    - "A ticket must be raised for a restore from backup."
  replies:
    - correct: true
      points: SSS
      text: |
        Deleted files stay in your recycle bin for 30 days, where you can right-click and choose **Restore**. Once they've left the bin, IT can still recover them from backup for another 60 days. Raise a ticket with the file name and the folder it was in.
    - correct: true
      points: SSM
      text: |
        Ninety days in all: the first 30 from your own recycle bin, and the remaining 60 from IT's backups.
    - correct: false
      points: CCM
      text: |
        Files stay in the recycle bin for 7 days. After that they're gone for good, and IT can't restore them.
    - correct: false
      points: SCS
      text: |
        You can restore files yourself from the recycle bin for 30 days. If you miss that window, don't worry: Mossgate keeps backups for a further seven years, so just raise a ticket and IT will retrieve the file for you.
- question: "Am I entitled to the Calderwick single person council tax discount if I live with my 20-year-old son, who is a full-time student?"
  answer: "Yes. Full-time students are disregarded, so you count as the only adult. Discount is 25%; send in his student certificate."
  points:
    - "The resident is entitled to the discount."
    - "Full-time students are not counted as adults in the household."
    - "The discount is 25%."
    - "The son's student certificate must be sent in."
  replies:
    - correct: true
      points: SSSM
      text: |
        You are. People in full-time study are left out when we count the adults in a home, so you'd get a quarter off your bill.
    - correct: false
      points: CCMM
      text: |
        No. Your son is over 18, so he counts as a second adult despite being a full-time student.
    - correct: false
      points: SCSM
      text: |
        Yes, you can get the 25% discount. Full-time students do count as adults for council tax, but anyone who is the sole owner of their home qualifies, no matter who else lives there.
    - correct: true
      points: SSMS
      text: |
        Yes. Because your son is a full-time student, he is disregarded for council tax and you're treated as the only adult in the property.

        Apply using the discount form on our website and upload his student certificate, which his university can provide. Remember to tell us when his course finishes, as your entitlement may change.
- question: "Which Scope 3 category is the largest for Ferncastle Appliances?"
  answer: "Use of sold products (cat. 11), 78% of Scope 3. Purchased goods is second at 15%."
  points:
    - "Use of sold products is the largest Scope 3 category."
    - "Use of sold products makes up 78% of Scope 3 emissions."
    - "Purchased goods is the second largest category."
  replies:
    - correct: true
      points: SSS
      text: |
        Category 11, use of sold products, dominates Ferncastle's Scope 3 footprint at 78%. Purchased goods follows a long way behind at 15%, with transport and end-of-life treatment making up most of the rest. This is typical of appliance makers, whose products draw power for a decade or more.
    - correct: true
      points: SMM
      text: |
        The biggest source is the energy customers consume when running the appliances they've bought.
    - correct: true
      points: SMM
      text: |
        Ferncastle's largest Scope 3 category is Category 11, use of sold products.
    - correct: false
      points: CMS
      text: |
        Ferncastle reports on several Scope 3 categories, including business travel, use of sold products and waste. The largest is downstream transport and distribution, reflecting the weight of the goods it ships, with purchased goods in second place. The company plans to move more freight to rail.
- question: "What do I need to do to get the monthly cashback on the Ivelmoor Reward account?"
  answer: "Pay in at least £1,500 a month and have 2 active direct debits. Cashback is capped at £10/month."
  points:
    - "At least £1,500 must be paid in each month."
    - "Two active direct debits are required."
    - "Cashback is capped at £10 a month."
  replies:
    - correct: false
      points: MMS
      text: |
        The Reward account pays up to £10 cashback a month on household bills, as long as you meet the qualifying conditions.
    - correct: true
      points: SSM
      text: |
        Credit the account with £1,500 or more every month and keep a couple of direct debits running.
    - correct: false
      points: CSS
      text: |
        To qualify, pay in at least £500 each month and keep two direct debits active. You'll then earn cashback of up to £10 a month, which is added to your account on the first working day of the next month.
    - correct: true
      points: SSS
      text: |
        There are two conditions to meet each month:

        1. Pay in at least £1,500.
        2. Have two active direct debits.

        You can earn a maximum of £10 a month. If you miss a condition, you only lose that month's cashback.
- question: "When does Stroudwell income protection start paying and how much?"
  answer: "After a 13-week deferred period. Pays 60% of gross salary, for max 2 years per claim."
  points:
    - "Payments start after 13 weeks."
    - "The benefit is 60% of gross salary."
    - "Payments last at most two years per claim."
  replies:
    - correct: false
      points: SCC
      text: |
        Stroudwell income protection starts paying after a 13-week deferred period. From then on, it replaces 80% of your gross salary and continues until you return to work or retire, however many years that takes. Your premiums are waived while you're claiming.
    - correct: true
      points: SSS
      text: |
        Once you've been unable to work for 13 weeks, you receive three-fifths of your pre-tax earnings, for up to 24 months on any one claim.
    - correct: true
      points: SSM
      text: |
        Your policy has a deferred period of 13 weeks, so payments begin after you've been off work for about three months. The benefit is 60% of your gross salary. On £40,000 a year, that works out at £2,000 a month.

        It helps to tell us early, so that we can gather medical evidence while you wait.
    - correct: false
      points: CSM
      text: |
        Payments start after 13 days off work and are set at 60% of your gross salary.
- question: "Can Bellhaven Freight rely on force majeure for a strike by its own drivers?"
  answer: "No, because the clause expressly excludes industrial action by a party's own workforce. Only third-party strikes e.g. at ports qualify."
  points:
    - "Bellhaven cannot rely on force majeure for its own drivers' strike."
    - "The clause excludes industrial action by a party's own workforce."
    - "Strikes by third parties do qualify."
  replies:
    - correct: true
      points: SSS
      text: |
        That defence isn't open to Bellhaven. Labour disputes involving its own employees are specifically left out of the list of excusing events. A stoppage by outsiders, such as dockers, would count, but a walkout by its drivers leaves it responsible for late deliveries.
    - correct: false
      points: CCS
      text: |
        Yes. Clause 19 treats all strikes as force majeure events, whether they involve a party's own workforce or a third party's. Bellhaven must notify the customer promptly and take reasonable steps to limit the disruption, and its delivery obligations are suspended in the meantime.

        To rely on the clause, Bellhaven would need to show that:

        1. the strike actually prevented performance, rather than making it more expensive;
        2. it told the customer which deliveries were affected; and
        3. it resumed service as soon as it could.

        Courts tend to read these clauses narrowly, so Bellhaven should keep records of its efforts to hire replacement drivers. This is general information about the contract, and a solicitor can advise on the facts.
    - correct: true
      points: SSM
      text: |
        No. The force majeure clause expressly excludes industrial action by a party's own workforce.
    - correct: false
      points: SMC
      text: |
        No, it can't. The contract has no force majeure provision for strikes of any kind, so even a walkout by a third party, such as port workers, would give Bellhaven no relief.
