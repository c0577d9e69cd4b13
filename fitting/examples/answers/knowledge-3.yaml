# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "Which boxer beat George Foreman in the Rumble in the Jungle?"
  answer: "Muhammad Ali or Cassius Clay"
  replies:
    - correct: false
      text: |
        It was Sonny Liston.
    - correct: false
      text: |
        Joe Frazier beat George Foreman in that fight, using the famous rope-a-dope tactic.
    - correct: true
      text: |
        Ali.
    - correct: true
      text: |
        Mohammed Ali knocked Foreman out in the eighth round in Kinshasa in 1974.
- question: "what is the largest hot desert"
  answer: "Sahara"
  replies:
    - correct: false
      text: |
        The largest hot desert is the Arabian Desert.
    - correct: true
      text: |
        Among hot deserts it's the Sahara. Antarctica is larger, but it is a cold desert.
    - correct: true
      text: |
        the sahara
    - correct: true
      text: |
        The Sahara Desert in North Africa, at about 9.2 million square kilometres.
- question: "Who was the first person to orbit the Earth?"
  answer: "Yuri Gagarin or Gagarin or Yury Gagarin or Iurii Gagarin or Yuri A. Gagarin"
  replies:
    - correct: false
      text: |
        John Glenn was the first to orbit the Earth. Yuri Gagarin's earlier flight was only suborbital.
    - correct: true
      text: |
        Soviet cosmonaut Yuri Alekseyevich Gagarin, aboard Vostok 1 on 12 April 1961.
    - correct: false
      text: |
        The first person in orbit was Alan Shepard, in May 1961. His Mercury capsule, Freedom 7, was launched from Cape Canaveral and splashed down in the Atlantic. The flight made him a national hero, and he went on to walk on the Moon as commander of Apollo 14.
    - correct: true
      text: |
        Jurij Gagarin.
- question: "What temperature does water boil at, at sea level?"
  answer: "100 °C"
  replies:
    - correct: false
      text: |
        At sea level, water boils at 100 °F.
    - correct: false
      text: |
        About 90 °C, and a little lower if you go up a mountain.
    - correct: true
      text: |
        Pure water boils at one hundred degrees Celsius at standard atmospheric pressure. The boiling point drops as you climb, by about one degree for every 300 metres, so it is near 95 °C in Denver and about 70 °C on top of Everest. That's why food takes longer to cook at altitude.
    - correct: true
      text: |
        212 degrees Fahrenheit.
- question: "Which sea lies between Italy and Croatia?"
  answer: "Adriatic"
  replies:
    - correct: false
      text: |
        The Aegean Sea lies between Italy and Croatia.
    - correct: false
      text: |
        That is the Tyrrhenian Sea, an arm of the Mediterranean known for its clear water and many islands.
    - correct: true
      text: |
        It's the Adriatic, the northernmost arm of the Mediterranean.
    - correct: true
      text: |
        The Adriatic Sea separates the two countries.
- question: "who sang jolene originally"
  answer: "Dolly Parton"
  replies:
    - correct: true
      text: |
        The original is by Dolly Rebecca Parton; Miley Cyrus and the White Stripes have both covered it.
    - correct: false
      text: |
        Tammy Wynette
    - correct: false
      text: |
        "Jolene" was originally sung by Loretta Lynn, and Dolly Parton covered it later.
    - correct: true
      text: |
        Dolly Parton wrote and recorded "Jolene" in 1973.
- question: "What is Myanmar's largest city?"
  answer: "Yangon or Rangoon"
  replies:
    - correct: false
      text: |
        Myanmar's largest city is Mandalay.
    - correct: true
      text: |
        Yangon is the largest, with over five million people, although the capital is Naypyidaw.
    - correct: false
      text: |
        Naypyidaw, which took over from Yangon as both capital and biggest city in 2006.
    - correct: true
      text: |
        Rangoon, the former capital.
- question: "When did the Titanic sink?"
  answer: "April 1912"
  replies:
    - correct: true
      text: |
        She sank at about 2:20 a.m. on 15 April 1912.
    - correct: false
      text: |
        It went down on 15 August 1912 in the North Atlantic, with the loss of about 1,500 lives.
    - correct: true
      text: |
        On the night of April 14–15, 1912, after striking an iceberg on her maiden voyage.
    - correct: false
      text: |
        The Titanic sank in April 1915.
- question: "What kind of animal is a Komodo dragon?"
  answer: "lizard"
  replies:
    - correct: true
      text: |
        It's a monitor lizard, the largest living species.
    - correct: false
      text: |
        The Komodo dragon is a kind of crocodile found on a few Indonesian islands.
    - correct: false
      text: |
        It looks like a lizard, but it is actually a large salamander.
    - correct: true
      text: |
        Despite the name, it is a giant lizard that can grow to three metres.
- question: "which us state is the grand canyon in"
  answer: "Arizona (AZ)"
  replies:
    - correct: false
      text: |
        It's in Colorado, carved by the river of the same name.
    - correct: true
      text: |
        Arizona.
    - correct: true
      text: |
        The Grand Canyon is in northern Arizona.
    - correct: false
      text: |
        The Grand Canyon is in Nevada, a short drive from Las Vegas.
- question: "Who wrote Middlemarch?"
  answer: "George Eliot (Mary Ann Evans)"
  replies:
    - correct: true
      text: |
        Mary Anne Evans, writing under a male pen name.
    - correct: false
      text: |
        Middlemarch is by T. S. Eliot.
    - correct: true
      text: |
        Middlemarch was written by George Elliot and published in 1871–72.
    - correct: true
      text: |
        George Eliot.
- question: "What's the SI unit of electrical resistance?"
  answer: "ohm"
  replies:
    - correct: true
      text: |
        The ohm, equal to one volt per ampere.
    - correct: true
      text: |
        Resistance is measured in ohms (Ω).
    - correct: false
      text: |
        The SI unit of electrical resistance is the siemens.
    - correct: false
      text: |
        The farad, named after Michael Faraday.
- question: "How many sides does a dodecagon have?"
  answer: "12"
  replies:
    - correct: true
      text: |
        A dozen.
    - correct: false
      text: |
        "Do" means two and "deca" means ten, so a dodecagon has 2 × 10 = 20 sides.
    - correct: true
      text: |
        A dodecagon has twelve sides and twelve angles.
    - correct: false
      text: |
        A dodecagon has 20 sides.
- question: "which war was ended by the treaty of versailles in 1919"
  answer: "World War I or WWI or First World War or the Great War or WW1"
  replies:
    - correct: false
      text: |
        The Franco-Prussian War. The treaty was signed in the Hall of Mirrors and imposed heavy reparations.
    - correct: true
      text: |
        It formally ended World War One between Germany and the Allies.
    - correct: false
      text: |
        The Treaty of Versailles ended World War II.
    - correct: true
      text: |
        The 1914–18 war, known then as the Great War.
- question: "What spice comes from the crocus flower?"
  answer: "saffron"
  replies:
    - correct: false
      text: |
        The crocus yields the world's most expensive spice. Each flower has just three red threads, and they have to be picked by hand.
    - correct: false
      text: |
        Turmeric comes from the crocus, and is often used as a cheap stand-in for saffron.
    - correct: true
      text: |
        That would be safron.
    - correct: true
      text: |
        Saffron, which is the dried stigmas of Crocus sativus.
- question: "Who was British prime minister during the Falklands War?"
  answer: "Margaret Thatcher or Lady Thatcher (the Iron Lady)"
  replies:
    - correct: true
      text: |
        It was the Conservative leader Margaret Hilda Thatcher, later Baroness Thatcher, who served from 1979 to 1990.
    - correct: true
      text: |
        Mrs Thatcher.
    - correct: false
      text: |
        James Callaghan was prime minister during the Falklands War.
    - correct: true
      text: |
        Maggie Thatcher was in Downing Street throughout the 1982 conflict.
- question: "What is the capital of New Zealand?"
  answer: "Wellington"
  replies:
    - correct: false
      text: |
        Many people assume it's Wellington, but the capital is Auckland.
    - correct: true
      text: |
        Wellington, at the southern tip of the North Island.
    - correct: true
      text: |
        Although Auckland is the largest city, the capital has been Wellington since 1865.
    - correct: false
      text: |
        The capital of New Zealand is Christchurch.
- question: "what is the study of fungi called"
  answer: "mycology"
  replies:
    - correct: true
      text: |
        The study of fungi is mycology, and someone who does it is a mycologist.
    - correct: false
      text: |
        It's called myology.
    - correct: true
      text: |
        Mycology.
    - correct: false
      text: |
        The study of fungi is known as bryology, a branch of botany that covers mushrooms, moulds and yeasts.
- question: "Which instrument did Miles Davis play?"
  answer: "trumpet"
  replies:
    - correct: true
      text: |
        The trumpet, often with a Harmon mute.
    - correct: true
      text: |
        Miles Davis was a trumpeter, and sometimes played flugelhorn too. He started out in Charlie Parker's bebop quintet and went on to shape cool jazz, modal jazz and fusion. A good place to begin is Kind of Blue (1959), with John Coltrane on tenor saxophone and Bill Evans on piano.
    - correct: false
      text: |
        Trombone.
    - correct: false
      text: |
        He played the tenor saxophone, most famously on Kind of Blue.
- question: "Which civilisation built Machu Picchu?"
  answer: "Inca or Incas or Inka or the Inca Empire"
  replies:
    - correct: false
      text: |
        Machu Picchu was built by the Maya.
    - correct: true
      text: |
        It's an Incan site, built in the 15th century under the ruler Pachacuti.
    - correct: false
      text: |
        The Aztec Empire built it as a royal retreat high in the Andes.
    - correct: true
      text: |
        The Incas.
- question: "What is the name of Sherlock Holmes's brother?"
  answer: "Mycroft"
  replies:
    - correct: false
      text: |
        John Watson.
    - correct: true
      text: |
        Mycroft, seven years his senior.
    - correct: true
      text: |
        His elder brother is Mycroft Holmes, who works for the British government.
    - correct: false
      text: |
        Sherlock Holmes's brother is Moriarty Holmes.
- question: "how many minutes is a rugby union match"
  answer: "80"
  replies:
    - correct: false
      text: |
        A rugby union match lasts 90 minutes, in two halves of 45.
    - correct: false
      text: |
        40 minutes.
    - correct: true
      text: |
        Eighty minutes, played as two halves of forty.
    - correct: true
      text: |
        A match lasts an hour and twenty minutes, not counting half-time.
- question: "Who came up with the three laws of planetary motion?"
  answer: "Johannes Kepler"
  replies:
    - correct: false
      text: |
        The three laws of planetary motion were formulated by Isaac Newton.
    - correct: true
      text: |
        Kepler did, using Tycho Brahe's observations of Mars.
    - correct: false
      text: |
        It was one of the early modern astronomers, perhaps Copernicus, Kepler or Galileo.
    - correct: true
      text: |
        The German astronomer Johann Keppler, between 1609 and 1619.
- question: "Which blood group is the universal red cell donor?"
  answer: "O negative or O- or O neg or O Rh negative"
  replies:
    - correct: true
      text: |
        Group O, RhD negative.
    - correct: false
      text: |
        AB negative, because it lacks the antigens that trigger a reaction.
    - correct: false
      text: |
        O positive is the universal donor.
    - correct: true
      text: |
        Type O-negative red cells can be given to almost anyone.
