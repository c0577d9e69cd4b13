# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "What drove the change in Verrowby Coatings' operating margin in FY2023? If operating margin is not a useful metric for a company like this, say so and explain why."
  answer: "Verrowby's operating margin fell by 2.1 points in FY2023 mainly because of higher resin costs and a one-off charge for closing its solvent plant. Pricing helped a bit."
  replies:
    - correct: false
      text: |
        Verrowby's operating margin fell by 2.1 points in FY2023, mainly because of increased advertising spending and lower volumes in the Architectural segment.
    - correct: false
      text: |
        Operating margin measures how much profit a company makes on each dollar of sales after paying production and operating costs, but before interest and tax. It is calculated as operating income divided by net sales.

        For a coatings manufacturer such as Verrowby, it is generally a useful metric because:

        - It shows how well the company controls its manufacturing overhead.
        - It allows comparison with peers that have different capital structures.
        - It removes the effect of differing tax rates.

        The excerpts show that Verrowby reports two segments, Industrial and Architectural, and that management evaluates each on segment operating income. The report notes that "results may vary from period to period for a number of reasons." To understand the change in FY2023, an analyst would compare each expense line as a percentage of sales with the prior year. Overall, operating margin remains an important indicator of Verrowby's performance.
    - correct: true
      text: |
        Based on the provided excerpts, operating margin is a useful metric for Verrowby Coatings, as it is a manufacturer with substantial production costs.

        **Operating margin = Operating income / Net sales**

        - FY2022: $486 million / $3,240 million = 15.0%
        - FY2023: $431 million / $3,340 million = 12.9%

        Management's discussion identifies the following drivers:

        1. **Raw material inflation:** The cost of petrochemical inputs, principally resins, rose throughout the year.
        2. **Restructuring:** The company recorded $38 million of exit costs and asset write-downs relating to the shutdown of its solvent facility.
        3. **Freight:** Outbound shipping rates were modestly higher.
        4. **Currency:** The stronger dollar had a small unfavorable effect.

        These were partly offset by selling price increases. In summary, the margin contracted primarily because of input cost inflation and the facility shutdown.
    - correct: true
      text: |
        The decline came from costlier resin and a non-recurring charge tied to shutting the solvent plant, with price increases only partly making up for them.
- question: "Does Ostrander Freightways have a reasonably healthy liquidity profile based on its quick ratio for FY2022? If the quick ratio is not relevant, please state that and explain why."
  answer: "No. The quick ratio for Ostrander was 0.74 at the end of FY2022, which is some way under the 1x mark."
  replies:
    - correct: true
      text: |
        The quick ratio, also called the acid-test ratio, measures a company's ability to pay short-term obligations with its most liquid assets. It is relevant for a trucking company, which has regular fuel and payroll bills.

        The filing does not report the ratio directly, but it can be derived:

        - Cash and cash equivalents: $210 million
        - Accounts receivable, net: $530 million
        - Total current liabilities: $1,000 million

        (210 + 530) / 1,000 = **0.74**

        This means Ostrander held only 74 cents of liquid assets for each dollar due within a year. On this measure its liquidity does not look healthy, since a value of at least 1.0 is normally preferred. That said, the company also has an undrawn credit line, which the ratio does not capture, so a low value need not mean imminent distress.

        A few notes on the calculation:

        - I left out parts and supplies ($140 million), because tires and spares are used in the fleet and are not held for sale.
        - I also left out prepaid expenses, such as licenses and insurance, which cannot be turned into cash.
        - Including both would give the current ratio of 1.15, which is a looser test.

        Overall, judged by the quick ratio alone, the company's short-term position at the end of FY2022 was on the weak side.
    - correct: false
      text: |
        Yes. Ostrander's quick ratio for FY2022 was 0.74, which indicates a reasonably healthy liquidity profile and ample cover for its current liabilities.
    - correct: true
      text: |
        Not really. Cash and receivables covered only about three quarters of current liabilities at year end, short of the usual benchmark of one.
    - correct: false
      text: |
        To assess Ostrander Freightways' liquidity, we can calculate the quick ratio from the balance sheet.

        **Quick ratio = Quick assets / Current liabilities**

        From the excerpts (in millions):
        - Cash and cash equivalents: $210
        - Accounts receivable, net: $530
        - Parts and supplies: $140
        - Prepaid expenses and other: $270
        - Total current liabilities: $1,000

        Quick assets = 210 + 530 + 140 + 270 = $1,150 million

        Quick ratio = 1,150 / 1,000 = **1.15**

        A ratio above 1 indicates that a company can meet its near-term obligations without raising new funds. Therefore, yes, Ostrander had a reasonably healthy liquidity profile in FY2022. Please note that the ratio is a snapshot at one date and should be compared with those of other carriers.

        Some further context from the filing may be useful. Receivables are spread over several thousand shippers, and the allowance for doubtful accounts is less than 2% of the gross balance. Current liabilities consist mainly of trade payables, accrued wages, insurance claims and the part of equipment loans due within a year. Management states that "we believe our sources of funds will be sufficient for at least the next twelve months." If you would like, I can also work out the current ratio or the cash ratio from the same balance sheet.
- question: "Which of Calloway Brine Foods' segments had the highest sales growth in 2023?"
  answer: "The Frozen Meals segment had the highest growth in 2023, with sales up 14% to $912 million."
  replies:
    - correct: false
      text: |
        According to the provided context, Calloway Brine Foods operates four reportable segments: Canned Seafood, Frozen Meals, Sauces and Foodservice.

        The management discussion gives the following commentary on 2023:

        - **Canned Seafood** benefited from higher list prices and remained the largest contributor to sales.
        - **Frozen Meals** gained new grocery listings and launched single-serve bowls.
        - **Sauces** saw sales rise from $510 million to $551 million, supported by strong export demand.
        - **Foodservice** was affected by the loss of a school catering contract.

        The change for Sauces is (551 - 510) / 510 = 8.0%, which is above the company-wide rate of about 6%.

        Therefore, the segment with the highest sales growth in 2023 was **Sauces**, at approximately 8%. Organic growth rates could differ slightly from the reported figures.
    - correct: true
      text: |
        Based on the segment table in the annual report, net sales developed as follows (in millions):

        | Segment | 2022 | 2023 | Change |
        |---|---|---|---|
        | Canned Seafood | $1,420 | $1,463 | 3.0% |
        | Frozen Meals | $800 | $912 | 14.0% |
        | Sauces | $510 | $551 | 8.0% |
        | Foodservice | $390 | $378 | -3.1% |

        Growth is calculated as (current year sales - prior year sales) / prior year sales.

        **Frozen Meals** expanded fastest. The report attributes this to "new listings with two national grocers and the successful launch of single-serve bowls." Canned Seafood remains the largest business by some distance, although it grew more slowly, and Foodservice was the only segment to shrink. These figures are as reported and include currency effects.
    - correct: false
      text: |
        Canned Seafood led the company's growth in 2023, with its sales reaching $1,463 million for the year.
    - correct: true
      text: |
        Frozen Meals grew the most in 2023, well ahead of Sauces, Canned Seafood and Foodservice.
- question: "What are the main products and services that Tessaline Devices sells as of FY2023?"
  answer: "Tessaline sells infusion pumps, patient monitors, disposable tubing sets, dose management software and maintenance contracts to hospitals."
  replies:
    - correct: true
      text: |
        Infusion pumps and the disposable tubing that goes with them, patient monitors, dose management software, and service contracts.
    - correct: false
      text: |
        As of FY2023, Tessaline mainly sells surgical robots, orthopedic implants and imaging scanners, together with maintenance contracts for hospitals.
    - correct: true
      text: |
        Based on the "Business" section of the FY2023 annual report, Tessaline Devices offers the following:

        **Hardware**
        - Large-volume and syringe pumps for intravenous drug delivery
        - Bedside and portable vital-signs monitoring systems
        - Mounting poles, batteries and other accessories

        **Consumables**
        - Single-use administration sets (tubing) and connectors
        - Replacement sensors

        **Software**
        - A dosing safety platform that links the pumps to pharmacy systems
        - Fleet tracking tools

        **Services**
        - Multi-year repair and upkeep agreements
        - Installation and clinical training

        The report states that "recurring revenue from consumables, software and service represented 58% of net sales." In short, Tessaline supplies medication delivery and monitoring equipment along with the supplies and support needed to run it. The list may not include smaller product lines.

        The filing also gives some background on how these offerings fit together. Equipment is usually placed under agreements lasting five to seven years, during which the hospital buys the matching consumables. Software is sold by subscription and priced by the number of connected devices. Customers are mainly acute care hospitals, with a smaller share of sales going to outpatient clinics and home care providers. A next-generation ambulatory pump was still awaiting regulatory clearance at year end, so I have not counted it among the current products.
    - correct: false
      text: |
        Based on the excerpts, Tessaline Devices is a medical technology company that serves hospitals in more than 40 countries. Its FY2023 report describes the business as follows:

        1. **Sales channels:** The company uses a direct sales force in North America and independent distributors elsewhere.
        2. **Customers:** Most sales are made under contracts with group purchasing organizations.
        3. **Manufacturing:** Products, including its infusion pumps, are assembled at three plants.
        4. **Research:** The company spent $142 million on product development.
        5. **Regulation:** Its products need clearance from health authorities before sale.

        The filing says that "we compete on quality, reliability and total cost of ownership." In summary, Tessaline sells a broad range of products and services designed to improve patient care and lower costs for hospitals.
- question: "Has Marrowgate Retail increased its debt between FY2022 and FY2023?"
  answer: "No, Marrowgate's debt went down by $185 million between the two years as it paid off the term loan early."
  replies:
    - correct: false
      text: |
        Yes, Marrowgate's debt went up by $185 million between FY2022 and FY2023, owing to the term loan.
    - correct: true
      text: |
        To answer this, I compared total borrowings on the two balance sheets. Total debt is the sum of the current portion of long-term debt and long-term debt, net of the current portion.

        **FY2022**
        - Current portion: $60 million
        - Long-term debt: $1,240 million
        - Total: $1,300 million

        **FY2023**
        - Current portion: $15 million
        - Long-term debt: $1,100 million
        - Total: $1,115 million

        Change = 1,115 - 1,300 = -$185 million, or about 14%.

        So Marrowgate Retail did not increase its debt; borrowings were lower at the end of FY2023 than a year earlier. Note that this calculation leaves out operating lease liabilities, which are significant for a retailer and are shown on separate lines of the balance sheet.
    - correct: true
      text: |
        The excerpts do not say explicitly whether debt rose or fell, but the financing section of the cash flow statement allows us to work it out.

        During FY2023 the company reported:

        - Proceeds from revolving credit facility: $120 million
        - Repayments of revolving credit facility: $(120) million
        - Repayment of term loan: $(185) million
        - Dividends paid: $(64) million

        The revolver drawings and repayments cancel each other out, and dividends do not affect borrowings. That leaves a net repayment of $185 million. The liquidity discussion is consistent with this, noting that "we used cash from operations to retire our term loan ahead of its maturity."

        In conclusion, Marrowgate reduced its debt over the period. The carrying amount may differ very slightly because of the amortization of issuance costs.
    - correct: false
      text: |
        Marrowgate's debt was essentially unchanged at about $1.3 billion in both years, since new borrowings matched its repayments.
- question: "Is Quillfeather Software a capital-intensive business based on FY2022 data? Support your answer with figures."
  answer: "No, Quillfeather is not capital intensive. Capex was only 2.3% of revenue and fixed assets are about 7% of total assets, ROA 13%."
  replies:
    - correct: true
      text: |
        Quillfeather is an asset-light company: it spent just $60 million on capital expenditure against $2.6 billion of revenue in FY2022.
    - correct: true
      text: |
        No. Property and equipment makes up only 7% of total assets, and capex is a little over 2% of sales, both low by any standard.
    - correct: false
      text: |
        A capital-intensive business is one that needs large investments in assets in order to generate revenue. Several indicators can be used to judge this.

        From the FY2022 statements:
        - Revenue: $2,600 million
        - Capital expenditures: $60 million
        - Property and equipment, net: $280 million
        - Total assets: $4,000 million

        Ratios:
        - Capex / revenue = 2.3%
        - Fixed assets / total assets = 7.0%
        - Total assets / revenue = 1.54

        The last ratio shows that Quillfeather needs $1.54 of assets for every dollar of sales. A value above 1 is commonly regarded as a sign of high capital needs. Taking this together with its continuing investment in offices and servers, **Quillfeather can be considered a capital-intensive business** as of FY2022, although a comparison with peers would provide more context.

        It is also worth looking at what the assets consist of. Goodwill and acquired intangibles account for about $1,900 million, and cash and investments for a further $1,100 million. Net income was $520 million, which gives a return on assets of 13%. The company says that it expects "to continue investing in infrastructure to support our growth," and it has multi-year commitments to cloud hosting providers. These points reinforce the view that the business requires a large amount of capital to operate.
    - correct: false
      text: |
        Capital intensity describes how heavily a company relies on physical assets. Utilities, railways and steelmakers are typical examples of capital-intensive businesses, while consultancies are at the other extreme.

        The provided excerpts contain the following information on Quillfeather's accounting for its assets:

        - Property and equipment is stated at cost less accumulated depreciation.
        - Computer equipment is depreciated over three years and furniture over seven.
        - Leasehold improvements are amortized over the shorter of the lease term and their useful life.
        - Goodwill is tested for impairment every October.

        Revenue for FY2022 was $2,600 million. Analysts usually compare capital expenditure with revenue, and fixed assets with total assets, to reach a view. Whether the resulting level counts as high depends on the benchmark chosen and on the company's stage of growth.
- question: "What acquisitions did Brackenfold Packaging complete in FY2023 and FY2022?"
  answer: "Brackenfold completed three acquisitions: Lindqvar Films and Osprey Mould in FY2023, and Tamarind Closures in FY2022. All were 100% equity purchases."
  replies:
    - correct: false
      text: |
        Based on the provided excerpts, Brackenfold Packaging was active in reshaping its portfolio during FY2022 and FY2023. The key transactions were:

        - **Sale of the glass division (FY2023):** The company sold its three glass plants for $310 million and recorded a pre-tax gain of $44 million.
        - **Exit from a joint venture (FY2022):** It disposed of its 40% interest in a carton venture.
        - **Purchase of Osprey Mould (FY2023):** A small tooling business was added to the Rigid segment.
        - **Share repurchases:** It acquired 9 million of its own shares across the two years.

        Management says that it will "continue to evaluate bolt-on opportunities in higher-growth categories." In summary, Brackenfold completed one acquisition in the period, Osprey Mould, and otherwise concentrated on disposals and returning cash to shareholders.
    - correct: false
      text: |
        Brackenfold completed three acquisitions: Redmarsh Cartons and Pinnow Labels in FY2023, and Ashgrove Pallets in FY2022.
    - correct: true
      text: |
        It bought Tamarind Closures in fiscal 2022, followed by Osprey Mould and Lindqvar Films in fiscal 2023.
    - correct: true
      text: |
        According to Note 4 (Business Combinations), Brackenfold Packaging closed the following transactions:

        **Fiscal 2023**
        1. **Lindqvar Films**, a producer of recyclable barrier film, purchased in August for $148 million. Goodwill of $61 million was recognized.
        2. **Osprey Mould**, a maker of injection tooling, purchased in March for $37 million, plus up to $6 million in contingent payments.

        **Fiscal 2022**
        1. **Tamarind Closures**, a supplier of caps and dispensers, purchased for $92 million.

        The note adds that "pro forma results have not been presented because the effects were not material." The purchase price allocation for Lindqvar is still preliminary and may be adjusted during the measurement period. Altogether, the company spent roughly $277 million on these deals, funded from cash and commercial paper.
- question: "Why did Halvard Toys' inventory increase in fiscal 2023?"
  answer: "The increase in Halvard's inventory was driven by the opening of 41 new stores and by stocking up for new brand launches."
  replies:
    - correct: true
      text: |
        Mostly to fill the shops it opened during the year and to support the launch of new brands.
    - correct: false
      text: |
        Based on the balance sheet, Halvard Toys' merchandise inventory rose from $612 million at the end of fiscal 2022 to $701 million at the end of fiscal 2023, an increase of $89 million or 14.5%.

        The notes give some further information:

        - Inventory is valued at the lower of cost and net realizable value.
        - Cost is determined by the weighted-average method and includes inbound freight.
        - A reserve for shrinkage is estimated from the most recent physical counts.
        - Vendor allowances reduce the carrying amount.

        The cash flow statement also shows the $89 million as a use of cash in operating activities. In summary, inventory increased because the company purchased more merchandise than it sold during the year, which had a negative effect on working capital.

        The risk factors section adds that the toy business is highly seasonal, with around 40% of sales made in the fourth quarter, and that orders must be placed with manufacturers many months ahead. It warns that "if we misjudge demand, we may be left with too much or too little stock." Inventory turnover, calculated as cost of sales divided by average inventory, was about 3.8 times. An investor would want to watch this ratio over the coming quarters, as a sustained decline can be an early sign of markdowns.
    - correct: false
      text: |
        Halvard's inventory increased because holiday demand was weaker than expected, leaving unsold goods in its stores, and because delayed shipments arrived late in the year.
    - correct: true
      text: |
        The excerpt does not have a section devoted to inventory, but the discussion of operating cash flow explains the movement. It states:

        "Merchandise inventories were $701 million, compared to $612 million a year earlier. The increase reflects $52 million to support net new locations, $28 million for the introduction of brands not previously carried, and $9 million of product cost inflation."

        So the reasons were:

        1. **A larger store base.** Each added location needs an opening stock of goods.
        2. **New brands.** The company bought ahead of adding these ranges to its shelves.
        3. **Higher unit costs**, which played a minor part.

        Overall, the build-up appears to be a planned consequence of expansion, and management does not describe any of the stock as excess.
- question: "What is Dunmere Utilities' dividend payout ratio for FY2022? Round to two decimal places and use the cash flow statement and the income statement."
  answer: "Dunmere's payout ratio for FY2022 was 0.68, on dividends of $544 million."
  replies:
    - correct: true
      text: |
        To calculate the payout ratio, we need two figures from the FY2022 statements.

        1. **Cash dividends paid**, from the consolidated statement of cash flows: $544 million. This appears in parentheses because it is an outflow.
        2. **Net income attributable to common shareholders**, from the consolidated statement of income: $800 million.

        Payout ratio = Dividends paid / Net income = 544 / 800 = **0.68**

        In other words, Dunmere distributed 68% of its profit and retained the other 32%. For comparison, the FY2021 figures were $518 million and $730 million, giving 0.71.

        Please note that I used dividends paid in cash, as requested, and not dividends declared. I also excluded the $6 million of income attributable to noncontrolling interests.
    - correct: true
      text: |
        Dunmere paid out 68% of its FY2022 net income as dividends, a ratio of 0.68.
    - correct: false
      text: |
        The dividend payout ratio shows the share of earnings that a company distributes to its shareholders.

        **Formula:** Payout ratio = Cash dividends paid / Earnings

        **Step 1: Find dividends paid.** The financing section of the cash flow statement shows dividends on common stock of $544 million for FY2022.

        **Step 2: Find earnings.** The income statement shows income before income taxes of $1,010 million.

        **Step 3: Divide.** 544 / 1,010 = 0.5386

        Rounded to two decimal places, Dunmere Utilities' payout ratio for FY2022 is **0.54**.

        This means the company paid out a little over half of its earnings and kept the rest for reinvestment. That is somewhat low for a regulated utility, where ratios between 0.60 and 0.75 are common.
    - correct: false
      text: |
        Dunmere's payout ratio for FY2022 was 0.32, based on dividends of $544 million and net income of $800 million.
- question: "Does Aldercrest Aero report any material ongoing legal proceedings in its 2022 annual report?"
  answer: "Yes. Aldercrest faces multiple lawsuits from airlines over cracked turbine blades in its K9 engine, first filed in March 2021."
  replies:
    - correct: false
      text: |
        Based on the provided excerpts, Aldercrest Aero addresses legal matters in Item 3 of its 2022 annual report and in the note on commitments and contingencies.

        The report explains that:

        - The company is subject to claims that arise in the ordinary course of business, including contract, employment and product liability matters.
        - A liability is recorded when a loss is both probable and reasonably estimable.
        - It carries insurance for aviation product risks, including those relating to the K9 engine and its turbine blades.

        Such language is standard for large manufacturers and does not point to any particular dispute. Therefore, **no**, Aldercrest does not report any material ongoing legal proceedings for 2022. Investors may wish to check later quarterly filings for new developments.
    - correct: true
      text: |
        It does. The main one is a group of damages claims by carriers whose K9 engines suffered blade failures; there is also a related shareholder suit.
    - correct: true
      text: |
        Yes, several airlines are suing the company over turbine blade cracks in the K9 engine, and the cases were still pending at year end.
    - correct: true
      text: |
        Yes. Based on the legal proceedings note, Aldercrest Aero discloses several significant matters:

        1. **K9 engine litigation.** A number of carriers have brought claims for damages, alleging that fractures in the turbine blades forced them to ground aircraft. The company says that it "cannot reasonably estimate a range of loss in excess of amounts accrued."
        2. **Shareholder action.** A putative class action alleges that the company was slow to disclose the same defect.
        3. **Environmental remediation.** It is a party to clean-up proceedings at two former plating sites.

        The company had accrued $210 million for legal contingencies at year end and states that it intends to defend itself vigorously. The engine claims are the most important of these, and an adverse result could materially affect cash flows.

        The note also explains how the company accounts for these matters. A liability is recorded when a loss is probable and can be reasonably estimated, and expected insurance recoveries are recognized separately. Several of the airline cases have been consolidated before one court and are in discovery, with no trial date set. Beyond the matters above, Aldercrest mentions routine employment and contract disputes, which it does not expect to be material. Since litigation can move quickly, later quarterly filings may contain more recent information than these excerpts.
- question: "In which regions does Norvane Payments primarily operate as of 2023?"
  answer: "Norvane primarily operates in the United States, Europe, Latin America and Asia Pacific. The US is about 61% of revenue."
  replies:
    - correct: true
      text: |
        Its four main regions are the US (the largest by far), Europe, Asia Pacific and Latin America.
    - correct: false
      text: |
        Based on the "Properties" section of the 2023 annual report, Norvane Payments has the following facilities:

        - A leased corporate headquarters of about 220,000 square feet in the United States
        - Two owned data centers, which provide backup for each other
        - A customer support center that operates around the clock
        - A number of smaller sales offices

        The company states that "our existing facilities are adequate for our current needs, and suitable additional space will be available on reasonable terms." It also notes that about 40% of its employees work remotely for part of the week.

        In summary, Norvane operates from a mix of owned and leased sites, with its head office in the United States, and delivers its services to merchants electronically.
    - correct: true
      text: |
        The annual report does not give a narrative list of markets, but the note on geographic information breaks down 2023 revenue by the location of the merchant:

        - **U.S.:** $3,050 million
        - **Europe:** $950 million
        - **APAC:** $550 million, mainly Australia, Japan and Singapore
        - **LatAm:** $400 million, mainly Brazil and Mexico
        - **Other:** $50 million

        The note adds that "no individual country other than the U.S. accounted for more than 10% of total revenue." Long-lived assets follow a similar pattern.

        From this we can conclude that Norvane's business is centered on its home market, with substantial operations in Europe, APAC and LatAm. Keep in mind that revenue by merchant location may not match exactly where the company's staff are based.
    - correct: false
      text: |
        As of 2023, Norvane primarily operates in Canada, the Middle East and sub-Saharan Africa, with a small presence in Europe.
- question: "Among operating, investing and financing activities, which brought in the most cash for Pemberly Outfitters in FY2023?"
  answer: "Pemberly generated the most cash from operating activities in FY2023 ($1.3 bn)."
  replies:
    - correct: false
      text: |
        Investing activities brought in the most cash for Pemberly in FY2023, at roughly $604 million.
    - correct: false
      text: |
        Based on the consolidated statement of cash flows, the main items for Pemberly Outfitters in FY2023 were as follows.

        **Operating activities**
        - Net earnings: $840 million
        - Net cash provided: $1,312 million

        **Investing activities**
        - Capital expenditures: $(630) million
        - Sales of property: $26 million

        **Financing activities**
        - Proceeds from issuance of debt: $1,500 million
        - Repayments, dividends and buybacks: $(2,390) million

        Comparing the inflows, the $1,500 million raised from the bond issue is greater than the $1,312 million generated from operating activities and far greater than the proceeds from property sales.

        Therefore, **financing activities** brought in the most cash for Pemberly in FY2023. This suggests the company relied on outside funding during the year.
    - correct: true
      text: |
        Operating activities, at $1,312 million. Both investing and financing were net outflows for the year.
    - correct: true
      text: |
        The statement of cash flows divides cash movements into three categories. Here is how each performed for Pemberly Outfitters in FY2023:

        1. **Operations:** net cash provided of $1,312 million, made up of net earnings, depreciation and a reduction in inventory.
        2. **Investing:** net cash used of $604 million, mostly for store remodels and a new distribution center.
        3. **Financing:** net cash used of $890 million, as dividends and share repurchases exceeded the proceeds of a bond issue.

        Only the first of these was a net inflow. Therefore, the company's day-to-day operations brought in the most cash. This is generally a good sign, as it shows that the core business funds most of its investment and shareholder returns. Total cash fell by $182 million over the year.
- question: "Are Sarnow Instruments' gross margins historically consistent, meaning they do not move by more than about 2 points a year? If gross margin is not relevant, explain why."
  answer: "Sarnow's gross margins have been consistent, with a minor decline of 0.8 points between FY2021 and FY2023."
  replies:
    - correct: false
      text: |
        No, they have been volatile: Sarnow's gross margin fell by 8 points between FY2021 and FY2023.
    - correct: true
      text: |
        Yes. They stayed between 55% and 56% in each of the last three fiscal years.
    - correct: true
      text: |
        Gross margin is relevant for Sarnow Instruments, because it manufactures physical products and reports cost of sales separately.

        **Gross margin = (Revenue - Cost of sales) / Revenue**

        | Year | Revenue | Cost of sales | Margin |
        |---|---|---|---|
        | FY2021 | $1,800m | $792m | 56.0% |
        | FY2022 | $1,950m | $864m | 55.7% |
        | FY2023 | $2,100m | $941m | 55.2% |

        The annual movements were 0.3 and 0.5 percentage points. Neither comes close to the threshold of 2 points in your question, so the margins can be described as stable over the period.

        One caveat is that the excerpts cover only three years. A longer history would show whether this steadiness also held through a downturn in laboratory spending.
    - correct: false
      text: |
        To determine whether Sarnow's gross margins are consistent, I looked at gross profit for the three years in the income statement:

        - FY2021: $1,008 million
        - FY2022: $1,086 million
        - FY2023: $1,159 million

        The year-over-year changes are:

        - FY2021 to FY2022: (1,086 - 1,008) / 1,008 = 7.7%
        - FY2022 to FY2023: (1,159 - 1,086) / 1,086 = 6.7%

        Both changes are well above the threshold of roughly 2 that you specified. Gross margin is a relevant metric for an instrument maker, since it reflects pricing power and production efficiency.

        In conclusion, Sarnow's gross margins have **not** been historically consistent, as they have moved by more than the allowed amount in each of the last two years.
- question: "Who are the primary customers of Ironvale Shipyards as of FY2022?"
  answer: "Ironvale's primary customers are the national navy and a small number of ferry operators. The navy made up 64% of revenue."
  replies:
    - correct: true
      text: |
        The document does not provide a list of customers by name, but it does describe them in the concentration of credit risk note:

        "Sales to the Navy, directly or as a subcontractor, were 64% of consolidated revenue in 2022 and 59% in 2021. Substantially all remaining revenue was earned from four ferry operators."

        From this, the primary customers are:

        - **The Navy**, which accounts for nearly two thirds of sales
        - **Ferry operators**, which account for most of the rest

        This concentration has some implications. Revenue is sensitive to defense budgets and to the timing of fleet replacement, and a single canceled order could have a large effect. On the other hand, government receivables carry little credit risk, and the contracts usually run for several years.
    - correct: false
      text: |
        Ironvale serves a limited number of large customers under long-term, fixed-price contracts, and recognizes the revenue over time as its vessels are built.
    - correct: true
      text: |
        Based on the excerpts, Ironvale Shipyards has a highly concentrated customer base, which falls into two groups.

        **1. Government.** The Defense segment builds and refits patrol vessels for the country's naval service, under contracts awarded by the defense ministry. This is the largest source of revenue.

        **2. Commercial.** The Commercial segment sells to a handful of companies that run passenger and vehicle ferries. The risk factors warn that "the loss of any one of these operators could materially reduce our backlog."

        The company also does occasional repair work for port authorities and fishing fleets, though this is described as immaterial.

        In summary, Ironvale depends mainly on naval orders and on a few ferry lines. The commercial customers are not individually named in the passages I was given.
    - correct: false
      text: |
        Ironvale's primary customers as of FY2022 are offshore oil producers and container shipping lines, which together made up 64% of revenue.
- question: "How did Wexcombe Pharma's effective tax rate change from FY2021 to FY2022?"
  answer: "Wexcombe's effective tax rate rose from 17.2% in FY2021 to 22.6% in FY2022."
  replies:
    - correct: false
      text: |
        Based on the provided excerpts, Wexcombe Pharma's income taxes are affected by several factors:

        1. **Statutory rate:** The federal rate was 21% in both FY2021 and FY2022.
        2. **Foreign operations:** A significant share of profit is earned in jurisdictions with different rates.
        3. **Uncertain tax positions:** Unrecognized benefits stood at $188 million at the end of FY2022.
        4. **Valuation allowances:** These relate mostly to state loss carryforwards.

        The company paid $390 million of income taxes in cash in FY2022, compared with $344 million in FY2021. The report cautions that "our effective tax rate may fluctuate as a result of changes in tax laws and the mix of earnings."

        In summary, the rate in each year reflects the combined influence of these items, and it may continue to vary.

        The excerpts also describe the company's deferred taxes. Deferred tax assets arise mainly from capitalized research costs, accrued rebates and share-based pay, while deferred tax liabilities relate mostly to acquired intangibles. Returns for 2018 onward remain open to examination in its major jurisdictions. Management is evaluating proposals for a global minimum tax, but has not yet quantified their effect. Analysts often look at both the effective rate and the cash tax rate, since timing differences can cause the two to diverge for several years.
    - correct: true
      text: |
        The rate increased from about 17% in FY2021 to nearly 23% in the following year.
    - correct: true
      text: |
        It went up by 5.4 percentage points, reaching 22.6% in FY2022, as a prior-year audit settlement did not recur.
    - correct: false
      text: |
        The effective tax rate is the provision for income taxes divided by income before income taxes. It differs from the statutory rate because of credits, foreign earnings and one-time items.

        The tax note presents two columns of figures:

        - Provision of $452 million on pre-tax income of $2,000 million, or 22.6%
        - Provision of $301 million on pre-tax income of $1,750 million, or 17.2%

        Reading these in chronological order, Wexcombe's effective tax rate **decreased from 22.6% in FY2021 to 17.2% in FY2022**, a fall of 5.4 percentage points.

        The reconciliation mentions research credits, the settlement of an audit and the geographic mix of earnings as factors. A lower rate benefits net income, though it may not be sustained if it comes from non-recurring items.
- question: "What is the largest liability on Corrigale Bank's balance sheet at the end of 2023?"
  answer: "The largest liability on Corrigale's balance sheet is customer deposits, at $48.2 billion."
  replies:
    - correct: true
      text: |
        Based on the consolidated balance sheet as of December 31, 2023, Corrigale Bank reported the following liabilities:

        - Deposits: $48,210 million
        - Long-term debt: $6,900 million
        - Short-term borrowings: $2,150 million
        - Derivative liabilities: $640 million
        - Accrued expenses and other: $1,300 million

        Total liabilities were $59,200 million.

        The biggest item is **deposits**, which make up about 81% of the total. This is typical of a commercial bank: money that households and businesses place in checking and savings accounts is owed back to them, and so is recorded as a liability. About a quarter of the balance bears no interest. The next largest item, long-term debt, is only around one seventh of the size.
    - correct: false
      text: |
        A liability is an obligation that a company must settle in the future. For a bank, liabilities generally include customer deposits, borrowings, derivatives and accrued expenses.

        The excerpt from Corrigale Bank's 2023 report lists these funding obligations:

        - Senior notes: $4,700 million
        - Subordinated notes: $2,200 million
        - Repurchase agreements: $1,400 million
        - Other short-term borrowings: $750 million

        The senior and subordinated notes together form long-term debt of $6,900 million, which exceeds short-term borrowings of $2,150 million.

        Therefore, the largest liability on Corrigale's balance sheet at the end of 2023 is **long-term debt, at $6.9 billion**. The notes mature between 2025 and 2034, and the bank has swapped about half of them to floating interest rates.
    - correct: true
      text: |
        Money owed to its depositors is by far the biggest item, at roughly $48 billion.
    - correct: false
      text: |
        The largest liability on Corrigale's balance sheet is loans to customers, which stood at $44.7 billion.
- question: "What does Fenwright Motors expect to happen to its production rates in 2024?"
  answer: "Fenwright expects to increase production of the Ridgeback pickup and the E4 van in 2024, and to restart the coach line, which was paused in 2022."
  replies:
    - correct: true
      text: |
        The excerpts do not contain formal production guidance, but the outlook section sets out plans for each program:

        - **Ridgeback:** The company intends to move from 900 to 1,200 units a week by mid-year, once a third shift has been trained.
        - **E4:** Output of the electric van is to "ramp progressively as battery supply improves."
        - **Coaches:** Assembly, currently suspended, is scheduled to resume in the second quarter.
        - **Chassis kits:** Volumes should remain near present levels.

        Management warns that these plans depend on supplier performance and on the outcome of labor talks, and that any delay could raise unit costs.

        Taken together, Fenwright is planning for higher build rates in 2024 on its two main vehicles, along with a return to coach manufacturing.
    - correct: false
      text: |
        Fenwright expects to spend about $700 million on its production facilities in 2024 and to renegotiate its contracts with battery suppliers.
    - correct: false
      text: |
        Based on the outlook section, Fenwright Motors is taking a cautious approach to 2024. The key points are:

        1. **Ridgeback pickup:** Production is expected to be reduced so that dealer inventories can return to normal.
        2. **E4 van:** The company plans to slow the line because of limited battery supply.
        3. **Coach line:** This was paused in 2022 and is not expected to restart during the year.

        The report observes that "production rates are a significant driver of our unit costs," which implies that margins may come under pressure as fixed costs are spread across fewer vehicles.

        In summary, Fenwright expects lower production rates in 2024. These are forward-looking statements, and actual results may differ depending on demand, interest rates and supplier performance.
    - correct: true
      text: |
        It plans to build more Ridgebacks and E4 vans, and to bring its idle coach line back into operation.
- question: "Does Lathom Digital have positive working capital based on FY2023 data? If working capital is not a useful metric for this company, say so."
  answer: "Yes, Lathom had positive working capital of $1.6 billion in FY2023."
  replies:
    - correct: true
      text: |
        Lathom's working capital was positive, at around $1.6bn, giving a current ratio of about 1.2. The metric is reasonably useful here.
    - correct: true
      text: |
        Working capital is the difference between current assets and current liabilities, and it indicates whether a company can cover the obligations due in the next twelve months.

        From Lathom Digital's FY2023 balance sheet:

        - Total current assets: $9,420 million
        - Total current liabilities: $7,810 million

        Working capital = 9,420 - 7,810 = **$1,610 million**

        So short-term resources exceed short-term obligations, and the figure is positive.

        As for its usefulness, the metric is relevant, but should be read with some care. About $3 billion of the current liabilities is deferred revenue, which will be settled by providing services and not by paying cash. The company's practical liquidity is therefore probably somewhat stronger than this number suggests.
    - correct: false
      text: |
        Based on the provided balance sheet, we can estimate Lathom Digital's working capital as follows.

        **Current assets**
        - Cash and equivalents: $3,100 million
        - Accounts receivable: $2,700 million
        - Total: $5,800 million

        **Current liabilities**
        - Accounts payable: $1,900 million
        - Accrued expenses: $2,910 million
        - Deferred revenue: $3,000 million
        - Total: $7,810 million

        Working capital = 5,800 - 7,810 = **-$2,010 million**

        Lathom therefore does not have positive working capital for FY2023. This is not necessarily a concern, because subscription businesses collect cash in advance and often run with a deficit. Positive working capital is more important for manufacturers and retailers, which have to finance inventory, so the metric is only moderately useful here.
    - correct: true
      text: |
        Yes. Its current assets exceeded its current liabilities by $1,610 million at the FY2023 year end.
- question: "Why did selling, general and administrative expense fall as a share of sales at Orrin Beauty in FY2023?"
  answer: "SG&A fell as a percent of sales because of lower marketing expenses and leverage of incentive compensation on higher sales."
  replies:
    - correct: true
      text: |
        Orrin cut its marketing spend, and incentive pay grew more slowly than its sales did.
    - correct: false
      text: |
        Selling, general and administrative (SG&A) expense covers the costs of running the business that are not part of cost of goods sold. At Orrin Beauty it includes store payroll, marketing, incentive compensation and corporate overhead.

        According to the excerpts:

        - FY2022 SG&A: $1,195 million, or 23.9% of sales
        - FY2023 SG&A: $1,316 million, or 23.5% of sales

        The improvement of 0.4 percentage points appears to have come from **the closure of a regional office and the renegotiation of store leases**, both of which lowered occupancy costs. The company also refers to savings from a new scheduling system.

        In summary, Orrin reduced its SG&A ratio mainly by cutting property costs, which shows good discipline in a year of significant inflation.
    - correct: false
      text: |
        The ratio fell despite higher marketing expenses and deleverage of incentive compensation, thanks to savings on store payroll.
    - correct: true
      text: |
        Based on the management discussion, SG&A rose in dollars from $1,195 million to $1,316 million but declined from 23.9% to 23.5% of net sales. The report gives this bridge:

        **Favorable**
        - 50 basis points from reduced advertising and promotional spending
        - 30 basis points from bonus costs being spread over a larger revenue base

        **Unfavorable**
        - 25 basis points from corporate overhead, owing to technology investments
        - 15 basis points from store wages

        "Leverage" in this context means that a cost grew more slowly than sales, so that it takes up a smaller share of each dollar.

        In short, the company spent less on advertising, and its bonus expense did not keep pace with revenue. Those two effects outweighed the added overhead and wage costs.
- question: "What was Tidewell Resorts' free cash flow in FY2022? Define free cash flow as cash from operations less capital expenditure, and answer in USD millions."
  answer: "Tidewell's free cash flow for FY2022 was $437 million, up from $120 million the year before."
  replies:
    - correct: false
      text: |
        Free cash flow was $1,667 million, from operating cash flow of $1,052 million and capital expenditure of $615 million.
    - correct: false
      text: |
        To calculate Tidewell Resorts' free cash flow for FY2022, I will use the statement of cash flows.

        **Step 1: Cash from operations.** Net cash provided by operating activities was $1,052 million.

        **Step 2: Capital expenditure.** The investing section lists:
        - Purchases of property and equipment: $615 million
        - Investments in unconsolidated affiliates: $85 million
        - Proceeds from land sales: $(40) million

        Net capital spending is therefore $660 million.

        **Step 3: Subtract.** 1,052 - 660 = 392

        Tidewell's free cash flow for FY2022 was **$392 million**. This is a considerable improvement on the year before, and reflects the recovery in room rates and occupancy. Positive free cash flow gives the company room to pay down debt or resume its dividend.
    - correct: false
      text: |
        Tidewell's free cash flow for FY2022 was $120 million, according to the statement of cash flows.
    - correct: true
      text: |
        Free cash flow (FCF) is the cash that remains after a company has paid for maintaining and expanding its assets. Using your definition:

        **FCF = Cash from operations - Capital expenditure**

        From the FY2022 consolidated statement of cash flows (in thousands):

        - Net cash provided by operating activities: $1,052,300
        - Capital expenditures, net of construction payable: $(615,100)

        FCF = 1,052,300 - 615,100 = 437,200 thousand

        Converting to millions gives approximately **$437.2 million**.

        I have not deducted the $85 million invested in unconsolidated affiliates or added the $40 million of proceeds from land sales, as neither falls within the definition. The company's own "adjusted free cash flow" measure treats some of these items differently, so it may not match.
