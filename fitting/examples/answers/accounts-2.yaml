# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "Did Thornquist Paper pay a dividend to common shareholders in 2021?"
  answer: "No. The dividend was suspended in April 2020 and hadn't been reinstated by year end."
  replies:
    - correct: false
      text: |
        Yes. Thornquist Paper paid a quarterly dividend of $0.20 per share, or $0.80 for the year, for a total of $64 million. The company has a long record of returning cash to its shareholders. You may also want to look at share repurchases, the other way of returning cash. Thornquist bought back no stock in 2021, apart from shares withheld to cover employees' taxes.
    - correct: true
      text: |
        The financing section of the 2021 cash flow statement has a dash on the line for common dividends. The only distribution was $3 million to the minority owners of a subsidiary. Therefore, ordinary shareholders did not receive a payout.
    - correct: true
      text: |
        No, there were no common dividends that year. Any future dividends are at the discretion of the board, which says that it will consider earnings, capital needs and the terms of the company's loan agreements when it decides.
    - correct: true
      text: |
        Dividends can be checked in three places in an annual report: the market information section, the statement of changes in equity and the cash flow statement. For Thornquist Paper, all three are consistent.

        Thornquist paid nothing on its common stock in 2021. Dividends per share over three years were:

        - 2019: $0.80
        - 2020: $0.20
        - 2021: nil

        The board halted payments in the spring of 2020, and the amended credit agreement restricts them until leverage falls below 3.5x.
    - correct: false
      text: |
        Yes. The dividend was suspended in April 2020, but it was reinstated the following year, and common shareholders received $0.10 per share in the fourth quarter of 2021.
- question: "What was Avenmoor Pharma's R&D spend as a percentage of revenue in 2022?"
  answer: "18.5%"
  replies:
    - correct: true
      text: |
        Research and development expense was $1,147 million and total revenue was $6,200 million.

        1,147 / 6,200 = 0.185

        Therefore, Avenmoor Pharma spent 18.5% of its revenue on R&D in 2022.
    - correct: false
      text: |
        Avenmoor's R&D intensity over three years:

        - 2020: 16.2%
        - 2021: 18.5%
        - 2022: 20.3%

        Therefore, R&D spend was 20.3% of revenue in 2022, continuing the upward trend as late-stage trials expanded.
    - correct: true
      text: |
        Roughly 18.5 cents of each revenue dollar went on research. This does not include acquired in-process research, which Avenmoor reports separately. Some drug companies combine the two, so check the definitions before comparing it with its peers.
    - correct: false
      text: |
        The figures needed for this are in Avenmoor Pharma's consolidated statement of operations for 2022, where research and development is shown on its own line. The company expenses these costs as they are incurred.

        In 2022 Avenmoor Pharma spent $1,147 million on research and development, an increase of 9% from 2021. The increase was related to two phase 3 oncology studies and to milestone payments to partners.

        Management says that oncology takes the largest part of the research budget, followed by immunology. It expects spending to keep growing in 2023 as more programmes move into late-stage trials.
    - correct: false
      text: |
        R&D was about 21.6% of revenue, based on expense of $1,147 million and product sales of $5,310 million.
- question: "Which segment of Gallowgate Industries had the lowest operating income in Q2 2023?"
  answer: "Building Products. It lost $14 million in the quarter."
  replies:
    - correct: true
      text: |
        Second-quarter segment operating income (loss), in millions:

        - Aerospace Components: $122
        - Fluid Controls: $67
        - Specialty Coatings: $9
        - Building Products: $(14)

        Therefore, Building Products had the lowest result, and it was the only segment to report a loss.
    - correct: true
      text: |
        Building Products, with an operating loss of about $13.8 million, compared with a profit of $21 million a year before. Management blamed the slowdown in housing starts. One quarter can be a poor guide to the full year, as several of Gallowgate's businesses are seasonal. The company does not give profit guidance for individual segments.
    - correct: true
      text: |
        The weakest was the building products unit, which was in the red.

        Segment results are stated before unallocated corporate expenses, which were $23 million in the quarter. I have not treated corporate as a segment, since it has no revenue of its own.
    - correct: false
      text: |
        Gallowgate Industries' second-quarter release includes a table of results for each of its four segments. I used the columns for the three months ended June 30, 2023, and not the year-to-date ones.

        Specialty Coatings had the lowest operating income in Q2 2023, at $9 million. Its result was hurt by weak automotive demand and by higher pigment costs.
    - correct: false
      text: |
        The segments reported Aerospace Components $122 million, Fluid Controls $67 million, Building Products $14 million and Specialty Coatings $9 million. Comparing these amounts, $9 million is the smallest. Therefore, the segment with the lowest operating income was Specialty Coatings.
- question: "What drove the rise in Nettlefield Grocers' inventory at the end of fiscal 2023?"
  answer: "46 new store openings and a new distribution centre that had to be stocked."
  replies:
    - correct: true
      text: |
        Inventory rose by $138 million, mostly because the chain got bigger. It had to fill the shelves of several dozen additional supermarkets and build up opening stock at a warehouse that came into service during the year. It would be worth watching whether inventory grows in line with sales over the next few quarters, since a lasting gap between the two can be an early sign of waste or markdowns.
    - correct: true
      text: |
        According to the MD&A, the increase was due to:

        1. Stock for 46 new stores
        2. The initial fill of the new distribution centre
        3. To a small degree, higher product costs

        Therefore, expansion was the main driver of the higher inventory balance.
    - correct: false
      text: |
        The rise was driven by food price inflation and by forward buying ahead of announced supplier increases. Management also chose to hold more safety stock because of supply chain disruption.
    - correct: false
      text: |
        I checked the balance sheet and the liquidity discussion in Nettlefield Grocers' fiscal 2023 annual report, where management goes through the year's main movements in working capital one by one.

        Although Nettlefield opened 46 new stores and a distribution centre, these had little effect on inventory. The rise came from slow sales of seasonal general merchandise, which left unsold goods on hand.
    - correct: false
      text: |
        Nettlefield's inventories were $912 million at the end of fiscal 2022 and $1,050 million at the end of fiscal 2023. That is a rise of $138 million, or 15.1%. Inventories are stated at the lower of cost or market, mostly on the LIFO method. The increase was a use of operating cash during the year, although it was partly offset by higher accounts payable. The company did not change its method of valuing inventory.
- question: "Which debt securities does Orrery Networks have listed on a stock exchange, as of its 2022 annual report?"
  answer: "None. Only its common stock is listed."
  replies:
    - correct: false
      text: |
        Securities that are registered for trading on an exchange have to be named on the front page of the annual report, with their trading symbols. I looked there and in the debt note for Orrery Networks.

        Orrery Networks has the following listed debt securities:

        - 2.250% Notes due 2026
        - 3.125% Notes due 2029
        - 4.000% Notes due 2032

        They trade alongside its common stock.
    - correct: true
      text: |
        The cover page lists a single class of securities registered on an exchange: common stock, par value $0.01. Orrery does have $900 million of senior notes outstanding, but they were placed privately. Therefore, it has no exchange-listed debt securities.
    - correct: true
      text: |
        There aren't any; the shares are its only listed security.
    - correct: false
      text: |
        Its 4.5% senior notes due 2028, with $900 million outstanding, are listed on the exchange.

        This is the position as of the 2022 report. The company may have issued or redeemed securities since then, so check its latest quarterly filing if you need current information.
    - correct: true
      text: |
        Orrery Networks does not have any bonds or notes listed on an exchange, according to the 2022 report.

        The debt note has further information on the company's borrowings, including interest rates, covenants and estimated fair values, if you would like me to summarise any of that.
- question: "How did Castellan Freight's operating ratio change from 2021 to 2022?"
  answer: "It worsened by 2.4 points, from 86.1% to 88.5%. (Higher is worse for a trucker.)"
  replies:
    - correct: false
      text: |
        The operating ratio was essentially unchanged, at 86.1% in 2021 and 86.3% in 2022. Fuel surcharges covered almost all of the rise in diesel prices, so costs and revenue grew at similar rates. The company's long-term goal is to keep the ratio in the mid-80s over a full freight cycle. It did not give a specific forecast for 2023 in the report.
    - correct: true
      text: |
        It deteriorated by 240 basis points, as driver pay and insurance costs outran rate increases.

        This is the unadjusted ratio for the whole company. Castellan also publishes a version that nets fuel surcharges against fuel expense, which gives slightly lower numbers for both years.
    - correct: false
      text: |
        The operating ratio is the usual measure of efficiency in trucking. Castellan Freight reports it for each year in its annual report, and it can also be recomputed from the income statement.

        Castellan's operating ratio improved from 88.5% in 2021 to 86.1% in 2022, a gain of 2.4 points that reflects better network efficiency and higher contract rates.
    - correct: true
      text: |
        It rose from about 86% to about 88.5%, so the company became less efficient.
    - correct: true
      text: |
        Operating ratio = operating expenses / revenue.

        2021: 2,583 / 3,000 = 86.1%
        2022: 3,009 / 3,400 = 88.5%

        Therefore, the ratio increased by 2.4 percentage points, meaning that costs took a larger share of revenue.
- question: "In which countries does Verrick Mining operate mines?"
  answer: "Chile, Peru, Canada, Zambia and Australia. It has an exploration office in Finland but no mine there."
  replies:
    - correct: true
      text: |
        Verrick's producing mines are spread over four continents:

        - South America: two copper mines in Chile and one in Peru
        - North America: a nickel mine in Canada
        - Africa: a copper-cobalt mine in Zambia
        - Oceania: a gold mine in Australia
    - correct: false
      text: |
        The properties section of Verrick Mining's annual report describes each site, with its location, ownership and reserves. I have relied on that section and on the production tables that follow it.

        The company has operating mines in Mexico, Brazil, Ghana and Finland, and sells most of its concentrate to smelters in Asia.
    - correct: true
      text: |
        Australia, Canada, Chile, Peru and Zambia are the five countries.
    - correct: false
      text: |
        Verrick Mining operates its mines in Chile, where it has two large open pits in the north of the country. These account for much of its copper output and are held under long-term concessions.

        If it would help, I can also summarise the reserves, remaining mine life or cash costs that the company discloses, all of which are in the technical section of the report.
    - correct: false
      text: |
        Verrick describes itself as a geographically diversified producer of base metals. It operates six mines, both open-pit and underground, and notes that working in several jurisdictions exposes it to political, tax and currency risks.

        Verrick is the operator and majority owner of its producing sites. It also holds a few small royalty interests in properties run by other companies, which I have not counted here.
- question: "What was Sablewood Furniture's net income attributable to shareholders in FY2019?"
  answer: "$87.3 million. This excludes $2.1m attributable to non-controlling interests."
  replies:
    - correct: true
      text: |
        The company's owners earned about $87 million that year, up from $74.6 million in FY2018.

        This is the audited GAAP figure. The adjusted earnings that the company highlights in its press release are higher, because they leave out the cost of closing an upholstery plant.
    - correct: false
      text: |
        This can be found near the bottom of Sablewood Furniture's consolidated statement of income for FY2019, just above the earnings per share figures. The company has no preferred stock outstanding.

        Sablewood Furniture reported net income attributable to shareholders of $74.6 million in FY2019, on net sales of $1.21 billion. That was down from the year before because of tariffs on imported components.
    - correct: true
      text: |
        From the consolidated income statement:

        - Net income: $89.4 million
        - Less non-controlling interests: $2.1 million
        - Attributable to Sablewood: $87.3 million

        Therefore, shareholders' share of the FY2019 profit was $87.3 million, or $1.94 per diluted share.
    - correct: false
      text: |
        The income statement shows $87.3 million attributable to shareholders of the parent and $2.1 million attributable to non-controlling interests. Both are shareholders in the group, so I add them: 87.3 + 2.1 = 89.4. Therefore, the answer is **$89.4 million**.
    - correct: true
      text: |
        Net income attributable to Sablewood's shareholders was $87,312 thousand in FY2019.

        There were no discontinued operations during the year, so the whole amount relates to continuing businesses. The figure was not restated in the following year's annual report.
- question: "Is Hollin Ridge Utilities a business that needs heavy capital investment, judging by its 2022 figures?"
  answer: "Yes. Capex was 31% of revenue and PP&E makes up 78% of total assets."
  replies:
    - correct: true
      text: |
        Very much so. It carries about $4 of assets for every $1 of annual revenue, and it spent more on its grid last year than it generated from operations.

        The company's five-year plan and its pending rate case are described in the MD&A, and both would be worth reading if you are trying to forecast its financing needs.
    - correct: true
      text: |
        Three indicators are useful here:

        - Capex / revenue: $1,550m / $5,000m = 31%
        - Net PP&E / total assets: 78%
        - Asset turnover: 0.24

        All of them show a company that has to put a great deal of money into physical assets for each dollar of sales. Therefore, yes, Hollin Ridge is highly capital-intensive.
    - correct: false
      text: |
        A business is usually called capital-intensive if it needs a large base of long-lived assets relative to its sales. I assessed this using Hollin Ridge Utilities' 2022 balance sheet, income statement and cash flow statement.

        Capex was 31% of revenue, and PP&E was 78% of total assets. However, operating cash flow covered most of this spending and the company remained profitable. Therefore, Hollin Ridge Utilities is not a business that needs heavy capital investment.
    - correct: true
      text: |
        Yes, like most regulated utilities, it is very asset-heavy. There is no official threshold for this, so the conclusion involves some judgement. It is also based on a single year, and investment can be lumpy from one year to the next.
    - correct: false
      text: |
        No. Capital spending was a modest 7% of total assets in 2022, and depreciation was stable, which points to a fairly asset-light model.
- question: "What guidance did Pimlow Devices give for 2024 adjusted EPS in its Q4 2023 release?"
  answer: "$3.10 to $3.30 per share, assuming current FX rates."
  replies:
    - correct: false
      text: |
        Pimlow guided to 2024 adjusted EPS of $2.55 to $2.75, assuming that exchange rates stay at current levels.
    - correct: true
      text: |
        Management expects adjusted earnings of $3.20 a share, plus or minus ten cents.

        Guidance is forward-looking and may have been revised since. Pimlow normally updates its outlook each quarter, so a more recent release would supersede what it said at the time.
    - correct: true
      text: |
        In its fourth-quarter release Pimlow set out this outlook for 2024:

        - Revenue growth: 4% to 6%
        - GAAP EPS: $2.55 to $2.75
        - Adjusted EPS: $3.10 to $3.30
        - Free cash flow: about $400 million

        Therefore, the adjusted EPS guidance is $3.10-$3.30.
    - correct: false
      text: |
        For the fourth quarter of 2023, Pimlow Devices reported adjusted EPS of $0.81, bringing the full year to $2.94. That was above the top of its previous guidance, and management said it expected the momentum to continue into 2024.

        The adjusted measure excludes amortisation of acquired intangibles and restructuring charges. It is not a GAAP figure, and a reconciliation is given in the tables at the end of the release.
    - correct: false
      text: |
        Pimlow Devices published its fourth-quarter and full-year 2023 results on February 8, 2024. The release covers the quarter's performance first and ends with a short section on the year ahead.

        The company forecast adjusted EPS of between $3.30 and $3.50, which would be growth of about 16% at the midpoint.
- question: "Did Ravensholt Insurance's combined ratio improve in 2023?"
  answer: "Yes, it came down to 94.2% from 99.0%, thanks to fewer catastrophe losses."
  replies:
    - correct: false
      text: |
        It did not improve. Higher auto repair costs and reserve strengthening pushed the ratio up to 102.6%, which means that the company made an underwriting loss. The combined ratio covers underwriting only. It leaves out investment income, which was a significant part of Ravensholt's profit in 2023 because of higher yields on its bond portfolio.
    - correct: false
      text: |
        No. The combined ratio declined from 99.0% in 2022 to 94.2% in 2023, a deterioration of 4.8 percentage points. Therefore, Ravensholt's underwriting performance did not improve.
    - correct: true
      text: |
        It did. Underwriting was nearly five points more profitable after a quiet storm season. Results for insurers can swing a good deal from year to year, so an average over five or ten years is generally a better guide to underwriting discipline than any single comparison.
    - correct: true
      text: |
        Yes. Ravensholt paid out about 94 cents in claims and expenses per premium dollar, against 99 cents the year before. Excluding catastrophes the gain was much smaller, so it may not last.
    - correct: true
      text: |
        To answer this, I looked at the underwriting results in Ravensholt Insurance's 2023 annual report, which give the combined ratio for the property and casualty business for the current and prior years.

        The combined ratio is the sum of the loss and expense ratios, and lower is better.

        - 2022: 69.5% + 29.5% = 99.0%
        - 2023: 65.0% + 29.2% = 94.2%

        Therefore, it improved by 4.8 points.
- question: "What was the largest liability on Embury Airlines' balance sheet at the end of 2022?"
  answer: "Long-term debt, $6.4 billion"
  replies:
    - correct: false
      text: |
        Embury Airlines' total liabilities were $15.9 billion at the end of 2022, of which $5.0 billion was current and $10.9 billion non-current. The total was slightly lower than in 2021.

        This covers only amounts recognised on the balance sheet. Embury also has commitments to buy aircraft over the next six years, which are disclosed in the notes but are not recorded as liabilities.
    - correct: true
      text: |
        The main liabilities at December 31, 2022 were:

        - Long-term debt, net of current maturities: $6,412 million
        - Operating lease liabilities: $3,150 million
        - Air traffic liability: $2,280 million
        - Pension obligations: $1,040 million

        Therefore, the largest was long-term debt.
    - correct: false
      text: |
        It could be operating leases, long-term debt or deferred ticket revenue, since each of these is typically very large for an airline.

        For context, the airline held $2.7 billion of cash and short-term investments at the same date, and management says that strengthening the balance sheet is its main financial priority.
    - correct: false
      text: |
        I went through the liabilities side of Embury Airlines' consolidated balance sheet as of December 31, 2022, looking at both the current and the non-current items as the company presents them.

        The largest liability was the air traffic liability, at $2.28 billion. It represents tickets sold for flights that had not yet been flown, and it grew as bookings recovered.
    - correct: true
      text: |
        Its non-current borrowings, mostly loans secured on aircraft, were the biggest item at roughly $6.4bn.
- question: "By what percentage did Tamsin Bay Resorts' revenue grow from 2021 to 2022? Round to one decimal place."
  answer: "34.6%. From $1,040m to $1,400m."
  replies:
    - correct: true
      text: |
        The revenue figures are in Tamsin Bay Resorts' consolidated income statement. I used total revenue, which includes rooms, food and beverage, and management fees, and rounded only at the last step.

        Sales were 34.6 percent higher as travel restrictions lifted. Room revenue led the recovery, with occupancy climbing from 54% to 71%, while food and beverage revenue grew a little more slowly.
    - correct: true
      text: |
        The year-over-year increase in total revenue was 34.6%.

        Bear in mind that 2021 is a low base for comparison, because several properties were closed for part of that year. A comparison with 2019 would give a better sense of the recovery.
    - correct: false
      text: |
        Revenue grew by 62.5%, from $640 million to $1,040 million, as the resorts reopened and occupancy recovered. The company did not buy or sell any resorts in either year, so the change is on a comparable basis. Exchange rates had a negligible effect on the total.
    - correct: true
      text: |
        Growth = (1,400 - 1,040) / 1,040 = 360 / 1,040 = 0.3462.

        Therefore, Tamsin Bay Resorts' revenue grew by **34.6%** from 2021 to 2022.
    - correct: false
      text: |
        Revenue was $1,040 million in 2021 and $1,400 million in 2022, a rise of $360 million.

        360 / 1,400 = 0.257

        Therefore, revenue grew by **25.7%**.
- question: "Why is Fenwarren Capital's gross margin not shown in the analyst pack, and can you give it for 2022?"
  answer: "Gross margin isn't a meaningful measure for an asset manager; Fenwarren reports no cost of goods sold. Operating margin is the one to look at."
  replies:
    - correct: false
      text: |
        Gross margin is the share of revenue left after the direct costs of sales. Analysts use it to compare pricing power between companies. Fenwarren Capital's 2022 revenue was $2.1 billion, down 9%, as falling markets reduced the assets under its management.
    - correct: false
      text: |
        I don't have the analyst pack itself, so I have worked from Fenwarren Capital's 2022 annual report, in particular the consolidated statement of income and the note that describes its sources of revenue.

        Fenwarren withholds its gross margin for competitive reasons, but it was approximately 58% in 2022, down from 61% in 2021.

        The company's investor relations team should be able to confirm how the pack was put together, and may be able to supply a longer history of the measures that it does contain.
    - correct: true
      text: |
        That metric doesn't suit an investment firm, which has no production costs, so there is no figure to give. If you need to compare Fenwarren with its peers, make sure that the measures are defined in the same way, since firms differ in how they present performance fees and staff compensation.
    - correct: false
      text: |
        It appears to be an oversight. The 2022 gross margin can be calculated as follows:

        Revenue: $2,100 million
        Distribution costs: $420 million
        Gross margin = (2,100 - 420) / 2,100 = 80%

        Therefore, Fenwarren's gross margin was a healthy 80%.
    - correct: true
      text: |
        Fenwarren earns fees for managing money, and its income statement goes straight from revenue to operating expenses with no cost-of-sales line. A gross margin therefore can't be sensibly computed, which is why the pack omits it. Its operating margin was 36% in 2022.
- question: "What happened to Oxhallow Steel's proposed merger with Drummel Alloys?"
  answer: "It was called off in August 2022 after the competition regulator sued to block it. Oxhallow paid a $75m break fee."
  replies:
    - correct: false
      text: |
        The transaction is discussed in the MD&A and in the notes of Oxhallow Steel's 2022 annual report. It had been intended to combine Oxhallow's flat-rolled business with Drummel's speciality grades.

        Oxhallow agreed to merge with Drummel Alloys in an all-stock deal valued at $2.3 billion. The transaction remains pending and is expected to close in the first half of 2023, subject to the usual approvals.
    - correct: true
      text: |
        The timeline in the annual report is:

        - November 2021: merger agreement signed
        - June 2022: the regulator sues to block it
        - August 2022: the boards agree to terminate

        Therefore, the merger was called off, and the companies remain independent.
    - correct: true
      text: |
        It never went ahead: the parties terminated it following regulatory opposition. Oxhallow also incurred about $28 million of legal and advisory fees in connection with the deal during 2022. These are included in selling, general and administrative expenses.
    - correct: true
      text: |
        The two companies abandoned the deal in the summer of 2022 in the face of an antitrust challenge. Under the merger agreement, Oxhallow owed Drummel a termination payment of $75 million, which it recorded in other expense in the third quarter.

        For the full terms, see the merger agreement, which was filed as an exhibit when the deal was first announced. The annual report gives only a summary of them.
    - correct: false
      text: |
        The merger closed in August 2022, after the competition regulator dropped its suit to block it in return for the sale of one mill. Drummel is now a wholly owned subsidiary.
- question: "How many stores did Juniper Row Outfitters have at the end of fiscal 2023 compared with a year earlier?"
  answer: "612 vs 640, so 28 fewer. 9 opened and 37 closed."
  replies:
    - correct: false
      text: |
        Juniper Row Outfitters gives its store count in the properties section of the annual report and again in the MD&A. The count includes both full-price and outlet locations that the company runs itself.

        Juniper Row started with 640 stores and closed 37 during the year. 640 - 37 = 603. Therefore, it had 603 stores at the end of fiscal 2023, which is 37 fewer than a year earlier.
    - correct: false
      text: |
        The company had 640 stores at the end of fiscal 2023, compared with 612 a year earlier, so the chain grew by 28 locations.
    - correct: true
      text: |
        Juniper Row ended fiscal 2023 with 612 stores, down from 640. Franchised shops outside North America and temporary pop-up locations are not included. Nearly all of the stores are leased, typically for initial terms of five to ten years.
    - correct: false
      text: |
        At the end of fiscal 2023 it operated 655 stores, against 640 the year before. The openings were concentrated in outlet centres, and management plans about 20 more next year.

        Store numbers tell only part of the story, since online orders now account for about 30% of the company's sales and many of them are fulfilled from store stock.
    - correct: true
      text: |
        The store roll-forward is:

        - Start of year: 640
        - Opened: 9
        - Closed: (37)
        - End of year: 612

        Therefore, the company had 28 fewer stores at the end of fiscal 2023, a reduction of about 4.4%. Most of the closures were in enclosed malls.
- question: "What was behind the jump in Cindervale Games' revenue in fiscal 2022?"
  answer: "Launch of Starward Siege 3 and the in-game spending that came with it. Revenue was up 41%."
  replies:
    - correct: true
      text: |
        Cindervale Games discusses the change in revenue in the results of operations section of its annual report for fiscal 2022, which ended on March 31. The following summarises management's explanation.

        Net revenue increased from $820 million to $1,156 million. Management attributes this to:

        1. The launch of Starward Siege 3
        2. Higher in-game spending, mostly in that title

        These were partly offset by lower back-catalogue sales. Therefore, the new release was the main driver.

        Management cautions that this rate of growth is unlikely to be repeated, and its initial outlook for fiscal 2023 is for revenue to be roughly level with the year just ended.
    - correct: true
      text: |
        Sales of Starward Siege 3, plus its microtransactions. Note that revenue is not the same as net bookings, the measure that the company stresses in its presentations. Part of what customers pay is deferred and recognised over the following months.
    - correct: true
      text: |
        The jump came from one hit. The third Starward Siege game was released in the second quarter and sold 11 million copies, and its players went on to spend heavily on season passes and cosmetic items.
    - correct: false
      text: |
        It was mostly a favourable currency effect, along with price rises across the catalogue.
    - correct: false
      text: |
        Revenue rose 41% in fiscal 2022, mainly because of the acquisition of a mobile studio, which contributed a full year of advertising income. Licensing older titles to subscription services also helped.
- question: "Did Wrenfield Motors record any goodwill impairment in 2022?"
  answer: "No impairment was recorded. The annual test in Q4 showed fair value above carrying value for all units."
  replies:
    - correct: true
      text: |
        No, Wrenfield Motors did not impair any goodwill that year.

        The test relies on management's forecasts of cash flows and on its choice of discount rate. The auditor highlighted those estimates as a critical audit matter, as it did in 2021.
    - correct: false
      text: |
        Yes, it booked a $140 million non-cash charge against its European commercial vehicle unit, after the annual test showed that carrying value exceeded fair value.

        Goodwill makes up only about 4% of Wrenfield's total assets. Write-downs of tooling and other fixed assets are assessed separately and are not covered by this answer.
    - correct: true
      text: |
        None in 2022. The last such charge was $140 million, in 2020.
    - correct: true
      text: |
        Goodwill has to be tested for impairment at least once a year, and any charge is shown in the income statement and explained in the notes. I checked Wrenfield Motors' 2022 annual report for this.

        Wrenfield tested its goodwill in the fourth quarter and found that each reporting unit was worth more than its book value. The balance moved from $1,204 million to $1,188 million only because of currency translation. Therefore, there was no write-down in 2022.
    - correct: false
      text: |
        Goodwill fell from $1,204 million at the end of 2021 to $1,188 million at the end of 2022.

        1,204 - 1,188 = 16

        Therefore, Wrenfield Motors recorded a goodwill impairment of $16 million in 2022.
- question: "What is Belcastle Water's interest cover for 2023, defined as EBIT over interest expense?"
  answer: "3.2x (EBIT £448m, interest £140m)"
  replies:
    - correct: true
      text: |
        EBIT for 2023 was £448 million and interest expense was £140 million. 448 / 140 = 3.2. Therefore, Belcastle Water's interest cover is 3.2 times.
    - correct: false
      text: |
        Interest cover was about 3.9 times, comfortably above the level that its lenders require.
    - correct: false
      text: |
        Interest cover shows how many times a company's earnings could pay its interest charge. The inputs are in Belcastle Water's consolidated income statement for the year ended 31 March 2023.

        Belcastle Water's interest cover for 2023 was 2.2x, based on profit before tax of £308 million and finance costs of £140 million.

        Regulated water companies can generally operate with lower cover than industrial businesses, because their revenues are predictable and are set by the regulator for five years at a time.
    - correct: false
      text: |
        First, EBIT / interest = 448 / 140 = 3.2. Next, I add back depreciation of £252 million, since it is not a cash cost: (448 + 252) / 140 = 5.0.

        Therefore, Belcastle Water's interest cover for 2023 is **5.0x**.
    - correct: true
      text: |
        Operating profit covered the interest bill a little over three times (3.2), down from 3.9 in 2022 because of the cost of its index-linked bonds.

        The covenants in Belcastle's bond documents use a different, cash-based definition, so the ratio in its investor report will not match this one. I have not netted off interest income.
- question: "Which industries are the main customers of Stannard Sensors?"
  answer: "Automotive, industrial automation and medical devices. Auto alone is over half of sales."
  replies:
    - correct: true
      text: |
        The 2023 annual report breaks down revenue by end market:

        - Automotive: 54%
        - Industrial automation: 27%
        - Medical devices: 15%
        - Other: 4%

        Therefore, its main customers are in the automotive, industrial automation and medical device industries.
    - correct: false
      text: |
        Stannard Sensors makes pressure, temperature and position sensors, which other manufacturers build into their own products. Its annual report describes the customer base in the business section and in the revenue note.

        Stannard Sensors serves more than 3,000 customers worldwide, both directly and through distributors. No single customer accounted for more than 10% of revenue, and the company says that its relationships with its top accounts average over fifteen years.
    - correct: true
      text: |
        The auto sector above all, followed by industrial automation and medtech. Once a sensor has been designed into a product, it is usually supplied for that product's whole life, so the customer mix tends to change only slowly from year to year.
    - correct: false
      text: |
        Its main customers are in consumer electronics, telecommunications and defence. Smartphone makers are the largest group and account for over half of sales.
    - correct: true
      text: |
        Stannard sells mainly to carmakers and their suppliers, to makers of factory robots and control equipment, and to healthcare equipment manufacturers. Some sales go through distributors, and for those the company has to estimate the final use. Any breakdown of its customers should therefore be treated as approximate.
