# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "How much does Yarrowfield Engineering contribute to my pension?"
  answer: "Matches your contributions 1:1 up to 7% of base salary. You're auto-enrolled at 4%. Bonuses don't count."
  points:
    - "The company matches employee contributions one for one."
    - "The match is capped at 7% of base salary."
    - "Employees are automatically enrolled at 4%."
    - "Bonuses do not count towards contributions."
  replies:
    - correct: false
      points: CCSM
      text: |
        Yarrowfield pays a flat 3% of your salary regardless of what you contribute. You're auto-enrolled at 4% when you join.
    - correct: false
      points: SCMS
      text: |
        The company matches what you pay in, pound for pound, up to a ceiling of 5% of your base salary. Bonus payments aren't pensionable. You can view your pot and change your investment funds on the provider's website at any time.
    - correct: true
      points: SSSS
      text: |
        Yarrowfield matches your contributions 1:1, up to a maximum of 7% of base salary (bonuses are excluded).

        New starters are enrolled automatically at 4%, so unless you've changed your rate, the company is paying 4% too. To get the full match, raise your contribution in the benefits portal. Changes take effect from the next payroll.
    - correct: true
      points: SSMM
      text: |
        For every pound you put in, Yarrowfield adds another, up to 7% of your basic pay.
- question: "Can I drink alcohol while taking Somnarel?"
  answer: "No. Alcohol increases the sedative effect and can dangerously slow your breathing. Avoid it until 48h after the last dose."
  points:
    - "Alcohol should not be drunk while taking Somnarel."
    - "Alcohol increases the sedative effect."
    - "The combination can slow breathing."
    - "Alcohol should be avoided until 48 hours after the last dose."
  replies:
    - correct: true
      points: SSSS
      text: |
        No. The leaflet warns that alcohol increases the sedative effect of Somnarel and can slow your breathing. Avoid it throughout treatment and for two days after your final dose.

        If you have already had both and feel very sleepy or short of breath, call the emergency services and don't stay on your own.
    - correct: true
      points: SSSM
      text: |
        Please don't. Drink makes the drowsiness from Somnarel much stronger, and together they can depress your breathing to a dangerous degree.
    - correct: false
      points: CMMM
      text: |
        Yes, a glass or two is fine with Somnarel. The leaflet advises against grapefruit juice, however, and suggests taking your tablet about half an hour before bed. Ask your pharmacist if you take other medicines.
    - correct: false
      points: SCMM
      text: |
        No, you should avoid it. Alcohol weakens Somnarel's sedative effect, so the medicine stops working and you may be left wide awake.
- question: "How do I get admin rights on my laptop at Glenmarrick?"
  answer: "Request temporary elevation through the Self Service app with a business reason. Security team approves. Lasts 4 hours."
  points:
    - "Admin rights are requested through the Self Service app."
    - "A business reason must be given."
    - "The security team approves the request."
    - "The rights last four hours."
  replies:
    - correct: false
      points: CMCC
      text: |
        Email your line manager, who is the sole approver, and the rights will be added permanently. The Self Service app doesn't handle these requests.
    - correct: false
      points: MMMM
      text: |
        Admin rights let you install software and change system settings. Glenmarrick laptops are set up with standard user accounts, because this limits the harm that malware can do. Most everyday tasks, including adding a printer and joining a Wi-Fi network, work without them.
    - correct: true
      points: SSSS
      text: |
        Glenmarrick grants admin rights on a temporary basis:

        1. Launch **Self Service** and select *Request elevation*.
        2. Enter a short business justification.
        3. Wait for the security team to approve it.

        You'll have admin access for four hours, after which your account reverts automatically.
    - correct: true
      points: SSMM
      text: |
        Open the Self Service app, ask for temporary elevation and explain why your work needs it.
- question: "How do I challenge a parking fine from Port Averley Council?"
  answer: "Use the online appeal form within 28 days of the ticket. Don't pay first, since paying counts as accepting it. If rejected you can go to the independent adjudicator."
  points:
    - "Challenges are made with the online appeal form."
    - "The deadline is 28 days from the ticket."
    - "The fine should not be paid before challenging."
    - "A rejected challenge can go to the independent adjudicator."
  replies:
    - correct: false
      points: SSCM
      text: |
        First pay the fine in full, as we can't consider a challenge until you have. Then complete the online appeal form within 28 days of the ticket, and we'll refund you if you win.
    - correct: false
      points: CCMS
      text: |
        Challenges are accepted by post only and must arrive within 7 days. If yours is rejected, you can go to the independent adjudicator.
    - correct: true
      points: SSMM
      text: |
        Submit the appeal form on our website no later than four weeks after the ticket was issued.
    - correct: true
      points: SSSS
      text: |
        You have 28 days from the date of the ticket to fill in our online appeal form. Attach any evidence you have, such as photos or a pay-and-display receipt.

        **Hold off paying**, because payment is treated as admitting liability and closes the case. If we turn you down, you can ask the independent adjudicator to look at it, free of charge.
- question: "What did Tollard Brewing's supplier audits find in 2023?"
  answer: "9 of the 62 audited sites had major non-conformities, mostly excessive working hours. Two suppliers were dropped. No child labour found."
  points:
    - "Nine of 62 audited sites had major non-conformities."
    - "Most concerned excessive working hours."
    - "Two suppliers were dropped."
    - "No child labour was found."
  replies:
    - correct: false
      points: MMMM
      text: |
        Tollard Brewing audits its suppliers against a code of conduct covering labour standards, health and safety, and the environment. In 2023 the visits were carried out by an outside firm and included confidential worker interviews. The results were presented to the board's sustainability committee.
    - correct: true
      points: SSSM
      text: |
        Serious problems turned up at nine of the 62 sites inspected, chiefly staff working too much overtime, and Tollard stopped buying from two suppliers.
    - correct: false
      points: CCMS
      text: |
        The 2023 audits found major non-conformities at 19 of 62 sites, most of them to do with fire safety. There were no cases of child labour.
    - correct: true
      points: SSMS
      text: |
        Tollard audited 62 supplier sites in 2023. The main findings were:

        - 9 sites (about 15%) had major non-conformities.
        - Excessive working hours accounted for most of these.
        - No child labour was identified.

        The report notes that the audits covered direct suppliers only, so conditions on barley and hop farms were not examined.
- question: "How long does an international transfer from Merrowgate Bank take, and what's the cut-off?"
  answer: "2-4 working days. Cut-off is 3pm; anything later goes out the next working day."
  points:
    - "Transfers take two to four working days."
    - "The cut-off is 3pm."
    - "Later instructions are sent on the next working day."
  replies:
    - correct: true
      points: SSS
      text: |
        Transfers take 2 to 4 working days. The cut-off is 3pm, after which your payment is sent on the next working day. So a payment set up at 4pm on Friday would leave on Monday and arrive between Wednesday and Friday.
    - correct: false
      points: CSM
      text: |
        The money arrives within 2-4 hours, provided you send it before the 3pm cut-off.
    - correct: true
      points: SSM
      text: |
        Allow between two and four business days, and make sure your instruction is in by 15:00.
    - correct: false
      points: SCS
      text: |
        International transfers usually arrive in 2-4 working days. Our daily cut-off is 5:30pm, and payments requested after that are sent the next working day. Public holidays in the destination country may add to the time.
- question: "Does Ravensholt travel insurance pay out if I cancel because I've changed my mind?"
  answer: "No. Cancellation cover only applies to listed events outside your control, like illness, bereavement or redundancy. Disinclination to travel is a named exclusion."
  points:
    - "Cancelling after a change of mind is not covered."
    - "Cancellation cover applies only to listed events outside the traveller's control."
    - "Illness, bereavement and redundancy are covered reasons."
  replies:
    - correct: true
      points: SSM
      text: |
        No. We only refund a cancelled trip when it's caused by one of the events in the policy that you have no control over, and deciding not to go isn't one.
    - correct: false
      points: CCS
      text: |
        Yes, you can cancel for any reason, from illness, bereavement or redundancy to a simple change of mind. We'll refund your non-recoverable costs, less the excess, once you send us the cancellation invoice.
    - correct: true
      points: SSS
      text: |
        Unfortunately not. "Disinclination to travel" is specifically excluded. The cancellation section applies only to listed events outside your control, such as:

        - illness
        - the death of a close relative
        - being made redundant

        It may be worth asking your airline or hotel whether they'd move your dates or offer a voucher.
    - correct: false
      points: SCC
      text: |
        No, because Ravensholt policies don't include any cancellation cover at all. Even illness, bereavement or redundancy wouldn't be covered.
- question: "What are the payment terms in the Elmstrand supply contract?"
  answer: "Net 45 from receipt of invoice. 2% discount if paid within 10 days. Late payments carry interest at 4% over base rate."
  points:
    - "Payment is due 45 days after receipt of the invoice."
    - "Paying within 10 days earns a 2% discount."
    - "Late payments carry interest at 4% above base rate."
  replies:
    - correct: true
      points: SMM
      text: |
        The buyer has forty-five days to pay, counted from when it receives the invoice.
    - correct: true
      points: SMM
      text: |
        The Elmstrand contract is on net 45 terms, running from receipt of the invoice.
    - correct: false
      points: CSS
      text: |
        Invoices are payable within 30 days of receipt. The buyer may deduct 2% if it pays within 10 days, and overdue sums bear interest at 4% above base rate. These terms are in clause 6 of the contract.
    - correct: true
      points: SSS
      text: |
        Clause 6 provides as follows:

        - **Due date:** 45 days from receipt of invoice
        - **Early payment:** 2% off if settled within 10 days
        - **Late payment:** interest at base rate plus four percentage points

        On a £10,000 invoice, paying early would save £200.
- question: "How long is probation at Hathersby Logistics and can it be extended?"
  answer: "Six months. Can be extended once, by up to 3 months. Notice during probation is 1 week either side."
  points:
    - "Probation lasts six months."
    - "It can be extended once, by up to three months."
    - "Notice during probation is one week."
  replies:
    - correct: true
      points: SSS
      text: |
        The standard probation period is six months. If your manager needs more time to assess your performance, it can be extended once by up to three months, and you'll be told the reasons in writing. While you're on probation, either you or the company can end the employment with a week's notice.
    - correct: true
      points: SSM
      text: |
        It runs for half a year, and a single extension can take it to nine months at most.
    - correct: false
      points: SCS
      text: |
        Probation at Hathersby lasts six months and cannot be extended: at the end, your manager must either confirm your appointment or end it. During this time, the notice period is one week on both sides.
    - correct: true
      points: SSM
      text: |
        Six months, and yes, it can be extended once by up to three months.
- question: "Who should not take Tessaprol?"
  answer: "Anyone with asthma or severe liver disease, and pregnant women. Also not for under-12s."
  points:
    - "People with asthma should not take it."
    - "People with severe liver disease should not take it."
    - "Pregnant women should not take it."
    - "Children under 12 should not take it."
  replies:
    - correct: false
      points: CMCM
      text: |
        People with glaucoma or epilepsy should avoid it. It's safe to take if you have asthma or are pregnant.
    - correct: true
      points: SSSM
      text: |
        According to section 2 of the leaflet, do not take Tessaprol if you:

        - have asthma
        - have severe liver disease
        - are pregnant

        If any of these applies and you have already started, contact your doctor for advice. They should be able to suggest an alternative.
    - correct: false
      points: MMSM
      text: |
        Tessaprol isn't right for everyone. In particular, you shouldn't take it if you're pregnant. Always read the leaflet before starting a new medicine, and tell your doctor about anything else you take, including herbal remedies and vitamins.
    - correct: true
      points: SSSS
      text: |
        It's unsuitable if you are asthmatic, expecting a baby, younger than twelve or have serious liver problems.
- question: "Why are my emails to external addresses bouncing with error 552 at Inglewick?"
  answer: "The attachment is over the 20 MB limit for outside mail. Upload the file to the team drive and send a link. Internal limit is 50 MB."
  points:
    - "The attachment exceeds the size limit for external mail."
    - "The external limit is 20 MB."
    - "The fix is to send a link to the file on the team drive."
    - "The internal limit is 50 MB."
  replies:
    - correct: false
      points: MMMM
      text: |
        It could be a mistyped address, a full mailbox, an expired password or a spam filter. Try restarting your mail app.
    - correct: true
      points: SSSM
      text: |
        Your file is too big: messages leaving Inglewick can't exceed 20 MB. Put it on the team drive and share a link instead.
    - correct: false
      points: CMMM
      text: |
        Error 552 looks like an attachment size problem, but it isn't one. It means our domain has been put on a spam blocklist by the recipient's provider. Please raise a ticket with a copy of the bounce message so that the mail team can ask for it to be lifted.
    - correct: true
      points: SSMS
      text: |
        Error 552 means the attachment is over the size limit. External email is limited to 20 MB, whereas internal email allows 50 MB, which is why the same message may reach colleagues without trouble.
- question: "Can I take commercial waste to the Saltmarrow household recycling centre?"
  answer: "No, the site is only licensed for household waste. Businesses should use the Quarry Lane transfer station, which charges by weight."
  points:
    - "Commercial waste is not accepted at the centre."
    - "The site is licensed only for household waste."
    - "Businesses should use the Quarry Lane transfer station."
    - "The transfer station charges by weight."
  replies:
    - correct: false
      points: CCMM
      text: |
        Yes, the centre is licensed for both household and business waste. Traders can visit on weekdays between 8am and 4pm.
    - correct: false
      points: SCSM
      text: |
        No. Although the site is fully licensed for commercial waste, its weighbridge is being repaired, so trade loads are paused this month. Please use the Quarry Lane transfer station for now.
    - correct: true
      points: SSMM
      text: |
        No, the centre's licence covers household waste only, so staff will turn trade loads away.
    - correct: true
      points: SSSS
      text: |
        We're not able to accept that, as the site is only permitted to handle rubbish from people's homes. Waste from a business can go to the transfer station on Quarry Lane, where your vehicle is weighed and you pay according to how heavy the load is. Bring your waste carrier registration with you.
- question: "How is executive pay linked to sustainability at Corrowby Energy?"
  answer: "20% of the long-term incentive plan depends on carbon intensity targets. 10% of annual bonus is tied to safety."
  points:
    - "Twenty per cent of the long-term incentive plan depends on carbon intensity targets."
    - "Ten per cent of the annual bonus is tied to safety."
  replies:
    - correct: true
      points: SS
      text: |
        A fifth of executives' long-term awards hinges on hitting carbon intensity goals, and a tenth of the yearly bonus on the safety record.
    - correct: false
      points: MM
      text: |
        Corrowby Energy says that sustainability is embedded in its governance. The board's sustainability committee meets four times a year, the chief executive has overall responsibility for climate strategy, and the remuneration committee considers a range of financial and non-financial factors when it sets pay.

        Executive pay has three parts:

        - **Base salary**, benchmarked against similar utilities
        - **An annual bonus**, partly deferred into shares
        - **A long-term incentive plan**, which vests after three years

        The report states that this structure is meant to align leaders with the interests of shareholders and other stakeholders. Investors approved the policy at the last annual meeting, and it is due for review next year.
    - correct: true
      points: SS
      text: |
        The remuneration section describes two links:

        | Pay element | Measure | Weight |
        |---|---|---|
        | Annual bonus | Safety | 10% |
        | Long-term incentive plan | Carbon intensity | 20% |

        The remainder of each depends on financial results. The remuneration committee reviews the targets every year.
    - correct: false
      points: CC
      text: |
        Corrowby ties 10% of the long-term incentive plan to carbon intensity and 20% of the annual bonus to safety.
- question: "My Ashkettle Bank card has been stolen. What should I do?"
  answer: "Freeze it in the app straight away, then call the 24h fraud line to cancel it. Replacement arrives in 3-5 working days, free."
  points:
    - "The card should be frozen in the app at once."
    - "The customer should call the fraud line to cancel it."
    - "A replacement arrives in three to five working days."
    - "The replacement is free."
  replies:
    - correct: true
      points: SSSS
      text: |
        I'm sorry this has happened. Please do the following:

        1. **Freeze the card** in the app immediately.
        2. **Call our 24-hour fraud line** so we can cancel it and check recent transactions.

        We'll post a new card at no cost, and it should reach you in 3-5 working days.
    - correct: false
      points: CCMC
      text: |
        Don't freeze the card or phone us. Just visit a branch when convenient and order a replacement for £10.
    - correct: false
      points: MMSS
      text: |
        Replacement Ashkettle cards are free and normally arrive within three to five working days. Your PIN will stay the same. When the new card comes, remember to update your details with any subscription services, as the card number will be different.
    - correct: true
      points: SSMM
      text: |
        Lock the card in your app right now, then ring our round-the-clock fraud team to have it cancelled.
- question: "What dental treatment does Wyndlecote Health's Core plan cover?"
  answer: "Check-ups and hygienist visits at 100% up to £200 a year. Fillings and crowns at 50%. No cosmetic work."
  points:
    - "Check-ups and hygienist visits are covered in full."
    - "That cover is limited to £200 a year."
    - "Fillings and crowns are covered at 50%."
    - "Cosmetic work is not covered."
  replies:
    - correct: false
      points: SCCS
      text: |
        The Core plan covers check-ups and hygienist visits in full, up to £500 a year. It doesn't pay anything towards fillings or crowns, for which you'd need the Premier plan, and cosmetic treatment is excluded.
    - correct: true
      points: SSSS
      text: |
        Here's what you can claim on Core:

        - Check-ups and hygienist visits: 100%, up to £200 a year
        - Fillings and crowns: 50%

        Whitening, veneers and other cosmetic work aren't included. You can use any registered dentist; pay at the surgery and upload the receipt in the app.
    - correct: true
      points: SSSM
      text: |
        Core pays the whole cost of routine exams and cleaning, up to £200 annually, and half the cost of fillings and crowns.
    - correct: false
      points: CMMC
      text: |
        Core covers cosmetic work such as whitening, but you pay for check-ups and hygienist visits yourself.
- question: "Will our Nettlebridge software subscription renew automatically?"
  answer: "Yes. Under clause 5 it rolls over for another 12 months unless either party gives notice at least 90 days before the end of term. Price rise on renewal is capped at 5%."
  points:
    - "The subscription renews automatically."
    - "Each renewal is for 12 months."
    - "Either party can prevent renewal with 90 days' notice."
    - "The price rise on renewal is capped at 5%."
  replies:
    - correct: true
      points: SSSM
      text: |
        It will carry on for a further year by default, unless you or Nettlebridge opt out ninety days or more before it expires.
    - correct: true
      points: SSSS
      text: |
        Yes. Clause 5 provides for automatic renewal for successive 12-month terms, unless either party gives notice at least 90 days before the current term ends. Nettlebridge may raise the price on renewal, but by no more than 5%. I'd suggest putting the notice deadline in your calendar.
    - correct: false
      points: CMMS
      text: |
        No, the subscription simply lapses at the end of the term unless you sign a new order form. If you choose to renew, any price increase is limited to 5%. Your account manager will normally get in touch beforehand.
    - correct: false
      points: SCCM
      text: |
        Yes. It renews automatically because the contract converts to a rolling one-month term, and neither party has any right to give notice to stop that renewal.
- question: "How many days a year can I work from abroad at Quarrendale Media?"
  answer: "20 working days per calendar yr. Needs HR approval 4 weeks ahead, and you must have the right to work in that country."
  points:
    - "Staff may work abroad for 20 working days a year."
    - "HR must approve it four weeks in advance."
    - "Staff must have the right to work in the country."
  replies:
    - correct: true
      points: SMM
      text: |
        Quarrendale Media lets you work from abroad for up to 20 working days per calendar year.
    - correct: false
      points: CMM
      text: |
        The old policy allowed 20 days, but the current limit is 10 working days a year.
    - correct: true
      points: SSM
      text: |
        The allowance is four working weeks (20 days) between January and December. Do get the go-ahead from HR at least 28 days before you leave. While you're away, you're expected to be reachable during core hours and to use the company VPN.
    - correct: false
      points: CSS
      text: |
        You can work from another country for up to 45 working days a year. Get HR's approval four weeks before you go, and make sure you have the legal right to work there.
- question: "How do I use the Bronvalis inhaler?"
  answer: "Shake well, breathe out fully, then press once while breathing in slowly. Hold breath for 10 seconds. Rinse your mouth afterwards to prevent thrush."
  points:
    - "The inhaler is shaken before use."
    - "It is pressed once while breathing in slowly."
    - "The breath is held for ten seconds."
    - "The mouth is rinsed afterwards."
  replies:
    - correct: false
      points: MMMS
      text: |
        Bronvalis is a preventer inhaler, so it should be used every day, even when you feel well. Rinse your mouth afterwards to lower the risk of thrush. Wipe the mouthpiece weekly with a dry tissue, and order a new inhaler when the counter turns red.
    - correct: true
      points: SSSM
      text: |
        Give it a good shake, empty your lungs, then release one puff as you inhale gently. Keep the breath in for a slow count of ten.
    - correct: true
      points: SSSS
      text: |
        Follow these steps from the leaflet:

        1. Remove the cap and shake the inhaler well.
        2. Breathe out fully.
        3. Seal your lips around the mouthpiece, start to breathe in slowly and press the canister once.
        4. Hold your breath for 10 seconds.
        5. Rinse your mouth with water and spit it out, which helps to prevent thrush.

        A nurse or pharmacist can check your technique if you're unsure.
    - correct: false
      points: CCMS
      text: |
        Do not shake the inhaler. Put the mouthpiece between your lips and press three times while breathing out hard. Rinse your mouth with water when you've finished.
- question: "What is the response time for a P1 incident at the Dellacourt service desk?"
  answer: "15 minutes, 24/7. Target fix time 4 hours. P1s must be phoned in, not emailed."
  points:
    - "The response time for a P1 is 15 minutes."
    - "It applies around the clock."
    - "The target fix time is four hours."
    - "P1 incidents must be reported by phone."
  replies:
    - correct: true
      points: SSMM
      text: |
        Someone will respond within a quarter of an hour, at any time of day or night.
    - correct: true
      points: SMMM
      text: |
        The Dellacourt service desk responds to P1 incidents within 15 minutes.
    - correct: true
      points: SSSS
      text: |
        For P1 incidents, the service desk responds within **15 minutes**, 24/7, and aims to restore service within 4 hours. You need to report a P1 by phone, because the email queue isn't watched closely enough for emergencies.
    - correct: false
      points: CCSS
      text: |
        Priority 1 incidents receive a response within one hour, during business hours only (Monday to Friday, 8am to 6pm). The target for a fix is four hours. Always phone a P1 in rather than emailing, and be ready to say how many people are affected.
- question: "Is my 7-year-old eligible for free school transport in Harlowmere if we live 2.5 miles from her nearest school?"
  answer: "Yes. Under-8s qualify if they live more than 2 miles from the nearest suitable school. The threshold goes up to 3 miles once she turns 8."
  points:
    - "The child is eligible for free school transport."
    - "Children under eight qualify if they live more than two miles away."
    - "The threshold rises to three miles at age eight."
  replies:
    - correct: false
      points: CSS
      text: |
        Children under 8 qualify if they live more than 2 miles from their nearest suitable school, and from age 8 the threshold is 3 miles. Your daughter is 7 and you live 2.5 miles away.

        As that is under 3 miles, she is **not eligible** at present. You may be able to buy a spare seat on the bus.
    - correct: false
      points: SCC
      text: |
        Yes, she is. Harlowmere has no distance thresholds at any age, and she qualifies simply because all pupils travel free.
    - correct: true
      points: SSM
      text: |
        Yes, she qualifies, because the distance threshold for children under eight is two miles and you live beyond it.
    - correct: true
      points: SSS
      text: |
        For now, she can travel free. Until her eighth birthday the test is whether you're more than two miles from school, which you are. After that the cut-off becomes three miles, so you should plan for her pass to end.
