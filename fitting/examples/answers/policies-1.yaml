# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "By how much did Verrowgate Cement cut its Scope 1 emissions in 2023?"
  answer: "Down 12% on 2022, to 4.4 Mt CO2e. Mainly from burning waste-derived fuel instead of coal."
  points:
    - "Scope 1 emissions fell by 12% from 2022."
    - "Scope 1 emissions were 4.4 million tonnes of CO2e in 2023."
    - "The main cause was replacing coal with waste-derived fuel."
  replies:
    - correct: false
      points: MMM
      text: |
        Verrowgate Cement reports its Scope 1 emissions under the GHG Protocol, using the operational control approach. They include process emissions from making clinker and the fuel burned in kilns and quarry vehicles. The company describes decarbonisation as a strategic priority and says it made good progress in 2023. You can find the year-by-year table in the data appendix.

        The report lists several levers for the years ahead:

        - **Clinker substitution**, using slag and calcined clay
        - **Energy efficiency**, including upgraded preheaters
        - **Carbon capture**, with a pilot under study at one plant

        Bear in mind that cement emissions track production volumes closely, so intensity per tonne is often a better guide to performance than the absolute total. Would you like me to explain how the intensity figure is calculated?
    - correct: true
      points: SMM
      text: |
        Verrowgate Cement cut its Scope 1 emissions by 12% in 2023 compared with the previous year.
    - correct: false
      points: CCS
      text: |
        Scope 1 emissions fell 7% year on year to 4.65 Mt CO2e, mainly because waste-derived fuel replaced coal in the kilns.
    - correct: true
      points: SSS
      text: |
        According to the climate chapter of the 2023 report, direct emissions were:

        - **2022:** 5,000 thousand tonnes CO2e
        - **2023:** 4,400 thousand tonnes CO2e

        That is a drop of 600 thousand tonnes, or 12 per cent. The company credits most of it to feeding its kilns with processed refuse where it used to burn coal. Note that these figures exclude purchased electricity, which is reported separately under Scope 2.
- question: "Can I take money out of the Ostlebury Fixed Saver before the term ends?"
  answer: "Yes, but only by closing the whole account, as partial withdrawals aren't allowed. Penalty is 90 days' interest."
  points:
    - "Money can be taken out before the term ends."
    - "The whole account must be closed to do so."
    - "The penalty is 90 days' interest."
  replies:
    - correct: false
      points: CMM
      text: |
        No, your money is locked away until the maturity date and can't be released earlier in any circumstances. We'll write to you 14 days before maturity to explain your options.
    - correct: true
      points: SSS
      text: |
        You can, although it's all or nothing: you would have to shut the account and take the full balance. We deduct a charge equal to ninety days of interest.
    - correct: false
      points: SCC
      text: |
        Yes. You can withdraw any part of your balance and keep the account open, and there is no penalty for doing so.
    - correct: true
      points: SSM
      text: |
        Yes, early access is possible if you close the account completely. We can't pay out just part of the balance.

        To get started, open the app, select your Fixed Saver and choose **Close account**. You'll see the final amount before you confirm, and the money normally reaches your nominated account on the next working day.
- question: "What is the excess for escape of water on the Quillmere Home Plus policy?"
  answer: "£450 per claim (standard excess for other claims is £150)."
  points:
    - "The escape of water excess is £450 per claim."
    - "The standard excess for other claims is £150."
  replies:
    - correct: true
      points: SM
      text: |
        For escape of water, such as a burst pipe, you pay the first £450 of each claim.
    - correct: true
      points: SS
      text: |
        Home Plus has a standard excess of £150, but escape of water is treated differently and carries an excess of £450 per claim.

        For example, if a leaking washing machine causes £2,000 of damage to your floor, we would pay £1,550. If you chose a voluntary excess when you bought the policy, it will be shown on your schedule.
    - correct: true
      points: SM
      text: |
        The excess for an escape of water claim on Quillmere Home Plus is £450.
    - correct: false
      points: MS
      text: |
        An excess is the amount you contribute towards a claim. On Home Plus, the standard excess for most claims is £150. Some kinds of damage have their own excess, so it's worth checking your policy schedule before you call us. If water is leaking now, turn off the stopcock first.
- question: "How can the customer terminate the Dravenholt services agreement for convenience?"
  answer: "By giving 60 days written notice, but only after the first 12 months. Prepaid fees are not refunded. See cl. 14.2."
  points:
    - "The customer must give 60 days' notice."
    - "The notice must be in writing."
    - "The right is available only after the first 12 months."
    - "Prepaid fees are not refunded."
  replies:
    - correct: true
      points: SSSS
      text: |
        Clause 14.2 sets out the process:

        1. Wait until the initial 12 months have ended.
        2. Serve written notice on Dravenholt.
        3. The agreement ends 60 days later.

        Any fees paid in advance stay with the supplier, so it may be sensible to time the notice to the end of a billing period. This is a summary and isn't legal advice.
    - correct: false
      points: MMMM
      text: |
        The agreement lets either party terminate if the other commits a material breach and fails to remedy it, or becomes insolvent. On termination, Dravenholt must return all customer data and each party must destroy the other's confidential information. The clauses on liability and governing law survive.

        Before taking any step, I'd suggest that you:

        1. Check whether later amendments or order forms change the standard terms.
        2. List the services and data that would need to move to a new supplier.
        3. Keep a record of any performance problems.

        Ending a contract incorrectly can itself be a breach, so it is sensible to involve your legal team early.
    - correct: true
      points: SSSM
      text: |
        Once the first contract year is over, the customer may walk away without giving a reason by sending Dravenholt a written notice sixty days ahead.
    - correct: false
      points: CSCM
      text: |
        Under clause 14.2, the customer can terminate for convenience at any time, including in the first year, on 30 days' written notice.
- question: "How many days of unused leave can I carry over at Pellingford Labs?"
  answer: "Max 5 days. Has to be used by 31 March or it's lost, and line manager must approve."
  points:
    - "Up to five days can be carried over."
    - "Carried-over days must be used by 31 March."
    - "The line manager must approve the carry-over."
  replies:
    - correct: true
      points: SMM
      text: |
        The carry-over limit at Pellingford Labs is five days of unused leave.
    - correct: true
      points: SMS
      text: |
        No more than one working week (five days) can roll into next year, provided your manager signs it off.
    - correct: false
      points: CSS
      text: |
        Pellingford Labs allows you to carry over up to ten days into the next leave year. You'll need your line manager's approval, and the days must be taken by 31 March, after which they expire. To make the request, go to **Time Off > Carry-over** in the people portal.

        A few other things to know:

        - The allowance is pro-rated if you work part time.
        - Public holidays aren't part of your carry-over balance.
        - Different rules apply if you couldn't take leave because of long-term sickness or parental leave.

        If the balance in the portal looks wrong, the people team can check it for you.
    - correct: true
      points: SSM
      text: |
        You can carry over up to 5 days of unused leave, and you need to take them by 31 March.
- question: "What is the maximum daily dose of Zelvotrin for adults?"
  answer: "4 tablets (800 mg) in 24 hrs. Leave at least 6 hours between doses."
  points:
    - "Adults may take at most four tablets, or 800 mg, in 24 hours."
    - "Doses must be at least six hours apart."
  replies:
    - correct: false
      points: CC
      text: |
        For adults, the leaflet gives this schedule:

        - One 200 mg tablet per dose
        - Repeat every four hours if needed
        - No more than six tablets (1,200 mg) a day

        Please speak to your doctor if your symptoms last longer than three days.
    - correct: false
      points: CS
      text: |
        Adults can take up to 800 micrograms of Zelvotrin in 24 hours, leaving at least 6 hours between doses.
    - correct: true
      points: SM
      text: |
        According to section 3 of the patient leaflet, the maximum adult dose is **800 mg in any 24-hour period**.

        Swallow the tablets whole with a glass of water. If you think you have taken too much, contact a doctor or go to an emergency department straight away, even if you feel well, and take the pack with you. People with kidney problems should ask a pharmacist before starting.
    - correct: true
      points: SS
      text: |
        The leaflet says adults should not exceed 0.8 g a day, which is four of the 200 mg tablets, spaced no less than six hours apart.
- question: "Can I use my personal laptop to connect to the Tarnwick VPN?"
  answer: "No. The VPN requires a device certificate, which is only installed on company-managed machines. Use the browser-based virtual desktop instead."
  points:
    - "A personal laptop cannot connect to the VPN."
    - "The VPN requires a device certificate."
    - "Only company-managed machines get the certificate."
    - "The browser-based virtual desktop is the alternative."
  replies:
    - correct: false
      points: SCMS
      text: |
        No, you can't. It has nothing to do with device certificates, which the VPN doesn't use; we simply have too few licences to cover personal laptops. You can use the virtual desktop in your browser instead.
    - correct: true
      points: SSSM
      text: |
        No, the VPN checks for a device certificate, and IT only puts that on company-managed computers.
    - correct: true
      points: SSSS
      text: |
        Unfortunately your own machine won't get through. Each computer has to present a digital certificate when it connects, and these are issued solely to hardware that Tarnwick manages.

        If you're away from your work laptop, open the virtual desktop in any web browser. It gives you your email, shared drives and most internal apps, with nothing to install.
    - correct: false
      points: CMMM
      text: |
        Yes! Download the Tarnwick VPN client from the IT portal, install it on your own laptop and sign in with your work email address. Approve the prompt on your phone and you should be connected within a few seconds.
- question: "How do I book a bulky waste collection with Marrowdene Council and what does it cost?"
  answer: "Book online or by phone. £28 for up to 3 items. Free for people on pension credit."
  points:
    - "Collections are booked online or by phone."
    - "The charge is £28 for up to three items."
    - "It is free for people on pension credit."
  replies:
    - correct: true
      points: SSS
      text: |
        **Booking:** online or by phone
        **Cost:** £28 for up to 3 items, or nothing if you receive pension credit
    - correct: false
      points: SCS
      text: |
        You can book online or over the phone. The charge is £28 per item, so three items come to £84, though the service is free if you get pension credit.
    - correct: false
      points: SMM
      text: |
        Marrowdene Council collects large household items such as sofas, mattresses and wardrobes. You can book online or by phone, and you'll be offered the next available date. Please put the items at the edge of your property by 7am and keep soft furnishings dry. We can't take rubble, tyres or asbestos.
    - correct: true
      points: SSM
      text: |
        Fill in the form on the council's website or give us a ring. We'll take as many as three things away for £28.
- question: "Who provided assurance over Lumberwell Foods' 2024 sustainability report, and at what level?"
  answer: "Ashgrove Verity LLP, limited assurance. Only covered the GHG and water data."
  points:
    - "Ashgrove Verity LLP provided the assurance."
    - "The level was limited assurance."
    - "The assurance covered only greenhouse gas and water data."
  replies:
    - correct: true
      points: SSM
      text: |
        The 2024 report received limited assurance from Ashgrove Verity LLP.
    - correct: false
      points: CSM
      text: |
        The report was assured by Northcote Attest, an independent certification firm, to a limited level under ISAE 3000. Limited assurance involves fewer procedures than a financial audit, and the conclusion says that nothing came to the provider's attention to suggest a material misstatement.
    - correct: true
      points: SSS
      text: |
        The independent statement at the back of the report is signed by Ashgrove Verity. It is a limited rather than a reasonable assurance engagement, so the checks were lighter than a full audit.

        The scope is also fairly narrow. The firm looked at the carbon emissions and water figures and nothing else, which means the safety, packaging and diversity numbers are unverified.
    - correct: false
      points: SCS
      text: |
        Ashgrove Verity LLP gave reasonable assurance, the higher of the two levels, over the greenhouse gas and water data only.
- question: "What fees apply when I use the Corvane Everyday debit card at an ATM abroad?"
  answer: "2.75% foreign transaction fee plus a flat £1.50 per withdrawal. The ATM owner may add its own charge."
  points:
    - "There is a 2.75% foreign transaction fee."
    - "There is a flat fee of £1.50 per withdrawal."
    - "The ATM owner may add its own charge."
  replies:
    - correct: false
      points: CCS
      text: |
        Good news: Corvane doesn't charge anything for cash withdrawals abroad with the Everyday card. The ATM's owner may add a fee of its own, which should appear on screen.
    - correct: true
      points: SSM
      text: |
        We charge 2.75% of the amount for converting the currency, and another £1.50 each time you take out cash.
    - correct: true
      points: SSS
      text: |
        There are two Corvane fees:

        - Foreign transaction fee: 2.75%
        - Cash withdrawal fee: £1.50 per withdrawal

        Taking out the equivalent of £200 would therefore cost £5.50 + £1.50 = £7.00. Some machine operators add a surcharge on top. If the ATM offers to bill you in pounds, choosing the local currency is usually cheaper.
    - correct: false
      points: CSM
      text: |
        Using your Everyday card at an overseas ATM costs £1.50 per withdrawal plus a foreign transaction fee of 1.25%. Both appear as separate lines on your statement. You don't need to tell us before you travel, but please check that we have your current mobile number.
- question: "Is my bike covered by Hollinbrook Contents if it's stolen from outside a shop?"
  answer: "No, the standard policy only covers bikes while they're at the home address. You'd need the Personal Belongings add-on."
  points:
    - "The standard policy does not cover a bike stolen outside a shop."
    - "The standard policy covers bikes only at the home address."
    - "The Personal Belongings add-on is needed for cover away from home."
  replies:
    - correct: false
      points: SCC
      text: |
        No. Hollinbrook Contents excludes bicycles altogether, even when they're kept at home, and none of our add-ons can cover them. You would need to buy a specialist cycle policy from another insurer.
    - correct: true
      points: SSM
      text: |
        Not under the standard policy. Protection for bicycles stops once they leave your property.
    - correct: true
      points: SSS
      text: |
        No. Standard Hollinbrook Contents insures your bike only while it's at your home address, so a theft outside a shop isn't covered. For cover when you're out and about, you need the Personal Belongings add-on. Would you like a quote?
    - correct: false
      points: CCM
      text: |
        Yes, standard cover follows your bike anywhere in the country, provided it was locked to something immovable.
- question: "What is the cap on Fenmarrow's liability under the hosting contract?"
  answer: "Total fees paid in the 12 months before the claim. Cap doesn't apply to fraud or to breach of confidentiality."
  points:
    - "Liability is capped at the fees paid in the 12 months before the claim."
    - "The cap does not apply to fraud."
    - "The cap does not apply to breach of confidentiality."
  replies:
    - correct: true
      points: SMM
      text: |
        The most Fenmarrow can owe is whatever the customer paid it during the year leading up to the claim.
    - correct: false
      points: CSC
      text: |
        Fenmarrow's liability is capped at a fixed $500,000, regardless of the fees paid. That limit applies to all claims, including confidentiality breaches, with the sole exception of fraud.
    - correct: false
      points: MSM
      text: |
        Liability caps in hosting contracts are commonly set in one of several ways. It could be six months' fees, twelve months' fees, twice the annual charges or a fixed sum. Fenmarrow's cap is likely to be one of these, and it doesn't apply in cases of fraud. I'd recommend checking the signed order form for the figure agreed in your case.
    - correct: true
      points: SSS
      text: |
        Section 11 limits Fenmarrow's total liability to the fees paid in the 12 months preceding the claim. There are two carve-outs, for which liability is unlimited: fraud and breach of confidentiality.
- question: "How much paid parental leave does a secondary carer get at Brackenvale?"
  answer: "6 weeks on full pay. Can be split into two blocks, must be taken within the child's first year."
  points:
    - "A secondary carer gets six weeks of leave."
    - "The leave is on full pay."
    - "It can be split into two blocks."
    - "It must be taken within the child's first year."
  replies:
    - correct: true
      points: SSSS
      text: |
        You get 30 working days (six weeks) off with no reduction in salary. Take it all at once or as two separate stretches, as long as you finish before the baby turns one.
    - correct: true
      points: SSMM
      text: |
        Secondary carers at Brackenvale are entitled to six weeks of parental leave on full pay.
    - correct: false
      points: CMMM
      text: |
        Secondary carers receive 26 weeks of paid leave; the six-week entitlement is for primary carers.
    - correct: false
      points: CSMS
      text: |
        Congratulations on your news! As a secondary carer, you can take two weeks of leave at your full salary, at any point before your child's first birthday. Please tell your manager as early as you can so that cover can be arranged.
- question: "What should I do if I miss a dose of Orlaphene?"
  answer: "Take it as soon as you remember, unless the next one is due in under 4 hours, in which case skip it. Never double up."
  points:
    - "A missed dose should be taken as soon as it is remembered."
    - "It should be skipped if the next dose is due in under four hours."
    - "A double dose must not be taken."
  replies:
    - correct: true
      points: SSS
      text: |
        Have the forgotten tablet when you notice. If there are fewer than four hours to go until your next one, leave it out and carry on as normal. Don't take two at once to catch up.
    - correct: true
      points: SSM
      text: |
        Take it as soon as you remember, but skip it if your next dose is less than 4 hours away.
    - correct: false
      points: MMM
      text: |
        Missing a dose now and then is common. Orlaphene works best when the level in your blood stays steady, so try to take it at the same times each day. These tips may help:

        - Set an alarm on your phone.
        - Use a weekly pill organiser.
        - Keep the pack next to your toothbrush.

        If you often forget, your pharmacist can suggest other reminders.
    - correct: false
      points: CMC
      text: |
        Wait until your next scheduled dose, however far off it is, and then take two tablets together to make up for it.
- question: "What are the password requirements at Ulverstane University?"
  answer: "At least 14 characters, can't be any of your last 5 passwords. No scheduled expiry."
  points:
    - "Passwords must have at least 14 characters."
    - "The last five passwords cannot be reused."
    - "Passwords do not expire on a schedule."
  replies:
    - correct: true
      points: SSS
      text: |
        Ulverstane's rules are short:

        - **Length:** at least 14 characters
        - **History:** no reuse of your last 5 passwords
        - **Expiry:** none; you only change it if it may have been compromised

        Three or four random words make a password that is long enough and easy to remember. You can set a new one in the account portal, and you'll then need to re-enter it on your phone for campus Wi-Fi.
    - correct: false
      points: MMS
      text: |
        Ulverstane passwords don't expire, so you can keep yours for as long as you like. To change it, sign in to the account portal and choose Security. Pick something strong, and never share it with anyone, including the service desk.
    - correct: true
      points: SSM
      text: |
        It has to be fourteen characters or longer and different from your five most recent passwords.
    - correct: false
      points: CSC
      text: |
        Your password needs a minimum of 8 characters, can't match any of your previous five, and must be changed every 90 days.
- question: "Do I need a permit from Eastmarch Borough to put a skip on my own driveway?"
  answer: "No. Permits are only required when the skip sits on the public highway (incl. pavements and verges), and a driveway is private land."
  points:
    - "No permit is needed for a skip on one's own driveway."
    - "Permits are required only for skips on the public highway."
    - "The public highway includes pavements and verges."
  replies:
    - correct: true
      points: SSM
      text: |
        No, your driveway is private land. A permit is only needed if the skip goes on the public highway.
    - correct: false
      points: CCM
      text: |
        Yes. Eastmarch Borough requires a permit for every skip, whether it is on the public highway or on private land such as a driveway. A permit costs £42 for 14 days, and your hire company will usually apply on your behalf. Please allow three working days.
    - correct: true
      points: SSS
      text: |
        As long as the skip stays entirely on your property, there's nothing to apply for. The council only licenses skips that stand on the highway, meaning the road, the footway or the grass verge.

        Do measure the space first, as a skip that overhangs the footway would count as being on it. It's also a good idea to put boards underneath to protect your drive.
    - correct: false
      points: SCM
      text: |
        No, you don't need one. Eastmarch abolished skip permits last year, so skips can now be placed anywhere, including on the public road, without permission.
- question: "What is Skelmoor Shipping's net zero target?"
  answer: "Net zero across all three scopes by 2045. Interim target of a 40% cut by 2030 vs 2019 baseline."
  points:
    - "The net zero target year is 2045."
    - "The target covers all three scopes."
    - "The interim target is a 40% cut by 2030."
    - "The baseline year is 2019."
  replies:
    - correct: true
      points: SMMM
      text: |
        The company has pledged to bring its net emissions to zero by 2045.
    - correct: false
      points: CSSS
      text: |
        Skelmoor has committed to net zero by **2050** for Scope 1, 2 and 3 emissions. As an interim step, it plans to reduce emissions by 40% by 2030, measured against 2019. The report names methanol-fuelled vessels and slower sailing speeds as the main ways of getting there.
    - correct: true
      points: SSSS
      text: |
        By 2045 the company wants to have no net emissions from its own operations, its purchased energy or its wider value chain. On the way, it intends to be two-fifths below its 2019 level by 2030.
    - correct: true
      points: SSMM
      text: |
        Skelmoor Shipping aims to reach net zero across Scopes 1, 2 and 3 by 2045.
- question: "How much can I overpay on my Wexcombe fixed-rate mortgage without a charge?"
  answer: "Up to 10% of the outstanding balance each calendar year. Anything above that attracts a 3% ERC. Unused allowance doesn't roll over."
  points:
    - "Up to 10% of the outstanding balance can be overpaid free each year."
    - "Overpayments above the allowance incur a 3% charge."
    - "Unused allowance does not roll over."
  replies:
    - correct: false
      points: CCM
      text: |
        You can overpay by up to 3% of your outstanding balance each year. Beyond that, a 10% early repayment charge applies.
    - correct: true
      points: SMM
      text: |
        Each calendar year you can pay off an extra tenth of what you still owe, free of charge.
    - correct: true
      points: SSS
      text: |
        Your allowance is 10% of the outstanding balance per calendar year. On a £180,000 balance, that is £18,000.

        If you go over, we apply an early repayment charge of 3% to the excess only, so paying £20,000 would cost you £60. The allowance resets on 1 January and anything you haven't used is lost.
    - correct: false
      points: CSC
      text: |
        Wexcombe lets you overpay up to 20% of your remaining balance every year without a fee, and whatever you don't use is added to the following year's allowance. Above the limit there is a 3% early repayment charge. You can make overpayments in the app or by bank transfer.

        When you overpay, you can choose between two options:

        1. **Shorten the term.** Your monthly payment stays the same and you finish sooner.
        2. **Lower your payments.** The end date stays the same and you pay less each month.

        The first usually saves more interest. Overpayments can't normally be taken back, so keep enough aside for emergencies.
- question: "What documents do I need for a lost baggage claim with Aldervine Travel?"
  answer: "The airline's property irregularity report, your baggage tags, and receipts for any item over £100. Send within 28 days of getting home."
  points:
    - "The airline's property irregularity report is needed."
    - "The baggage tags are needed."
    - "Receipts are needed for items worth over £100."
    - "The documents must be sent within 28 days of returning home."
  replies:
    - correct: true
      points: SSSM
      text: |
        Please send the property irregularity report from the airline, your baggage tags and receipts for items worth more than £100.
    - correct: false
      points: CMCM
      text: |
        All we need is your passport and booking confirmation. There's no need for an airline report or any receipts.
    - correct: false
      points: MSMS
      text: |
        I'm sorry your bag has gone missing. Please keep hold of your baggage tags and send them to us within 28 days of getting home. You can upload a photo through the claims portal, and a handler will be in touch once it has been reviewed.
    - correct: true
      points: SSSS
      text: |
        You'll need three things:

        1. The loss report the carrier gave you at the airport (the PIR)
        2. The luggage label stubs from check-in
        3. Proof of purchase for anything that cost above £100

        Get these to us no later than four weeks after you return. Clear photos are fine.
- question: "Can the tenant sublet the unit under the Garrowby Park lease?"
  answer: "Yes, because clause 9 allows subletting of the whole unit with the landlord's prior written consent. Consent can't be unreasonably withheld. Subletting part only is banned."
  points:
    - "The tenant may sublet the whole unit."
    - "The landlord's prior written consent is required."
    - "Consent cannot be unreasonably withheld."
    - "Subletting only part of the unit is prohibited."
  replies:
    - correct: true
      points: SSMS
      text: |
        Yes, provided it's the entire unit and the landlord agrees in writing beforehand. Letting out just a portion isn't allowed.
    - correct: false
      points: SCMM
      text: |
        Yes. The lease leaves the tenant free to sublet the whole unit without asking the landlord, as no consent is required.
    - correct: true
      points: SSSM
      text: |
        Yes. Clause 9 permits the tenant to sublet the whole of the unit, subject to obtaining the landlord's prior written consent, which must not be unreasonably withheld. In practice, the tenant should send the landlord details of the proposed subtenant and the draft sublease, and wait for a reply before signing anything.
    - correct: false
      points: CMMS
      text: |
        No. The Garrowby Park lease contains an absolute ban on subletting, whether of the whole unit or any part of it. A tenant that no longer needs the space would have to negotiate a surrender or wait for the break date.
