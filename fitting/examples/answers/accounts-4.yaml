# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "What were Whitlow Cement's total assets at the end of FY2020?"
  answer: "$9,846 million"
  replies:
    - correct: true
      text: |
        Whitlow Cement's balance sheet shows total assets of about $9.85 billion at the end of FY2020, compared with $9.41 billion a year earlier.
    - correct: false
      text: |
        At the end of FY2020, Whitlow Cement had total assets of $9,412 million. These consisted mainly of property, plant and equipment, including quarries and kilns, and of goodwill from earlier acquisitions.

        This includes right-of-use assets for leases, which Whitlow has recognised since 2019. Totals for earlier years do not include them and are therefore not strictly comparable.
    - correct: true
      text: |
        Adding up the balance sheet:

        - Current assets: $1,730 million
        - Property, plant and equipment: $5,904 million
        - Goodwill and intangibles: $1,880 million
        - Other assets: $332 million

        Therefore, total assets were **$9,846 million**.
    - correct: false
      text: |
        Total assets were $9,846 thousand, or roughly $9.8 million.

        Assets are carried at historical cost less depreciation and depletion, so the book figure may be well below what it would cost to replace the company's plants and limestone reserves today.
    - correct: false
      text: |
        The figure comes from Whitlow Cement's audited consolidated balance sheet as of December 31, 2020, which is included in the FY2020 annual report together with the comparative amounts for the previous year.

        The balance sheet lists current assets of $1,730 million and non-current assets of $8,116 million, making $9,846 million. Deducting liabilities of $5,200 million leaves $4,646 million. Therefore, Whitlow's total assets at the end of FY2020 were $4,646 million.
- question: "Why did Osprey Lane Restaurants' same-store sales rise in Q2 2023?"
  answer: "Entirely menu price increases (+7%). Traffic actually declined 2%."
  replies:
    - correct: false
      text: |
        The increase was driven by strong delivery orders, longer opening hours and a successful limited-time chicken sandwich. Management also credited better staffing, which shortened waiting times.

        For the full year, management expects same-store sales to grow by 3% to 4%, which implies some slowing in the second half as the comparisons become more demanding.
    - correct: true
      text: |
        Higher prices on the menu, not more customers.

        This applies to company-operated restaurants. Franchised locations are reported separately, and the release says only that they followed a broadly similar trend during the quarter.
    - correct: true
      text: |
        The release breaks down the 5.0% increase as follows:

        - Menu pricing: +7.1%
        - Mix: -0.2%
        - Traffic: -1.9%

        Therefore, the growth was due to higher menu prices.
    - correct: true
      text: |
        Same-store sales compare restaurants that have been open for at least 18 months with the same period a year earlier. Osprey Lane Restaurants comments on the measure in its Q2 2023 earnings release.

        Same-store sales rose about 5% because diners were charged more. Prices were around 7% higher than a year earlier, which outweighed a small drop in the number of guests.
    - correct: false
      text: |
        Same-store sales rose because traffic increased 7%, helped by the new loyalty app, while menu prices actually declined 2% as a result of promotions.
- question: "Did Maddern Optics make any acquisitions in 2021 or 2022?"
  answer: "No acquisitions in either year. The last one was in 2018."
  replies:
    - correct: true
      text: |
        No. Its most recent deal dates back to 2018.

        The company says that its priorities for cash are internal investment first and dividends second, and that it will consider buying other businesses where they add technology that it lacks.
    - correct: true
      text: |
        It didn't buy any companies; all of its growth in the period was organic. My answer covers the two calendar years that you asked about. I have not seen the 2023 filings, so I can't say whether anything has been announced since then.
    - correct: false
      text: |
        Yes. The cash flow statement shows "acquisition of property and equipment" of $54 million in 2021 and $61 million in 2022. Therefore, Maddern made acquisitions totalling $115 million over the two years.
    - correct: false
      text: |
        Yes, Maddern Optics acquired Pellucid Coatings for $96 million in 2021, to strengthen its position in anti-reflective lenses. It made no acquisitions in 2022.
    - correct: true
      text: |
        To check this, I reviewed Maddern Optics' annual reports for both years, including the investing section of the cash flow statement, the goodwill note and the discussion of strategy in the business section.

        The cash flow statements for 2021 and 2022 show no payments for businesses, and goodwill was unchanged at $212 million. Investing outflows were limited to equipment and short-term securities. Therefore, Maddern made no acquisitions in those two years.
- question: "How did the mix of Farrowdale Publishing's revenue shift between 2019 and 2023?"
  answer: "Digital went from 35% to 58% of revenue, overtaking print."
  replies:
    - correct: false
      text: |
        Farrowdale's revenue grew from $720 million in 2019 to $805 million in 2023, a compound annual rate of 2.8%. There was a dip in 2020, followed by three years of growth in which the company invested in both its print and its digital titles.

        Bundles that combine a book with an online licence are split between the two formats according to their stand-alone prices, so the breakdown involves some estimation by management.
    - correct: false
      text: |
        Print went from 35% to 58% of revenue, overtaking digital.
    - correct: false
      text: |
        Farrowdale Publishing breaks down its revenue by format in the notes to its financial statements. I compared the 2019 and 2023 annual reports, which use the same definitions for the categories.

        The mix changed very little. Print remained dominant, at about 62% of revenue in 2023 against 65% in 2019, as schools were slow to adopt digital textbooks.

        The mix matters for profitability, because the formats have quite different costs of production and distribution. Farrowdale does not, however, disclose a separate margin for each of them.
    - correct: true
      text: |
        Farrowdale moved from being mostly a print business to being mostly a digital one. Online products made up a little over a third of sales in 2019 and nearly three-fifths by 2023.
    - correct: true
      text: |
        Share of revenue by format:

        | Year | Print | Digital |
        |---|---|---|
        | 2019 | 65% | 35% |
        | 2021 | 53% | 47% |
        | 2023 | 42% | 58% |

        Therefore, the mix shifted by 23 points towards digital, which is now the larger source.
- question: "Work out Stellick Components' inventory turnover for 2022 (COGS over average inventory)."
  answer: "5.4 times. COGS $2,430m; average inventory $450m."
  replies:
    - correct: false
      text: |
        Inventory turnover for 2022 was 5.06, using cost of goods sold of $2,430 million and inventory of $480 million.

        A calculation based on quarterly balances might give a slightly different result, since the company tends to run down its stock in December ahead of the annual plant shutdown.
    - correct: false
      text: |
        Revenue for 2022 was $3,600 million and average inventory was $450 million.

        3,600 / 450 = 8.0

        Therefore, Stellick Components' inventory turnover was 8.0 times, which indicates efficient stock management.
    - correct: true
      text: |
        Inventory turnover shows how many times a company sells and replaces its stock in a year. I took the inputs from Stellick Components' 2022 income statement and from its balance sheets.

        The figure is 5.40. That is a little slower than the 5.9 of 2021, since the company built up buffer stocks of chips during the shortage.
    - correct: true
      text: |
        Average inventory = (420 + 480) / 2 = $450 million.
        Cost of goods sold = $2,430 million.

        Turnover = 2,430 / 450 = 5.4

        Therefore, Stellick turned over its inventory 5.4 times in 2022, or once every 68 days or so.
    - correct: true
      text: |
        Stellick sold through its stock about 5.4x during the year.

        Inventory here includes raw materials, work in progress and finished goods, net of reserves for obsolescence. Stellick uses the first-in, first-out method, so no LIFO adjustment is needed.
- question: "What was disclosed about the fire at Kilbrannock Chemicals' Gulf Coast site?"
  answer: "A fire in Feb 2022 shut the ethylene unit for 11 weeks. Nobody was hurt; cost was about $130m, partly insured."
  replies:
    - correct: false
      text: |
        Kilbrannock disclosed that the fire was confined to a storage warehouse and was put out within hours. Production was not interrupted, and the financial effect was immaterial.

        The report also says that the company reviews its process safety procedures regularly and that a committee of the board oversees health, safety and environmental matters at all of its sites.
    - correct: false
      text: |
        The fire in February 2022 destroyed the ethylene unit and injured eleven workers. The company decided to close the site permanently, and it had no insurance for the loss.
    - correct: false
      text: |
        The Gulf Coast complex is the largest of Kilbrannock Chemicals' manufacturing sites and supplies feedstock to several of its other plants. I searched the 2022 annual report for what it says on this subject.

        The company's risk factors explain that chemical manufacturing involves hazards such as fires, explosions and hurricanes, particularly on the Gulf Coast. Such events could interrupt operations, and insurance might not cover all of the losses.

        The annual report does not go into technical detail. Filings with the state environmental agency would be the best source if you need more than the company has told its investors.
    - correct: true
      text: |
        According to the annual report:

        - The fire broke out in February 2022.
        - The ethylene unit was offline for 11 weeks.
        - The pre-tax impact was about $130 million.
        - Insurers had paid $45 million by year-end.

        The unit was back at full rates by May.
    - correct: true
      text: |
        The February 2022 fire put the site's ethylene cracker out of action for nearly three months. There were no injuries. Kilbrannock puts the repairs and lost profit at around $130 million and expects insurance to cover some of that.
- question: "In which quarter of 2022 did Hartsmere Garden Supply earn the most?"
  answer: "Q2 - net income of $148m. The business is very seasonal."
  replies:
    - correct: true
      text: |
        Quarterly net income in 2022 was:

        - Q1: $62 million
        - Q2: $148 million
        - Q3: $21 million
        - Q4: $(35) million

        Therefore, the second quarter was the most profitable.
    - correct: false
      text: |
        The fourth quarter was the strongest, thanks to holiday sales of decorations and gifts.
    - correct: false
      text: |
        I have taken "earn" to mean net income, and used the four quarterly results releases that Hartsmere Garden Supply published for 2022. The company's fiscal year is the same as the calendar year.

        Hartsmere earned the most in the first quarter, with net income of $62 million, as retailers stocked up ahead of the spring season. The business is very seasonal and usually loses money late in the year.

        Using operating income or earnings per share instead would give the same answer, as interest costs and the share count changed very little from one quarter to the next.
    - correct: true
      text: |
        Earnings peaked in Q2 at roughly $150 million, which was about three-quarters of the full-year total.
    - correct: true
      text: |
        The April-to-June quarter, when spring planting drives most of its sales. The quarterly figures are unaudited. Weather can shift sales from one quarter to another, so the company encourages investors to judge its performance on the full year.
- question: "Is Tarnbeck Homes less leveraged in 2023 than it was in 2022?"
  answer: "Yes. Debt to equity came down from 0.82 to 0.61."
  replies:
    - correct: true
      text: |
        Yes. Borrowings made up about 38% of total capital at the end of 2023, compared with 45% a year earlier, after the company redeemed one of its bonds. This does not take account of land held under option contracts or of borrowings in unconsolidated joint ventures, both of which some analysts treat as additional debt for homebuilders.
    - correct: false
      text: |
        Leverage describes how far a company is financed by debt as opposed to shareholders' funds. I compared Tarnbeck Homes' consolidated balance sheets at the end of 2022 and the end of 2023.

        Debt to equity moved from 0.82 in 2022 to 0.61 in 2023. A lower ratio means that there is less equity to cover each dollar of debt. Therefore, no, Tarnbeck is more leveraged than it was.
    - correct: false
      text: |
        No, leverage increased in 2023 because the company borrowed to buy land.
    - correct: true
      text: |
        It is. The builder relies noticeably less on borrowed money than it did a year before.

        Tarnbeck's next significant bond maturity is in 2027, and the company reports that it was within the limits set by its bank covenants at both year-ends.
    - correct: true
      text: |
        Debt-to-equity for the two years:

        2022: $1,640m / $2,000m = 0.82
        2023: $1,403m / $2,300m = 0.61

        Debt fell while equity grew. Therefore, Tarnbeck Homes was less leveraged in 2023.
- question: "Which new markets did Quillfeather Payments enter in 2023?"
  answer: "Japan, Brazil, Poland and the UAE"
  replies:
    - correct: false
      text: |
        The company expanded into India, Mexico, Sweden and Singapore during 2023. It says that it is considering Japan and Brazil for later years.
    - correct: false
      text: |
        Quillfeather entered Brazil in 2023, after obtaining a payment institution licence from the central bank. Management called it an important step in the company's international expansion.

        The company does not break out revenue for individual countries. It says that a new market typically takes two to three years to cover its set-up and compliance costs.
    - correct: false
      text: |
        International expansion was a priority in 2023. Revenue from outside the home market grew 44%, and the company added several local payment methods and opened new offices to support its merchants.
    - correct: true
      text: |
        Quillfeather Payments provides online payment processing for merchants and needs a local licence or a banking partner wherever it operates. Its 2023 annual report covers expansion in the letter to shareholders.

        In 2023 Quillfeather launched in four countries:

        - Poland (February)
        - Brazil (May)
        - the United Arab Emirates (September)
        - Japan (November)

        This brought the number of markets that it serves to 31.

        Expanding abroad also increases Quillfeather's exposure to exchange rates and to local rules on data storage, both of which are discussed in the risk factors section of the report.
    - correct: true
      text: |
        It began operating in the Emirates, Japan, Poland and Brazil.
- question: "What was Lanthorn Energy's EBITDA in 2021, taken as operating income plus D&A?"
  answer: "$1,935m. Operating income 1,210 + D&A 725; no adjustments made."
  replies:
    - correct: true
      text: |
        On that basis it was a little over $1.9 billion ($1.94bn). Lanthorn uses the successful efforts method, so exploration costs have already been deducted. Analysts who use EBITDAX would add those back and arrive at a somewhat higher number.
    - correct: false
      text: |
        Operating income of $1,210 million plus D&A of $725 million is $1,935 million. Unrealised hedging losses of $145 million must also be added back. Therefore, Lanthorn Energy's 2021 EBITDA was **$2,080 million**.
    - correct: true
      text: |
        EBITDA is not reported in the audited statements, so it has to be built up from them. I used Lanthorn Energy's 2021 income statement, with depreciation, depletion and amortisation taken from the cash flow statement.

        Operating income: $1,210 million
        Depreciation and amortisation: $725 million

        EBITDA = 1,210 + 725 = $1,935 million.

        The company's own "adjusted EBITDA" of $2,080 million is higher because it also excludes hedging losses. On your definition, the answer is **$1,935 million**.
    - correct: false
      text: |
        Lanthorn Energy's 2021 EBITDA was $1,505 million, made up of $780 million of income and $725 million of depreciation and amortisation. EBITDA ignores the cost of replacing reserves, which is substantial for an oil and gas producer. It is worth looking at capital expenditure and free cash flow alongside it.
    - correct: false
      text: |
        EBITDA came to about $1.2 billion in 2021, a strong recovery from 2020.
- question: "Does any single customer make up 10% or more of Brackwater Tools' sales?"
  answer: "No customer reached 10% in any of the three years shown. The top ten together are about 24%."
  replies:
    - correct: true
      text: |
        No. The filing describes a broad base of distributors and retailers, none of which accounts for as much as a tenth of revenue.
    - correct: true
      text: |
        Accounting rules require a company to disclose reliance on major customers, so the answer should be in the notes to the financial statements. I checked Brackwater Tools' most recent annual report.

        The concentration note says that the largest customer represented:

        - 2021: 6% of net sales
        - 2022: 7%
        - 2023: 7%

        Therefore, no single customer meets the 10% threshold.
    - correct: false
      text: |
        Brackwater's ten largest customers make up about 24% of sales. Since 24% is above the 10% threshold, the answer is yes.
    - correct: true
      text: |
        There is no such customer at Brackwater Tools.

        The disclosure treats companies under common control as one customer. It concerns sales only; concentration of credit risk in receivables is dealt with in a separate paragraph.
    - correct: false
      text: |
        Yes. One home improvement chain accounted for about 24% of Brackwater's sales in the latest year, and the company identifies the loss of this customer as a significant risk.

        Brackwater generally sells on the basis of purchase orders and has few long-term contracts, so its customers are free to reduce their buying at short notice.
- question: "What explains the increase in Corriemuir Bank's net interest income in 2023?"
  answer: "Higher interest rates: loan yields repriced faster than deposit costs. Loan volumes were about flat."
  replies:
    - correct: true
      text: |
        As policy rates went up, the bank earned more on its floating-rate lending straight away, but raised what it pays savers more slowly. The wider spread accounts for nearly all of the gain, since the size of the loan book hardly changed.

        Net interest income makes up about three-quarters of Corriemuir's total revenue, so the increase was the main reason for its higher profit, despite a larger provision for credit losses.
    - correct: false
      text: |
        It came from buying a smaller regional lender at the start of the year. Management does not expect the same growth in 2024. Its guidance is for net interest income to be flat or slightly lower than in the year just reported.
    - correct: false
      text: |
        Net interest income increased mainly because of strong loan growth. Average loans rose 14%, led by commercial property and mortgages, while the net interest margin was about flat.
    - correct: true
      text: |
        The rate/volume table splits the $310 million increase as follows:

        - Higher yields on assets: +$720 million
        - Higher cost of deposits and borrowings: -$422 million
        - Volume: +$12 million

        Therefore, the increase is explained by higher interest rates, with asset yields rising more than funding costs.
    - correct: false
      text: |
        Net interest income is the difference between what a bank earns on its loans and securities and what it pays for its funding. Corriemuir Bank analyses the change in the MD&A of its 2023 report.

        Several things might explain it, such as loan growth, higher interest rates, an acquisition, a change in the securities portfolio or fewer non-performing loans. Any of them can lift a bank's net interest income.
- question: "How much does Yelverton Airways expect to pay in pension benefits in 2025, according to its 2023 report?"
  answer: "$236 million (from the table of expected future benefit payments)."
  replies:
    - correct: true
      text: |
        Retirees are projected to receive about $0.24 billion from the plans that year. This is an actuarial estimate, which rests on assumptions about retirement dates, life expectancy and how many members choose a lump sum. It is updated in each annual report.
    - correct: true
      text: |
        $236m for pensions. Retiree medical benefits, which are listed separately, add another $31m.
    - correct: true
      text: |
        The pension note estimates future benefit payments as follows:

        - 2024: $228 million
        - 2025: $236 million
        - 2026: $243 million
        - 2027: $251 million

        Therefore, Yelverton expects to pay $236 million in 2025.
    - correct: false
      text: |
        The relevant information is in the note on employee benefit plans in Yelverton Airways' 2023 annual report. The airline's defined benefit plans are closed to new members, but it still has obligations to existing ones.

        The company expects to contribute $90 million to its pension plans in 2025. Contributions depend on asset returns and discount rates, so the actual amount may differ from this estimate.
    - correct: false
      text: |
        Yelverton Airways expects to pay $228 million in pension benefits in 2025, according to the table of expected future benefit payments.

        The plans were about 82% funded at the end of 2023. Matching payments to the airline's defined contribution plans are separate and are not included in this figure.
- question: "Did Pargeter Foods' sales grow in 2022 once currency and acquisitions are stripped out?"
  answer: "No, organic sales were flat (0.0%). The reported 6% growth was all from the Dellacort acquisition."
  replies:
    - correct: true
      text: |
        Growth excluding currency and acquisitions is usually called organic growth. It is not a GAAP measure, but Pargeter Foods discusses it in its 2022 results release and reconciles it to reported net sales.

        The sales bridge for 2022 is:

        - Reported growth: +6.0%
        - Acquisitions: +7.5%
        - Currency: -1.5%
        - Organic: 0.0%

        Therefore, underlying sales did not grow.

        For 2023, the company is guiding to organic growth of 1% to 3%. Its long-term target, which was set at the 2021 investor day, is somewhat higher than that.
    - correct: true
      text: |
        No. Price increases and volume declines cancelled each other out, leaving no organic growth.

        Pargeter treats an acquired business as non-organic for the first twelve months of ownership, and removes currency effects by translating the current year's sales at the prior year's rates.
    - correct: false
      text: |
        Yes. Sales grew 6% in 2022, and because currency was a headwind of 1.5 points, the underlying growth was even stronger, at 7.5%.
    - correct: false
      text: |
        Yes, organic sales grew by about 3%, with higher prices more than making up for lower volumes. The Dellacort acquisition added a further three points to the reported figure.
    - correct: true
      text: |
        They were unchanged on a like-for-like basis. Without Dellacort, the top line would have gone nowhere.
- question: "What was the biggest operating expense at Sorrel Street Delivery in 2022?"
  answer: "Sales and marketing, $890m or 38% of revenue. I left cost of revenue out as it's shown above gross profit."
  replies:
    - correct: false
      text: |
        I looked at the expenses listed below gross profit in Sorrel Street Delivery's consolidated statement of operations for 2022. The company classifies its costs by function, as most technology businesses do.

        Total operating expenses were $1,785 million in 2022, up 31% from 2021. The company says that it expects them to fall as a percentage of revenue as it gains scale.

        The company made an operating loss for the year, and management has said that tighter control of spending is central to its aim of breaking even by the end of 2024.
    - correct: false
      text: |
        General and administrative costs were the largest, ahead of sales and marketing, because of a legal settlement with couriers.
    - correct: true
      text: |
        It spent the most on selling and promoting its service: nearly $0.9 billion.

        Each of the expense lines includes an allocation of stock-based compensation, which totalled $240 million in 2022. The adjusted figures in the earnings release leave this out.
    - correct: false
      text: |
        Research and development was the biggest operating expense, at $410 million. It grew 48% as the company hired engineers to work on routing and on its advertising platform.
    - correct: true
      text: |
        Sorrel Street's operating expenses in 2022 were:

        - Research and development: $410 million
        - Sales and marketing: $890 million
        - General and administrative: $365 million
        - Depreciation and amortisation: $120 million

        Therefore, sales and marketing was the biggest.
- question: "How did Ingleby Glass's effective tax rate in 2022 compare with 2021?"
  answer: "Up from 17.5% to 23.0%."
  replies:
    - correct: true
      text: |
        The effective tax rate is the share of pre-tax profit that is charged as income tax. Ingleby Glass reports it for both years in the income tax note of its 2022 annual report.

        Effective rate = income tax expense / pre-tax income.

        2021: 70 / 400 = 17.5%
        2022: 104 / 452 = 23.0%

        Therefore, the rate was 5.5 percentage points higher in 2022. The 2021 figure had benefited from a one-time credit.
    - correct: false
      text: |
        It was the same in both years, at the 21% federal statutory rate.

        The company expects a rate of between 22% and 24% in 2023, assuming that there are no changes to tax law in the countries where it operates.
    - correct: false
      text: |
        The effective tax rate was lower in 2022, at 17.5%, compared with 23.0% in 2021. The company attributes the change to the geographic mix of its earnings.
    - correct: true
      text: |
        It increased by five and a half points, to 23%.
    - correct: true
      text: |
        Ingleby's tax burden got heavier, at 23% of pre-tax profit against roughly 17.5% before. This is the accounting rate, which includes deferred tax. The cash taxes that Ingleby actually paid were lower in both years, mainly because of accelerated depreciation on its furnaces.
- question: "What did Calloway Reach Studios' board decide at its meeting of 2 November 2022?"
  answer: "Approved a 3-for-1 stock split, effective 1 December."
  replies:
    - correct: true
      text: |
        It approved a three-for-one split of the common stock. The decision did not require a vote of shareholders. The filing does not say whether it was unanimous, and the minutes of board meetings are not made public.
    - correct: false
      text: |
        At the meeting of 2 November 2022 the board approved a 1-for-3 reverse stock split, effective 1 December, so that every three shares will be combined into one. In the accompanying press release, the chair said that the step reflected the board's view of the company's long-term prospects. No other board actions were mentioned.
    - correct: false
      text: |
        The board declared a special dividend of $3 per share, payable on 1 December, and authorised a new $500 million share repurchase programme. It cited the company's strong cash position.
    - correct: true
      text: |
        The board voted to split the company's stock so that each existing share becomes three. Holders of record will receive two extra shares for each one that they own, with effect from the start of December.
    - correct: false
      text: |
        Calloway Reach Studios reported the outcome of the meeting in a current report filed the next day, at the same time as it published its results for the third quarter of 2022.

        The directors decided to enlarge the board from nine to ten seats and appointed a former broadcasting executive to the vacancy.
- question: "Does it make sense to look at same-store sales for Wyvern Gate Pipelines?"
  answer: "No. It's a midstream pipeline operator with no stores; throughput volumes are the relevant measure."
  replies:
    - correct: true
      text: |
        No, and the company does not report it. The nearest equivalent is volume on the existing systems, which was up 3% last year.
    - correct: false
      text: |
        Although Wyvern Gate is a pipeline operator, same-store sales is still the relevant measure for it, and is more informative than throughput volumes.
    - correct: true
      text: |
        The right performance measures depend on the business model, so I began with how Wyvern Gate Pipelines describes its operations and its sources of revenue in the latest annual report.

        Same-store sales is a retail measure, which compares outlets that have been open for at least a year. Wyvern Gate transports oil and gas for a fee and has no retail locations. Therefore, the metric is not relevant. Barrels shipped per day and contracted capacity would be better guides.
    - correct: true
      text: |
        It doesn't fit this business, which runs pipes and has no shops.

        Investors in the company also tend to follow distributable cash flow and the ratio of debt to EBITDA, both of which it publishes each quarter in its earnings release.
    - correct: false
      text: |
        Yes, it is a good way to separate organic growth from expansion. Wyvern Gate's same-store sales rose 4.2% in the latest year, which suggests healthy demand at its existing locations. Whichever measure you choose, look at it over several years, because severe weather and planned maintenance can distort the comparison for any single quarter.
- question: "What is the total amount Eastmere Biofuels could still borrow under its credit lines at 30 June 2023?"
  answer: "$540m. That's $600m of commitments less $45m drawn and $15m of letters of credit."
  replies:
    - correct: true
      text: |
        Undrawn capacity stood at $540 million. With cash of $110 million, total liquidity was $650 million. Any new borrowings would bear interest at a floating benchmark rate plus a margin that varies with leverage. Eastmere also pays a small annual fee on the unused commitments.
    - correct: false
      text: |
        Eastmere Biofuels describes its credit arrangements in the debt note and the liquidity section of its report for the quarter ended 30 June 2023. It has two revolving facilities with the same group of banks.

        Eastmere had $600 million of commitments, of which $45 million was drawn. 600 - 45 = 555. Therefore, it could still borrow $555 million at 30 June 2023.
    - correct: true
      text: |
        The liquidity section gives:

        - Total commitments: $600 million
        - Borrowings outstanding: $45 million
        - Letters of credit: $15 million

        600 - 45 - 15 = 540. Therefore, Eastmere could still borrow **$540 million**.
    - correct: false
      text: |
        The company could borrow up to $600 million more under its revolving facilities, which mature in 2026.

        Access to the facilities depends on continued compliance with the financial covenants. The company says that it met all of them at the end of the quarter.
    - correct: false
      text: |
        Availability under the facilities is shown as $540 million and cash as $110 million. Therefore, the total amount that Eastmere could still borrow under its credit lines was $650 million.
- question: "Which segment held back Ravelstone Group's growth in 2022?"
  answer: "Consumer. Its sales fell 4% while the other three segments all grew."
  replies:
    - correct: true
      text: |
        Sales growth by segment in 2022:

        - Industrial: +8%
        - Healthcare: +5%
        - Electronics: +1%
        - Consumer: -4%

        Therefore, the Consumer segment held back the group, as the only one to shrink.
    - correct: true
      text: |
        Consumer, where sales were down about 3.8%.

        Group sales still rose by about 3% for the year. Management says that it is reviewing the portfolio and will report its conclusions at an investor day in the autumn.
    - correct: false
      text: |
        Consumer sales fell 4%, but that segment is too small to matter. The real brake on the group was Healthcare, whose growth slowed from 14% to 5%. Therefore, Healthcare is the segment that held back growth.
    - correct: true
      text: |
        Ravelstone Group has four segments. To see which one weighed on the total, I compared their sales in 2022 with those in 2021, using the segment tables in the full-year results release.

        The drag came from the consumer products division, where revenue slipped as shoppers cut back on home improvement and retailers reduced their stocks.
    - correct: false
      text: |
        Electronics held back Ravelstone's growth. Its sales rose by only 1% in 2022, well below the group's target, because of weak demand for smartphones and lockdowns in China.

        This looks at sales only. The picture for operating profit is somewhat different, because all four segments had to absorb higher raw material and freight costs during the year.
