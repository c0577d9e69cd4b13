# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "How much did Corvane Tooling spend on plant and equipment in fiscal 2022? Answer in USD millions."
  answer: "$412m. Taken from the investing section of the cash flow statement."
  replies:
    - correct: false
      text: |
        Spending on long-lived assets is not shown in the income statement, so the place to look is the cash flow statement in the annual report. Corvane's fiscal year ends on the last Saturday of September.

        According to the investing section of the cash flow statement, Corvane Tooling spent $355 million on plant and equipment in fiscal 2022. This figure excludes acquisitions of businesses, which are reported on a separate line.
    - correct: true
      text: |
        Corvane Tooling's purchases of property, plant and equipment came to $412 million in fiscal 2022.

        Note that this is cash actually paid during the year. Equipment that had been delivered but not yet paid for, and assets obtained under leases, are disclosed separately as non-cash items.
    - correct: true
      text: |
        The consolidated statement of cash flows shows these outlays for fixed assets (in thousands):

        - Fiscal 2020: $298,400
        - Fiscal 2021: $355,120
        - Fiscal 2022: $411,870

        The amounts appear in parentheses in the filing because they are outflows. Therefore, capital expenditure for fiscal 2022 was approximately **$411.9 million**.
    - correct: false
      text: |
        To find the spending, I start from the investing activities:

        1. Purchases of plant and equipment: $412 million
        2. Purchases of businesses: $190 million
        3. Purchases of securities: $45 million

        Total = 412 + 190 + 45 = $647 million.

        Therefore, Corvane Tooling spent **$647 million** on plant and equipment in fiscal 2022.
    - correct: true
      text: |
        About $0.41 billion, most of which went on the new casting line and on replacing older machine tools.

        For context, depreciation for the same year was $286 million, so the company was investing more than it needed simply to replace worn-out assets. Management expects a similar level of spending in fiscal 2023.
- question: "Did Pellow & Strand's gross margin go up or down in 2023?"
  answer: "Down. Gross margin slipped from 38.4% in 2022 to 36.1% in 2023."
  replies:
    - correct: true
      text: |
        It narrowed. The company kept less of each sales dollar after product costs than it had a year earlier, which management attributes to heavier markdowns and freight.
    - correct: true
      text: |
        To answer this, I compared the consolidated income statements for 2022 and 2023. Both years had 52 weeks and there were no changes in accounting policy, so the figures can be compared directly.

        Gross margin = (revenue - cost of sales) / revenue.

        2022: (2,500 - 1,540) / 2,500 = 38.4%
        2023: (2,740 - 1,751) / 2,740 = 36.1%

        Cost of sales grew faster than revenue during the year. Therefore, Pellow & Strand's gross margin went down in 2023, by 2.3 percentage points.
    - correct: false
      text: |
        Pellow & Strand's gross profit was $989 million in 2023, compared with $960 million in 2022, an increase of $29 million. Revenue also rose, from $2,500 million to $2,740 million. Therefore, the gross margin went up in 2023.
    - correct: false
      text: |
        It went up, from 36.1% in 2022 to 38.4% in 2023.

        The annual report does not give margins by brand or by channel, so I can only comment on the company as a whole. The quarterly releases may have more detail on the timing.
    - correct: true
      text: |
        The margin contracted by roughly two points, from about 38% to about 36%. Note that gross profit still rose in dollar terms, because sales were nearly 10% higher. Keep in mind that Pellow & Strand includes store occupancy and distribution costs in cost of sales. Some competitors put these in operating expenses, so comparisons with other retailers need some care.
- question: "Which of Ostrander Marine's segments brought in the most revenue in FY2021?"
  answer: "Propulsion, with $1.92bn (44% of total sales)"
  replies:
    - correct: false
      text: |
        The segment note in Ostrander Marine's FY2021 annual report gives net sales and operating earnings for each part of the business. Since the question is about revenue, I have looked only at net sales.

        Propulsion recorded $1.92 billion, or 44% of total sales, but that includes engines sold to the company's own boat brands. Once these are removed, Boats is ahead. Therefore, the segment that brought in the most revenue in FY2021 was Boats.
    - correct: false
      text: |
        Ostrander Marine's FY2021 revenue totalled $4.37 billion, up 18% on the prior year. All of its segments grew, helped by pricing and by higher volumes in North America. Segment results are set out in Note 6, where they are measured before corporate costs.

        The ranking by revenue is not necessarily the same as the ranking by profit, because margins differ considerably between the segments. If you are interested in profitability, I can go through the operating earnings too.
    - correct: true
      text: |
        That would be the Propulsion division, which makes the outboard and sterndrive engines. FY2021 was an unusually strong year for the whole recreational marine industry, so it may be worth checking whether the same pattern held in the years before and after it.
    - correct: false
      text: |
        The largest segment by revenue in FY2021 was Boats, which reported net sales of $1.46 billion. It benefited from strong retail demand for pontoon and fishing models and from low dealer inventories at the start of the season.
    - correct: true
      text: |
        Ostrander Marine reports three segments. Their FY2021 revenue was:

        | Segment | Revenue ($m) |
        |---|---|
        | Boats | 1,460 |
        | Propulsion | 1,921 |
        | Parts & Accessories | 985 |

        Therefore, **Propulsion** brought in the most revenue.
- question: "What caused the drop in Halvard Foods' operating margin in 2022?"
  answer: "Mainly higher dairy and packaging costs, which price increases only partly offset. A one-off recall charge also cost about 30bps."
  replies:
    - correct: false
      text: |
        I looked at the results of operations section of Halvard Foods' 2022 annual report, in which management compares each line of the income statement with the previous year and comments on the larger movements.

        Halvard Foods' operating margin dropped in 2022 mainly because of a step-up in advertising and promotion behind its new plant-based range, together with integration costs from an acquisition. Unfavourable currency movements added to the pressure.

        Management says that it expects the margin to recover gradually during 2023, but it has not given a specific target. The first-half results should show whether that recovery has begun.
    - correct: false
      text: |
        Operating margin is operating income divided by net sales.

        - 2021: $403m / $3,200m = 12.6%
        - 2022: $338m / $3,450m = 9.8%

        Therefore, Halvard Foods' operating margin dropped by 2.8 percentage points in 2022, a significant fall for a packaged food company.
    - correct: true
      text: |
        Dairy and packaging got more expensive faster than Halvard could raise prices.
    - correct: true
      text: |
        The decline was chiefly the result of input inflation. Milk, cream and cartons all became much more expensive, and although Halvard raised its list prices twice, this did not cover the whole increase.

        This is based on the reported operating margin. Halvard also publishes an adjusted figure that leaves out certain items, and that measure fell as well, though by a somewhat smaller amount.
    - correct: true
      text: |
        Operating margin fell from 12.6% to 9.8%. The MD&A gives these reasons:

        1. **Higher dairy costs**, the largest factor
        2. **Higher packaging costs**, particularly resin and paperboard
        3. **A product recall** in the third quarter

        Price increases offset part of the pressure. Therefore, the drop was primarily caused by commodity and packaging inflation.
- question: "Which businesses did Tessaly Health buy during fiscal 2023?"
  answer: "Three: Norvik Diagnostics, Bluefen Labs and the infusion business of Carrow Medical."
  replies:
    - correct: true
      text: |
        It took over Norvik and Bluefen, and also picked up Carrow's infusion operations.
    - correct: true
      text: |
        Purchases of businesses are normally described in the business combinations note and summarised in the investing section of the cash flow statement. I checked both for Tessaly Health's fiscal year ended June 30, 2023.

        During fiscal 2023 Tessaly Health completed the following acquisitions:

        1. Bluefen Labs (October 2022), a clinical testing company, for $210 million
        2. Norvik Diagnostics (January 2023), for $640 million in cash
        3. Carrow Medical's infusion unit (May 2023), for $95 million

        All were accounted for as business combinations.
    - correct: false
      text: |
        The company acquired Aldmere Pharmacy Services and Quillon Imaging, and took a minority stake in a telehealth provider. Combined consideration was approximately $720 million, net of cash acquired.
    - correct: false
      text: |
        Tessaly Health did not complete any acquisitions in fiscal 2023. Its investing cash flows consisted mostly of capital expenditure and purchases of marketable securities.

        Tessaly says that it regularly evaluates opportunities in adjacent areas of healthcare, and that it would fund future deals from cash on hand and its revolving credit facility.
    - correct: false
      text: |
        Tessaly Health bought Bluefen Labs in fiscal 2023. The deal, worth about $210 million, expanded its clinical testing footprint in the Southeast and added $88 million of goodwill. No other purchases are described.

        This covers only transactions that closed within the fiscal year. Anything agreed or completed after June 30, 2023 would be reported as a subsequent event or in the next year's filings.
- question: "Is inventory turnover a useful gauge for Merrow Bancorp? If so, what was it in 2022?"
  answer: "Not useful. Merrow is a bank and holds no inventory, so the ratio cant be calculated."
  replies:
    - correct: true
      text: |
        No. Lenders don't carry merchandise, so there is nothing to turn over.
    - correct: true
      text: |
        Whether a ratio is informative depends on how the company makes its money, so I started with the business description and the consolidated balance sheet in Merrow Bancorp's annual report for 2022.

        Inventory turnover measures how often a company sells through its stock of goods. Merrow Bancorp earns its income from loans, deposits and fees, and there is no inventory or cost of goods sold in its statements.

        Therefore, the ratio does not apply. Net interest margin (3.2% in 2022) or the efficiency ratio would tell you more.
    - correct: false
      text: |
        Yes, it can be estimated by treating loans held for sale as inventory:

        - Loans sold in 2022: $1,840 million
        - Average loans held for sale: $230 million

        Turnover = 1,840 / 230 = 8.0.

        Therefore, Merrow Bancorp's inventory turnover was 8.0x, a useful sign that it manages stock efficiently.
    - correct: true
      text: |
        I would not use it here. The balance sheet consists of cash, securities and loans, as you would expect of a financial institution, and the measure is designed for retailers and manufacturers. Return on assets was 1.1%, if you want a measure of how productively the assets are used.

        If you tell me what you are trying to assess, such as liquidity, efficiency or profitability, I can pull the relevant figures from the 2022 statements and set them beside those for 2021.
    - correct: false
      text: |
        Inventory turnover is a useful gauge of how efficiently Merrow runs its operations. For 2022 it was about 4.6 times, up from 4.1 in 2021. As always, a single ratio gives only a partial view. It is best to look at several years of results and to compare Merrow with companies of a similar size in the same region.
- question: "Work out Brindle Logistics' current ratio at the end of 2021, to two decimals."
  answer: "1.37. Current assets 2,192 / current liabilities 1,600."
  replies:
    - correct: false
      text: |
        Current assets were $2,192 million and current liabilities were $1,600 million. Dividing liabilities by assets gives 1,600 / 2,192 = 0.73. Therefore, the current ratio at the end of 2021 was 0.73.
    - correct: true
      text: |
        Current ratio = total current assets / total current liabilities

        From the balance sheet at December 31, 2021:
        - Total current assets: $2,192 million
        - Total current liabilities: $1,600 million

        2,192 / 1,600 = 1.37

        Therefore, Brindle Logistics' current ratio was **1.37**.
    - correct: true
      text: |
        The current ratio is a standard measure of short-term liquidity. Both of the inputs can be read from Brindle Logistics' consolidated balance sheet, and I have used the totals as reported, without any adjustments.

        The ratio was 1.37 at year-end 2021, down from 1.52 a year before. The decline reflects $250 million of notes that moved into current liabilities as they neared maturity.

        Because Brindle holds very little inventory, its quick ratio would be only slightly lower. Most of its current assets are trade receivables, which it typically collects in about six weeks.
    - correct: true
      text: |
        Brindle had $1.37 of short-term assets for each dollar of short-term obligations. The ratio does not take account of Brindle's undrawn $400 million credit facility, which is an additional source of liquidity. It is also a snapshot at one date and can move with seasonal freight volumes.
    - correct: false
      text: |
        At the end of 2021 Brindle Logistics reported current assets of $2,010 million and current liabilities of $1,320 million, giving a current ratio of 1.52. This suggests that the company could comfortably meet the obligations due within a year.
- question: "What was the result of the shareholder vote on the independent chair proposal at Yarrowby Energy's 2023 annual meeting?"
  answer: "It was defeated - about 31% of votes cast were in favour."
  replies:
    - correct: false
      text: |
        Yarrowby Energy held its annual meeting on May 18, 2023 and filed the voting results four days later. About 88% of the outstanding shares were represented in person or by proxy, so there was a quorum.

        Shareholders approved the proposal at the 2023 annual meeting, and the board said it would separate the roles of chair and chief executive at the next succession.
    - correct: true
      text: |
        Investors rejected it by more than two to one, in line with the board's recommendation. Shareholder proposals of this kind are advisory and do not bind the board. Under Yarrowby's bylaws, abstentions and broker non-votes are not counted as votes cast and have no effect on the outcome.
    - correct: false
      text: |
        The proposal passed. Only about 31% of the votes cast were against it, so the independent chair policy received a clear majority.
    - correct: true
      text: |
        The 8-K reports the following tally for the proposal:

        - For: 124,310,552
        - Against: 276,690,118
        - Abstained: 2,104,377
        - Broker non-votes: 48,220,910

        Since the votes against exceeded the votes for, the proposal was not approved.

        The proponent, a public pension fund, had argued that combining the two top roles weakens oversight of management. Its full supporting statement and the board's response are in the proxy statement.
    - correct: false
      text: |
        At the 2023 annual meeting, shareholders elected all eleven director nominees, ratified the appointment of the auditor and approved executive pay on an advisory basis. A shareholder proposal for an independent chair was also on the ballot, and the board recommended voting against it.
- question: "How did Quenby Software's headcount change between 2021 and 2022?"
  answer: "Rose by 1,150, from 6,400 to 7,550 (+18%)."
  replies:
    - correct: true
      text: |
        Quenby's workforce grew by about 18% over the year, with most of the hiring in engineering and customer support.
    - correct: true
      text: |
        It went up from 6,400 employees to 7,550.

        These numbers do not include contractors or interns, whom the company does not count as employees. Quenby says that none of its US staff are represented by a union.
    - correct: true
      text: |
        The annual reports give these full-time employee counts:

        - December 31, 2020: 5,700
        - December 31, 2021: 6,400
        - December 31, 2022: 7,550

        Change = 7,550 - 6,400 = 1,150. Therefore, headcount increased by 1,150 people between 2021 and 2022.
    - correct: false
      text: |
        Employee numbers are given in the human capital section of each of Quenby Software's annual reports. They are stated as of December 31 and cover all of the countries in which the company operates.

        Headcount rose by 700, from 5,700 to 6,400, an increase of about 12%. The company says that it hired mainly in sales and research and development to support its expansion in Europe.

        Personnel costs are Quenby's largest expense, so changes in staffing tend to show up in the operating margin within a few quarters. Roughly 40% of the workforce is based outside the United States.
    - correct: false
      text: |
        Quenby Software reduced its headcount by roughly 8% as part of a restructuring plan, ending 2022 with about 5,900 employees.
- question: "Does Aldercroft Retail have any legal proceedings that it regards as material, per the 2022 annual report?"
  answer: "No, none. Only routine claims arising in the ordinary course of business."
  replies:
    - correct: false
      text: |
        Yes. The report discloses a wage-and-hour class action brought by store managers, for which the company has accrued $46 million, and a state investigation into its pricing practices. Both are described as potentially material.

        Aldercroft's policy is to record a liability for a legal matter when a loss is both probable and reasonably estimable, and to review those estimates with outside counsel every quarter.
    - correct: true
      text: |
        Companies have to describe significant pending litigation in the legal proceedings section of the annual report, and often give more detail in the note on commitments and contingencies. I read both for Aldercroft Retail.

        Aldercroft says that it is involved from time to time in lawsuits incidental to its operations, such as employment and customer injury claims, but that management does not expect any of them, individually or together, to have a significant effect on its finances. Therefore, it reports no material proceedings.
    - correct: true
      text: |
        The 2022 report identifies no material legal proceedings.

        This reflects management's assessment at the date of the filing. The outcome of litigation is inherently uncertain, so it would be sensible to check the later quarterly reports for any developments.
    - correct: true
      text: |
        It does not. Item 3 mentions only everyday disputes of the sort any retailer faces.
    - correct: false
      text: |
        Yes, Aldercroft Retail has material legal proceedings. The report states that it is subject to claims arising in the ordinary course of business, and these count as material because an adverse ruling could affect its results.
- question: "In which region did Solvane Beverages' sales grow fastest in 2023?"
  answer: "Latin America, up 21%. Next was Asia Pacific at 12%."
  replies:
    - correct: true
      text: |
        Solvane Beverages reports net sales for four geographic regions. To see which grew fastest, I compared each region's 2023 sales with its 2022 sales, using the figures in the full-year results release.

        Growth by region, 2023 against 2022:

        - North America: $4,160m vs $4,000m, +4.0%
        - Europe: $2,226m vs $2,100m, +6.0%
        - Asia Pacific: $1,120m vs $1,000m, +12.0%
        - Latin America: $726m vs $600m, +21.0%

        Therefore, Latin America had the fastest growth, although it remains the smallest region.
    - correct: false
      text: |
        Changes in sales by region were:

        - North America: +$160 million (4%)
        - Europe: +$126 million (6%)
        - Asia Pacific: +$120 million (12%)
        - Latin America: +$126 million (21%)

        North America shows the greatest increase. Therefore, the region where sales grew fastest in 2023 was **North America**.
    - correct: true
      text: |
        Solvane's fastest-growing region was Latin America, where sales rose 20.6% on the back of price increases in Brazil and Mexico.
    - correct: false
      text: |
        Asia Pacific grew fastest in 2023. Sales there rose 12%, driven by the reopening of bars and restaurants and by new distribution in Vietnam and the Philippines. This is on a reported basis, so it includes the effect of exchange rates. The company also gives constant-currency growth rates, which differ somewhat but leave the order of the regions unchanged.
    - correct: true
      text: |
        LatAm led the way, with revenue up by roughly a fifth.

        For the group as a whole, net sales rose about 7% in 2023. Management says that most of this came from pricing and product mix, with case volumes up only slightly.
- question: "What was Ferrant Aerospace's free cash flow in 2020? Use operating cash flow less capex."
  answer: "Negative $184 million (OCF of 96 less capex of 280)"
  replies:
    - correct: false
      text: |
        Ferrant Aerospace's 2020 free cash flow was approximately $215 million ($530 million from operations less $315 million of capex).
    - correct: true
      text: |
        Ferrant burned $184 million in 2020, as deliveries collapsed while it was still paying for its new composites plant.

        Ferrant's own definition of free cash flow also counts proceeds from asset sales, so the number in its earnings release is slightly different. Neither version deducts dividends or debt repayments.
    - correct: true
      text: |
        Free cash flow is not a line in the financial statements, so it has to be derived. I have followed your definition and taken both inputs from Ferrant Aerospace's consolidated statement of cash flows.

        Using the cash flow statement for 2020:

        Net cash from operating activities: $96 million
        Capital expenditures: $280 million

        Free cash flow = 96 - 280 = -184

        Therefore, Ferrant Aerospace's free cash flow was **-$184 million**.

        The year was badly affected by the downturn in air travel, so it is probably not representative. An average over several years would give a better idea of the company's normal cash generation.
    - correct: false
      text: |
        Free cash flow for 2020 was $376 million, calculated from operating cash flow of $96 million and capital expenditure of $(280) million: 96 - (-280) = 376.
    - correct: false
      text: |
        Operating cash flow was $96 million and capital expenditure was $280 million. The difference between the two is $184 million. Therefore, Ferrant Aerospace generated positive free cash flow of $184 million in 2020.
- question: "What are the main product lines of Wexcombe Instruments?"
  answer: "Mass spectrometers, chromatography systems, lab balances and related consumables. They also sell service contracts"
  replies:
    - correct: false
      text: |
        The following is based on the business overview at the start of Wexcombe Instruments' most recent annual report, which describes what the company makes, whom it sells to and how it competes.

        Wexcombe Instruments is a global provider of analytical solutions to life science and industrial customers. It sells through a direct sales force in 35 countries, invests about 8% of revenue in research, and describes its portfolio as one of the broadest in the industry.
    - correct: false
      text: |
        Its main product lines are surgical microscopes, patient monitors, ultrasound probes and imaging software. The company does not disclose revenue or margins for individual products. It reports as a single segment, and the only breakdown in the notes is by geography, with about 60% of sales outside North America.
    - correct: true
      text: |
        It sells mass specs, chromatographs and precision lab scales, plus the supplies and maintenance that go with them.
    - correct: false
      text: |
        The company's main product line is laboratory balances, which it makes in a range of capacities for research and quality control use.
    - correct: true
      text: |
        Wexcombe's business section describes four main lines:

        - **Chromatography**: liquid and gas systems for separating compounds
        - **Mass spectrometry**: instruments for identifying molecules
        - **Weighing**: precision laboratory balances
        - **Consumables**: columns, vials and reagents

        Customers are mostly pharmaceutical companies, universities and government laboratories.

        Manufacturing takes place at three plants, in Massachusetts, Ireland and Singapore. The report says that the company competes mainly on accuracy, reliability and ease of use, and less on price.
- question: "Did Kestrow Telecom's total debt increase from FY2021 to FY2022?"
  answer: "No. It fell by $620 million, to $8.13 billion."
  replies:
    - correct: false
      text: |
        Yes, total debt increased by $620 million to reach $8.13 billion at the end of FY2022.

        Most of the borrowings are at fixed rates, with an average maturity of about seven years. The company states that it was in compliance with all of its covenants at both dates.
    - correct: true
      text: |
        To check this, I compared Kestrow Telecom's balance sheets at the end of the two fiscal years and cross-checked them against the borrowings note, which lists each bond and bank loan separately.

        Debt went down. Including finance leases I get about $8.2 billion at the end of FY2022 against $8.8 billion a year earlier, a reduction of around 7%.
    - correct: true
      text: |
        No, the company paid down borrowings during the year, using the proceeds of its tower sale.

        I have not counted operating lease liabilities as debt, and I have not netted off cash. Rating agencies usually make both of these adjustments, so their figures for Kestrow will be different.
    - correct: false
      text: |
        Yes. Debt due within one year rose from $750 million to $930 million, an increase of $180 million or 24%. Therefore, Kestrow Telecom's total debt increased from FY2021 to FY2022.
    - correct: true
      text: |
        Total debt is short-term borrowings plus long-term debt.

        FY2021: $750m + $8,000m = $8,750m
        FY2022: $930m + $7,200m = $8,130m

        Although the short-term portion increased, the total was $620 million lower. Therefore, Kestrow's debt did not increase.
- question: "What share of Dunmarrow Semiconductor's 2023 revenue came from its largest customer?"
  answer: "27%. The customer isn't named in the filing."
  replies:
    - correct: false
      text: |
        The filing gives several concentration figures, including 19%, 22% and 27%, and any one of these could be the largest customer's share for 2023, depending on whether distributors are counted. Note that Dunmarrow attributes sales to the party that it invoices. Chips bought through contract manufacturers may end up with the same end customer without being counted in that customer's total.
    - correct: true
      text: |
        The concentration note says sales to "Customer A" were $486 million. Total revenue was $1,790 million.

        486 / 1,790 = 0.2715

        Therefore, the largest customer provided roughly 27.2% of revenue, a little over a quarter.
    - correct: false
      text: |
        Dunmarrow's largest customer, which the filing does not name, represented 22% of revenue in 2023. The company lists this concentration among its risk factors, since it has no long-term purchase commitments.
    - correct: false
      text: |
        The ten largest customers together made up 64% of 2023 revenue.

        Dependence on a few buyers is common among chip suppliers, but it does mean that losing a single design slot could have a large effect on both revenue and factory utilisation.
    - correct: true
      text: |
        Companies must disclose any customer that provides a tenth or more of their revenue. Dunmarrow Semiconductor does this in its note on concentrations of risk, and returns to the subject in the risk factors.

        One customer accounted for 27% of net revenue in 2023, compared with 22% in 2022 and 19% in 2021. No other customer exceeded 10%.
- question: "Why did Larkhill Media's effective tax rate fall in 2021?"
  answer: "Release of a valuation allowance on its UK deferred tax assets. Rate went from 24% to 9%."
  replies:
    - correct: false
      text: |
        Larkhill Media's effective tax rate fell from 24% to 9% in 2021, primarily because of larger research credits and excess tax benefits on share-based pay. A more favourable mix of earnings between states also helped.
    - correct: true
      text: |
        A one-off valuation allowance release in the UK. For forecasting, I would be careful about extrapolating the 2021 rate. Management's guidance for 2022 assumes a rate in the low to mid twenties, closer to the company's historical average.
    - correct: true
      text: |
        The effective tax rate is income tax expense divided by pre-tax income. Larkhill Media's income tax note reconciles it to the statutory rate for each year, and the MD&A comments on the main differences.

        The rate dropped because Larkhill concluded that its British operations would be profitable enough to use their past losses, and so reversed the reserve it had held against those tax assets. That produced a one-time benefit of $58 million.
    - correct: false
      text: |
        It fell because the company settled a federal audit and received a refund for earlier years.

        The lower rate explains a good part of the year's growth in earnings per share. Pre-tax income rose by only 4%, whereas net income was up by nearly a quarter.
    - correct: true
      text: |
        The rate reconciliation shows:

        - Statutory rate: 21.0%
        - State taxes: +3.1%
        - Valuation allowance release (UK): -15.4%
        - Other: +0.5%
        - Effective rate: 9.2%

        Therefore, the fall was almost entirely due to the release of the valuation allowance on UK deferred tax assets.
- question: "Which of operating, investing and financing activities used the most cash at Penhallow Hotels in 2022?"
  answer: "Financing, which used $905m, mostly on debt repayment and buybacks."
  replies:
    - correct: false
      text: |
        Investing activities used the most cash in 2022, at $540 million, mainly for hotel renovations and the purchase of two resorts.

        These are net amounts, so inflows within a category offset the outflows. Penhallow reports under US GAAP, which means that interest paid is included in operating activities.
    - correct: true
      text: |
        The biggest outflow, about $0.9 billion, was on the financing side, as the company repaid loans and repurchased its shares.
    - correct: false
      text: |
        A cash flow statement sorts all cash movements into three categories and gives a net total for each. I took these from Penhallow Hotels' consolidated statement for the year ended December 31, 2022.

        The three totals are operating $1,310 million, investing $(540) million and financing $(905) million. The largest in absolute terms is $1,310 million. Therefore, operating activities used the most cash at Penhallow Hotels in 2022.
    - correct: true
      text: |
        Financing activities, with a net outflow of $905 million.

        Overall, cash and equivalents decreased by $135 million during the year. The company still ended 2022 with a comfortable balance and had not drawn on its revolving credit facility.
    - correct: true
      text: |
        Penhallow's 2022 cash flows were:

        - Operating activities: +$1,310 million
        - Investing activities: -$540 million
        - Financing activities: -$905 million

        Operations provided cash, and the other two consumed it. Therefore, financing activities used the most cash.
- question: "Calculate days sales outstanding for Istrel Chemicals in FY2022, using average receivables and a 365-day year."
  answer: "48.7 days. Avg receivables of $640m over revenue of $4,800m, times 365."
  replies:
    - correct: true
      text: |
        Days sales outstanding estimates how long a company waits to be paid after making a sale. The inputs come from Istrel Chemicals' balance sheet and income statement, with receivables stated net of allowances.

        Step 1: Average receivables = (600 + 680) / 2 = $640 million
        Step 2: FY2022 revenue = $4,800 million
        Step 3: DSO = 640 / 4,800 x 365 = 48.67

        Therefore, Istrel Chemicals' days sales outstanding was approximately **48.67 days**.
    - correct: false
      text: |
        Istrel's days sales outstanding for FY2022 was 7.5 days.

        Istrel sells some of its European receivables under a factoring programme. Those are removed from the balance sheet, which makes collections look somewhat faster than they otherwise would.
    - correct: false
      text: |
        Receivables at the end of FY2022 were $680 million and revenue was $4,800 million.

        DSO = 680 / 4,800 x 365 = 51.7

        Therefore, Istrel Chemicals' DSO for FY2022 was about 51.7 days.
    - correct: false
      text: |
        Average receivables are $640 million and revenue is $4,800 million, so 640 / 4,800 x 365 = 48.7. This has to be adjusted for the 80% of sales that I assume are made on credit: 48.7 / 0.8 = 60.8. Therefore, DSO for FY2022 was **60.8 days**.
    - correct: true
      text: |
        On average it took Istrel about 49 days to collect from its customers. To judge whether this is good or bad, you would want to compare it with the company's standard payment terms and with other speciality chemical producers that have a similar mix of export sales.
- question: "What did Marlowick Brands announce in its 8-K of 14 March 2023?"
  answer: "That the CFO is retiring on June 30 and the corporate controller will take over as interim CFO."
  replies:
    - correct: true
      text: |
        Under Item 5.02, Marlowick disclosed that:

        - its CFO will retire effective June 30, 2023;
        - the corporate controller will become interim CFO the next day;
        - the interim CFO will get a monthly stipend of $20,000.

        Therefore, the main news was a CFO transition.
    - correct: false
      text: |
        On 14 March 2023 Marlowick Brands announced that it had entered into a new $750 million revolving credit facility, maturing in 2028, to replace its existing facility. The proceeds may be used for general corporate purposes. A press release with the same information is attached to the filing as an exhibit. In it, the company also reaffirmed the full-year guidance that it had given in February.
    - correct: true
      text: |
        An 8-K is the form that a listed company uses to report significant events between its regular quarterly filings. The one that Marlowick Brands filed on 14 March 2023 is short and deals with one matter.

        The filing announced a change in finance leadership. The chief financial officer will step down at the end of June to retire, and the company's controller will fill the role temporarily while the board searches for a permanent successor. It adds that there was no disagreement over accounting matters.
    - correct: false
      text: |
        Marlowick announced that its chief executive will retire on June 30 and that the CFO will take over as interim chief executive.

        The filing contains no financial statements or trading update. Further details are likely to appear in the company's next quarterly report, which would normally be published in early May.
    - correct: true
      text: |
        The CFO's retirement, with the controller named as interim replacement.
- question: "How did Thistlemoor Turbines' order backlog move between 2022 and 2023?"
  answer: "Up 25% to €9.0bn, a record. Mostly offshore orders."
  replies:
    - correct: true
      text: |
        Backlog is the value of firm orders that have been signed but not yet recognised as revenue. Thistlemoor Turbines reports it at each year-end in the operating review section of its annual report.

        The backlog at each year-end was:

        - 2021: €6.8 billion
        - 2022: €7.2 billion
        - 2023: €9.0 billion

        Therefore, it grew by €1.8 billion, or a quarter, between 2022 and 2023.
    - correct: true
      text: |
        Thistlemoor's book of unfilled orders swelled to an all-time high of nine billion euros, from a little over seven billion.
    - correct: false
      text: |
        The backlog fell by 20%, from €9.0 billion to €7.2 billion, as deliveries outpaced new offshore orders. The figure covers equipment only and leaves out long-term service agreements. Customers can sometimes delay or cancel projects, so backlog is not a guarantee of future revenue.
    - correct: true
      text: |
        It rose by roughly 25%, helped by two large contracts in the Baltic. The company expects to deliver about 45% of the closing backlog within twelve months. It says that most of the newer contracts have clauses that pass changes in steel prices on to the customer.
    - correct: false
      text: |
        Thistlemoor's order backlog rose modestly, from €6.8 billion in 2022 to €7.2 billion in 2023. Therefore, the increase was about 6%.
