# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "Who wrote Crime and Punishment?"
  answer: "Dostoevsky or Dostoyevsky or Fyodor Dostoevsky or Dostoevski or Dostoievsky"
  replies:
    - correct: false
      text: |
        Fyodor Tyutchev.
    - correct: false
      text: |
        Crime and Punishment was written by Leo Tolstoy.
    - correct: true
      text: |
        The novel is by F. M. Dostoevsky and follows the former student Raskolnikov.
    - correct: true
      text: |
        Fyodor Mikhailovich Dostoyevski, in 1866.
- question: "what is the fastest land animal"
  answer: "cheetah"
  replies:
    - correct: false
      text: |
        The fastest land animal is the pronghorn, which can outsprint even a cheetah.
    - correct: true
      text: |
        The cheetah, which can reach about 100 km/h in short bursts.
    - correct: true
      text: |
        Cheetahs are the fastest on land.
    - correct: true
      text: |
        cheeta
- question: "Which battle of 1815 ended Napoleon's rule for good?"
  answer: "Waterloo"
  replies:
    - correct: true
      text: |
        The Battle of Waterloo, fought on 18 June in what is now Belgium.
    - correct: false
      text: |
        The Battle of Trafalgar.
    - correct: false
      text: |
        It was the Battle of Leipzig, also known as the Battle of the Nations.
    - correct: true
      text: |
        He was finally beaten at Waterloo by Wellington and Blücher.
- question: "How many chambers does a human heart have?"
  answer: "four (2 atria, 2 ventricles)"
  replies:
    - correct: false
      text: |
        It has two chambers, an atrium and a ventricle, and four valves.
    - correct: true
      text: |
        Four: the left and right atria and the left and right ventricles.
    - correct: false
      text: |
        Three.
    - correct: true
      text: |
        The heart has 4 chambers.
- question: "What is the big sandstone monolith in central Australia called?"
  answer: "Uluru or Ayers Rock"
  replies:
    - correct: false
      text: |
        The big sandstone monolith in central Australia is called Wave Rock.
    - correct: true
      text: |
        Uluṟu, which is sacred to the Aṉangu people.
    - correct: false
      text: |
        It's called Kata Tjuta, or the Olgas, and glows red at sunset.
    - correct: true
      text: |
        It's Ayres Rock, in the Northern Territory.
- question: "who invented the printing press in europe"
  answer: "Johannes Gutenberg or Gutenberg (Johannes Gensfleisch)"
  replies:
    - correct: false
      text: |
        William Caxton invented it in the 1470s.
    - correct: false
      text: |
        The printing press appeared in Germany in the mid-15th century and transformed Europe, making books cheap and helping to spread the Reformation.
    - correct: true
      text: |
        Johann Guttenberg, a goldsmith from Mainz, around 1440.
    - correct: true
      text: |
        Gutenberg is credited with it. Movable type had been used earlier in China and Korea.
- question: "Which spirit is the base of a mojito?"
  answer: "rum"
  replies:
    - correct: true
      text: |
        A mojito is a rum cocktail from Cuba.
    - correct: false
      text: |
        A mojito is based on tequila.
    - correct: true
      text: |
        White rum, mixed with lime, mint, sugar and soda water.
    - correct: false
      text: |
        Gin is the base, although some bars swap in rum.
- question: "What is the main gas in Earth's air?"
  answer: "nitrogen"
  replies:
    - correct: false
      text: |
        Carbon dioxide.
    - correct: true
      text: |
        N₂, at about 78% by volume.
    - correct: false
      text: |
        Oxygen is the main gas at 78%, followed by nitrogen at 21%.
    - correct: true
      text: |
        Air is mostly nitrogen, with oxygen a distant second.
- question: "Which Brazilian footballer won three World Cups as a player?"
  answer: "Pelé (Edson Arantes do Nascimento)"
  replies:
    - correct: true
      text: |
        Pele, in 1958, 1962 and 1970.
    - correct: true
      text: |
        Edson Arantes do Nascimento is the only player to have done it.
    - correct: false
      text: |
        Ronaldo won three World Cups with Brazil, one more than Pelé.
    - correct: true
      text: |
        That was Pelé, who was just 17 when he won his first.
- question: "when did the soviet union break up"
  answer: "December 1991"
  replies:
    - correct: false
      text: |
        The Soviet Union broke up in December 1989.
    - correct: false
      text: |
        It collapsed in 1993, after a stand-off between Yeltsin and parliament. Years of economic stagnation, the reforms of glasnost and perestroika, and rising nationalism in the republics all played a part. Fifteen independent states emerged, with Russia taking over the Soviet seat at the United Nations.
    - correct: true
      text: |
        At the very end of 1991.
    - correct: true
      text: |
        The USSR was formally dissolved on 26 December 1991.
- question: "What is the name of the Hindu festival of colours?"
  answer: "Holi"
  replies:
    - correct: false
      text: |
        Navratri, when people throw coloured powder and water over one another in the streets.
    - correct: true
      text: |
        The festival of colours is Holi, celebrated in spring.
    - correct: true
      text: |
        Holi.
    - correct: false
      text: |
        The Hindu festival of colours is Diwali.
- question: "Who was the lead singer of Nirvana?"
  answer: "Kurt Cobain"
  replies:
    - correct: true
      text: |
        Curt Cobain.
    - correct: false
      text: |
        The lead singer of Nirvana was Eddie Vedder.
    - correct: true
      text: |
        Kurt Donald Cobain, who was also the guitarist and main songwriter.
    - correct: false
      text: |
        Dave Grohl was Nirvana's lead singer before he formed Foo Fighters.
- question: "Which is the largest of the Great Lakes by area?"
  answer: "Lake Superior"
  replies:
    - correct: false
      text: |
        Lake Michigan is the largest of the Great Lakes.
    - correct: true
      text: |
        By area they run Superior, Huron, Michigan, Erie, Ontario, so Lake Superior is the largest.
    - correct: true
      text: |
        Superior, at about 82,000 square kilometres.
    - correct: false
      text: |
        The five Great Lakes are Superior, Michigan, Huron, Erie and Ontario. Together they hold about a fifth of the world's surface fresh water.
- question: "what is the roman numeral for 500"
  answer: "D"
  replies:
    - correct: false
      text: |
        It's M. D stands for 50 and C for 100.
    - correct: true
      text: |
        The letter D, halfway to M (1,000).
    - correct: false
      text: |
        The Roman numeral for 500 is L.
    - correct: true
      text: |
        500 is written as D.
- question: "What disease is caused by a lack of vitamin C?"
  answer: "scurvy"
  replies:
    - correct: true
      text: |
        Severe deficiency leads to scurvy, with bleeding gums, bruising and fatigue. Symptoms usually appear after one to three months with almost none in the diet. It's rare today and easily treated: citrus fruit, peppers and broccoli are all good sources. See a doctor if you think you may be deficient.
    - correct: false
      text: |
        A lack of vitamin C causes rickets.
    - correct: true
      text: |
        Scurvy, once common among sailors on long voyages.
    - correct: false
      text: |
        Beriberi, which affects the nerves and heart.
- question: "Which country has Amsterdam as its capital?"
  answer: "Netherlands or Holland or The Netherlands or Nederland"
  replies:
    - correct: false
      text: |
        Amsterdam is the capital of Belgium.
    - correct: true
      text: |
        Amsterdam is the Dutch capital, although the government sits in The Hague.
    - correct: true
      text: |
        Holland.
    - correct: true
      text: |
        The Kingdom of the Netherlands.
- question: "Who painted The Starry Night?"
  answer: "Vincent van Gogh"
  replies:
    - correct: false
      text: |
        The Starry Night was painted by Jan van Eyck.
    - correct: false
      text: |
        Claude Monet, as part of a series of night scenes.
    - correct: true
      text: |
        Vincent Willem van Gogh.
    - correct: true
      text: |
        Van Gogh painted it in June 1889 at the asylum in Saint-Rémy.
- question: "how many time zones does china officially use"
  answer: "one"
  replies:
    - correct: true
      text: |
        Only 1, even though the country spans about five geographical zones.
    - correct: false
      text: |
        China officially uses five time zones, one for each of its main regions.
    - correct: false
      text: |
        Three.
    - correct: true
      text: |
        Just a single zone, Beijing Time (UTC+8).
- question: "What is the Japanese art of paper folding?"
  answer: "origami"
  replies:
    - correct: false
      text: |
        The Japanese art of paper folding is ikebana.
    - correct: true
      text: |
        Origami.
    - correct: false
      text: |
        That's kintsugi, best known for the paper crane.
    - correct: true
      text: |
        It's called origami, from "ori" (folding) and "kami" (paper).
- question: "Where is the headquarters of the World Health Organization?"
  answer: "Geneva, Switzerland"
  replies:
    - correct: true
      text: |
        The WHO is based in Geneva.
    - correct: true
      text: |
        Genève.
    - correct: false
      text: |
        The World Health Organization is headquartered in New York, with a regional office in Geneva.
    - correct: false
      text: |
        Its headquarters are in Zurich, Switzerland.
- question: "Which actress played Holly Golightly in Breakfast at Tiffany's?"
  answer: "Audrey Hepburn"
  replies:
    - correct: false
      text: |
        Katharine Hepburn played Holly Golightly.
    - correct: false
      text: |
        Marilyn Monroe, in the 1961 film directed by Blake Edwards.
    - correct: true
      text: |
        The part was played by Audrey Hepburn.
    - correct: true
      text: |
        Audrey Hepburn, although Truman Capote had wanted Marilyn Monroe.
- question: "what particle in an atom has no charge"
  answer: "neutron"
  replies:
    - correct: true
      text: |
        Neutrons are electrically neutral. Protons are positive and electrons negative.
    - correct: true
      text: |
        The neutron.
    - correct: false
      text: |
        The electron is the uncharged particle in an atom.
    - correct: false
      text: |
        The proton has no charge, while the neutron is positive.
- question: "Which Mongol ruler founded the Yuan dynasty?"
  answer: "Kublai Khan or Khubilai Khan or Qubilai or Kubla Khan"
  replies:
    - correct: true
      text: |
        Kubilai Khan.
    - correct: false
      text: |
        Ögedei Khan founded it after conquering northern China. The dynasty ruled from Dadu, on the site of modern Beijing, and is known for its paper money, its postal relay system and the visit of Marco Polo. It fell to the Ming in 1368.
    - correct: false
      text: |
        The Yuan dynasty was founded by Genghis Khan.
    - correct: true
      text: |
        Kublai, a grandson of Genghis Khan, proclaimed it in 1271.
- question: "Which way does the Nile mainly flow?"
  answer: "north"
  replies:
    - correct: false
      text: |
        The Nile flows from north to south.
    - correct: true
      text: |
        From south to north.
    - correct: false
      text: |
        Mainly eastwards, into the Red Sea.
    - correct: true
      text: |
        It flows northward, from East Africa to the Mediterranean.
