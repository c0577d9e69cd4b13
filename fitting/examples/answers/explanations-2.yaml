# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: Why do phone batteries lose capacity as they age?
  points:
    - Side reactions form a layer on the anode that permanently traps some of the lithium.
    - The electrodes swell and shrink with every cycle, which gradually cracks them.
    - Heat speeds up the chemical reactions that degrade the battery.
    - Keeping the battery at full charge for long periods makes it wear out faster.
    - Rising internal resistance can make an old phone shut down suddenly under heavy load.
  replies:
    - points: SSMMM
      text: |
        A battery works by shuttling lithium ions between two electrodes, and the trip is never perfectly clean. Unwanted chemistry leaves a crust on the graphite anode. Lithium caught in that crust is out of action for good. The electrode materials also expand as ions enter and contract as they leave, and after hundreds of charges they start to fracture. After about 500 full cycles, an old phone typically holds around 80% of its original charge.
    - points: MMSSM
      text: |
        Lithium-ion cells degrade through chemical reactions with every cycle, and you can't stop that altogether. You can slow it down, though:

        - Keep the phone cool. The damaging reactions run quicker on a sunny dashboard or under a pillow.
        - Don't leave it sitting at 100% for hours, as this stresses the cell and shortens its life.
        - Avoid running it completely flat.

        If it shuts down suddenly, have the battery checked.
    - points: MMMCS
      text: |
        Over time, less of the lithium in the battery is able to move between the cathode and the anode, so it stores less energy. The cell also puts up more resistance to current. When a game or the camera demands a burst of power, the voltage sags and the phone may switch off without warning. The best way to preserve it is to keep it at full charge whenever you can, since that is the state in which it wears least.
- question: How does type 2 diabetes develop?
  points:
    - Insulin normally signals cells to take up glucose from the blood.
    - In type 2 diabetes, muscle and liver cells stop responding properly to insulin.
    - The pancreas compensates at first by producing more insulin, but eventually cannot keep up.
    - Fat stored around the abdominal organs is a major driver of insulin resistance.
    - Inherited genes strongly influence a person's risk of developing the disease.
    - Substantial weight loss soon after diagnosis can put the disease into remission.
  replies:
    - points: SSSMMM
      text: |
        After a meal, the hormone insulin acts like a key, telling your cells to let sugar in from the bloodstream. In type 2, the locks get stiff: the muscles and liver increasingly ignore it. For years the pancreas hides the problem by working overtime and pumping out extra. In the end its beta cells tire and fall behind, and blood sugar climbs, first to prediabetes and then to diabetes. Many people have no symptoms at diagnosis.
    - points: MMMSSS
      text: |
        It develops slowly, from a mix of nature and lifestyle. It runs in families, and the DNA you were born with has a big say in your odds. The other main culprit is deep belly fat, the kind packed around the liver and gut, which promotes insulin resistance.

        The good news is that it isn't always permanent. People who shed 10 to 15 kg in the first few years after being diagnosed often return to normal blood sugar without medication.
    - points: MSMMMC
      text: |
        Type 2 diabetes arises when tissues such as muscle and liver become insensitive to insulin, so glucose levels in the blood stay too high. The pancreas, which produces insulin, is also involved. A person's risk of developing the disease rises with age, inactivity and weight. Once you have it, remission is impossible however much weight you lose, but drugs such as metformin can keep it under control and protect the eyes and kidneys.
- question: How can a bank run bring down a healthy bank?
  points:
    - Banks keep only a small fraction of their deposits as cash and lend out the rest.
    - To meet a wave of withdrawals, the bank must sell assets quickly at a loss.
    - Each depositor has a reason to withdraw early if they expect others to do so.
    - Deposit insurance prevents most runs by guaranteeing savings up to a fixed limit.
    - The central bank can act as lender of last resort to a solvent bank.
  replies:
    - points: SSSMM
      text: |
        Your money isn't sitting in the vault. Most of it has gone out as mortgages and business loans, with just a sliver held ready. If a crowd wants its cash on the same day, the bank has to dump loans and bonds for whatever it can get. That is less than they are worth, and the shortfall can sink it.

        The panic feeds itself. Even if you believe the bank is sound, once you think your neighbours will queue up, the smart move is to get there first.
    - points: SMMSS
      text: |
        Banks turn short-term deposits into long-term loans and hold little cash, so none could repay all its customers at once. That is why there are two safety nets. The government promises to make savers whole up to a cap ($250,000 in the US), which removes the reason to panic and has made runs rare. And if a fundamentally sound institution can't borrow anywhere else, the Federal Reserve or its equivalent can step in with emergency loans.
    - points: MSMMM
      text: |
        A run is a crisis of liquidity rather than solvency. A rumour starts, a wave of withdrawals follows, and the bank cannot meet them quickly enough even though its assets exceed its debts. Mobile apps and social media have made this much faster: billions can now leave in an afternoon. Regulators, including the central bank, then usually close the bank over a weekend and look for a buyer to take on its deposits and branches. What finishes it off is the fire sale. To raise cash in a hurry, it has to offload its holdings for less than it paid.
- question: How do noise-cancelling headphones work?
  points:
    - Small microphones on the headphones pick up the surrounding noise.
    - The electronics generate an inverted sound wave that cancels the noise by destructive interference.
    - Active cancellation works best on steady, low-frequency sounds such as engine hum.
    - Higher frequencies are mostly blocked by the physical padding of the ear cups.
    - The cancelling circuit needs power, so using it shortens the battery life.
  replies:
    - points: SSMMM
      text: |
        Sound is a series of pressure peaks and troughs. Tiny mics in each ear cup listen to what's going on around you, and a chip instantly plays the mirror image through the speakers. Wherever the noise has a peak, the copy has a trough. The two add up to almost nothing, and your music is laid on top. Many models also have soft padding, a rechargeable battery and a transparency mode for conversations.
    - points: MSSSM
      text: |
        They combine two methods. The active part produces "anti-noise", a wave in opposite phase that wipes out the original when they meet. It is at its best against a constant deep drone, like a plane cabin, and struggles with sudden sounds. The passive part is simply the foam cushions sealing round your ears. Those do most of the work on treble, such as clattering dishes or hiss.
    - points: SMCMS
      text: |
        Built-in microphones sample the ambient sound, and the electronics process it thousands of times a second to reduce the noise that reaches your ears. The technique is most effective on sudden, high-pitched sounds, and does little against low engine hum. All that processing draws current, so a pair that lasts 40 hours with the feature off may manage only 30 with it on. Some people notice a feeling of pressure.
- question: Why does ice float on water?
  points:
    - Hydrogen bonds hold the molecules in ice in an open hexagonal lattice.
    - In liquid water the bonds constantly break and re-form, letting the molecules pack more closely.
    - Ice is about nine percent less dense than liquid water.
    - Floating ice insulates the water below, which lets aquatic life survive the winter.
  replies:
    - points: SSMM
      text: |
        Most substances shrink when they freeze, but water expands. As it solidifies, each molecule is pinned to four neighbours by hydrogen bonds. The result is a honeycomb of six-sided rings with a lot of empty space. In the liquid, those links last only an instant before snapping and forming again, so molecules can slip into the gaps and crowd together. Ice is therefore less dense than liquid water, and it floats.
    - points: MMSS
      text: |
        Anything lighter than the water it displaces will float. A litre of ice weighs around 0.91 kg, against 1 kg for a litre of water, because the molecules in ice are held farther apart. That's why only the tip of an iceberg shows.

        It matters for nature, too. Lakes freeze from the top, and the frozen lid acts like a blanket. The depths stay liquid, so fish make it through to spring.
    - points: MMMS
      text: |
        Ice floats because it is less dense than liquid water. The cause is hydrogen bonding, which makes the molecules take up more room when water freezes. Water is actually at its densest at about 4°C, and expands as it cools below that. This is unusual, since most solids sink in their own liquids. The same expansion is what bursts pipes and cracks roads in the winter. In a pond, though, the frozen surface is a blessing. It keeps the warmth in underneath, so fish and plants live through the cold months.
- question: Why is it so hard to pay off a credit card with minimum payments?
  points:
    - Credit cards typically charge interest rates above twenty percent a year.
    - Most of each minimum payment goes toward interest rather than reducing the balance.
    - The minimum is a percentage of the balance, so it shrinks as the debt falls.
    - Interest is compounded daily, so you pay interest on earlier interest.
    - Carrying a balance removes the interest-free grace period on new purchases.
  replies:
    - points: SSSMM
      text: |
        Take a $5,000 debt at a typical card APR of 24%. Your first minimum is about $150. Of that, $100 just covers the month's finance charge, and only $50 comes off what you owe.

        It gets worse, because the required amount is worked out as a share of your debt. As you owe less, you're asked for less, and progress slows to a crawl. Clearing it can take nearly twenty years. Sticking to a fixed $150 would do it in under five.
    - points: MMMSS
      text: |
        Cards charge high interest rates, and the minimum payment is set low. Each day's charge is added to your debt, and the next day's is worked out on that larger total. There's also a catch many people miss. Normally you get a few weeks without interest on whatever you buy. Once you fail to clear a statement in full, that perk disappears, and fresh spending costs you from day one.
    - points: SSCMM
      text: |
        The minimum is a flat amount that stays the same whatever your balance, and issuers set it so that interest swallows the bulk of it. Very little is left to cut the principal. If you keep making new purchases, the debt may never fall at all. Consider a balance transfer with an interest-free period, or pay as much over the minimum as you can, starting with the card that has the highest rate. Most charge well over 20% APR.
- question: How does a large language model produce its answers?
  points:
    - The input text is split into tokens, which are words or pieces of words.
    - The model generates its answer one token at a time by predicting what is likely to come next.
    - Its billions of parameters were tuned by training on a huge amount of text.
    - An attention mechanism lets the model weigh which earlier words are relevant to the current one.
    - Further training on human feedback makes the model more helpful and better at following instructions.
    - The model can state falsehoods confidently because it has no built-in check on the truth.
  replies:
    - points: SSMSMM
      text: |
        First your prompt is chopped into small units called tokens; a short word is one, and a long word may be several. These pass through many layers. In each, a step known as attention works out which of the preceding words matter most for the one at hand, such as what "it" refers to. The network then scores every possible continuation, picks a probable one, appends it and repeats until the answer is done.
    - points: MSSMMS
      text: |
        It's essentially a very powerful autocomplete. The system has billions of adjustable numbers inside. They were nudged, bit by bit, as it worked through a vast library of books and web pages. When you ask something, it guesses the most plausible next token, then the next, and so on.

        Plausible is not the same as true. Nothing in the process verifies facts, so it may invent a citation and sound perfectly sure of itself.
    - points: SSMMSM
      text: |
        A large language model is a neural network, usually a transformer with an attention mechanism, that has learned patterns from text. Building one has two stages. Pre-training gives it a general grasp of language. After that, people rate its sample answers, and it is tuned toward the ones they prefer, which turns it into a useful assistant that does what it's asked. Given your input text, the model generates its answer from those learned patterns. It first breaks what you typed into words and word fragments, known as tokens. Then it writes by adding one likely token after another.
- question: Why do we get a fever when we are ill?
  points:
    - Immune cells release chemicals called pyrogens when they detect an infection.
    - The hypothalamus responds by raising the body's temperature set point.
    - Shivering and narrowed blood vessels in the skin drive the temperature up.
    - Many bacteria and viruses reproduce more slowly at higher temperatures.
    - Ibuprofen lowers a fever by blocking the production of prostaglandins.
  replies:
    - points: SSSMM
      text: |
        When white blood cells come across germs, they send out signalling molecules known as pyrogens. These reach the hypothalamus, the brain's thermostat. It turns the target up from 37°C to perhaps 39°C. Suddenly your normal temperature feels too cold, so your muscles shake to make heat, and the vessels near your skin tighten to hold it in. Once the bacteria or viruses are beaten, you sweat it off. Ibuprofen can lower a fever if you're uncomfortable.
    - points: MMMSS
      text: |
        Fever is a defence rather than a malfunction. Lots of germs are adapted to normal body heat, and struggle to multiply when it's a couple of degrees warmer. Your immune cells, meanwhile, work faster. The brain brings about the rise using messengers called prostaglandins. Drugs like ibuprofen stop the body from making them, which is how they bring your temperature down. See a doctor if it lasts more than three days.
    - points: MSMCM
      text: |
        During an infection, chemicals in the blood prompt the hypothalamus to aim for a higher body temperature than usual. The warmth doesn't hinder the microbes, which all reproduce faster when it's hotter, but it does help immune cells travel to where they are needed. You may notice aches, flushed skin and tiredness. Rest and fluids are usually enough, though any fever in a baby under three months needs urgent care.
- question: How does insurance make money if it pays out on claims?
  points:
    - Insurers collect premiums from many customers, of whom only a few claim in any year.
    - Actuaries use historical data to set premiums above the expected cost of claims.
    - Insurers invest the premiums during the period before claims have to be paid.
    - Deductibles discourage small claims and give customers a reason to be careful.
    - Insurers buy reinsurance to protect themselves against very large disasters.
  replies:
    - points: SSMMM
      text: |
        Imagine 10,000 homeowners each paying $1,000. In a typical year perhaps forty have a serious fire, and everyone else gets nothing back. The company can't know which forty, but its actuaries have decades of records and can predict the total closely. They then price the policy so that a bit more comes in than is forecast to go out. What remains after staff and other expenses is the underwriting profit.
    - points: MMSMS
      text: |
        Insurers collect premiums from customers and pay claims, and many only break even on that. The real earner is the "float". You pay up front, whereas a payout may be years away. In the meantime the money sits in bonds and shares, earning a return. To make sure that one hurricane doesn't wipe them out, they also take out cover of their own from specialist firms, passing on part of the risk.
    - points: SMSSM
      text: |
        There are three main levers:

        1. **Pooling.** Lots of people pay in, and just a small minority need a payout each year.
        2. **Investing.** Cash that's waiting to go out on claims is put to work in the markets.
        3. **Cost control.** Because you cover the first few hundred dollars yourself, you won't bother reporting a scratch, and you're more likely to lock the door.

        Insurers also employ actuaries and fraud investigators, and exclude some very large disasters.
- question: Why are there two high tides a day?
  points:
    - The Moon's gravity pulls most strongly on the side of the Earth nearest to it.
    - A second bulge forms on the far side, where the Moon's pull is weakest.
    - The Earth's rotation carries a coastline through both bulges each day.
    - High tides come about fifty minutes later each day because the Moon moves along its orbit.
    - Tides are largest when the Sun and the Moon are lined up.
  replies:
    - points: SSSMM
      text: |
        Gravity fades with distance. The ocean facing the Moon gets the biggest tug and heaps up toward it. The water on the opposite side of the globe gets the smallest, and is in effect left behind, making another heap. So the seas are stretched into a rugby ball shape. As the planet spins once in 24 hours, your beach passes under one hump and then the other. The Sun also affects the tides.
    - points: MMMSS
      text: |
        The Moon's gravity raises two bulges in the oceans, which gives most coastlines two high tides each day. They aren't exactly twelve hours apart. Since the Moon has travelled on a little by tomorrow, the whole pattern slips back by some 50 minutes daily. Their height varies too. At new and full moon, the Sun pulls along the same line, and you get the biggest range, known as spring tides.
    - points: MCMSM
      text: |
        One high tide is caused by the Moon and the other by the Sun. The Moon's gravity pulls the water into a single bulge beneath it, with no bulge on the far side of the Earth, and the Sun makes a smaller one of its own. The shape of the coastline and the depth of the sea also matter a lot, and tides are largest in funnel-shaped bays. Check a local tide table, since the times change each day. They fall roughly 50 minutes later than the day before, as the Moon has advanced round the Earth in the meantime.
- question: How does JPEG make photo files so much smaller?
  points:
    - JPEG stores colour at a lower resolution than brightness, because the eye is less sensitive to colour detail.
    - The image is divided into blocks of eight by eight pixels.
    - Each block is converted into a set of frequencies using the discrete cosine transform.
    - Fine, high-frequency details are rounded away, and this information cannot be recovered.
    - Editing and saving a JPEG repeatedly makes its quality a little worse each time.
  replies:
    - points: SMMSM
      text: |
        JPEG throws out what you're unlikely to miss. Human vision is sharp for light and dark but blurry for hue. So the format keeps brightness for every pixel, and colour for only one in four. It then divides the image into blocks and rounds off the tiniest, most rapid variations in each. Those are gone for good, which is why it's called lossy. The quality slider you see when saving sets how aggressive this is.
    - points: MSSSM
      text: |
        The encoder works in steps:

        1. Separate the colour from the brightness.
        2. Cut the picture into 8×8 tiles.
        3. Run a DCT on each tile, re-expressing it as a mix of slow and fast waves.
        4. Quantise the result, so most of the fast waves, which carry fine texture, become zero. This step is irreversible.
        5. Pack the runs of zeros with Huffman coding.

        A tenfold reduction is typical.
    - points: MCMMS
      text: |
        JPEG splits a photo into blocks of 32 by 32 pixels and describes each one approximately, instead of storing every pixel. This works well for smooth scenes such as skies and faces, but leaves smudges around text and sharp edges. The damage also adds up: whenever you open the file, tweak it and export it again, it degrades slightly more, like a photocopy of a photocopy. Keep a RAW or PNG original for editing.
- question: How do muscles get bigger from lifting weights?
  points:
    - Mechanical tension on the muscle fibres is the main signal that triggers growth.
    - Muscle grows when protein is built faster than it is broken down during recovery.
    - Existing fibres become thicker, while the number of fibres changes very little.
    - Satellite cells fuse with the fibres and donate extra nuclei to support growth.
    - The load must increase over time, because muscles adapt to a familiar effort.
    - Strength gains in the first weeks come mostly from the nervous system rather than from size.
  replies:
    - points: SSSMMM
      text: |
        When a muscle strains against a heavy weight, sensors in its cells register the pulling force. That force, more than soreness or the "burn", is what chiefly tells it to grow. Over the next day or two of rest, your body lays down new protein. As long as that outpaces the normal rate of breakdown, you gain tissue. You don't really add fibres; the ones you have just get wider. Sleep and diet both support growth.
    - points: MMMMSS
      text: |
        Lifting stresses the muscle fibres, and the body repairs them with protein during recovery. Don't expect to see much straight away. Beginners get stronger quickly in the first month, but that's largely the brain and nerves learning to use the muscle already there. Visible size comes later. And since a workout you've got used to stops being a challenge, you need to keep adding weight to the bar to go on progressing.
    - points: MMCSMM
      text: |
        Training puts the muscle under load and causes microscopic damage. This wakes up stem cells that sit on the outside of each fibre, called satellite cells. They merge into it and hand over their nuclei, so it can do more building. Most of the added size comes from a large increase in the number of fibres, with each staying about as thick as before. For strength gains, aim for two sessions a week and 1.6 g of protein per kilo.
