# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: Why is the sky blue during the day but red at sunset?
  points:
    - Sunlight is a mixture of all the visible wavelengths, which together appear white.
    - Air molecules scatter short wavelengths much more strongly than they scatter long wavelengths.
    - The sky does not look violet partly because our eyes are less sensitive to violet light.
    - At sunset the light travels through a much longer stretch of atmosphere before reaching the observer.
    - Dust and volcanic aerosols can make the colours of a sunset more intense.
  replies:
    - points: SSMSM
      text: |
        What looks like plain white light from the sun really contains every colour of the rainbow. As it passes through the air, it bumps into nitrogen and oxygen molecules. These knock the short blue waves off course far more readily than the long red ones, so blue arrives at your eyes from all over the sky.

        In the evening the sun sits low, and its rays cut through many times more air than at noon. By then most of the blue has been lost along the way, leaving orange and red.
    - points: MSSSM
      text: |
        This is Rayleigh scattering: the shorter the wavelength, the more the molecules in the atmosphere deflect it, with blue scattered about five times as much as red. You might then expect a violet sky. But the sun emits less violet, and human vision picks it up poorly, so blue wins. At sunset, the light reaching the observer has had its blue scattered out by the atmosphere, so the colours are warm and intense. That is because its route through the air is so much longer when the sun is low.
    - points: MCMSS
      text: |
        The molecules of the air scatter long, red wavelengths most strongly, which removes them and leaves the daytime sky blue. Around dusk the sun's rays come in at a shallow angle and have a far greater thickness of air to cross, so you see more of that scattered red. Particles matter too. After an eruption or a desert storm, the fine material hanging in the air often produces unusually vivid evening skies.
- question: How do vaccines protect you from a disease?
  points:
    - A vaccine exposes the immune system to a harmless form or fragment of a pathogen.
    - B cells respond by producing antibodies that bind specifically to that pathogen.
    - Memory cells remain in the body for years and respond faster at the next exposure.
    - Some vaccines contain adjuvants, such as aluminium salts, which strengthen the immune response.
    - When enough people are immune, those who cannot be vaccinated are protected indirectly.
  replies:
    - points: SSSMM
      text: |
        Think of it as a fire drill. The shot shows your body a weakened germ, or just one piece of it, which can't make you ill. White blood cells called B cells study it. They then turn out antibodies shaped to latch on to that germ and no other.

        Afterwards, a small group of long-lived cells keeps a record of the intruder, often for decades. If the real thing turns up, they swing into action in hours rather than weeks, usually before you notice any symptoms.
    - points: SMMMS
      text: |
        Vaccines train the immune system by presenting it with a killed microbe or a safe part of one. The body responds by producing defences against that pathogen, so you are less likely to become seriously ill. Some vaccines contain several strains, and some need boosters.

        There is a community benefit as well. If most of a population has had the jab, the infection struggles to spread. That shields newborns and chemotherapy patients, who can't have it themselves.
    - points: SMSSM
      text: |
        There are several types:

        - **Live attenuated** vaccines use a version of the virus too weak to cause disease.
        - **Subunit** vaccines use a single protein, often with an aluminium compound added to provoke a bigger reaction from your defences.
        - **mRNA** vaccines give your cells instructions to make the protein themselves.

        In each case the immune system learns to recognise the pathogen without the risks of infection. A sore arm or mild fever is a sign of that immune response. Ask your doctor which ones you need. What lasts is a pool of memory cells, which stay with you for years and react much sooner if the germ returns.
- question: Why do bond prices fall when interest rates rise?
  points:
    - Most bonds pay a fixed coupon that does not change after they are issued.
    - When rates rise, newly issued bonds offer higher payments than the older ones.
    - The price of an older bond drops until its yield matches the current market rate.
    - Bonds with longer maturities lose more value for a given rise in rates.
    - An investor who holds the bond to maturity still receives its full face value, barring default.
  replies:
    - points: SSSMM
      text: |
        Say you own a $1,000 bond paying $30 a year. As with most bonds, that $30 is locked in for life. Now rates go up, and anyone can buy a fresh bond paying $50. Nobody will give you $1,000 for yours. To sell it, you have to keep marking it down to the point where a buyer earns the same 5% available elsewhere. The reverse happens when rates fall: your bond becomes the attractive one and gains value.
    - points: MMMSS
      text: |
        A bond's price is the present value of its future payments, and a higher interest rate means those payments are discounted more heavily. The further away the cash is, the bigger the effect, so a 30-year bond is hit much harder than a two-year note.

        Bear in mind that this is a loss on paper only. Keep the bond until it comes due and, as long as the issuer is solvent, you get the whole principal back.
    - points: SSMCM
      text: |
        It comes down to competition. After a rate rise, governments and companies issue new bonds with more generous interest than those already in circulation. Investors sell the older bonds, and their price drops. Short-term bonds suffer the largest falls, while long maturities barely move because they have time to recover. Many investors hold a ladder of bonds with different maturities in order to manage this risk. Whatever happens to the price, the interest on an ordinary bond is set on the day it is sold and never moves.
- question: How does GPS work out where I am?
  points:
    - Each satellite continuously broadcasts its own position and the time from an atomic clock.
    - The receiver calculates its distance to a satellite from how long the signal took to arrive.
    - A fourth satellite is needed to correct the error in the receiver's own cheap clock.
    - The satellite clocks must be adjusted for relativity, or positions would drift by kilometres a day.
    - The receiver only listens and never transmits anything back to the satellites.
    - Signals reflecting off tall buildings reduce the accuracy of the position in cities.
  replies:
    - points: SSSMMM
      text: |
        About thirty satellites circle the Earth, each carrying an atomic clock. All day long, each one sends out a message saying where it is and exactly what time it is. Your phone notes the delay before the message gets to it and multiplies by the speed of light, which gives the range to that satellite.

        Three ranges would be enough in principle. But the quartz timer in your phone is far too sloppy, so it uses one more satellite to work out how far off that timer is.
    - points: MSMMSS
      text: |
        Your device times radio signals from several satellites, turns each travel time into a distance, and finds the one spot where those distances agree. It normally uses four or more satellites. The traffic is strictly one-way: nothing goes from your phone up to space, which is why any number of people can use it at once. Expect about five metres of accuracy in the open. Downtown it is worse, because the signals bounce off skyscrapers before they reach you.
    - points: MMMSCM
      text: |
        Your phone sends a ping up to the GPS satellites, and they answer with data that lets it calculate its position by trilateration. The system depends on extremely accurate atomic clocks. In fact, Einstein's theories predict that they tick slightly faster in orbit than on the ground, and engineers compensate for this. Without that correction, your location would be off by about ten more kilometres with each passing day. In cities, phones also use Wi-Fi to get a quicker fix.
- question: Why do antibiotics stop working over time?
  points:
    - Random mutations occasionally make a bacterium able to survive an antibiotic.
    - The antibiotic kills susceptible bacteria, leaving the resistant ones to multiply without competition.
    - Bacteria can pass resistance genes to other species on small DNA rings called plasmids.
    - Routine use of antibiotics in livestock adds to the spread of resistance.
    - Few new antibiotics are being developed because they earn drug companies little money.
  replies:
    - points: SSMMM
      text: |
        It is evolution at high speed. Bacteria copy their DNA imperfectly, and now and then one of those chance errors happens to protect a cell from the drug. When you take a course, its vulnerable neighbours are wiped out. The survivor has all the food and space to itself and soon fills it with descendants. Resistance genes spread, routine use of antibiotics makes matters worse, and few new antibiotics are being developed to replace the old ones.
    - points: MMSSS
      text: |
        Three things drive the problem:

        1. **Gene swapping.** Microbes trade little loops of DNA, known as plasmids. These can carry resistance from one kind of bacterium to a completely different kind.
        2. **Overuse.** The drugs are prescribed for colds, where they do nothing, and are regularly fed to pigs and poultry, which breeds still more resistant strains.
        3. **An empty pipeline.** A medicine that is taken for a week and held in reserve is a poor investment, so most manufacturers have given up looking for new ones.
    - points: MSMSM
      text: |
        It's the bacteria that become resistant, rather than your body. Each treatment clears out the sensitive ones, so the tough ones take over and reproduce freely. They survive an antibiotic in various ways: pumping it out, breaking it down with enzymes, or shielding its target. Resistant bacteria can then pass from person to person, particularly in hospitals. You can help by taking antibiotics only when prescribed, and by not sharing leftovers. Farming plays a part too. Herds are often dosed as a matter of course, and that helps resistant strains to spread.
- question: How does a refrigerator keep food cold?
  points:
    - A refrigerator moves heat from the inside to the room rather than creating cold.
    - Liquid refrigerant absorbs heat as it evaporates in the coils inside the cabinet.
    - The compressor squeezes the refrigerant gas, which raises its temperature above that of the room.
    - An expansion valve lowers the pressure of the refrigerant, cooling it sharply.
    - A thermostat switches the compressor off once the set temperature has been reached.
  replies:
    - points: SSSSM
      text: |
        A fridge is a heat pump: it carries warmth out of the box and dumps it in your kitchen. A special fluid goes round a closed loop. In the interior pipes it boils, soaking up heat from the food as it does. A motor then compresses the vapour. That makes it hotter than the surrounding air, so it sheds heat through the grille at the back and condenses. Finally it is forced through a narrow valve, where its pressure plunges and it turns icy cold again.
    - points: SMMMS
      text: |
        A refrigerator circulates refrigerant through coils inside the cabinet, using a compressor and an expansion valve. Thick foam insulation and a magnetic door seal help the food stay cold, which slows the growth of bacteria. A sensor keeps watch on the interior. When it is as cold as the dial asks for, it cuts power to the compressor, which is why the hum comes and goes. Aim for about 4°C. Strictly speaking, no cold is being made. Warmth is just being taken from the food and let out into the kitchen.
    - points: SSCMM
      text: |
        Nothing in a fridge makes cold; it simply takes heat from the compartment and releases it outside, which is why the back feels warm. The refrigerant draws in that heat by changing from liquid to gas in the inner tubing. Next the compressor squeezes the gas, which chills it to well below room temperature, and sends it round again. Keeping the rear coils free of dust will lower your electricity bill.
- question: Why does raising interest rates bring down inflation?
  points:
    - Higher rates make borrowing more expensive, so households and firms spend less.
    - Higher returns on savings encourage people to postpone their purchases.
    - When demand weakens, businesses find it harder to raise their prices.
    - Higher rates tend to strengthen the currency, which makes imported goods cheaper.
    - The full effect on inflation usually takes between one and two years to appear.
  replies:
    - points: SSSMM
      text: |
        When the central bank lifts its rate, mortgages, car loans and business credit all cost more. Families trim their budgets and companies shelve expansion plans. At the same time, a deposit account pays better, so leaving money in the bank and buying later looks more appealing. With fewer customers coming through the door, sellers can't get away with mark-ups as easily. The effect on inflation takes time to appear, and the risk is a recession.
    - points: MMMSS
      text: |
        Besides cooling the economy generally, rate rises work through two less obvious channels. One is the exchange rate: better yields attract foreign money, pushing the pound or dollar up. Anything bought from abroad then costs less. The other is expectations, since workers who trust the central bank ask for smaller pay rises. None of this is quick. Economists reckon on 12 to 24 months before the whole impact shows up in prices.
    - points: SMSCM
      text: |
        Inflation is often described as too much money chasing too few goods. Dearer loans mean consumers and businesses take on less debt and cut back their outlays, which reduces the amount of money in circulation. Higher rates also tend to weaken the currency, making imports more expensive, so central banks have to move carefully. They usually raise rates in quarter-point steps, and watch data on prices, savings and jobs. Once shoppers pull back, firms that put prices up lose sales, so fewer of them try.
- question: Why does coffee keep you awake?
  points:
    - Adenosine builds up in the brain during waking hours and makes you feel sleepy.
    - Caffeine has a similar shape to adenosine and blocks its receptors without activating them.
    - It takes the liver about five hours to clear half of a dose of caffeine.
    - Regular drinkers grow extra adenosine receptors, so they need more caffeine for the same effect.
  replies:
    - points: SSMM
      text: |
        From the moment you get up, a chemical called adenosine accumulates in your head. The more there is, the drowsier you get. Caffeine is a molecular lookalike. It slips into the same docking sites but doesn't switch them on, so the tiredness message is never delivered. It doesn't give you any real energy: once the liver clears the dose of caffeine, the waiting adenosine rushes in and you crash.
    - points: MMSS
      text: |
        Coffee contains caffeine, a stimulant that interferes with the brain's sleep signals. It lingers, too. Your liver breaks it down slowly, so of a cup drunk at 3 pm, around 50% is still in your system at 8 pm.

        If you have it daily, the brain compensates by adding more receptors for adenosine. That's why the single cup which once did the job turns into two or three, and why quitting gives you a headache.
    - points: SMCM
      text: |
        The caffeine in coffee reaches the brain within about twenty minutes and acts on adenosine receptors, which makes you feel less sleepy. It also nudges up dopamine and adrenaline, sharpening attention and raising your heart rate. The effect is brief, since the liver removes half of it in just thirty minutes. Regular drinkers vary a lot in how much caffeine they need, and most adults can safely have 400 mg a day. Adenosine itself is the body's tiredness signal, and the brain's level of it climbs the longer you stay up.
- question: How does HTTPS keep my connection to a website private?
  points:
    - The server proves its identity with a certificate signed by an authority that the browser trusts.
    - The browser and server use public-key cryptography to agree on a shared secret key.
    - The actual data is encrypted with a symmetric cipher because that is much faster.
    - Each message carries an authentication code, so any tampering in transit is detected.
    - An eavesdropper can usually still see which domain you are visiting.
  replies:
    - points: SSSMM
      text: |
        It starts with a handshake. The site presents a digital certificate to show that it is who it claims to be. Your browser checks that one of the issuers on its built-in trusted list has signed it. The two ends then use asymmetric maths, with public and private keys, to arrive at a secret known only to them. That maths is slow, so the pages themselves are scrambled with a far quicker symmetric algorithm such as AES, using that secret.
    - points: MMMSS
      text: |
        HTTPS encrypts the actual data between the browser and server, so someone on the same café Wi-Fi sees only gibberish in place of your passwords. A cryptographic check value is attached to every chunk as well. If anybody alters so much as a bit on the way, the check fails and the connection is dropped.

        It has limits. Your internet provider, or anyone else listening, can generally tell the name of the site, though not which pages you read.
    - points: MSMMC
      text: |
        The padlock means that the server has a certificate and that your traffic is protected by TLS. Through a public-key exchange, your computer and the website settle on a common session key, and every message is encrypted with it. This hides everything: nobody watching the network can even tell which domain you are connected to. Remember, though, that scam sites can use HTTPS too, so check the address.
- question: Why do we have seasons?
  points:
    - The Earth's axis is tilted by about 23.5 degrees relative to its orbit.
    - Sunlight strikes the summer hemisphere at a steeper angle, concentrating its energy on a smaller area.
    - Longer days in summer give the ground more time to warm up.
    - The Earth is actually closest to the Sun in early January.
    - The hottest weather comes weeks after the solstice because oceans and land warm slowly.
  replies:
    - points: SSSMM
      text: |
        Our planet spins at a lean, roughly 23 and a half degrees from upright as it circles the Sun. For part of the year your half of the globe is tipped sunward. The Sun then climbs high, and its rays come almost straight down, like a torch making a small bright spot rather than a wide dim one. It also stays up for more hours, so there is longer for the surface to heat. Six months later everything is reversed.
    - points: MMMSS
      text: |
        Seasons come from the tilt of the Earth's axis, not from our distance to the Sun. In fact we make our nearest approach just after New Year, in the depths of the northern winter. The hemispheres take turns facing the sunlight, which is why Australia has Christmas in summer.

        You may notice that late July is hotter than the June solstice. Seas and soil take a long while to heat up, so temperatures trail behind the sunshine.
    - points: SMMCM
      text: |
        The Earth's axis is inclined at about 23.5° to its orbit, so each hemisphere receives different amounts of sunlight through the year. The solstices mark the longest and shortest days, and the equinoxes fall between them. The orbit is also slightly oval: we are closest to the Sun in July and farthest in January, which adds to the northern summer. Near the equator, people have wet and dry seasons instead.
- question: Why do index funds usually beat actively managed funds?
  points:
    - Active funds charge higher fees, which are deducted whether or not the manager performs well.
    - Before costs, active investors as a group must earn the market return, because together they are the market.
    - Frequent trading creates taxable capital gains for the investors in an active fund.
    - A small number of stocks produce most of the market's gains, and stock pickers often miss them.
    - Managers who outperform in one period rarely keep doing so in the next.
  replies:
    - points: SSMMM
      text: |
        It's mostly arithmetic. Add up all the stock pickers' holdings and you get the market itself. So, taken together and ignoring expenses, they can only match it: one's win is another's loss. Then comes the bill. A managed fund might take 1% a year, in good years and bad alike, against 0.05% for a tracker. Over thirty years that gap compounds into about a quarter of your final pot.
    - points: MMSSS
      text: |
        A few reasons stand out:

        - **Tax.** Managers buy and sell a lot. Each profitable sale can land the fund's holders with a tax bill.
        - **Skew.** The bulk of long-run returns comes from a handful of superstar companies. An index always owns them, while a hand-picked portfolio can easily leave them out.
        - **Luck.** This decade's star is seldom next decade's, so choosing by track record doesn't help.

        This is general information rather than personal advice.
    - points: SMMMS
      text: |
        Index funds simply hold all the stocks in a benchmark and earn the market return. Active managers try to outperform through research and frequent trading, but prices already reflect nearly all public information, so real bargains are scarce. Active funds also keep some cash on hand for withdrawals, which drags on gains when the market rises. Over a fifteen-year period, only a small number of managers come out ahead of their benchmark. They also cost more, and you pay that charge even in years when they do badly. Those who do have a good run seldom repeat it.
- question: How do aeroplane wings produce lift?
  points:
    - A wing deflects the passing air downward, and the air pushes the wing upward in return.
    - The air pressure above the wing is lower than the pressure beneath it.
    - Air passing over the top does not have to meet the air from below at the trailing edge.
    - If the angle of attack is too steep, the airflow separates and the wing stalls.
    - Lift grows with the square of the airspeed, so doubling the speed gives four times the lift.
  replies:
    - points: SSSMM
      text: |
        There are two ways to describe the same thing. By Newton's third law, the wing throws air toward the ground, and gets an equal shove skyward. In terms of pressure, the curved flow leaves a partial suction on the upper surface, while the underside is pressed harder.

        You may have been taught that two parcels of air that split at the front must reunite at the back. That's a myth: the upper one gets there well ahead.
    - points: MSCMM
      text: |
        A wing is curved on top and flatter underneath. Air going over the top has farther to travel, and it must rejoin the air from below at the trailing edge at the same moment, so it speeds up. Faster air has lower pressure, so the higher pressure under the wing lifts the plane. Lift also grows with airspeed and with the angle of attack, and pilots extend flaps to get more for landing.
    - points: SMMSS
      text: |
        Hold your hand out of a car window and tilt it: it sends air down, and the reaction forces your hand up. A wing does the same more efficiently. Speed matters a great deal, as going twice as fast quadruples the force. Tilting more helps too, but only up to around 15 degrees. Beyond that, the air stops following the upper surface and breaks away, and lift collapses in what pilots call a stall.
