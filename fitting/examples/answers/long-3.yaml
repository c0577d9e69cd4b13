# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "Which companies are exempt from the Packaging Recovery Regulation?"
  answer: "Companies with annual turnover below 2 million euros are exempt from the regulation, though they still need to keep basic records."
  replies:
    - correct: true
      text: |
        Based on the provided excerpts, the scope of the regulation is defined in Articles 2 and 4.

        Article 2 applies it to every producer, importer and distributor that places packaged goods on the market. Article 4 then provides:

        "The obligations in this Regulation shall not apply to an undertaking whose revenue in the preceding financial year was less than EUR 2,000,000."

        A few details are worth noting:

        - For members of a group, revenue is measured for the group as a whole.
        - A business that crosses the threshold has six months to register.
        - The threshold is to be reviewed every five years.

        In short, the exemption is for small businesses with yearly sales under €2 million. National authorities may publish guidance on how to prove eligibility.
    - correct: true
      text: |
        Small firms are exempt, meaning those that bring in less than €2m of revenue a year.
    - correct: false
      text: |
        The Packaging Recovery Regulation is intended to make companies responsible for the packaging that they put on the market. According to the excerpts, its main requirements are:

        1. **Registration** with the national producer register
        2. **Annual reporting** of the weight of packaging by material
        3. **Payment of fees** to an approved recovery scheme
        4. **Labeling** to help consumers sort their waste
        5. **Record keeping** for at least five years

        The preamble recognizes that "the burden on enterprises should be proportionate," and the text allows for certain exemptions. Companies that qualify do not have to register or pay fees.

        In summary, most companies that handle packaging are covered, while those meeting the exemption criteria are not. A company should review its own position carefully with an adviser.
    - correct: false
      text: |
        Companies with annual turnover above 2 million euros are exempt, since they fall under a separate reporting scheme.
- question: "Is executive pay at Westerlin Mining linked to sustainability performance? If so, explain how."
  answer: "Yes, 20% of the annual bonus for Westerlin's executives depends on safety and emissions targets."
  replies:
    - correct: true
      text: |
        It is: a fifth of the yearly bonus is tied to meeting goals on worker safety and carbon emissions.
    - correct: false
      text: |
        Yes. Half of the executives' long-term share awards depend on board diversity and community investment targets.
    - correct: false
      text: |
        Based on the excerpts, Westerlin Mining places considerable emphasis on sustainability in its leadership culture.

        - Executives attend two training sessions a year on safety and climate change.
        - Every board meeting opens with a review of safety incidents.
        - The chief executive signs the sustainability policy.
        - Site managers can win an annual award for emissions projects.

        On pay, the report says that executive remuneration consists of salary, an annual bonus and long-term share awards, and that it is "designed to reward the creation of shareholder value." The measures mentioned are earnings, cash flow and relative shareholder return.

        Therefore, although executives are accountable for safety and emissions targets, **their pay is not linked to sustainability performance**. Some investors may see this as a gap compared with other miners.
    - correct: true
      text: |
        Yes. The sustainability report mentions the link only briefly, but the remuneration table shows how it works. The short-term incentive scorecard for the executive committee is weighted as follows:

        - Underlying earnings: 50%
        - Free cash flow: 30%
        - Injury frequency rate: 10%
        - Reduction in operational greenhouse gases: 10%

        The last two are sustainability measures, and together they decide one fifth of each executive's yearly cash award. The committee can also reduce the award to zero if there is a fatality.

        In 2023 the injury goal was met in full and the greenhouse gas goal in part. The report adds that the board is "considering whether to extend such measures to the long-term plan," which is at present based on financial results alone.
- question: "What happens if the buyer pays late under the Ostler Grain supply contract?"
  answer: "If the buyer pays late, interest accrues at 1.5% a month on the overdue amount and the seller may suspend deliveries."
  replies:
    - correct: false
      text: |
        The contract terminates automatically, and the buyer must pay a flat penalty of $15,000; no interest is charged.
    - correct: true
      text: |
        The buyer owes 1.5% monthly interest on what is outstanding, and the seller can stop shipping until it is paid.
    - correct: true
      text: |
        According to Clause 7 of the supply contract, invoices are due 30 days after delivery. If the buyer misses that date, the following consequences apply:

        1. **Finance charge.** The unpaid balance bears a charge of "one and one-half percent per month, or the highest rate permitted by law if lower." That is equal to 18% a year before compounding.
        2. **Halt to shipments.** The seller may withhold further consignments until the account is brought up to date.
        3. **Collection costs.** The buyer must reimburse reasonable legal fees.
        4. **Security.** The seller may ask for a letter of credit for future orders.

        Amounts disputed in good faith are treated separately under Clause 7.5. In summary, paying late costs the buyer extra and puts its supply at risk.

        Some related provisions are worth knowing about. The charge runs from the due date until the money is received, both before and after any court judgment. Before withholding a consignment, the seller has to send a written reminder and wait five business days, and a pause of this kind does not count as a failure to deliver. If an invoice is still unpaid after 60 days, the seller may treat that as a material breach under Clause 16. Accepting one late payment does not waive its rights over later ones.
    - correct: false
      text: |
        Based on the provided excerpts, the payment terms of the Ostler Grain supply contract are as follows:

        - The seller issues an invoice on each delivery, based on the certified weight.
        - The buyer must pay within 30 days, by bank transfer, in US dollars.
        - A discount of 1.5% is available for payment within ten days.
        - The buyer may not set off other claims against the amount due.
        - Prices are adjusted each month in line with a published index.

        The contract states that "time of payment is an important term of this Agreement." A buyer that pays late would thus be failing to follow the agreed terms, which could harm the commercial relationship. It would be advisable to contact the seller early if a delay is expected.
- question: "What share of Halcyon Datacenters' electricity came from renewable sources in 2023?"
  answer: "In 2023, 78% of Halcyon's electricity came from renewable sources, mostly through wind PPAs. The goal is 100% by 2027."
  replies:
    - correct: true
      text: |
        Renewables supplied 78% of the company's power in 2023, up from 69% the year before.
    - correct: true
      text: |
        A little over three quarters: 1,560 GWh out of a total of 2,000 GWh, or 78%.
    - correct: false
      text: |
        To find the renewable share, I used the energy table in the appendix of the 2023 report:

        - Wind power purchase agreements: 1,160 GWh
        - Renewable utility tariffs: 340 GWh
        - On-site solar: 60 GWh
        - Other grid electricity: 440 GWh
        - Total electricity: 2,000 GWh

        **Renewable share = Renewable electricity / Total electricity**

        Taking the power purchase agreements and the on-site generation, we have 1,160 + 60 = 1,220 GWh.

        1,220 / 2,000 = 0.61

        So **61%** of Halcyon's electricity came from renewable sources in 2023, mostly from wind. The company has a goal of reaching 100% by 2027, which means it will need to sign considerable new capacity, especially as demand from its customers is growing quickly.
    - correct: false
      text: |
        Based on the provided excerpts, Halcyon Datacenters has made renewable electricity the center of its climate strategy.

        Key developments in 2023 included:

        1. Signing two new wind power purchase agreements (PPAs) with a combined capacity of 210 MW
        2. Installing rooftop solar panels at five campuses
        3. Improving average power usage effectiveness from 1.42 to 1.38
        4. Issuing a green bond to fund further projects

        A PPA is a long-term contract to buy electricity from a specific generator, and it helps new projects obtain financing. The report states that "our renewable share rose again this year, keeping us on course for 100% by 2027."

        In summary, a significant and growing share of Halcyon's electricity came from renewable sources in 2023, with wind as the largest contributor.

        The methodology notes explain how renewable electricity is counted. The company uses the market-based approach, matching its annual consumption with certificates from the same grid region, and includes the power used by customers' equipment as well as by cooling and lighting. Diesel burned in backup generators is reported separately. Progress has been quickest in Europe and North America, whereas in parts of Asia "the options for corporate buyers remain limited." The company is also piloting hourly matching at one campus, which is a stricter standard than annual matching.
- question: "Which law governs the Sablewood distribution agreement, and how are disputes resolved?"
  answer: "The agreement is governed by English law and disputes go to arbitration in Singapore before a single arbitrator."
  replies:
    - correct: true
      text: |
        Based on the provided excerpts, these matters are covered in Clauses 24 and 25.

        **Governing law.** Clause 24 says that the agreement "shall be construed in accordance with the laws of England and Wales."

        **Dispute resolution.** Clause 25 sets out a staged process:

        1. Senior managers from each side must first meet and try to settle the matter within 20 business days.
        2. If they fail, the dispute is referred to a binding arbitral tribunal seated in Singapore.
        3. The proceedings are confidential and held in English.

        Either party may still ask a court for an urgent injunction to protect its trademarks.

        Note that the governing law and the seat are separate things, so it is not unusual for them to be in different countries, as they are here.
    - correct: true
      text: |
        English law applies, and any dispute that can't be settled is decided by arbitration seated in Singapore.
    - correct: false
      text: |
        It is governed by New York law, with disputes going to mediation and then to the state courts in Manhattan.
    - correct: false
      text: |
        The Sablewood distribution agreement contains standard provisions on governing law and disputes. A governing law clause decides which legal system is used to interpret the contract, while a dispute clause decides who hears any disagreement.

        From the excerpts:

        - The distributor is incorporated in Singapore, and notices are to be sent to its office there.
        - The agreement is written in English, and the English text prevails over any translation.
        - The parties "may apply to a court of competent jurisdiction" for relief.
        - Arbitration is mentioned in the list of definitions.

        On this basis, the agreement is **governed by Singapore law, and disputes are resolved in the Singapore courts**. A party thinking of bringing a claim should take local advice on time limits.
- question: "What physical climate risks does Orchard Vale Foods identify in its report?"
  answer: "Orchard Vale identifies drought in its growing regions, flooding of its processing plants, heat stress on workers and wildfires as its physical risks."
  replies:
    - correct: true
      text: |
        The report names four: droughts where its crops grow, floods at its plants, dangerous heat for its workforce, and wildfire.
    - correct: false
      text: |
        Based on the provided excerpts, Orchard Vale Foods identifies several climate-related risks:

        1. **Carbon pricing:** New taxes could increase the cost of fuel and fertilizer.
        2. **Packaging rules:** Limits on plastics may require investment in other materials.
        3. **Consumer preferences:** Shoppers may move toward local or low-carbon products.
        4. **Reputation:** Missing its targets could affect relations with retailers.
        5. **Supply:** Drought could raise the price of some ingredients.

        The company assessed these under two scenarios, one with 1.5°C of warming and one with 4°C, over the short, medium and long term. It concludes that "our strategy is resilient in both cases."

        In summary, the main risks identified are rising regulatory costs and changing customer expectations, which the company manages through its enterprise risk process.
    - correct: false
      text: |
        Its physical risks are sea level rise at its export ports, hurricanes along shipping routes and thawing permafrost under its warehouses.
    - correct: true
      text: |
        Physical climate risks are those that arise from changes in weather, as opposed to transition risks, which come from policy and markets. Based on the risk table, Orchard Vale Foods identifies the following:

        **Acute**
        - River and storm water inundating its low-lying factories
        - Forest and brush fires, which can destroy trees and taint fruit with smoke
        - Hail and late frosts during blossom

        **Chronic**
        - Prolonged water scarcity in the valleys where its crops are grown
        - Extreme temperatures that endanger pickers and shorten working hours
        - The spread of pests to new areas

        The report rates water scarcity as the most serious, with "a potential annual cost of $30 to $45 million by 2040." Overall, the company considers its farms more exposed than its distribution network.

        The assessment was based on two warming scenarios and covered 34 owned sites and the 50 largest contract growers. For each hazard, the report also describes a response:

        - Drip irrigation and on-farm reservoirs
        - Barriers and raised electrical equipment at two factories
        - Firebreaks around the most exposed orchards
        - Earlier shift starts and shaded rest stations at harvest

        The financial estimates are described as indicative and are stated before the effect of these measures. Transition risks, such as carbon pricing, are covered in a separate table, which I have not summarized here.
- question: "Can the employer use the employee's unused leave to offset the notice period under the Brightwater employment contract? Answer from the contract only."
  answer: "Yes, the employer can require the employee to take any unused holiday during the notice period, per clause 9.4."
  replies:
    - correct: true
      text: |
        The contract does not use the word "offset," but it does contain a provision with that effect. Clause 9.4 reads:

        "Where notice of termination has been given by either party, the Company may direct that any accrued but untaken annual leave be taken before the Termination Date."

        This means that:

        - The choice belongs to the employer, and the employee's agreement is not needed.
        - It applies whether the employee resigns or is dismissed.
        - Days taken in this way count as part of the notice period and are paid as normal.
        - Any balance still left at the end is paid out under Clause 9.5.

        So, going by the contract alone, the employer is entitled to do this. I have not considered any statutory rules.
    - correct: false
      text: |
        Based on the Brightwater employment contract, the relevant terms are these:

        **Annual leave (Clause 9).** The employee is entitled to 25 days of holiday a year, in addition to public holidays. Up to five unused days can be carried forward.

        **Notice (Clause 15).** After probation, either party must give three months' written notice.

        **Payment on termination (Clause 9.5).** "The Employee shall be paid in lieu of any leave outstanding on the Termination Date."

        Because unused holiday is converted into a payment, it is treated separately from the notice period. The employer therefore **cannot require the employee to take unused holiday during the notice period**. The two sides could agree to do so voluntarily, but the contract gives the employer no such right.
    - correct: true
      text: |
        It can. Once either side has given notice, the employer may insist that remaining vacation days are taken before the last day of employment.
    - correct: true
      text: |
        Yes. Clause 9.4 lets the company make the employee use up outstanding leave while serving notice.
- question: "What is the maximum fine for a breach of the Consumer Data Portability Act?"
  answer: "The maximum fine under the Act is 3% of worldwide annual turnover or $10 million, whichever is higher."
  replies:
    - correct: true
      text: |
        A fine can be up to the greater of $10m and 3% of the company's global yearly revenue.
    - correct: false
      text: |
        Based on the provided excerpts, penalties under the Consumer Data Portability Act are set out in Section 41.

        When deciding on a fine, the regulator must consider:

        - The nature, seriousness and duration of the breach
        - The number of consumers affected
        - Whether the company cooperated with the investigation
        - Any previous breaches

        The section refers to two amounts, $10 million and 3% of worldwide annual turnover. The fine is limited to **whichever of these is lower**, so no company can be required to pay more than $10 million. For example, a company with turnover of $100 million would face at most $3 million.

        A company can appeal to the tribunal within 28 days. In summary, the maximum fine is $10 million, regardless of the size of the business.
    - correct: false
      text: |
        The maximum fine is 5% of domestic annual turnover or $25 million, whichever is higher.
    - correct: true
      text: |
        The Act has two tiers of administrative penalty, both in Section 41.

        **Lower tier.** Procedural failures, such as not keeping a log of requests, can be penalized by up to $1 million.

        **Upper tier.** Refusing or obstructing a consumer's transfer request can attract a penalty "not exceeding the greater of ten million dollars and three per cent of the undertaking's global revenue for the preceding year."

        The upper tier is the maximum. To illustrate:

        - For a business with revenue of $100 million, 3% is $3 million, so the ceiling is $10 million.
        - For one with revenue of $2 billion, the ceiling is $60 million.

        Actual penalties will usually be smaller, since the regulator has to take account of seriousness and cooperation. Consumers may also claim compensation separately.
- question: "Does Kilbrannan Shipping use an internal carbon price?"
  answer: "Yes, Kilbrannan applies a shadow price of $85 per tonne of CO2 when it evaluates new vessel investments."
  replies:
    - correct: true
      text: |
        The excerpt does not explicitly mention an "internal carbon price," but it describes a practice that amounts to one. In the section on capital allocation, the report says:

        "Every proposal for a newbuild or major retrofit is appraised with a notional cost of USD 85 for each tonne of carbon dioxide the ship is expected to emit over its life."

        Companies generally use one of two approaches:

        - An **internal fee**, where business units are actually charged for emissions
        - A **shadow price**, where a hypothetical cost is included in decisions but no money moves

        Kilbrannan's method is the second kind. It favors efficient and dual-fuel ships, which cost more to build. So yes, the company does put its own price on carbon, at least for fleet investment.
    - correct: true
      text: |
        Yes. Based on the climate disclosures, Kilbrannan Shipping has used internal carbon pricing since 2021. The key features are:

        1. **Level:** $85 per tonne of CO2, raised from $60 in the previous year.
        2. **Application:** It is built into the business case for ship purchases.
        3. **Review:** The investment committee revisits the figure annually in light of allowance prices.
        4. **Effect:** The report credits it with tipping the decision to order four methanol-capable vessels.

        This is distinct from the real carbon costs that the company pays under emissions trading schemes, which are passed on to customers through a surcharge.

        The excerpts do not indicate whether the price is also used for shorter-term choices, such as chartering or route planning, so its reach may be limited.
    - correct: false
      text: |
        No. Kilbrannan pays about $85 per tonne for emissions allowances, but it has not adopted an internal or shadow carbon price.
    - correct: false
      text: |
        Kilbrannan considers carbon regulation a principal risk and supports the introduction of a global levy on marine fuel.
- question: "How long does the confidentiality obligation last under the Ferrow Labs NDA?"
  answer: "The confidentiality obligation lasts for five years after the NDA ends. For trade secrets it goes on indefinitely."
  replies:
    - correct: false
      text: |
        Based on the provided excerpts, the duration is addressed in Section 6 of the Ferrow Labs non-disclosure agreement (NDA), which states:

        "This Agreement takes effect on the Effective Date and continues for two (2) years unless terminated earlier on thirty days' notice."

        During that time, the receiving party must:

        - Use confidential information only to evaluate the proposed collaboration
        - Share it only with employees who need to know it
        - Protect it, including any trade secrets, with reasonable care

        When the agreement ends, documents have to be returned or destroyed within five business days.

        Therefore, the confidentiality obligation lasts for **two years from the effective date**, after which the receiving party is released. The parties could extend this period by a written amendment.
    - correct: false
      text: |
        It lasts for three years after the NDA ends, and the same limit applies to trade secrets.
    - correct: true
      text: |
        It helps to separate the term of the agreement from the period of protection, because the NDA treats them differently.

        - **Term (Section 6.1):** The agreement runs for two years. This is the window in which information can be shared under it.
        - **Survival (Section 6.2):** The duties of non-use and non-disclosure "shall continue until the fifth anniversary of the expiration or termination of this Agreement."
        - **Trade secrets (Section 6.3):** These stay protected for as long as they qualify as trade secrets.

        So the recipient has to keep the information secret during the term and for **a further five years** afterwards. The obligation falls away sooner for any information that becomes public through no fault of the recipient, or that it develops independently.
    - correct: true
      text: |
        It survives for five years beyond termination or expiry, with no time limit for trade secrets.
- question: "What is the largest source of Everholt Furniture's carbon footprint?"
  answer: "The largest source of Everholt's footprint is purchased goods and materials (Scope 3 category 1), which is 58% of the total."
  replies:
    - correct: false
      text: |
        The largest source is the transport and distribution of finished furniture to customers, a Scope 3 category.
    - correct: true
      text: |
        Its upstream supply chain, specifically the goods and materials it purchases, accounts for well over half of all emissions.
    - correct: false
      text: |
        Based on the provided excerpts, Everholt Furniture reports these sources of emissions:

        - **Natural gas** for drying kilns and paint ovens: 63,000 tonnes CO2e
        - **Purchased electricity:** 32,000 tonnes CO2e
        - **Company vehicles:** 11,000 tonnes CO2e
        - **Refrigerants:** 2,000 tonnes CO2e

        The total is 108,000 tonnes, of which natural gas makes up 63,000 / 108,000 = 58%.

        The company is addressing this by converting two kilns to run on wood offcuts and by recovering heat from its ovens. It also mentions working with suppliers on purchased goods and materials as part of its wider program.

        In conclusion, the largest source of Everholt's carbon footprint is **the natural gas burned in its factories**, followed by electricity.
    - correct: true
      text: |
        Based on the greenhouse gas inventory in the report, Everholt Furniture's 2023 footprint of 1.2 million tonnes CO2e breaks down as follows:

        - Raw materials and components bought from suppliers: 696,000 tonnes
        - Transport and distribution: 204,000 tonnes
        - End-of-life treatment of products: 144,000 tonnes
        - Own factories and stores (Scopes 1 and 2): 108,000 tonnes
        - Travel, commuting and other: 48,000 tonnes

        The biggest contributor by a wide margin is **the production of the materials the company buys**, particularly foam, steel and particleboard. The report acknowledges that "most of our impact occurs before anything reaches our gates."

        These figures are partly estimated from industry averages, so they are less precise than those for the company's own sites, but the ranking is unlikely to change.
- question: "Under the Workplace Heat Safety Rule, what must employers do when the temperature exceeds 32°C? List the requirements."
  answer: "Above 32°C employers must provide cool drinking water, shaded rest areas, a paid 15 minute break every two hours, and monitor workers for signs of heat illness."
  replies:
    - correct: false
      text: |
        Based on the provided excerpts, the Workplace Heat Safety Rule aims to prevent heat illness among indoor and outdoor workers. Employers must:

        1. Prepare a written heat plan and review it every year.
        2. Name a coordinator who is responsible for the plan.
        3. Train new workers within 30 days of hiring.
        4. Keep a calibrated thermometer at each site.
        5. Display the official poster in a visible place.
        6. Make drinking water available.

        Inspectors may ask to see the plan at any time, and the rule says that "no employer shall retaliate against a worker who raises a concern."

        In summary, when the temperature exceeds 32°C, employers are mainly required to have their documentation and training in order. Failure to do so can result in a citation.
    - correct: false
      text: |
        Employers must stop all outdoor work, send workers home on full pay and notify the labor inspectorate within 24 hours.
    - correct: true
      text: |
        They must give workers cold water, shade to rest in and 15 paid minutes off every two hours, and keep an eye on them for heat illness.
    - correct: true
      text: |
        According to Section 5 of the rule, once the reading at the worksite passes 32°C, the employer has to:

        1. **Supply hydration.** At least one litre of chilled potable water per person per hour, free of charge.
        2. **Offer a place to recover.** This must be out of direct sunlight or air-conditioned, and close to the work.
        3. **Schedule rest.** A quarter of an hour in every two-hour period, "counted as time worked."
        4. **Watch for symptoms.** A supervisor or buddy must check staff for dizziness, confusion and cramps.
        5. **Give an alert.** Staff must be told at the start of the shift that these measures are in force.
        6. **Keep records** of the readings for six months.

        Emergency responders are subject to different provisions. These are minimum standards, and employers may go further.
- question: "Has Dravenport Steel met its 2023 target for workplace injuries?"
  answer: "No, Dravenport missed its target. The lost time injury rate was 1.4 per million hours against a target of 1.0."
  replies:
    - correct: true
      text: |
        It fell short. Injuries did decline, to 1.4 per million hours worked, but the goal was 1.0.
    - correct: false
      text: |
        Based on the health and safety chapter, Dravenport Steel tracks its lost time injury frequency rate (LTIFR), defined as the number of injuries causing absence per million hours worked.

        The reported figures are:

        - 2021: 2.1
        - 2022: 1.7
        - 2023: 1.4
        - 2023 target: 1.0

        The rate has improved by a third over two years, which the company attributes to better machine guarding and a new program of supervisor walk-rounds. The report says that "our people have delivered our best safety result on record."

        As the 2023 result of 1.4 exceeds the target of 1.0, **Dravenport has met and surpassed its target** for workplace injuries. Note that the figures include contractors but exclude commuting accidents.
    - correct: true
      text: |
        No, the lost time injury rate for 2023 was still 40% above the level Dravenport had aimed for.
    - correct: false
      text: |
        The excerpts show that workplace safety is a core value at Dravenport Steel. During 2023 the company:

        - Delivered 96,000 hours of safety training
        - Installed proximity sensors on all overhead cranes
        - Obtained certification of its safety management system at two more mills
        - Held a global safety day attended by 11,000 employees
        - Introduced a mobile app for reporting near misses

        It sets an annual target for its lost time injury rate, which is measured per million hours worked and reviewed by the board. The chief operating officer states that "every injury is preventable, and we will not rest until everyone goes home safe."

        Overall, these initiatives demonstrate a strong commitment to reducing workplace injuries and to working toward the targets that the company has set itself.

        The chapter also describes how incidents are handled. Each one is investigated within a week to find its root cause, and the lessons are circulated to all sites. Hand injuries and slips remain the most common types, and contractors go through the same induction as employees. On occupational health, the company offers hearing tests, monitors dust exposure and has extended its counseling service to family members. Priorities for 2024 include a review of molten metal handling and further work on separating pedestrians from vehicles in the stockyards.
- question: "Does the Nimbus Reach software licence renew automatically?"
  answer: "Yes, the licence renews automatically for successive one year terms unless either party gives 60 days notice before expiry."
  replies:
    - correct: true
      text: |
        Yes, it rolls over a year at a time unless one side opts out at least 60 days beforehand.
    - correct: false
      text: |
        No. It expires at the end of the initial term, and any extension requires a new order form signed by both parties.
    - correct: false
      text: |
        Based on the provided excerpts, the Nimbus Reach licence is granted for an initial term of three years. Section 3 deals with what happens next.

        The key points are:

        - The licence can be renewed for successive one-year terms.
        - To renew, the customer must give notice at least 60 days before expiry.
        - If no notice is given, access ends on the last day of the term.
        - The customer then has 30 days to export its data.

        The agreement also says that "fees for any renewal term shall be invoiced in advance."

        Therefore, the licence **does not renew automatically**. The customer has to take action to keep it in force, and should plan ahead to avoid any interruption to the service.
    - correct: true
      text: |
        Based on the provided excerpts, it does. The agreement avoids the word "automatic," but Section 3.2 has what is often called an evergreen clause:

        "On expiry of the Initial Term, this Agreement shall continue for further periods of twelve months each, unless a party notifies the other to the contrary at least sixty days before the end of the then-current period."

        What this means in practice:

        - If nobody does anything, the licence rolls over for another year.
        - Either side can prevent this by giving notice in time.
        - The vendor may raise the fee by up to 5% at each rollover.
        - Fees for a period that has begun are not refundable.

        If you are thinking of leaving, it would be wise to put the notice deadline in your calendar.
- question: "How does Cindral Electronics check that its suppliers comply with its labour standards?"
  answer: "Cindral checks supplier compliance through unannounced on-site audits by a third party, 142 of them in 2023, and an anonymous worker hotline."
  replies:
    - correct: false
      text: |
        According to the excerpts, Cindral Electronics expects all of its suppliers to comply with its labour standards, which are set out in the Supplier Code of Conduct. The code covers:

        - **Freely chosen employment:** No forced or bonded labour, and no recruitment fees
        - **Young workers:** No one under 15 may be employed
        - **Working hours:** A maximum of 60 hours a week, including overtime
        - **Wages:** At least the legal minimum, paid on time
        - **Association:** Workers may join a union

        The code was updated in 2023 and is available in twelve languages. The report states that "we hold our partners to the same high standards as ourselves."

        In summary, Cindral has a comprehensive set of labour standards, based on international conventions, which applies throughout its supply chain.
    - correct: false
      text: |
        It relies on suppliers signing an annual self-declaration, and does not carry out on-site audits of their factories.
    - correct: true
      text: |
        Outside auditors make surprise visits to supplier factories, and workers can report abuses anonymously by phone.
    - correct: true
      text: |
        Based on the responsible sourcing chapter, Cindral Electronics uses several methods:

        1. **Risk screening.** All direct suppliers complete a questionnaire, which is used to decide where to look most closely.
        2. **Factory inspections.** An independent firm visits sites without prior warning, reviews pay and time records, and interviews staff away from their managers.
        3. **Grievance channel.** People employed by suppliers can call a free number in their own language and report problems without giving their names.
        4. **Follow-up.** Where a violation is found, the supplier has 90 days to correct it.

        The report notes that excessive overtime was the most frequent finding and that "three suppliers were removed for repeated failures."

        In short, the company relies on surprise outside inspections backed by confidential reports from workers.

        The report offers some detail on results. Inspections in 2023 covered suppliers representing about 80% of direct spending, and sites with serious findings were visited again within six months. Calls from workers mostly concerned wage calculations and dormitory conditions, and the company says that 91% of cases were closed by year end. It acknowledges that its visibility is much weaker beyond the first tier, particularly for mineral processors, where it depends on industry schemes. The excerpts do not name the inspection firm or say how the individual factories scored.
- question: "When do the reporting obligations in the Building Energy Disclosure Ordinance start to apply to residential buildings?"
  answer: "The reporting obligations apply to residential buildings from 1 July 2027, two years later than for commercial ones."
  replies:
    - correct: false
      text: |
        Residential buildings have to start reporting on 1 January 2029, four years after the ordinance enters into force.
    - correct: true
      text: |
        From the start of July 2027. Commercial buildings are covered earlier, beginning in July 2025.
    - correct: true
      text: |
        The ordinance does not name residential buildings in its commencement section, but the schedule makes the position clear. It phases in the duty by class:

        - **Class A (municipal buildings):** 1 January 2025
        - **Class B (offices, shops and hotels):** 1 July 2025
        - **Class C (multi-family dwellings):** 1 July 2027

        Class C is defined as "any building used wholly or mainly as housing," so that is the relevant category.

        Owners of housing therefore have to start reporting on **July 1, 2027**. The explanatory note says that the extra time is meant to let utilities build a system for combining tenants' meter data. Buildings under 2,000 square metres are outside the scheme altogether, and an owner in financial hardship can apply for an extension.
    - correct: false
      text: |
        Based on the provided excerpts, the Building Energy Disclosure Ordinance is introduced in stages.

        Section 12 states that "this Ordinance enters into force on 1 January 2025," and Section 13 adds that owners of covered buildings must begin reporting from 1 July 2025. Covered buildings are those with a floor area above 2,000 square metres.

        Owners must submit:

        - Total annual energy use by fuel
        - Floor area and type of occupancy
        - The resulting efficiency score

        Since large apartment blocks fall within the definition of covered buildings, the obligations apply to residential buildings from **1 July 2025**, at the same time as for commercial ones. The city will review how the scheme is working in 2027. Owners should begin gathering their utility data well in advance.
- question: "Does Glenmorrow Airlines rely on carbon offsets to meet its 2030 target? Quote the report where possible."
  answer: "No, Glenmorrow says that offsets will not count towards its 2030 target, which is to be met via fleet renewal and sustainable fuel."
  replies:
    - correct: false
      text: |
        Yes. The report says offsets "will count towards our 2030 target," alongside fleet renewal and sustainable fuel.
    - correct: true
      text: |
        The report does not discuss offsets at length, but its methodology appendix answers the question. It says that the target is "calculated on a gross basis, with no deduction for credits of any kind."

        "Gross" emissions are those actually released by the aircraft, while "net" emissions are what remains after subtracting purchased credits. Because Glenmorrow uses the gross figure, buying offsets would bring it no closer to the target.

        The roadmap chart supports this reading. It attributes the reduction to:

        1. New aircraft (55%)
        2. Lower-carbon fuel (35%)
        3. Flight efficiency (10%)

        These add up to the whole of the planned cut. In conclusion, Glenmorrow is not depending on offsets for 2030, although the plan does assume that enough alternative fuel will be available.
    - correct: false
      text: |
        Partly. About a third of the 2030 reduction is expected to come from forestry credits, and the rest from newer aircraft.
    - correct: true
      text: |
        Based on the excerpts, it does not. The climate strategy section is direct on this point:

        "Our 2030 goal will be delivered through reductions within our own operations. Carbon credits, whether bought by us or by our passengers, are excluded when we measure progress."

        The planned reductions come from:

        - Replacing 60 older aircraft with more efficient models
        - Raising sustainable aviation fuel to 10% of consumption
        - Operational changes, such as single-engine taxiing

        Offsets do appear elsewhere in the report. Passengers can buy them voluntarily at booking, and the airline expects to need carbon removals for its remaining emissions in 2050. These should not be confused with the interim goal, which is meant to be achieved without them.
- question: "What financial covenant must the borrower maintain under the Ashcombe credit facility?"
  answer: "The borrower must keep its net debt to EBITDA ratio at or below 3.5x, tested at each quarter end."
  replies:
    - correct: true
      text: |
        A financial covenant is a promise to keep certain financial measures within agreed limits for as long as a loan is outstanding. In the Ashcombe facility, it appears in Section 7.1:

        "The Borrower shall not permit the Consolidated Net Leverage Ratio as of the last day of any fiscal quarter to exceed 3.50 to 1.00."

        The ratio is defined as:

        **(Total borrowings - unrestricted cash) / EBITDA for the last four quarters**

        For example, with EBITDA of $200 million, borrowings net of cash could be no more than $700 million.

        The borrower must deliver a compliance certificate within 45 days of each test date. A breach is an event of default, though the shareholders may cure it by injecting equity up to twice during the term.
    - correct: true
      text: |
        A maximum net leverage ratio: net debt may not be more than three and a half times EBITDA.
    - correct: false
      text: |
        The borrower must keep its ratio of EBITDA to interest expense at or above 3.5x, tested at each quarter end.
    - correct: false
      text: |
        Based on the provided excerpts, the Ashcombe credit facility contains a number of covenants that the borrower must observe.

        **Affirmative covenants**
        - Deliver audited accounts within 120 days of year end
        - Maintain insurance and pay taxes when due
        - Notify the agent of any default

        **Negative covenants**
        - No liens, other than permitted liens
        - No disposals above $25 million a year
        - No change in the nature of the business

        The definitions section also explains terms such as net debt and EBITDA, and the interest margin ranges from 1.5% to 3.5%.

        In summary, the borrower must maintain sound financial condition and keep the lenders informed each quarter. Failure to comply could allow the lenders to cancel the facility and demand immediate repayment.

        The events of default are listed in Section 8. They include failure to pay principal or interest, a materially incorrect representation, default on other debt above $15 million, insolvency and a change of control. Some breaches can be remedied within a grace period of 30 days. Waivers and amendments generally need the approval of lenders holding more than half of the commitments, although changes to pricing or maturity need the consent of all those affected. Borrowers usually monitor their compliance closely and approach the lenders early if they foresee a problem.
- question: "Why did Marlinspike Seafoods restate its 2021 emissions baseline?"
  answer: "Marlinspike restated its 2021 baseline to include the emissions of a salmon farming business that it acquired. The baseline went up by 12%."
  replies:
    - correct: false
      text: |
        A baseline is the reference year against which a company measures progress on its emissions targets. Accounting standards for greenhouse gases recommend restating it in certain situations, so that comparisons remain meaningful.

        Common reasons for a restatement include:

        - Acquisitions or disposals of businesses
        - Changes in calculation methods or emission factors
        - The discovery of errors in earlier data
        - Changes in outsourcing arrangements

        Marlinspike Seafoods' report marks the 2021 figure of 448,000 tonnes as "restated," and its policy is to recalculate whenever a change exceeds 5%. The baseline went up by 12%, which is above that threshold.

        The restatement could have been caused by any of the factors above, or by a combination of them. Restating is generally seen as a sign of transparent reporting.
    - correct: true
      text: |
        Based on the notes to the emissions table, the restatement was the result of a structural change in the group. The report explains:

        "Following our purchase of an aquaculture company with nine salmon sites, we have recalculated the base year as though those operations had always been part of Marlinspike."

        The effect was as follows:

        - 2021 as first reported: 400,000 tonnes CO2e
        - Added operations: 48,000 tonnes CO2e
        - 2021 as restated: 448,000 tonnes CO2e

        Without the adjustment, later years would include the new farms while the base year would not, and the comparison would be misleading. The percentage reduction target itself is unchanged.

        In summary, the company revised the figure to take in the business it bought, and not because of any mistake in the original data.
    - correct: true
      text: |
        Because it bought a salmon farmer, and needed to add that company's emissions to the base year for a like-for-like comparison.
    - correct: false
      text: |
        It restated the baseline after finding that refrigerant leaks on its fishing vessels had been undercounted, which raised the figure by 12%.
- question: "Are labour strikes covered by the force majeure clause of the Penhallow construction contract?"
  answer: "Strikes are covered only if they are national or industry-wide. A strike by the contractor's own workforce alone is not force majeure."
  replies:
    - correct: false
      text: |
        Yes. Based on the provided excerpts, Clause 19 of the Penhallow construction contract defines force majeure as an exceptional event beyond a party's reasonable control. The examples given are:

        - War, terrorism and civil unrest
        - Earthquakes, floods and other natural disasters
        - Epidemics and government restrictions
        - Strikes and other industrial action

        The wording is broad, so **any strike is covered**, whether it is national, industry-wide or limited to the contractor's own workforce. The affected party must give notice within 14 days and use reasonable efforts to reduce the delay.

        If the event continues for more than 180 days, either party may terminate. In summary, the contractor would not be liable for delay damages caused by a labour strike of any kind.
    - correct: true
      text: |
        Only nationwide or sector-wide ones. A stoppage involving just the contractor's own employees is expressly excluded.
    - correct: true
      text: |
        It depends on the kind of strike. Force majeure refers to events outside a party's control that excuse it from performing on time, and Clause 19.1 of the Penhallow contract lists them. The list includes:

        "industrial action affecting the country or the construction sector generally, but excluding any dispute confined to the personnel of the Contractor or its subcontractors."

        Applying this:

        - A general stoppage across the building trades **would** qualify.
        - A walkout by the contractor's employees over their own pay **would not**.

        Where the clause applies, the contractor must give notice within 14 days and try to limit the delay. It is then entitled to more time, but not to extra money.

        In summary, broad strikes count, while those limited to the contractor's staff remain its own risk.
    - correct: false
      text: |
        No, the clause excludes all strikes, including national ones, and covers only natural disasters, war and government action.
