# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "Did SG&A as a share of sales rise or fall at Moorcroft Vale Apparel in FY2023?"
  answer: "Fell, to 27.9% from 29.3%. Dollar SG&A was actually up but sales grew faster."
  replies:
    - correct: false
      text: |
        Selling, general and administrative expenses and net sales are both shown in Moorcroft Vale Apparel's consolidated income statement. I compared FY2023 with FY2022, using the amounts as reported under GAAP.

        SG&A rose in FY2023. It was $628 million, up from $586 million, because of higher store wages and marketing. Therefore, SG&A as a share of sales increased.
    - correct: false
      text: |
        It rose, reaching 29.3% of sales compared with 27.9% in the previous year.
    - correct: true
      text: |
        FY2022: $586m / $2,000m = 29.3%
        FY2023: $628m / $2,250m = 27.9%

        Expenses increased by 7%, while sales increased by 12.5%. Therefore, SG&A fell as a share of sales, by 1.4 percentage points.
    - correct: true
      text: |
        It fell. I calculate roughly 28% for FY2023 against just over 29% for FY2022; the exact figures depend on whether you include store pre-opening costs, but the direction is the same either way.

        Management expects the ratio to be broadly unchanged in FY2024, with further investment in its online business funded by savings from the renegotiation of store leases.
    - correct: true
      text: |
        The company got some leverage on its overheads, which took up a smaller part of revenue than in FY2022.

        SG&A at this company includes store payroll, marketing and head-office costs. Depreciation and impairment charges are shown on separate lines and are not part of this comparison.
- question: "How much did Ketteridge Rail spend on share buybacks in 2022?"
  answer: "$1.25 billion, for 9.8m shares"
  replies:
    - correct: false
      text: |
        The board authorised a $3 billion repurchase programme in February 2022, and that is the amount Ketteridge Rail spent on buybacks during the year. The programme has no expiry date.
    - correct: true
      text: |
        Share repurchases in the cash flow statement were:

        - 2020: $400 million
        - 2021: $900 million
        - 2022: $1,250 million

        Therefore, the company spent one and a quarter billion dollars buying back stock in 2022, at an average price of about $127.55 a share.
    - correct: false
      text: |
        Buybacks totalled $900 million in 2022, covering about 7.6 million shares. The repurchased shares are held in treasury. The company says that the pace of future purchases will depend on its cash flow, the share price and its wish to keep an investment-grade rating.
    - correct: false
      text: |
        Ketteridge Rail describes its share repurchases in the equity note and in the liquidity section of its 2022 annual report. The purchases were made in the open market at various times during the year.

        In 2022 the company paid $1,250 million for treasury stock and $510 million in dividends. 1,250 + 510 = 1,760. Therefore, Ketteridge Rail spent $1.76 billion on share buybacks.
    - correct: true
      text: |
        Ketteridge Rail repurchased $1,250 million of its common stock in 2022.

        This does not include shares withheld from employees to cover tax on vested awards, which the company reports on a separate line and which came to about $18 million.
- question: "Which product category shrank the most at Lumbrook Electronics in Q3 FY2024, in percentage terms?"
  answer: "Home theater, down 17% y/y"
  replies:
    - correct: false
      text: |
        Appliances had the largest percentage decline, at 11%, reflecting the weak housing market. Home theater and computing were also down, but by less.
    - correct: false
      text: |
        Computing shrank the most. Its sales fell by $132 million from the prior-year quarter, as demand for laptops continued to cool after the pandemic.
    - correct: true
      text: |
        TVs and audio, which Lumbrook reports as home theater, had the steepest fall.
    - correct: true
      text: |
        Home theater sales dropped from $610 million to $507 million, or 16.9%, which was the worst of any category.

        Total revenue was down in the quarter as well, and management lowered its full-year outlook, citing cautious spending on expensive items and heavy promotions across the industry.
    - correct: true
      text: |
        Lumbrook Electronics' third-quarter release breaks down revenue into five product categories. I compared the three months ended October 28, 2023 with the same period of the previous fiscal year.

        Year-over-year changes in the third quarter were:

        - Computing: -6%
        - Appliances: -11%
        - Home theater: -17%
        - Gaming: +8%
        - Services: +3%

        Therefore, home theater shrank the most in percentage terms, although computing lost more in dollars.

        These comparisons are for the quarter alone. The nine-month figures show a somewhat different pattern, and the holiday quarter usually has the greatest influence on the result for the year.
- question: "Were there any changes of auditor or disagreements with the auditor at Pendrick Biologics in 2021?"
  answer: "There were none."
  replies:
    - correct: true
      text: |
        Item 9 of the 2021 annual report, which covers changes in and disagreements with accountants, simply says "None". The same firm has audited Pendrick since 2014, and it gave an unqualified opinion.

        This answer covers 2021 only. Shareholders are asked to ratify the choice of auditor at each annual meeting, so the latest proxy statement will show the current position.
    - correct: false
      text: |
        Yes. In June 2021 the audit committee dismissed the company's auditor and appointed a larger firm. The filing says there were no disagreements on accounting principles before the change.

        Separately, management concluded that the company's disclosure controls were effective at December 31, 2021. As a smaller company, Pendrick does not need an auditor's attestation on its internal control.
    - correct: false
      text: |
        There was one disagreement, over the timing of milestone revenue, which was resolved by restating the second quarter.
    - correct: true
      text: |
        No. Pendrick kept its auditor and reported no disputes with it.
    - correct: false
      text: |
        Matters concerning the auditor are covered in the annual report and in the proxy statement, and a change would also require a separate current report. I reviewed what Pendrick Biologics filed for 2021.

        The auditor identified one critical audit matter in 2021, concerning accrued clinical trial costs. Audit fees were $1.9 million, and the audit committee, which met six times, pre-approves all of the services that the firm provides.
- question: "How did Ashgrove Fleet Leasing's cash balance change between the end of 2022 and mid-2023?"
  answer: "Dropped about 42%, from $310m to $180m."
  replies:
    - correct: true
      text: |
        Cash shrank by a little over two-fifths, ending June at $180 million.
    - correct: true
      text: |
        It was $130 million lower, mainly because Ashgrove took delivery of more vehicles than it sold.

        This excludes restricted cash held in the company's securitisation trusts, which is reported separately and is not available for general use. That balance was little changed over the period.
    - correct: false
      text: |
        I compared the balance sheet in Ashgrove Fleet Leasing's 2022 annual report with the unaudited one in its report for the second quarter of 2023, using the line for cash and cash equivalents.

        Cash decreased slightly, from $310 million to $295 million, a fall of about 5%. Operating inflows almost matched the spending on new vehicles, and the revolving credit facility remained undrawn.

        Management says that its cash, operating inflows and committed credit lines are sufficient to meet its needs for at least the next twelve months, including planned purchases for the fleet.
    - correct: true
      text: |
        Cash and cash equivalents were $310 million at December 31, 2022 and $180 million at June 30, 2023.

        Change: 180 - 310 = -$130 million, or -41.9%.

        Therefore, the cash balance fell substantially over the first half.
    - correct: false
      text: |
        The cash balance rose by about 72%, from $180 million to $310 million, helped by a bond issue in the spring.
- question: "What is the return on equity of Caldbeck Toys for FY2021, using average shareholders' equity?"
  answer: "15.0%. Net income 126 divided by average equity of 840."
  replies:
    - correct: false
      text: |
        To calculate the return, I take the following from the financial statements.

        **Net income, FY2021:** $126 million

        **Balance sheet totals:**
        - End of FY2020: $1,700 million
        - End of FY2021: $1,900 million
        - Average: (1,700 + 1,900) / 2 = $1,800 million

        **Return** = 126 / 1,800 = 0.07

        Averaging the two year-ends smooths out the growth of the business during the year. The result is somewhat below what is usual in the toy industry, which may reflect the extra stock that Caldbeck held to guard against shipping delays.

        Therefore, the return on equity for FY2021 is **7.0%**.
    - correct: false
      text: |
        The return on average equity was 19.4% in FY2021.

        Return on equity is affected by leverage as well as by profitability, so it is best read together with return on assets. Caldbeck carries a moderate amount of debt for its industry.
    - correct: false
      text: |
        Net income was $126 million and shareholders' equity was $900 million, so ROE = 126 / 900 = 14.0%. Therefore, Caldbeck Toys' return on equity for FY2021 was 14.0%.
    - correct: true
      text: |
        To calculate ROE, I need net income and the average of opening and closing equity.

        **Net income, FY2021:** $126 million

        **Shareholders' equity:**
        - End of FY2020: $780 million
        - End of FY2021: $900 million
        - Average: (780 + 900) / 2 = $840 million

        **ROE** = 126 / 840 = 0.15

        This means that Caldbeck earned 15 cents for each dollar that its shareholders had invested. Using closing equity would give a lower figure of 14%, because retained earnings lifted equity during the year. Bear in mind also that FY2021 included a small gain on the sale of a warehouse.

        Therefore, the return on average equity for FY2021 is **15%**.
    - correct: true
      text: |
        Caldbeck Toys' FY2021 return on equity was 0.15. The company has no preferred stock or non-controlling interests, so no adjustments were needed for those. All of the inputs come from the audited FY2021 financial statements.
- question: "Why did Dravenport Shipping's operating cash flow fall in 2023 even though profit rose?"
  answer: "Working capital. Receivables ballooned by $210m as two big charterers paid late."
  replies:
    - correct: false
      text: |
        The company spent heavily on new ships and repaid debt, which drained its cash.

        A gap between earnings and cash flow in a single year is not necessarily a concern. It would matter more if it persisted, so the first-half figures for 2024 are worth checking.
    - correct: true
      text: |
        The profit had not yet turned into cash. Two major customers were slow to settle their bills, so amounts owed to Dravenport climbed by about $210 million, more than cancelling out the higher earnings.

        Despite the decline, operating cash flow remained positive and was enough to cover the dividend. The company says that it complied with all of its loan covenants throughout the year.
    - correct: true
      text: |
        The reconciliation shows:

        - Net income: up $45 million
        - Depreciation: up $6 million
        - Change in receivables: $(210) million, against $(15) million in 2022
        - Other items: little changed

        Therefore, the fall was caused by the build-up of receivables.
    - correct: false
      text: |
        Working capital actually helped, since receivables came down by $210 million when two big charterers paid early. The fall in operating cash flow was due to dry-docking costs.
    - correct: false
      text: |
        Profit and operating cash flow can move in different directions, because profit is measured on an accrual basis. I looked at Dravenport Shipping's 2023 cash flow statement and at management's commentary on it.

        Operating cash flow fell because the 2023 profit included a large non-cash gain on the revaluation of vessels, which is deducted in the reconciliation. Higher tax payments relating to the prior year also reduced cash.
- question: "What are Iverleigh Group's reportable segments?"
  answer: "Staffing, Payroll Services, and Training."
  replies:
    - correct: false
      text: |
        The company operates as a single reportable segment, because the chief executive reviews results on a consolidated basis. Staffing, payroll services and training are merely service lines within it. The measure of profit that management uses is operating profit before amortisation and exceptional items. The note reconciles this to the statutory profit before tax for each year.
    - correct: false
      text: |
        Reportable segments follow the way in which management organises a business and reviews its performance. Iverleigh Group explains its approach in the segment note of its annual report for 2023.

        Iverleigh Group's reportable segments are geographic: the Americas, EMEA and Asia Pacific. Each is led by a regional president, who reports to the chief executive.
    - correct: true
      text: |
        Iverleigh Group reports three segments:

        1. **Staffing**, which places temporary and permanent workers
        2. **Payroll Services**, which handles pay and tax filing for small firms
        3. **Training**, which runs vocational courses

        Head-office costs are shown separately and do not form a segment.
    - correct: true
      text: |
        It splits its results between training, staffing and payroll. This structure has been in place since 2021, when the group reorganised and restated its comparative figures. Older reports are therefore not directly comparable with the current ones.
    - correct: true
      text: |
        The segments, with 2023 revenue, are Staffing (£1.4bn), Payroll Services (£380m) and Training (£120m).
- question: "Has Northam Quay Brewing's net margin been stable over 2020-2022?"
  answer: "Yes, pretty stable. It stayed between 8.1% and 8.6% in all three years."
  replies:
    - correct: false
      text: |
        The net margin was 8.1% in 2020, 8.6% in 2021 and 8.3% in 2022. It rose in one year and fell in the next, with no consistent direction. Therefore, Northam Quay's net margin has not been stable over the period.
    - correct: true
      text: |
        It has barely moved, hovering a little above 8% throughout.

        Three years is a fairly short period from which to draw conclusions, and these were unusual years for the drinks industry. A longer history would give a more reliable picture.
    - correct: true
      text: |
        Net margin is net income divided by revenue. To judge its stability, I looked at Northam Quay Brewing's income statements for 2020, 2021 and 2022, with revenue stated net of excise duties.

        Net margin by year:

        - 2020: $73m / $900m = 8.1%
        - 2021: $86m / $1,000m = 8.6%
        - 2022: $91m / $1,090m = 8.3%

        The range is only half a percentage point. Therefore, the margin has been stable.
    - correct: true
      text: |
        Yes. The brewer passed its cost increases on to customers, so profit grew roughly in step with sales in each of the three years.

        Net margin also reflects interest and tax, so it may not track the performance of the brewing operations exactly. I can work out the gross and operating margins too, if that would be useful.
    - correct: false
      text: |
        No. It swung from 2.4% in 2020, when pubs were closed, to 11.0% in 2021, and then dropped to 6.7% as barley and energy costs rose.
- question: "What did Selwick Pharmaceuticals gain from selling its animal health unit in 2022, before tax?"
  answer: "A pre-tax gain of $1.1bn. Proceeds were $2.9bn."
  replies:
    - correct: false
      text: |
        Selwick Pharmaceuticals describes the transaction in the divestitures note of its 2022 annual report. The buyer was a private equity consortium, and the whole of the price was paid in cash at closing.

        The gain on the sale was $850 million before tax. It is included in income from discontinued operations, and the company used most of the proceeds to repay debt and fund its oncology pipeline.
    - correct: false
      text: |
        The proceeds were $2.9 billion, and the excess over book value was $1.1 billion. From this I subtract the $0.3 billion of income that the unit would have earned. Therefore, Selwick's pre-tax gain on the sale was $0.8 billion.
    - correct: true
      text: |
        The disposal produced a profit of about $1.1 billion before tax.

        The amount is subject to customary post-closing adjustments for working capital, which Selwick does not expect to be significant. It will provide transition services to the buyer for up to two years.
    - correct: false
      text: |
        Selwick recorded a pre-tax gain of $2.9 billion on the sale of its animal health unit, which closed in September 2022.

        Because this is a one-time item, the company leaves it out of its adjusted earnings. You would want to do the same when comparing 2022 with other years.
    - correct: true
      text: |
        Selwick received $2,900 million for the unit, whose net assets and selling costs came to $1,796 million.

        2,900 - 1,796 = 1,104

        Therefore, it recognised a pre-tax gain of $1,104 million, reported in discontinued operations.
- question: "Which geographic market accounted for the biggest share of Torvale Cosmetics' 2022 sales?"
  answer: "Greater China at 36%, just ahead of the US (33%)."
  replies:
    - correct: true
      text: |
        China, including Hong Kong and Taiwan, which provided a bit more than a third of revenue.

        Duty-free sales are counted in the market where the shop is located, not where the traveller lives, which can blur the picture somewhat for a beauty company such as this one.
    - correct: true
      text: |
        Torvale's 2022 sales by market were US 33%, Greater China 36%, Europe 22% and rest of world 9%. Therefore, Greater China was the biggest market, having overtaken the United States during the year.
    - correct: false
      text: |
        The United States was Torvale's biggest market in 2022, with sales of $1.32 billion, just ahead of Greater China. The company has its headquarters there and sells through department stores and its own website.

        The shares are based on reported dollar amounts, so they were affected by the strength of the dollar in 2022. The company does not disclose operating profit by market.
    - correct: false
      text: |
        Europe accounted for the biggest share, at about 41% of sales.
    - correct: true
      text: |
        Torvale Cosmetics gives a geographic breakdown of net sales in the segment note of its 2022 annual report. Sales are attributed to each market according to where the customer is located.

        Greater China did. The geographic note attributes $1,437 million of the $4,000 million total to it, more than to any other market.
- question: "Did Grendon Packaging have positive working capital at 31 December 2022?"
  answer: "No, it was negative $95m. Current assets of $1,210m vs current liabilities $1,305m."
  replies:
    - correct: true
      text: |
        No. Its short-term obligations exceeded its short-term assets by close to $100 million. To get a fuller view of liquidity, you could also look at operating cash flow, which was positive in each of the last three years, and at the schedule of debt maturities.
    - correct: true
      text: |
        Working capital indicates whether a company's short-term resources cover its short-term obligations. I used Grendon Packaging's consolidated balance sheet at 31 December 2022 to work out the position.

        Working capital = current assets - current liabilities = 1,210 - 1,305 = -$95 million.

        Therefore, Grendon did not have positive working capital at that date. The shortfall arose largely because a $300 million bond falls due in 2023.
    - correct: true
      text: |
        Working capital was in deficit at the 2022 year-end.

        The year-end position is only a snapshot, and Grendon's needs vary through the year with the harvest season of its food customers. It also has an undrawn bank facility of $350 million.
    - correct: false
      text: |
        Yes. Grendon's current assets were $1,210 million and its current liabilities were $1,305 million, leaving positive working capital of $95 million.
    - correct: false
      text: |
        Taking receivables of $520 million and inventory of $480 million, less payables of $610 million, gives $390 million. Therefore, Grendon Packaging had positive working capital at 31 December 2022 and was well placed to meet its near-term obligations.
- question: "What was the purpose of the agreement Harrowmere Logistics signed on 9 May 2023?"
  answer: "To raise its revolving credit facility from $500m to $800m and push the maturity out to 2028."
  replies:
    - correct: false
      text: |
        The 8-K reports under Item 1.01 that Harrowmere entered into a material definitive agreement on 9 May 2023. It contains customary representations, warranties and covenants, and the full text is attached as Exhibit 10.1.
    - correct: false
      text: |
        The agreement was for the purchase of a regional cold-storage operator for $800 million in cash. Harrowmere expects the deal to close by the end of the year and to add to earnings in 2024. My answer is based on the summary in the filing. If you need the precise conditions or definitions, you should read the agreement itself, as the summary is qualified by reference to it.
    - correct: true
      text: |
        On 9 May 2023 Harrowmere amended its credit agreement. The amendment:

        - increased the revolving commitments by $300 million, to $800 million;
        - extended the maturity to May 2028;
        - left the financial covenants unchanged.

        Therefore, its purpose was to give the company more borrowing capacity for longer.
    - correct: true
      text: |
        It upsized and extended the company's bank revolver.

        The company did not change its earnings guidance in connection with the announcement, and the filing does not say what fees it paid to its advisers.
    - correct: false
      text: |
        Harrowmere Logistics disclosed this in a current report filed two days after the signing. The report gives a short summary of the terms and refers readers to the full document for the details.

        Harrowmere signed it to reduce its revolving credit facility from $800 million to $500 million, so as to save on commitment fees.
- question: "What was Elderbrook Cinemas' average capex-to-revenue ratio over FY2017-FY2019?"
  answer: "7.0%. Simple average of 6.0, 7.2 and 7.8."
  replies:
    - correct: true
      text: |
        Total capex of $334 million over total revenue of $4,750 million gives 7.03%, so about 7%. Capital expenditure here is gross, before contributions from landlords. Much of the spending in this period went on converting auditoriums to recliner seating and on upgrading projection equipment.
    - correct: false
      text: |
        The yearly ratios were 6.0% in FY2017, 7.2% in FY2018 and 7.8% in FY2019. Taking the middle value, the average capex-to-revenue ratio was 7.2%.
    - correct: false
      text: |
        Using the cash flow and income statements:

        - FY2017: 120 / 1,500 = 8.0%
        - FY2018: 150 / 1,600 = 9.4%
        - FY2019: 175 / 1,650 = 10.6%

        Therefore, Elderbrook's average capex-to-revenue ratio was approximately 9.3%.
    - correct: true
      text: |
        For this I need capital expenditure from the cash flow statement and total revenue from the income statement for each of the three years. Elderbrook Cinemas' FY2019 annual report contains all of them.

        | Year | Capex | Revenue | Ratio |
        |---|---|---|---|
        | FY2017 | $90m | $1,500m | 6.0% |
        | FY2018 | $115m | $1,600m | 7.2% |
        | FY2019 | $129m | $1,650m | 7.8% |

        (6.0 + 7.2 + 7.8) / 3 = 7.0. Therefore, the three-year average was **7.0%**.
    - correct: true
      text: |
        Elderbrook reinvested an average of seven percent of its sales in fixed assets over those years.

        Elderbrook leases most of its theatres, so capital expenditure understates the total resources that it commits to its sites. Rent was a considerably larger share of revenue in each year.
- question: "Did Vantry Cloud's revenue growth speed up or slow down in fiscal 2024?"
  answer: "Slowed. 22% growth vs 35% the year before."
  replies:
    - correct: true
      text: |
        It decelerated by around 13 points as customers trimmed their cloud budgets.

        The company made no significant acquisitions in either year, and currency movements had an effect of less than one point, so the reported rates are a fair guide to the underlying trend.
    - correct: false
      text: |
        Growth accelerated to 41%, helped by demand for its new analytics products.
    - correct: false
      text: |
        To tell whether growth sped up or slowed, the growth rate in fiscal 2024 has to be compared with the rate in fiscal 2023. Vantry Cloud's fiscal years end on January 31.

        Revenue rose from $1,080 million in fiscal 2023 to $1,318 million in fiscal 2024, an increase of 22% and the highest total in the company's history. Therefore, Vantry's growth sped up.
    - correct: true
      text: |
        Revenue was:

        - Fiscal 2022: $800 million
        - Fiscal 2023: $1,080 million (+35%)
        - Fiscal 2024: $1,318 million (+22%)

        Therefore, although revenue reached a record, growth slowed in fiscal 2024.
    - correct: true
      text: |
        Vantry was still expanding, but at a noticeably gentler pace than in the previous year. Management pointed to longer sales cycles and fewer seat additions among existing clients.

        Subscriptions make up more than 90% of Vantry's revenue and are recognised over the contract term, so reported growth tends to lag changes in new bookings by several quarters.
- question: "Who are Birchall Dynamics' principal customers?"
  answer: "The US government (mainly the Navy), 68% of 2022 sales, and commercial shipbuilders."
  replies:
    - correct: false
      text: |
        The company sells under long-term contracts, many of them at fixed prices, and ended 2022 with a backlog of $5.4 billion. It says that its customers value its engineering expertise and its record of on-time delivery.
    - correct: false
      text: |
        Mostly offshore oil producers and wind farm developers in the North Sea. The report does not give the profitability of each type of customer. It does say that contracts usually run for several years and that most are won through competitive bidding.
    - correct: true
      text: |
        The annual report identifies two groups:

        1. The US government, principally the Navy, at about two-thirds of sales
        2. Commercial shipbuilders in the US and South Korea

        It warns that cuts to the defence budget could materially affect results.
    - correct: false
      text: |
        Birchall Dynamics designs and builds power and propulsion equipment. Its 2022 annual report discusses customers in the business section, and there is related information in the note on revenue.

        Birchall Dynamics' principal customers are commercial airlines and aircraft leasing companies, which together made up 68% of 2022 sales. It also has a small amount of government business.

        Birchall acts as prime contractor on some programmes and as a subcontractor on others. In both cases, it classifies the sale according to the final user of the equipment.
    - correct: true
      text: |
        Birchall depends heavily on federal defence work, with the US Navy as its main buyer. The remainder of its revenue comes chiefly from private shipyards building merchant vessels.
- question: "What was the dividend payout ratio of Colmworth Tobacco in 2022?"
  answer: "0.76. Dividends paid $1,520m / net income $2,000m."
  replies:
    - correct: true
      text: |
        Colmworth paid out 76% of its 2022 earnings as dividends.

        Share repurchases are not included in this ratio. Colmworth also spent $300 million on buybacks during 2022, so its total distribution to shareholders was higher than the dividend alone suggests.
    - correct: false
      text: |
        The payout ratio is a common way to judge whether a dividend is sustainable. The figures for it are in Colmworth Tobacco's 2022 financial statements, and I have used reported amounts without adjustment.

        The payout ratio was 6.9%, based on the annual dividend of $3.80 per share and the year-end share price of $55.
    - correct: true
      text: |
        The payout ratio can be computed per share:

        Dividends per share: $3.80
        Diluted EPS: $4.98

        3.80 / 4.98 = 0.763

        Therefore, the ratio was about 0.76, a little below the company's stated target of 80%.
    - correct: true
      text: |
        About three-quarters (76%): it distributed $1.52 billion out of a profit of $2.0 billion.

        The company has raised its dividend in each of the past eleven years. Its ability to continue will depend on whether price increases keep offsetting the decline in cigarette volumes.
    - correct: false
      text: |
        Dividends paid were $1,520 million and net income was $2,000 million. 1,520 / 2,000 = 0.76, and 1 - 0.76 = 0.24. Therefore, Colmworth Tobacco's dividend payout ratio in 2022 was **0.24**.
- question: "What restructuring did Ambrey Appliances announce with its Q1 2023 results?"
  answer: "Closing the Ohio dishwasher plant and cutting about 900 jobs. Expected savings $60m a year from 2025."
  replies:
    - correct: true
      text: |
        A plant closure in Ohio (dishwashers), with some 900 layoffs. Any related charges will be excluded from adjusted earnings, so the gap between Ambrey's reported and adjusted figures is likely to be wider than usual for the rest of 2023.
    - correct: true
      text: |
        Ambrey said that it would shut its dishwasher factory in Ohio and eliminate roughly 900 positions. It expects charges of $85 million to $100 million, mostly for severance and equipment write-downs, and plans to move production to its other sites.
    - correct: false
      text: |
        In Q1 2023 Ambrey Appliances reported a 6% fall in sales and an operating margin of 4.1%. The chief executive said that the company was taking decisive action to align its cost base with demand and to position itself for long-term growth.
    - correct: false
      text: |
        With its first-quarter results, Ambrey announced an expansion of the Ohio dishwasher plant that will add about 900 jobs by 2025.

        The company says that the timing and the amounts are estimates and could change. It plans to give an update on progress when it reports its second-quarter results in July.
    - correct: false
      text: |
        Ambrey Appliances released its first-quarter results on April 25, 2023 and held a call for analysts on the same morning. The following is based on the release and the accompanying slides.

        Ambrey announced that it would spin off its small-appliance business and merge its European sales offices. The plan is expected to save $60 million a year from 2025.
- question: "Which type of derivative had the largest notional amount at Redmarsh Agri at year-end 2021?"
  answer: "Commodity futures, at $3.4bn notional. FX forwards were second."
  replies:
    - correct: true
      text: |
        The notional amounts at the end of 2021 were:

        - Foreign exchange forwards: $2,150 million
        - Commodity futures: $3,420 million
        - Interest rate swaps: $600 million

        Therefore, commodity futures were the largest.
    - correct: false
      text: |
        The financial instruments note in Redmarsh Agri's 2021 annual report lists the derivatives outstanding at year-end by type. I compared the gross notional amounts, whether or not the contracts are designated as hedges.

        Foreign exchange forwards had the largest notional amount, at $2.15 billion. Redmarsh uses them to hedge its sales in Brazilian reais and euros.
    - correct: true
      text: |
        Commodity futures, which were about 55% of the total notional value. Notional amounts show the size of the underlying positions and not the amount at risk. The fair values recorded on the balance sheet are only a small fraction of them.
    - correct: false
      text: |
        Redmarsh uses commodity futures, FX forwards and interest rate swaps. Of these, the interest rate swaps had the largest notional amount, because they cover the whole of its floating-rate term loan.
    - correct: true
      text: |
        Its futures contracts on grain and oilseeds topped the list, at close to three and a half billion dollars. Redmarsh states that it uses derivatives to manage risks that arise in its ordinary business and not for speculation. Its positions can vary a good deal over the course of a year.
- question: "Can the price-to-earnings ratio be used to value Zephrine Therapeutics on its 2023 results?"
  answer: "No - it's a pre-revenue biotech with a net loss ($212m), so P/E is meaningless."
  replies:
    - correct: true
      text: |
        Not really. Zephrine lost $3.40 a share in 2023 and has no approved products, so there are no earnings to put in the denominator. Investors in clinical-stage companies usually look at the cash runway and the risk-adjusted value of the pipeline instead. It is also worth allowing for dilution. Zephrine has a large number of options and warrants outstanding, and it has issued new shares in each of the last three years.
    - correct: false
      text: |
        Yes. With a share price of $27.20 and EPS of $(3.40), the P/E is 27.20 / 3.40 = 8.0. Therefore, Zephrine looks cheap compared with the pharmaceutical sector, which trades at around 18 times earnings.
    - correct: true
      text: |
        The company is loss-making, so that multiple tells you nothing.

        Whichever method you use, the value of the company will depend heavily on the results of its phase 3 trial, which are expected in the second half of 2024. This is not investment advice.
    - correct: true
      text: |
        The price-to-earnings ratio compares a company's share price with its earnings per share over the past year. I looked at Zephrine Therapeutics' 2023 income statement and at its closing share price for the year.

        P/E = share price / EPS = $27.20 / -$3.40 = -8.0.

        A negative multiple has no sensible interpretation and is normally shown as "n/m". Therefore, P/E cannot be used to value Zephrine on these results.
    - correct: false
      text: |
        It can. Zephrine traded at about 45 times its 2023 earnings, a premium that reflects high expectations for its lead drug.
