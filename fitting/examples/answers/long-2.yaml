# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "Which segment dragged down Kestrow Industries' overall growth in 2022, if the effect of acquisitions is excluded?"
  answer: "The Consumer segment dragged down growth, as it shrank by 1.9% organically."
  replies:
    - correct: true
      text: |
        To exclude the effect of acquisitions, we should look at organic sales growth, which the company defines as the change in sales before currency translation, acquisitions and divestitures.

        The 2022 figures by segment are:

        - **Safety:** organic +4.2%, acquisitions +0.0%
        - **Transportation:** organic +2.8%, acquisitions +1.1%
        - **Health:** organic +3.5%, acquisitions +0.4%
        - **Consumer:** organic -1.9%, acquisitions +5.0%

        Company-wide organic growth was 2.3%.

        Consumer is the only business whose underlying sales declined, so it is the one that held back the total. Its reported growth looks respectable only because of the purchase of a cleaning products brand. Management blames "retailer destocking and soft discretionary spending in the second half" for the weakness.
    - correct: true
      text: |
        Consumer. Without the businesses it bought, its sales fell about 2%, while the other three segments grew.
    - correct: false
      text: |
        Based on the provided excerpts, Kestrow Industries has four segments: Safety, Transportation, Health and Consumer. Their total sales changes in 2022 were:

        - Safety: +0.6%
        - Transportation: -0.8%
        - Health: +1.9%
        - Consumer: +2.0%

        The report explains that Transportation was affected by semiconductor shortages at vehicle makers and by a strong dollar, since much of its revenue is earned abroad. Acquisitions made only a small contribution to that segment, so excluding them would not improve the picture.

        Therefore, the **Transportation segment** was the one that dragged down overall growth in 2022. The other three segments all grew, although at modest rates. A full reconciliation of organic and reported sales would be needed to quantify the effect precisely.
    - correct: false
      text: |
        Excluding acquisitions, the Health segment dragged down Kestrow's growth, shrinking by 1.9% organically in 2022.
- question: "What is the nature and purpose of the restructuring liability that Ambergate Paper reported at the end of FY2023?"
  answer: "About 87% of Ambergate's restructuring liability is employee related, i.e. severance for the mill closures. The rest is contract exit costs."
  replies:
    - correct: false
      text: |
        A restructuring liability is recorded when a company commits to a plan that significantly changes the scope of its business, and the related costs are probable and can be estimated.

        At Ambergate Paper, the liability moved as follows in FY2023:

        - Opening balance: $41 million
        - Charges to earnings: $118 million
        - Cash paid: $(64) million
        - Currency translation: $(2) million
        - Closing balance: $93 million

        The balance is included in other current liabilities, and the charges are shown on a separate line of the income statement. Management excludes them from adjusted earnings because it does not consider them "indicative of ongoing operations."

        In summary, the liability reflects amounts charged but not yet paid, and its purpose is to present the company's obligations fairly at year end.
    - correct: true
      text: |
        According to the restructuring note, Ambergate Paper had an accrued balance of $93 million at the end of FY2023. A restructuring liability represents costs that have been recognized under an announced plan but not yet paid.

        **Composition**
        - Termination benefits for departing workers: $81 million
        - Cancellation of supply and service agreements: $12 million

        **Purpose**
        The plan was approved in February and involves shutting two mills and moving their volume to lower-cost sites. The company says that it will "align capacity with the structural decline in demand for printing grades."

        **Timing**
        Most of the balance should be paid within twelve months.

        In short, the liability consists largely of redundancy payments owed to staff at the closing mills. Asset write-downs are non-cash and are not included in it.
    - correct: false
      text: |
        About 87% of the liability relates to environmental clean-up and demolition at the closed mills; employee costs are only a minor part.
    - correct: true
      text: |
        It is mostly severance owed to employees of the mills being closed, with a small remainder for ending contracts early.
- question: "Has Holloway Vane paid dividends to common shareholders in the second quarter of 2023?"
  answer: "Yes, Holloway Vane paid a dividend of $0.55 per share in Q2 2023, same as every quarter that year."
  replies:
    - correct: false
      text: |
        No. Holloway Vane's $0.55 quarterly dividend was suspended in the second quarter of 2023 and resumed later in the year.
    - correct: false
      text: |
        Based on the provided context, Holloway Vane's approach to shareholder returns has several parts.

        **Dividend policy.** The board reviews the dividend regularly, considering earnings, cash needs and the limits in the company's credit agreement. Holders of common stock are entitled to dividends "when, as and if declared."

        **Share repurchases.** In the second quarter of 2023, the company bought back 2.1 million shares at an average price of $71.40. About $850 million remained under the authorization.

        **Shareholders of record.** There were approximately 23,000 holders of common stock at year end.

        **Preferred stock.** None was outstanding.

        Overall, the company describes returning capital to common shareholders as one of its priorities, alongside investment in the business and keeping an investment-grade credit rating.
    - correct: true
      text: |
        Yes, it paid 55 cents on each common share during the second quarter of 2023.
    - correct: true
      text: |
        The excerpts do not include a separate cash flow statement for the second quarter, but the section on the market for the company's stock answers the question. It states:

        "During 2023, the quarterly cash dividend was 55 cents per common share, paid in February, May, August and November."

        Since May falls in the second quarter, common shareholders did receive a payment in that period. Some additional context:

        - The total for the year was $2.20 per share.
        - Cash paid for dividends in 2023 was $726 million.
        - The board has approved a rise to 60 cents from the first quarter of 2024.

        So the answer is yes. Future dividends remain at the discretion of the board and depend on earnings and capital needs.
- question: "How many times did Greyling Power turn over its inventory in FY2022? If conventional inventory management is not meaningful for this company, state that and explain why."
  answer: "Greyling converted its inventory 9.5 times in FY2022."
  replies:
    - correct: false
      text: |
        Greyling turned over its inventory 5.9 times in FY2022, which is fairly typical of a generator holding fuel reserves.
    - correct: false
      text: |
        Inventory turnover measures how many times a company sells or uses up its inventory in a period. For a power generator, inventory consists mostly of fuel and spare parts, so the ratio is meaningful but should be interpreted carefully.

        **Inventory turnover = Revenue / Inventory**

        From the FY2022 statements:
        - Total revenue: $12,600 million
        - Total cost of sales: $9,975 million
        - Inventory at year end: $1,050 million

        Turnover = 12,600 / 1,050 = **12.0 times**

        Greyling therefore turned over its inventory about 12 times, or roughly once a month. This suggests efficient management of fuel stocks. Bear in mind that generators keep reserves for reliability reasons, so a higher ratio is not always better.
    - correct: true
      text: |
        Roughly 9.5 turns, based on cost of sales of $9,975 million and inventory of $1,050 million.
    - correct: true
      text: |
        Greyling Power is an electricity producer, so it does not hold finished goods in the way a retailer does. Its inventory is made up of coal, oil and spare parts. The ratio can still be calculated and tells us how quickly these are consumed.

        **Inventory turnover = Cost of sales / Inventory**

        - Cost of sales, FY2022: $9,975 million
        - Fuel and other raw materials: $620 million
        - Spare parts and supplies: $430 million
        - Total inventory: $1,050 million

        9,975 / 1,050 = **9.5**

        The company cycled through its stock about nine and a half times, which is equal to some 38 days of supply. Comparisons with companies outside the utility sector would be of limited value, because much of cost of sales is purchased power.
- question: "What does Ravensworth Media identify as the main reasons for its revenue decline in 2023?"
  answer: "Ravensworth's revenue declined due to the loss of cable subscribers, a weak advertising market and fewer film releases because of the strikes."
  replies:
    - correct: true
      text: |
        Fewer people paying for cable, soft ad demand, and a smaller slate of films after the strikes delayed production.
    - correct: true
      text: |
        Based on the provided excerpts, Ravensworth Media's revenue fell 7% to $8.4 billion in 2023. Management cites these factors:

        1. **Affiliate fees:** Down 6%, as households continued to cancel pay-TV packages.
        2. **Ad sales:** Down 11%, reflecting "softness in marketer demand across most categories."
        3. **Theatrical:** Down 19%, since work stoppages in the industry pushed four titles into the next year.
        4. **Foreign exchange:** A headwind of about one point.
        5. **Disposals:** The book publishing unit was sold in the autumn.

        Streaming revenue grew by 15%, but it was too small to offset these declines.

        To summarize, the drop was mainly the result of cord-cutting, reduced spending by advertisers and a thinner movie slate, with smaller effects from currency and the disposal.

        It may help to see how management views these trends. It regards the erosion of the traditional television bundle as structural and expects it to continue, although contractual rate increases soften the effect. The slowdown among advertisers is described as partly cyclical, with technology and financial clients cutting back the most. The postponed titles are now scheduled for 2024, so that revenue is delayed and not necessarily lost. Please note that the excerpts do not give a dollar amount for every factor, so the order above is approximate.
    - correct: false
      text: |
        According to the annual report, Ravensworth Media's revenue decreased by 7% in 2023. The excerpts point to several contributing factors:

        - **Currency movements**, which reduced the value of international sales
        - **The sale of the book publishing unit** in the autumn
        - **The absence of a major sports tournament** that was broadcast in 2022
        - **Lower consumer products royalties**, following a strong prior year
        - **Some weakness in advertising** at local stations

        The company responded with a cost program that is expected to save $300 million a year. It states that "we remain confident in the long-term value of our library."

        In conclusion, the decline was primarily due to one-time comparisons and portfolio changes, and not to any deterioration in the cable or film businesses.
    - correct: false
      text: |
        Ravensworth attributes the decline to price cuts in its streaming service and to the closure of two theme parks for renovation.
- question: "Which debt securities are registered to trade on a national exchange under Thornbury Mills' name as of 2022?"
  answer: "There are none. Thornbury only has its common stock registered on an exchange."
  replies:
    - correct: true
      text: |
        None. The company's senior notes were privately placed, and the cover page shows only its ordinary shares.
    - correct: false
      text: |
        Based on the provided excerpts, Thornbury Mills had the following debt securities registered to trade as of 2022:

        1. **4.25% Senior Notes due 2029**, with a principal amount of $400 million. Interest is payable twice a year, in March and September.
        2. **5.10% Senior Notes due 2032**, with a principal amount of $250 million.

        Both series are unsecured and rank equally with the company's other senior obligations. The indenture limits liens and sale-and-leaseback transactions, and requires an offer to repurchase the notes upon a change of control.

        In addition to these, the company's common stock is registered on an exchange under the symbol THBM. There are none with a maturity before 2029, so near-term refinancing risk appears to be low.
    - correct: true
      text: |
        The filing lists no debt securities as registered on any exchange; the only listed security is the common stock.
    - correct: true
      text: |
        The cover page of an annual report lists every class of security that the company has registered for trading on a national exchange. For Thornbury Mills in 2022, that table has a single entry:

        - **Title of class:** Common stock, par value $0.01 per share
        - **Trading symbol:** THBM

        No notes, bonds or debentures appear in it.

        The company does have borrowings. The debt note describes $400 million of 4.25% senior notes due 2029 and a revolving credit facility. However, the notes were "issued in a private placement to qualified institutional buyers" and are not listed.

        Therefore, based on the excerpts, Thornbury had no exchange-registered debt securities as of 2022; only its shares are traded in this way.
- question: "Is growth in Ellery Biologics' adjusted EPS expected to accelerate in FY2024?"
  answer: "No, adjusted EPS growth is expected to slow slightly, from 6.1% in FY2023 to 4.0% in FY2024."
  replies:
    - correct: false
      text: |
        Based on the guidance in the annual report, Ellery Biologics expects another year of earnings growth.

        - Adjusted EPS, FY2022: $7.54
        - Adjusted EPS, FY2023: $8.00 (up 6.1%)
        - Adjusted EPS guidance, FY2024: $8.22 to $8.42, with a midpoint of $8.32 (up 4.0%)

        Adjusted EPS excludes the amortization of intangibles, litigation costs and other special items. The chief executive comments that "we enter the year with momentum across our immunology portfolio," and the guidance assumes two product launches.

        Since the midpoint of $8.32 is higher than the $8.00 achieved in FY2023, and would be a record for the company, **yes, growth in adjusted EPS is expected to accelerate** in FY2024. Actual results could of course differ from the guidance.
    - correct: false
      text: |
        Adjusted earnings per share (EPS) is a non-GAAP measure that removes items which management considers unrepresentative of the underlying business. Growth is said to accelerate when the percentage increase in one year exceeds that of the year before.

        For Ellery Biologics, the adjustments in FY2023 were:

        - Amortization of acquired intangibles: $1.10 per share
        - Litigation charges: $0.42 per share
        - Integration costs: $0.18 per share

        These bridge reported EPS of $6.30 to adjusted EPS of $8.00.

        Looking to FY2024, results could be helped by new launches and a lower share count, or held back by biosimilar competition and currency. Growth might therefore speed up, hold steady or slow, depending on which of these forces proves the strongest.
    - correct: true
      text: |
        It is expected to decelerate: earnings should still rise in FY2024, but by around two percentage points less than in the previous year.
    - correct: true
      text: |
        No. The midpoint of guidance implies a 4% increase, down from about 6% in FY2023.
- question: "Did Norrland Fixtures report any customer concentration in FY2022?"
  answer: "Yes, one customer accounted for 18% of Norrland's consolidated net revenue in FY2022."
  replies:
    - correct: true
      text: |
        Customer concentration arises when a large part of a company's sales comes from a small number of buyers. Accounting rules require disclosure whenever a single customer makes up 10% or more of revenue.

        Norrland Fixtures does make such a disclosure. The segment note says:

        "Sales to a national home improvement chain represented approximately 18%, 16% and 15% of net sales in fiscal 2022, 2021 and 2020, respectively. No other customer exceeded 10% in any period."

        Further points from the excerpts:

        - The same chain made up 22% of trade receivables.
        - There is no long-term purchase commitment.
        - The risk factors mention the loss of this account as a significant risk.

        So Norrland relies on one retailer for nearly a fifth of its sales, and that dependence has been growing.
    - correct: true
      text: |
        The excerpt does not use the phrase "customer concentration" explicitly, but it does contain the relevant information under the heading "Major Customers."

        It shows that the company's largest account generated $324 million of sales in FY2022. Total net revenue for the year was $1,800 million, so:

        324 / 1,800 = **18%**

        That is comfortably above the 10% level at which a customer is usually regarded as significant. The sales were recorded in both the Plumbing and the Lighting segments. The buyer is not named, though the description suggests a large retailer.

        In conclusion, yes, Norrland reported a concentration with a single customer. Investors may want to monitor this, since a change in that buyer's sourcing could noticeably affect results.
    - correct: false
      text: |
        No. Norrland states that no single customer accounted for 10% or more of its consolidated net revenue in FY2022.
    - correct: false
      text: |
        Yes, three customers together accounted for 54% of Norrland's net revenue in FY2022, with the largest at 31%.
- question: "What was the main cause of the jump in Saltmarsh Foods' net income in 2023? Base your answer only on the annual report."
  answer: "Saltmarsh's net income jumped mainly because of a one time gain of $620 million on the sale of its pet food business."
  replies:
    - correct: true
      text: |
        It booked a large non-recurring profit from selling off the pet food division during the year.
    - correct: true
      text: |
        Net income increased from $410 million to $935 million, a rise of $525 million. The income statement helps to isolate the cause:

        - Gross profit rose by $70 million.
        - Selling and administrative costs rose by $35 million.
        - Interest expense fell by $12 million.
        - A new line, "Gain on divestiture," contributed $620 million before tax.
        - Income tax expense rose by $142 million.

        Note 3 explains that the gain arose when the company disposed of its animal nutrition unit, which made dog and cat food, for more than its carrying value.

        The profit on this disposal was therefore the dominant factor. It will not recur, and without it earnings would have grown only modestly, so the 2023 figure should not be used as a base for forecasts.
    - correct: false
      text: |
        Net income jumped mainly because of a one-time tax benefit of $620 million from releasing a valuation allowance.
    - correct: false
      text: |
        Based solely on the annual report, Saltmarsh Foods' net income rose from $410 million in 2022 to $935 million in 2023. The letter to shareholders highlights several achievements:

        - **Pricing:** List price increases added 6 points to sales growth.
        - **Productivity:** The supply chain program delivered $90 million of savings.
        - **Mix:** Premium snacks grew faster than the rest of the range.
        - **Focus:** Following the sale of the pet food business, management can concentrate on fewer brands.

        The letter says that "our results show the strength of our brands and the discipline of our teams."

        In summary, the main cause of the jump was **stronger underlying operating performance, led by higher prices**, which more than offset inflation in ingredients and packaging.

        Other items in the excerpts are consistent with this picture. Net sales rose by 4% to $6.1 billion, gross margin widened slightly, and interest expense fell as the company repaid a maturing bond. Diluted earnings per share increased from $2.05 to $4.72, helped a little by share repurchases. For 2024, management expects pricing to contribute less and volumes to recover gradually. As requested, I have not used any outside sources, such as analyst commentary or earnings calls, which might offer additional perspective on the year.
- question: "How did the number of Bellhaven Electronics stores change between FY2022 and FY2023?"
  answer: "Bellhaven's store count declined by 1.3%, from 982 stores in FY2022 to 969 in FY2023."
  replies:
    - correct: false
      text: |
        Based on the provided excerpts, Bellhaven Electronics continued to develop its store network in FY2023.

        - At the end of FY2022, the table shows 32 locations.
        - During FY2023, the company opened 7 and closed 1.
        - At the end of FY2023, the table shows 38 locations.

        The percentage change is (38 - 32) / 32 = 18.8%.

        The report explains that the new sites "attract value-conscious customers and improve our recovery on returned products." Most are leased for an initial term of ten years, and the company plans to open more in the coming year.

        Therefore, the number of Bellhaven stores **increased by six, or about 19%**, between FY2022 and FY2023, which suggests that management remains committed to physical retail.
    - correct: true
      text: |
        The store table in the annual report gives the following roll-forward for FY2023:

        | Format | Opening | Opened | Closed | Closing |
        |---|---|---|---|---|
        | Full-size | 930 | 2 | 21 | 911 |
        | Outlet | 32 | 7 | 1 | 38 |
        | Kitchen showrooms | 20 | 0 | 0 | 20 |
        | Total | 982 | 9 | 22 | 969 |

        Overall, Bellhaven ended the year with **13 fewer stores** than it started with. The reduction came from full-size locations, while the outlet format expanded. Management says that it reviews each site as its lease comes up for renewal and expects a similar number of closures next year.
    - correct: true
      text: |
        It fell slightly, to 969 stores at the end of FY2023 from 982 a year earlier.
    - correct: false
      text: |
        Bellhaven's store count grew by 1.3%, from 969 stores in FY2022 to 982 in FY2023.
- question: "What is Aurelle Cement's target for reducing its Scope 1 and 2 emissions?"
  answer: "Aurelle aims to cut its Scope 1 and 2 emissions by 35% by 2030 against a 2019 baseline. The target was validated externally in 2022."
  replies:
    - correct: false
      text: |
        Aurelle aims to cut its Scope 1 and 2 emissions by 25% by 2035 against a 2019 baseline.
    - correct: false
      text: |
        Based on the provided excerpts, Aurelle Cement treats the reduction of Scope 1 and 2 emissions as a strategic priority. Scope 1 refers to direct emissions from owned sources, and Scope 2 to those from purchased electricity.

        The report describes these actions:

        1. Lowering the share of clinker in its cement
        2. Increasing the use of biomass and waste-derived fuels
        3. Installing waste heat recovery at four plants
        4. Piloting carbon capture at one site

        Emissions in 2023 were 14.2 million tonnes, compared with 16.0 million in the 2019 baseline year. Progress is reviewed by the board every quarter, and the company says that its target is "ambitious, science-based and externally validated."

        In summary, Aurelle aims to reduce its operational emissions substantially through a combination of efficiency and new technology.
    - correct: true
      text: |
        The target is a 35% reduction from 2019 levels, to be reached by the year 2030.
    - correct: true
      text: |
        Based on the climate chapter of the sustainability report, Aurelle Cement has set the following goal:

        "We will lower greenhouse gas emissions from our own operations and purchased energy by 35 percent by the end of the decade (2030), compared with 2019."

        For context:

        - **Scope 1** covers direct emissions, chiefly from kilns.
        - **Scope 2** covers indirect emissions from electricity that the company buys.

        The main levers are replacing clinker with calcined clay, burning more alternative fuels and signing contracts for wind power. By 2023 the company had achieved a reduction of 11%.

        Aurelle also has a longer-term ambition of net zero by 2050, and a separate goal for its supply chain, but the 35% cut is the formal target for these two scopes.

        There are some qualifications in the footnotes:

        - The goal covers all plants under the company's operational control, but not its minority holdings.
        - Electricity emissions are measured by the market-based method.
        - The base year will be recalculated if acquisitions or disposals change it by more than 5%.
        - The last part of the reduction depends on a carbon capture project that has yet to receive its permits.

        The board reviews progress every quarter, and the company says that it is at present slightly behind a straight-line path to the goal.
- question: "Does Pinecroft Apparel obtain third-party assurance over its emissions data? Answer yes or no and give the evidence."
  answer: "Yes, Pinecroft's Scope 1 and 2 data received limited assurance from an independent auditor. Scope 3 isn't covered."
  replies:
    - correct: true
      text: |
        **Yes.** The main body of the report does not say so explicitly, but the appendix contains a statement from an outside verification firm.

        The evidence is as follows:

        - The statement is addressed to the directors of Pinecroft Apparel and covers the 2023 reporting year.
        - Its subject matter is "direct and energy-indirect greenhouse gas emissions."
        - The conclusion reads: "Nothing has come to our attention that causes us to believe the selected information is materially misstated."
        - The checked figures are marked with a symbol in the data tables.

        This wording indicates a limited level of assurance, which involves less testing than a financial audit. Value chain emissions, which are the larger part of the footprint, were outside the engagement. Nevertheless, the company's operational emissions have been externally reviewed.
    - correct: true
      text: |
        Yes. An independent firm gave a limited assurance opinion on the Scope 1 and Scope 2 figures, which is reproduced in the appendix.
    - correct: false
      text: |
        **No.** Based on the excerpts provided, Pinecroft Apparel's emissions data does not receive third-party assurance.

        The evidence is as follows:

        - The methodology section says that data is "collected by site managers and reviewed by our internal audit function."
        - Scope 1 and 2 emissions are calculated from utility bills using published emission factors.
        - Scope 3 emissions are estimated from spending and are described as having limited accuracy.
        - The independent auditor mentioned in the report appears to be concerned with the financial statements only.

        Internal review is useful, but it is not the same as assurance by an outside party. Readers should therefore treat the figures as self-reported. The company may choose to seek assurance in future as disclosure rules become stricter.
    - correct: false
      text: |
        Pinecroft reports its Scope 1, 2 and 3 emissions every year and says that it values accurate, transparent data for its stakeholders.
- question: "Under the master services agreement, how much notice must the customer give to terminate for convenience?"
  answer: "The customer can terminate the agreement for convenience by giving 90 days' written notice, and has to pay for work done up to then."
  replies:
    - correct: true
      text: |
        At least ninety days ahead, and the notice has to be in writing (Section 14.3).
    - correct: true
      text: |
        The agreement provides three ways of ending the relationship early, each with its own timing:

        1. **For cause (Section 14.1):** Either party may terminate if a material breach is not cured within 30 days.
        2. **For insolvency (Section 14.2):** Termination takes effect immediately.
        3. **Without cause (Section 14.3):** "Customer may terminate this Agreement at any time and for any reason upon not less than ninety (90) days' prior notice in writing."

        The third is what is usually called termination for convenience, so the period that applies to your question is **ninety days**. The supplier has no matching right. Under Section 19, a notice counts as given when it is received, so allow time for delivery. This is a summary of the text and not legal advice.
    - correct: false
      text: |
        Based on the provided excerpts, termination is dealt with in Section 14 of the master services agreement. Termination for convenience means ending a contract without having to show that the other party is at fault.

        The relevant language is:

        "Either party may terminate this Agreement if the other fails to cure a material breach within thirty (30) days after written notice."

        Other points to note:

        - Notices must be delivered by hand or by courier to the address on the first page.
        - The customer must pay for work done up to the termination date.
        - Confidentiality obligations continue afterwards.

        Accordingly, the customer must give **30 days' written notice** to terminate for convenience. I recommend checking any statement of work, since it may set different terms.

        The agreement also describes what happens once notice has been served. The supplier must continue to perform at the agreed service levels until the last day, and must help with the handover to a replacement provider at its standard rates. Each party has to return or destroy the other's confidential information, and the supplier must make customer data available for download for 90 days. Prepaid fees for services not yet delivered are refunded pro rata. This summary is for information only and should not be taken as legal advice.
    - correct: false
      text: |
        The supplier must return all customer data within 90 days of termination; the customer itself can terminate for convenience on 60 days' notice.
- question: "Who is responsible for overseeing climate-related risks at Tarnwick Insurance?"
  answer: "The board's Risk Committee oversees climate-related risks at Tarnwick and is briefed on them quarterly by the chief risk officer."
  replies:
    - correct: false
      text: |
        According to the excerpts, Tarnwick Insurance has a structured approach to climate governance.

        The **Head of Sustainability** is responsible for overseeing climate-related risks. This role includes:

        1. Coordinating the annual sustainability report
        2. Tracking the company's operational carbon footprint
        3. Running training for employees
        4. Engaging with investors and industry groups

        The report notes that the sustainability team "acts as a center of expertise for the whole group." The board has several committees, including Audit, Risk and Remuneration, but these deal with general financial and governance matters.

        In summary, oversight of climate-related risks rests with the Head of Sustainability, who reports to the director of communications. The excerpts do not say how many people work in the team.
    - correct: true
      text: |
        Tarnwick's board oversees climate risk through its Risk Committee, with the chief risk officer handling day-to-day management.
    - correct: true
      text: |
        Based on the governance section of the report, Tarnwick Insurance handles climate matters at several levels:

        - **Board level:** The directors have delegated oversight of physical and transition risk to their **Risk Committee**, which "reviews climate exposures, scenario results and limits at each regular meeting."
        - **Executive level:** The chief risk officer manages these risks from day to day and reports to that committee.
        - **Working level:** A cross-functional group drawn from underwriting, investments and operations prepares the analysis.

        The Audit Committee has a supporting role in checking the published disclosures, and the Remuneration Committee considers progress when setting bonuses.

        In summary, while many people contribute, formal responsibility for oversight lies with the Risk Committee of the board.
    - correct: true
      text: |
        That falls to the Risk Committee of the board of directors, which gets an update every three months.
- question: "Is the tenant allowed to sublet the premises under the Harrowgate Yard lease?"
  answer: "The tenant may sublet the premises only with the landlord's prior written consent, which can't be unreasonably withheld."
  replies:
    - correct: false
      text: |
        Based on the provided excerpts, the Harrowgate Yard lease is fairly flexible on this point. Clause 11.4 states:

        "The Tenant may share occupation of the Property with a member of its group without the Landlord's prior written consent."

        This indicates that the tenant can bring in other occupiers at its own discretion. The conditions that apply are:

        - The premises must continue to be used as offices or workshops.
        - The tenant must tell the landlord within one month afterwards.
        - The tenant remains responsible for rent and repairs.

        In conclusion, **yes, the tenant may sublet the premises, and it does not need the landlord's consent** to do so. It would still be sensible to keep a written record of any arrangement.
    - correct: false
      text: |
        No. The lease prohibits subletting in all circumstances, and the landlord's consent cannot be requested for it.
    - correct: true
      text: |
        The lease does not give the tenant a free right to sublet, but neither does it rule it out. Clause 11.2 provides:

        "The Tenant shall not underlet the whole or any part of the Property without first obtaining the approval of the Landlord in writing, such approval not to be unreasonably refused or delayed."

        "Underlet" is another word for sublet. In practice, this means:

        - The tenant has to ask before granting any sublease.
        - The landlord needs a reasonable ground to say no, such as the weak finances of the proposed occupier.
        - The tenant pays the landlord's legal costs of considering the request.
        - The tenant remains liable for the rent.

        So subletting is possible, provided that the landlord signs off on it beforehand.

        Clause 11.3 adds conditions for any sublease that is approved. It must be at no less than the open market rent, it must end before the main lease does, and the new occupier must promise the landlord directly to observe the tenant's obligations. A copy has to be sent to the landlord's solicitors within a month of signing. Assignment of the whole lease and sharing with group companies are dealt with separately and have their own rules. Granting a sublease without approval would be a breach that could lead to forfeiture.
    - correct: true
      text: |
        Yes, but only if the landlord agrees in writing first. The landlord must act reasonably in deciding.
- question: "How quickly must an operator report a significant incident under the Network Resilience Regulation? Cite the relevant article if you can."
  answer: "An operator has to notify the supervisory authority of a significant incident within 72 hours of becoming aware of it (Art. 18). A full report follows in a month."
  replies:
    - correct: false
      text: |
        The reporting timeline is set out in Article 18 of the Network Resilience Regulation. Based on the excerpt, the process works as follows:

        1. The operator detects an incident and assesses whether it is significant.
        2. It has 72 hours to convene its internal response team and begin an investigation.
        3. It then prepares a report describing the cause, the impact and the measures taken.
        4. The report is submitted to the supervisory authority "no later than one month" after the event.

        No contact with the authority is required before that last step, although operators may get in touch voluntarily.

        Therefore, an operator must report a significant incident **within one month**. Sector-specific rules may impose shorter deadlines, so it is worth checking whether any apply to you.
    - correct: true
      text: |
        Within 72 hours of awareness, under Article 18(1). A more detailed final report is due one month later.
    - correct: false
      text: |
        Based on the provided excerpts, the Network Resilience Regulation places several duties on operators in relation to significant incidents.

        **Definition (Article 3).** An incident is significant if it disrupts service for more than 50,000 users or causes considerable financial loss.

        **Preparation (Article 15).** Operators must maintain a response plan and test it every year.

        **Records (Article 17).** Logs relating to an incident must be preserved for inspection.

        **Reporting (Article 18).** Operators must notify the supervisory authority using the form set out in Annex II.

        The recitals stress that "timely notification is essential to limit harm to other networks." In summary, an operator that becomes aware of a significant incident should report it promptly and within the period that the regulation prescribes, or it may face a fine.
    - correct: true
      text: |
        Article 18 gives the operator three days (72 hours) from the moment it learns of the incident to tell the regulator.
- question: "What steps has Meridell Breweries taken to reduce its water use?"
  answer: "Meridell has reduced water use by recycling rinse water on the bottling lines, installing leak detection meters and switching to dry lubrication for conveyors."
  replies:
    - correct: true
      text: |
        Based on the water stewardship section, Meridell Breweries describes a range of measures:

        **In packaging**
        - Water from the final bottle wash is now captured and used again for crate cleaning and pre-washing.
        - Conveyor belts run on a waterless lubricant in place of the former soap spray.

        **Across sites**
        - Smart sub-meters flag unusual flows, so that escaping water is found and pipes are fixed quickly.
        - Tank cleaning cycles have been shortened.
        - Two breweries collect rain for their cooling towers.

        **With people**
        - Each site has a volunteer who promotes water saving.

        The report says that these efforts lowered consumption from 3.9 to 3.2 litres per litre of beer. Overall, the approach combines reuse, monitoring and process changes, and the company aims to reach 2.8 litres.
    - correct: false
      text: |
        Meridell has switched to drought-tolerant barley, built a desalination unit at its coastal brewery and moved production away from dry regions.
    - correct: false
      text: |
        Water is the main ingredient of beer, and the report calls it "our most precious resource." Based on the excerpts, Meridell Breweries has taken these steps:

        1. **Risk mapping:** It assessed all eleven sites and found that three are in water-stressed areas.
        2. **Watershed projects:** It funded the replanting of 400 hectares of upland forest.
        3. **Community access:** It paid for wells in six villages.
        4. **Disclosure:** It answers an investor questionnaire on water every year.
        5. **Metering:** It has begun installing meters at some breweries.

        The company also joined an industry alliance and sponsors an annual river clean-up day for employees.

        In summary, Meridell's strategy centers on partnerships and on protecting the catchments where it operates, which it believes will secure supplies in the long term.

        The report places these activities in a wider context. It explains that more than 90% of the water footprint of beer lies in growing barley and hops, and that rainfall in its sourcing regions is becoming less predictable. Responsibility for the topic sits with the supply chain director, who briefs the executive committee twice a year. The company says that its work supports the international development goal on clean water and sanitation. Site-level results are not included in the excerpts, so I cannot say which of the projects has had the greatest effect.
    - correct: true
      text: |
        It reuses bottling rinse water, has fitted meters that spot leaks, and now lubricates its conveyors without water.
- question: "What is the cap on the supplier's liability under the Corvid Logistics agreement?"
  answer: "The supplier's liability is capped at the total fees paid in the 12 months before the claim. The cap doesn't apply to fraud or data breaches."
  replies:
    - correct: false
      text: |
        The supplier's liability is capped at $5 million per claim, except in cases of fraud or data breaches.
    - correct: true
      text: |
        Based on the provided excerpts, liability is addressed in three layers.

        **1. Excluded losses.** Consequential damages cannot be recovered by either side.

        **2. General cap.** For all other claims, the supplier's exposure is limited to 100% of the fees paid in the twelve months leading up to the claim.

        **3. Uncapped matters.** No limit applies to fraud, to breaches of the data protection schedule, or to anything that cannot lawfully be limited.

        The supplier must also carry $5 million of insurance under Section 13, but the agreement makes clear that "the existence of insurance does not increase or reduce the limits in Section 12."

        To summarize, the cap equals one year's worth of fees. Clauses of this kind are common in logistics contracts, although their enforceability depends on the governing law.
    - correct: false
      text: |
        It is limited to twice the total fees paid in the 24 months before the claim arose.
    - correct: true
      text: |
        The agreement does not state the cap as a fixed sum of money, but Section 12.2 gives a formula for it:

        "Supplier's aggregate liability shall not exceed the Charges paid by Customer during the one-year period immediately preceding the date on which the claim arose."

        In plain terms, the most the customer can recover is what it paid the supplier over the previous year. For example, at $50,000 a month the limit would be $600,000.

        Some related provisions:

        - The limit is aggregate, so all claims count toward it together.
        - Neither party is liable for indirect loss or lost profit.
        - Section 12.4 lists a few exceptions, such as fraud, for which liability is unlimited.

        You would need the invoices to work out the actual amount.
- question: "Did Solvane Chemicals' total greenhouse gas emissions go up or down in 2023, and why?"
  answer: "Solvane's total emissions went up by 6% in 2023 because the new ammonia plant came on line, although intensity per tonne improved."
  replies:
    - correct: false
      text: |
        Based on the sustainability report, Solvane Chemicals made good progress on emissions in 2023. The highlights page shows:

        - Emissions per tonne of product: 0.92 tCO2e, against 0.96 in 2022
        - Share of renewable electricity: 38%, against 31%
        - Energy efficiency projects completed: 27

        The chief executive writes that "we are producing more with a lighter footprint than ever before." The new ammonia plant, which came on line in April, uses a modern process that needs less gas than older units.

        Calculating the change: (0.92 - 0.96) / 0.96 = -4.2%.

        Therefore, Solvane's total greenhouse gas emissions **went down** by about 4% in 2023, thanks to the efficient new plant and greater use of renewable power.

        The report gives more detail on the individual projects. At the largest site, a new heat exchanger network cut steam demand by 7%, while catalyst upgrades lowered nitrous oxide releases from acid production. A solar supply contract began in the summer and now covers the needs of two smaller factories. The figures are prepared on an operational control basis and include all the major greenhouse gases. Looking ahead, the company is studying low-carbon hydrogen as a feedstock, though it cautions that "the economics remain challenging without policy support."
    - correct: true
      text: |
        The report emphasizes emissions intensity, but the data appendix also gives absolute figures:

        - 2022: 5.00 million tonnes CO2e
        - 2023: 5.30 million tonnes CO2e

        This is an **increase** of 0.30 million tonnes.

        A footnote explains the reason: "The rise reflects the commissioning of our additional ammonia unit in April, partly offset by efficiency gains at existing sites." Making ammonia uses natural gas as both fuel and feedstock, so added capacity has a large effect.

        It is worth distinguishing between the two measures. Emissions for each tonne of product fell by about 4%, but output grew by more than 10%, so the overall footprint became larger. In short, total emissions were higher, owing to the start-up of the new unit.
    - correct: false
      text: |
        They went up by 6% in 2023, because a cold winter increased heating demand and the company bought more coal-fired electricity.
    - correct: true
      text: |
        Up, by about 6%. The start of production at the new ammonia plant outweighed efficiency gains elsewhere.
- question: "Who owns the intellectual property in the deliverables under the Lumen Arch consulting agreement?"
  answer: "The client owns the IP in the deliverables once it has paid in full. The consultant keeps its pre-existing tools and templates."
  replies:
    - correct: true
      text: |
        Based on Section 8 of the consulting agreement, ownership depends on the kind of material:

        **Deliverables.** "Upon receipt of all Fees due, Consultant hereby assigns to Client all right, title and interest in the Work Product." Until then, the client has only a temporary license to review it.

        **Background materials.** Methods and software that the consultant had before the engagement remain its property. Where they are built into a deliverable, the client receives a perpetual license to use them.

        **Client materials.** Anything that the client supplies stays with the client.

        The consultant must also sign any documents needed to register the transfer.

        In summary, the rights in what is produced under the agreement pass to the client when the invoices have been settled.
    - correct: true
      text: |
        The client does, on full payment of the fees. The consultant's own pre-existing materials are carved out.
    - correct: false
      text: |
        The deliverables are jointly owned by the client and the consultant, and each may use them without the other's permission.
    - correct: false
      text: |
        Intellectual property (IP) refers to legal rights in creations such as reports, designs and software. In consulting agreements, ownership of deliverables may go to either party, so the wording matters.

        The excerpt from the Lumen Arch agreement states:

        "Consultant retains all right, title and interest in its pre-existing tools, templates and know-how, and grants Client a non-exclusive license to use them."

        From this we can conclude that:

        - The consultant keeps the IP in the deliverables.
        - The client may use them internally once it has paid in full.
        - The client may not resell them or claim them as its own.

        Therefore, **the consultant owns the intellectual property in the deliverables**, and the client is only a licensee. A separate assignment would be needed to change that.
