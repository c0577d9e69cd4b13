# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "Did Pellucine Cosmetics meet its 2024 recycled packaging target?"
  answer: "No. It reached 38% recycled content against a target of 50%, because of a shortage of high-grade recycled plastic. Target has been pushed back to 2027."
  points:
    - "The target was missed."
    - "Recycled content reached 38% against a target of 50%."
    - "The cause was a shortage of high-grade recycled plastic."
    - "The target has been moved to 2027."
  replies:
    - correct: false
      points: CCMM
      text: |
        Yes, Pellucine beat its 50% target, reaching 58% recycled content across its packaging in 2024.
    - correct: true
      points: SSSS
      text: |
        No, the target was missed.

        - **Target:** 50% recycled content
        - **Achieved:** 38%

        Pellucine blames a shortage of high-grade recycled plastic and has moved the deadline to 2027. The report says that two new supply agreements should help to close the gap.
    - correct: true
      points: SSSM
      text: |
        It fell short, managing 38% where it had aimed for half, as it couldn't source enough good-quality recycled resin.
    - correct: false
      points: SSCM
      text: |
        No. Pellucine reached 38% against its 50% goal. The report says high-grade recycled plastic was in plentiful supply, and that the miss was down to customers disliking the look of the greyer bottles.
- question: "What interest rate does the Cobbleworth Regular Saver pay?"
  answer: "5.25% AER fixed for 12 months. Max deposit £250 a month. Interest is paid at maturity."
  points:
    - "The rate is 5.25% AER."
    - "The rate is fixed for 12 months."
    - "Deposits are limited to £250 a month."
    - "Interest is paid at maturity."
  replies:
    - correct: false
      points: CCSM
      text: |
        Our Regular Saver currently pays 4.10% AER. The rate is variable, so it can go up or down at any time. You can save up to £250 a month by standing order, and you'll need a Cobbleworth current account to apply.
    - correct: true
      points: SMMM
      text: |
        The interest rate on the Regular Saver is currently 5.25% AER.
    - correct: true
      points: SSMM
      text: |
        The Cobbleworth Regular Saver pays 5.25% AER, fixed for a year.
    - correct: true
      points: SSSS
      text: |
        You'll earn five and a quarter per cent (AER), and the rate won't change during the one-year term. You can put away as much as £250 each month, with the interest added in one go at the end. Saving the maximum would earn roughly £85, since the balance builds up gradually.
- question: "How long can my house be empty before Thornquay home cover is restricted?"
  answer: "60 consecutive days. After that theft and escape of water are excluded, but fire is still covered."
  points:
    - "Cover is restricted after 60 consecutive days unoccupied."
    - "Theft and escape of water are then excluded."
    - "Fire remains covered."
  replies:
    - correct: true
      points: SMM
      text: |
        Cover is restricted once the house has been unoccupied for more than 60 consecutive days.
    - correct: true
      points: SMM
      text: |
        You can leave the house empty for up to sixty days in a row before any restrictions apply.
    - correct: false
      points: CSS
      text: |
        Restrictions begin once your home has been unoccupied for 30 consecutive days. From that point we won't pay for theft or escape of water, although you're still insured against fire. Let us know if you're planning a long trip.
    - correct: true
      points: SSS
      text: |
        The limit is 60 consecutive days. From day 61, burglary and leaks from your plumbing are no longer insured, while fire damage still is.

        If you expect to be away for longer, call us before you go. We may be able to extend full cover if someone checks the property weekly.
- question: "How are disputes resolved under the Marlowick distribution agreement?"
  answer: "Senior execs negotiate first for 30 days. Failing that, binding arbitration in Singapore before a sole arbitrator."
  points:
    - "Senior executives first negotiate for 30 days."
    - "Unresolved disputes go to binding arbitration."
    - "The arbitration takes place in Singapore."
    - "There is a sole arbitrator."
  replies:
    - correct: true
      points: SSSM
      text: |
        Top managers from each side get 30 days to talk it through. If they can't agree, the matter is settled for good by arbitration in Singapore.
    - correct: false
      points: SCMM
      text: |
        The parties' senior executives must first negotiate for 30 days. If that fails, the dispute goes to the courts of England and Wales, which have exclusive jurisdiction. The agreement doesn't provide for arbitration.
    - correct: true
      points: SSSS
      text: |
        Clause 22 has two stages:

        1. **Negotiation.** Senior executives try to resolve the dispute within 30 days.
        2. **Arbitration.** Failing that, it is referred to binding arbitration in Singapore before a single arbitrator.

        Both parties must keep performing the agreement in the meantime.
    - correct: false
      points: CSCC
      text: |
        Disputes go straight to binding arbitration in Geneva before three arbitrators, with no negotiation stage.
- question: "Can I accept a £120 hamper from a supplier under Ormsgill's gifts policy?"
  answer: "No, it's over the £50 limit for gifts. Return it or hand it in for the charity raffle, and log it in the gifts register either way."
  points:
    - "The hamper cannot be accepted."
    - "The limit for gifts is £50."
    - "The hamper should be returned or given to the charity raffle."
    - "It must be logged in the gifts register."
  replies:
    - correct: false
      points: CCMS
      text: |
        Yes, gifts of up to £200 are acceptable, provided you log them in the gifts register.
    - correct: true
      points: SSSS
      text: |
        I'm afraid you can't keep it, because anything worth more than fifty pounds is off limits. You can either send it back with a polite note or donate it to the charity raffle. Whichever you choose, add an entry to the gifts register so there's a record.
    - correct: true
      points: SSMM
      text: |
        No, you can only keep gifts worth up to £50, and the hamper is well above that.
    - correct: false
      points: SCMS
      text: |
        No. Its value is fine, as the gift limit is £150, but Ormsgill bans food and drink from suppliers for allergy reasons. Please record the offer in the gifts register.
- question: "When should I take Ferrovane capsules in relation to food?"
  answer: "On an empty stomach, 1 hour before a meal. Avoid milk and tea for 2 hours either side as they reduce absorption."
  points:
    - "The capsules are taken on an empty stomach, an hour before a meal."
    - "Milk and tea should be avoided for two hours before and after."
    - "Milk and tea reduce absorption."
  replies:
    - correct: true
      points: SMM
      text: |
        Swallow them about sixty minutes before you eat, while your stomach is still empty.
    - correct: false
      points: CSS
      text: |
        Ferrovane should be taken in the middle of your main meal, never on an empty stomach. Avoid milk and tea for two hours on either side, since both reduce how much is absorbed. Swallow the capsules whole with water and don't chew them.
    - correct: true
      points: SSS
      text: |
        The leaflet recommends taking Ferrovane on an empty stomach, one hour before a meal. Keep away from milk and tea for two hours before and after each dose, because they stop your body from taking up as much of the medicine. If the capsules upset your stomach, ask your pharmacist for advice.
    - correct: false
      points: CCC
      text: |
        Take Ferrovane straight after a meal, ideally with a glass of milk or a cup of tea, as these improve absorption.
- question: "How do I set up MFA on a new phone at Birchanger College if I no longer have the old one?"
  answer: "Call the helpdesk for a temporary access pass (they check your ID). Sign in with it and scan the QR code in the authenticator app. Pass is valid for 1 hour."
  points:
    - "The helpdesk issues a temporary access pass."
    - "The helpdesk checks the user's identity."
    - "The user scans a QR code with the authenticator app."
    - "The pass is valid for one hour."
  replies:
    - correct: false
      points: CMCM
      text: |
        Just install the app and it activates itself, with no QR code to scan. The helpdesk doesn't issue access passes.
    - correct: true
      points: SMSM
      text: |
        Ring the helpdesk for a temporary access pass, log in with it, then scan the QR code using the authenticator app on your new phone.
    - correct: true
      points: SSSS
      text: |
        No problem, this happens a lot.

        1. Phone the helpdesk, who will confirm who you are.
        2. They'll give you a temporary access pass, which expires after 60 minutes.
        3. Use it to sign in on a computer.
        4. Open the authenticator app on your new phone and scan the QR code on screen.

        Afterwards, remove the old phone from your list of devices.
    - correct: false
      points: MMSM
      text: |
        Setting up a new phone is easy. Sign in to your account and approve the notification on your old phone. Then go to Security info, choose Add method and scan the QR code with the authenticator app on the new one.
- question: "How soon must I register a birth in Kelderby district, and what does it cost?"
  answer: "Within 42 days. Registration is free, certificates are £12.50 each. Appointment needed."
  points:
    - "A birth must be registered within 42 days."
    - "Registration is free."
    - "Certificates cost £12.50 each."
    - "An appointment is needed."
  replies:
    - correct: true
      points: SSMS
      text: |
        You must register the birth within 42 days, and it's free to do so. The register office sees people by appointment only, so book online soon after your baby arrives. The visit takes about half an hour.
    - correct: false
      points: CSSS
      text: |
        Congratulations! Births in Kelderby must be registered within 21 days. Registration itself is free, and you can buy certificates for £12.50 each. You'll need to book an appointment at the register office and bring some identification.
    - correct: true
      points: SSSM
      text: |
        You have six weeks from the birth. There's no fee to register, though each certificate is £12.50.
    - correct: false
      points: SCMC
      text: |
        Register within 42 days. The registration fee is £35, and you can walk in without an appointment.
- question: "Why did Ardenmoss Paper restate its 2021 emissions baseline?"
  answer: "It sold its packaging division in 2023, so those emissions were taken out. Baseline went from 910 kt to 740 kt CO2e."
  points:
    - "The company sold its packaging division."
    - "The original baseline was 910 kt CO2e."
    - "The restated baseline is 740 kt CO2e."
  replies:
    - correct: true
      points: SSS
      text: |
        The restatement follows the sale of the packaging division in 2023. Under the GHG Protocol, a company recalculates its base year after a significant structural change, so that a disposal isn't mistaken for a real reduction.

        Taking the division out lowered the 2021 baseline from 910,000 to 740,000 tonnes of CO2e.
    - correct: false
      points: CCC
      text: |
        The baseline was restated because Ardenmoss bought a packaging division in 2023, rather than selling it, which raised the figure from 740 kt to 910 kt CO2e.
    - correct: false
      points: MSS
      text: |
        Ardenmoss revised its 2021 baseline from 910 kt to 740 kt CO2e after discovering that a faulty gas meter at one mill had overstated fuel use. The company says it has since strengthened its data controls.
    - correct: true
      points: SMM
      text: |
        Ardenmoss divested its packaging business, so it removed that unit's emissions to keep the comparison like for like.
- question: "Will checking my eligibility for a Fallowmere personal loan hurt my credit score?"
  answer: "No, the eligibility check is a soft search, which other lenders can't see. A hard search is only done if you go on to a full application."
  points:
    - "The eligibility check does not hurt the credit score."
    - "The eligibility check is a soft search."
    - "Other lenders cannot see it."
    - "A hard search is done only on a full application."
  replies:
    - correct: true
      points: SSSS
      text: |
        Your score will stay just as it is. The checker does a soft search, which appears on your own copy of your credit file but is hidden from other lenders. We carry out a hard search only if you decide to go ahead and apply for the loan.
    - correct: true
      points: SSMM
      text: |
        No, it only uses a soft search, so your score is unaffected.
    - correct: false
      points: CCMM
      text: |
        Yes, it may lower your score slightly for a few months, since the eligibility check is recorded as a hard search. It's best to avoid making several checks close together, especially if you plan to apply for a mortgage soon.
    - correct: false
      points: SCCM
      text: |
        No, it won't. We run a hard search for the eligibility check and other lenders will see it, but a single hard search is too minor to move your score.
- question: "What's the cooling-off period on a Sedgemarch life policy?"
  answer: "30 days from receiving the policy documents. Full refund of premiums if you cancel in that time. After that you can still cancel but get nothing back."
  points:
    - "The cooling-off period is 30 days."
    - "It runs from receipt of the policy documents."
    - "Premiums are refunded in full on cancelling within it."
    - "Cancelling later gives no refund."
  replies:
    - correct: true
      points: SSSM
      text: |
        You have thirty days after your paperwork arrives to change your mind and get all your money back.
    - correct: true
      points: SSSS
      text: |
        Sedgemarch gives you a 30-day cooling-off period, starting on the day you receive your policy documents. Cancel within it and we'll refund every premium you've paid.

        You're free to cancel later too, but there won't be a refund, as the policy has no cash value.
    - correct: false
      points: CSSM
      text: |
        The cooling-off period is 14 days from when you receive your policy documents, with a full refund of premiums.
    - correct: false
      points: MMSS
      text: |
        If you cancel during the cooling-off period, we'll return your premiums in full. Once it has passed, you can still cancel whenever you like, but you won't get anything back. Think carefully first, since new cover usually costs more as you get older.
- question: "Who must notify whom of a data breach under the Ellersby data processing agreement, and how fast?"
  answer: "The processor must notify the controller within 24 hours of becoming aware. It's then for the controller to tell the regulator."
  points:
    - "The processor must notify the controller."
    - "The deadline is 24 hours from becoming aware of the breach."
    - "The controller is responsible for telling the regulator."
  replies:
    - correct: false
      points: SCS
      text: |
        The agreement requires the processor to inform the controller of a breach within five business days of becoming aware of it. The controller is then responsible for notifying the regulator. The processor must cooperate with any investigation at its own expense.
    - correct: true
      points: SSS
      text: |
        Under section 7, the processor must notify the controller within 24 hours of becoming aware of a personal data breach. The notice should describe what happened, which data is affected and what is being done about it. Reporting to the regulator is the controller's job.
    - correct: false
      points: CSC
      text: |
        The duty runs from the controller to the processor, not the other way: the controller must give notice within 24 hours of becoming aware, and the processor then handles the regulator.
    - correct: true
      points: SSM
      text: |
        The processor has one day (24 hours) from discovering a breach to alert the controller.
- question: "Do I have to repay my course fees if I leave Windlesham Actuarial 18 months after finishing the course?"
  answer: "Yes, half of them. The clawback is 100% if you leave within a year and 50% in the second year. Waived on redundancy."
  points:
    - "Half of the fees must be repaid at 18 months."
    - "Leaving within a year means repaying all the fees."
    - "Repayment is waived on redundancy."
  replies:
    - correct: false
      points: CSS
      text: |
        Yes, you'd have to repay the full amount, because the clawback stays at 100% for anyone who leaves within three years of finishing. The only exception is redundancy, in which case nothing is owed.
    - correct: false
      points: CSM
      text: |
        No. You repay the full fees if you leave within 12 months, but after that you owe nothing.
    - correct: true
      points: SMM
      text: |
        Yes. Eighteen months falls in the second year of the clawback period, so you'd owe 50% of the fees.
    - correct: true
      points: SSS
      text: |
        You would need to pay back half. The study agreement uses a sliding scale:

        - Leaving in months 1 to 12: all of the fees
        - Leaving in months 13 to 24: half

        If your role is made redundant, the company writes off the amount. Otherwise it's normally taken from your final salary.
- question: "How long should I use Dermaquell cream for?"
  answer: "No more than 7 days, applied thinly twice a day. Longer use can thin the skin. See a doctor if no better by then."
  points:
    - "The cream should be used for no more than seven days."
    - "It is applied twice a day."
    - "Longer use can thin the skin."
    - "A doctor should be seen if there is no improvement."
  replies:
    - correct: true
      points: SSSM
      text: |
        The leaflet says to use Dermaquell for a maximum of 7 days, putting a thin layer on the affected area morning and evening. Carrying on for longer can make the skin thinner and more fragile. Don't cover the area with a dressing unless you've been told to.
    - correct: true
      points: SMMS
      text: |
        Stop after a week at most, and see your doctor if things haven't improved by then.
    - correct: true
      points: SMMM
      text: |
        Dermaquell cream should not be used for more than seven days.
    - correct: false
      points: CSMS
      text: |
        Apply Dermaquell thinly twice a day for up to 7 weeks. If your skin is no better at the end of the course, make an appointment with your doctor. Wash your hands after use and keep the cream away from your eyes.
- question: "When is the maintenance window for the Stavermoor finance system?"
  answer: "Second Saturday of each month, 10pm to 2am. System is completely unavailable during it. Notice goes out 5 days before."
  points:
    - "The window is on the second Saturday of each month."
    - "It runs from 10pm to 2am."
    - "The system is completely unavailable during it."
    - "Notice is sent five days beforehand."
  replies:
    - correct: true
      points: SSMM
      text: |
        The finance system's maintenance window is **10pm to 2am on the second Saturday of each month**.

        The team uses this time to apply security patches, install vendor updates and tidy the database. It was chosen to stay well clear of month-end close.

        If you work weekends, I'd suggest the following:

        - Post or save any open journals before the window starts.
        - Check on Monday that your overnight exports ran.
        - Clear your browser cache if screens look odd after an update.

        If the timing clashes with an audit or another deadline, raise a ticket and the application team will talk through the options with you.
    - correct: true
      points: SSMM
      text: |
        Maintenance runs on the second Saturday of every month, from 22:00 until 02:00 the next morning.
    - correct: false
      points: CSSM
      text: |
        The finance system is maintained on the last Sunday of each month, between 10pm and 2am. It's fully offline during this time, so please save your work and sign out beforehand.
    - correct: true
      points: SSSS
      text: |
        It's a four-hour slot that begins at ten at night on each month's second Saturday. Nobody can log in or run reports until it ends. IT emails a reminder five days ahead, so you have time to move any scheduled jobs.
- question: "Do I need planning permission from Lowenstead Council for a 2.2 m fence in my back garden?"
  answer: "Yes, because fences over 2 m need permission (1 m if next to a road). Decisions take about 8 weeks."
  points:
    - "Planning permission is needed for the fence."
    - "Fences over two metres need permission."
    - "The limit is one metre next to a road."
    - "Decisions take about eight weeks."
  replies:
    - correct: false
      points: SCMS
      text: |
        Yes, you'll need to apply. Height makes no difference, as there is no two-metre threshold in Lowenstead; permission is required because the whole borough is a conservation area. Expect a decision in about eight weeks.
    - correct: true
      points: SSMM
      text: |
        You do, as the fence would be 20 cm above the two-metre height that is allowed without permission.
    - correct: false
      points: CCSM
      text: |
        No. Back garden fences can be up to 2.5 m without permission, or 1 m if they're next to a road.
    - correct: true
      points: SSSS
      text: |
        Yes. Any fence over 2 metres high needs planning permission, and the limit drops to 1 metre beside a road. At 2.2 m, yours is over either way.

        You can apply through our planning portal, and decisions usually take around eight weeks. It's a good idea to talk to your neighbours first.
- question: "What was Grantleigh Construction's lost-time injury rate in 2024?"
  answer: "0.8 per million hours worked, down from 1.3 in 2023. Includes contractors. There were no fatalities."
  points:
    - "The 2024 rate was 0.8 per million hours worked."
    - "The 2023 rate was 1.3."
    - "The rate includes contractors."
    - "There were no fatalities."
  replies:
    - correct: true
      points: SSMM
      text: |
        It was 0.8 lost-time injuries per million hours worked, an improvement on 1.3 the year before.
    - correct: false
      points: CCMS
      text: |
        Grantleigh's lost-time injury rate rose to 1.3 per million hours in 2024, from 0.8 in 2023. There were no fatalities. The report links the change to the number of new starters on large sites and describes a new induction programme.
    - correct: true
      points: SMSS
      text: |
        For 2024, Grantleigh reports eight lost-time injuries over ten million hours, which gives a rate of **0.8 per million hours**. The figure takes in subcontractors' workers as well as direct employees, and nobody was killed at work during the year. Take care when comparing with other firms, as some use a base of 200,000 hours.
    - correct: true
      points: SMMM
      text: |
        Grantleigh Construction reported a lost-time injury rate of **0.8 per million hours worked** for 2024.

        A lost-time injury is one that keeps a person off work for at least one full shift after the day of the accident. The rate is the number of such injuries, multiplied by one million and divided by total hours worked.

        Two cautions apply when reading it. First, it measures how often injuries happen and says nothing about how severe they were. Second, it depends on people reporting incidents, so it's best read alongside near-miss data. The health and safety chapter has a breakdown by division if you'd like more detail.
- question: "How do I close a joint account at Hexworthy Building Society?"
  answer: "Both holders have to sign the closure form, in branch or by post. Any overdraft must be cleared first. Can't be done in the app."
  points:
    - "Both account holders must sign the closure form."
    - "The form can be submitted in branch or by post."
    - "Any overdraft must be cleared first."
    - "The account cannot be closed in the app."
  replies:
    - correct: false
      points: CMSC
      text: |
        Either account holder can close it alone, with no second signature. Clear any overdraft, then open the app, select the joint account and tap **Close account**. We'll send the remaining balance to the account you nominate.
    - correct: true
      points: SSSM
      text: |
        Pay off anything you owe on the overdraft, then each of you signs a closure form and you mail it or drop it at a branch.
    - correct: true
      points: SSMS
      text: |
        Joint accounts can't be closed in the app, because we need a closure form signed by both holders. You can hand it in at any branch or send it by post. Before you do, move any direct debits to another account and download the statements you want to keep.
    - correct: false
      points: MMSM
      text: |
        Before closing, it's important to clear any overdraft and think about where your regular payments will go.
- question: "Is my cracked phone screen covered under Tindlewood Gadget Essential?"
  answer: "No. Essential only covers theft and breakdown, and a cracked screen counts as accidental damage. That needs the Complete plan."
  points:
    - "A cracked screen is not covered under Essential."
    - "Essential covers only theft and breakdown."
    - "A cracked screen counts as accidental damage."
    - "The Complete plan covers accidental damage."
  replies:
    - correct: false
      points: SCSM
      text: |
        No. Essential does include accidental damage, which is what a cracked screen is, but it only insures laptops and tablets, so phones aren't eligible.
    - correct: false
      points: CCSM
      text: |
        Yes, Essential covers accidental damage such as a cracked screen, as well as theft and breakdown. Start a claim online with a photo of the phone, pay the £50 excess, and we'll arrange a repair within five working days.
    - correct: true
      points: SSSS
      text: |
        Sorry, that one isn't claimable. Your plan protects you only if the phone is stolen or stops working because of a fault. We class cracks as accidental damage, which comes with our Complete plan. You can upgrade at any time, though it wouldn't apply to damage that has already happened.
    - correct: true
      points: SSSM
      text: |
        No, a cracked screen is accidental damage, and Essential is limited to theft and breakdown.
- question: "How do I raise a grievance at Moorcroft Ceramics?"
  answer: "Put it in writing to your line manager, or to HR if it's about your manager. Meeting is held within 10 working days. You can bring a colleague or union rep."
  points:
    - "The grievance is put in writing to the line manager."
    - "It goes to HR if it concerns the manager."
    - "A meeting is held within ten working days."
    - "The employee may bring a colleague or union representative."
  replies:
    - correct: true
      points: SSSS
      text: |
        Here's how the procedure works:

        1. Set out your grievance in writing and give it to your line manager, or to HR if it involves your manager.
        2. You'll be invited to a meeting within 10 working days.
        3. A colleague or union representative can come with you.

        Keep notes of dates and any witnesses, as they'll help whoever looks into it.
    - correct: false
      points: MMMS
      text: |
        Moorcroft Ceramics takes all grievances seriously and aims to deal with them fairly and confidentially. You won't be treated less favourably for speaking up, and you may bring a colleague or union rep to any meeting. The employee assistance line is also available if you'd like support.
    - correct: true
      points: SSMM
      text: |
        Submit it in writing to your line manager, or to HR if the grievance is about your manager.
    - correct: true
      points: SSMM
      text: |
        Write to your line manager setting out the problem. If they are the subject of the complaint, send it to HR instead.
