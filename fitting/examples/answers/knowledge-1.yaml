# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "Who led the expedition that got to the South Pole ahead of the British in 1911?"
  answer: "Roald Amundsen"
  replies:
    - correct: false
      text: |
        Roald Amundsen is often given the credit, but the first party to reach the Pole was in fact led by Ernest Shackleton.
    - correct: true
      text: |
        The Norwegian explorer Roald Engelbregt Gravning Amundsen arrived on 14 December 1911, about five weeks before Robert Falcon Scott's party.
    - correct: true
      text: |
        Amundsen.
    - correct: false
      text: |
        That was Fridtjof Nansen, the Norwegian explorer who sailed south in the Fram and used dog teams to outpace the British.
- question: "which indian city is the gateway of india in"
  answer: "Mumbai or Bombay"
  replies:
    - correct: true
      text: |
        It's in Bombay, facing the Arabian Sea.
    - correct: false
      text: |
        The Gateway of India is in New Delhi, where it commemorates soldiers who died in the First World War.
    - correct: false
      text: |
        Kolkata (formerly Calcutta).
    - correct: true
      text: |
        The Gateway of India stands on the waterfront at Apollo Bunder in **Mumbai**, Maharashtra. It was built to mark the 1911 visit of King George V and finished in 1924. Don't confuse it with India Gate, the war memorial in New Delhi. If you're visiting, ferries to the Elephanta Caves leave from just behind the arch.
- question: "When did East Germany open the crossings in the Berlin Wall?"
  answer: "9 November 1989"
  replies:
    - correct: true
      text: |
        On the ninth of November, 1989.
    - correct: true
      text: |
        The crossings were opened on the night of November 9, 1989, after a muddled press conference.
    - correct: false
      text: |
        3 October 1990
    - correct: false
      text: |
        East Germany opened the crossings on 19 November 1989, following weeks of mass protest in Leipzig and other cities.
- question: "Which US president launched the New Deal?"
  answer: "Franklin D. Roosevelt or FDR or Franklin Delano Roosevelt"
  replies:
    - correct: true
      text: |
        It was the 32nd president, Franklin Delano Roosevelt, who took over from Herbert Hoover. Its best-known measures include the Civilian Conservation Corps, the Tennessee Valley Authority and the Social Security Act of 1935. Historians still argue over how much it did to end the Depression, but it greatly widened the role of the federal government.
    - correct: false
      text: |
        The New Deal was launched by President Theodore Roosevelt.
    - correct: true
      text: |
        Franklin Roosevelt, beginning in 1933.
    - correct: true
      text: |
        The New Deal was FDR's answer to the Great Depression. It brought in bank reform, public works and Social Security.
- question: "how many strings are on a standard cello"
  answer: "4"
  replies:
    - correct: false
      text: |
        A standard cello has six strings, tuned in fourths.
    - correct: true
      text: |
        Four, tuned C, G, D and A.
    - correct: true
      text: |
        A standard cello has 4 strings, although five-string instruments were made in the Baroque period.
    - correct: false
      text: |
        5
- question: "What gas makes the holes in Emmental cheese?"
  answer: "carbon dioxide or carbonic acid gas"
  replies:
    - correct: true
      text: |
        Carbon dioxide.
    - correct: false
      text: |
        The holes in Emmental are known as eyes. They form while the wheels sit in a warm cellar, and cheesemakers judge quality by their size and spacing.
    - correct: true
      text: |
        The holes, or "eyes", are bubbles of CO2 given off by bacteria as the cheese ripens.
    - correct: false
      text: |
        They are formed by carbon monoxide, which bacteria release during ageing.
- question: "Who wrote the music for the ballet The Nutcracker?"
  answer: "Tchaikovsky (Pyotr Ilyich)"
  replies:
    - correct: true
      text: |
        The score is by P. I. Tchaikovsky, with a story adapted from E. T. A. Hoffmann.
    - correct: false
      text: |
        The music for The Nutcracker was written by Sergei Prokofiev, who also composed Romeo and Juliet.
    - correct: true
      text: |
        Pyotr Ilyich Tchaikovsky
    - correct: true
      text: |
        Peter Tschaikowsky composed it in 1892.
- question: "Which is further north, Edinburgh or Copenhagen?"
  answer: "Edinburgh"
  replies:
    - correct: false
      text: |
        Edinburgh is at about 55.95°N and Copenhagen at about 55.68°N. That makes Copenhagen the more northerly of the two.
    - correct: true
      text: |
        Edinburgh, by a whisker: about 55.95°N against Copenhagen's 55.68°N.
    - correct: true
      text: |
        Copenhagen lies slightly south of Edinburgh, so the Scottish capital wins.
    - correct: false
      text: |
        Copenhagen is further north than Edinburgh.
- question: "what is the medical name for the kneecap"
  answer: "patella or patellae or patellar bone"
  replies:
    - correct: false
      text: |
        The medical name for the kneecap is the scapula.
    - correct: false
      text: |
        It's the meniscus, which sits at the front of the joint and protects it when you kneel.
    - correct: true
      text: |
        The kneecap is called the patella. It is the largest sesamoid bone in the body.
    - correct: true
      text: |
        patela
- question: "In what year did the Chernobyl reactor explode?"
  answer: "1986"
  replies:
    - correct: false
      text: |
        The Chernobyl reactor exploded on 26 April 1984.
    - correct: false
      text: |
        It happened in 1989, during a safety test at the plant near Pripyat in Soviet Ukraine. A power surge blew the lid off the reactor and the graphite burned for days, spreading fallout over much of Europe. An exclusion zone of about 30 km is still in place today.
    - correct: true
      text: |
        April 1986.
    - correct: true
      text: |
        Reactor 4 exploded in the early hours of 26 April 1986.
- question: "Which Brontë sister wrote The Tenant of Wildfell Hall?"
  answer: "Anne Brontë"
  replies:
    - correct: false
      text: |
        Charlotte Brontë wrote it, shortly after her sister Anne had published Agnes Grey.
    - correct: true
      text: |
        Anne, the youngest of the three.
    - correct: true
      text: |
        It was written by Anne Bronte and published in 1848 under the pen name Acton Bell.
    - correct: false
      text: |
        The Tenant of Wildfell Hall was written by Emily Brontë.
- question: "What is the highest mountain in North America?"
  answer: "Denali or Mount McKinley or Mt. McKinley"
  replies:
    - correct: false
      text: |
        Mount Whitney.
    - correct: true
      text: |
        That's **Denali**, which rises to about 6,190 m.
    - correct: false
      text: |
        The highest mountain in North America is Mount Logan, in the Yukon.
    - correct: true
      text: |
        Mount McKinley in Alaska, at 20,310 feet.
- question: "who painted the self portrait with thorn necklace and hummingbird"
  answer: "Frida Kahlo"
  replies:
    - correct: true
      text: |
        Kahlo
    - correct: false
      text: |
        It was painted by Diego Rivera, the husband of Frida Kahlo.
    - correct: true
      text: |
        Frida Kahlo painted it in 1940, soon after her divorce from Diego Rivera.
    - correct: true
      text: |
        The Mexican painter Frida Khalo.
- question: "Where were the 1992 Summer Olympics held?"
  answer: "Spain"
  replies:
    - correct: true
      text: |
        In Barcelona, Spain, from 25 July to 9 August.
    - correct: false
      text: |
        The 1992 Summer Olympics were held in Seoul, South Korea, and were the first since 1972 without a boycott.
    - correct: true
      text: |
        The 1992 Summer Games were held in Barcelona.
    - correct: false
      text: |
        They took place in Albertville, France.
- question: "Which vitamin does skin make in sunlight?"
  answer: "Vitamin D"
  replies:
    - correct: false
      text: |
        Skin makes vitamin E when it is exposed to sunlight.
    - correct: true
      text: |
        D.
    - correct: false
      text: |
        Vitamin A, which is why a little sun each day is good for your eyes and bones.
    - correct: true
      text: |
        Your skin makes vitamin D3 (cholecalciferol) when it is exposed to UVB light.
- question: "What is the hummus ingredient that is made from sesame?"
  answer: "tahini or tahina or sesame paste or tehina"
  replies:
    - correct: true
      text: |
        That's tahini, a smooth paste of ground, hulled sesame seeds.
    - correct: true
      text: |
        Taheeni.
    - correct: false
      text: |
        The sesame ingredient in hummus is za'atar.
    - correct: false
      text: |
        Halva is the one made from sesame. It is blended with chickpeas, lemon and garlic to give the dip its creamy texture.
- question: "which river runs through budapest"
  answer: "Danube or Duna or Donau or River Danube or the Danube River"
  replies:
    - correct: true
      text: |
        The Danube (Duna in Hungarian) separates Buda from Pest.
    - correct: true
      text: |
        Budapest straddles the Danube, Europe's second-longest river, which also passes through Vienna, Bratislava and Belgrade on its way to the Black Sea.
    - correct: true
      text: |
        River Danube
    - correct: false
      text: |
        Budapest lies on the Tisza, Hungary's best-known river.
- question: "Who directed Lost in Translation?"
  answer: "Sofia Coppola"
  replies:
    - correct: true
      text: |
        The film, starring Bill Murray and Scarlett Johansson, was directed by Sofia Coppola.
    - correct: false
      text: |
        Lost in Translation (2003) was directed by Francis Ford Coppola.
    - correct: true
      text: |
        Sophia Coppola wrote and directed it, and won an Oscar for the screenplay.
    - correct: false
      text: |
        Spike Jonze.
- question: "How many players does a netball team have on court?"
  answer: "seven"
  replies:
    - correct: false
      text: |
        Six players per side.
    - correct: true
      text: |
        7
    - correct: false
      text: |
        A netball team has five players on court, with up to seven substitutes.
    - correct: true
      text: |
        Each side has seven players on court, each with a set position such as Goal Shooter or Wing Attack.
- question: "What was Istanbul called when it was the Byzantine capital?"
  answer: "Constantinople or Konstantinoupolis or Constantinopolis or New Rome or Nova Roma"
  replies:
    - correct: true
      text: |
        Konstantinoupolis, "the city of Constantine".
    - correct: false
      text: |
        Istanbul was called Adrianople at the time.
    - correct: false
      text: |
        As the Byzantine capital, the city was among the richest in the world, guarded by the Theodosian Walls and crowned by Hagia Sophia. Its present name became the standard one abroad in 1930.
    - correct: true
      text: |
        It was known as Constantinople, after the emperor Constantine.
- question: "What is the chemical symbol for tungsten?"
  answer: "W"
  replies:
    - correct: true
      text: |
        The symbol is W, from its other name, wolfram.
    - correct: false
      text: |
        Tg (atomic number 74).
    - correct: false
      text: |
        The chemical symbol for tungsten is Tu.
    - correct: true
      text: |
        **W**
- question: "when was the attack on pearl harbor"
  answer: "December 7, 1941"
  replies:
    - correct: true
      text: |
        7 Dec 1941
    - correct: true
      text: |
        Japan attacked on the morning of Sunday, 7 December 1941.
    - correct: false
      text: |
        It was in the 1940s, during the Second World War.
    - correct: false
      text: |
        The attack on Pearl Harbor took place on December 7, 1942.
- question: "Which planet has the moon Titan?"
  answer: "Saturn"
  replies:
    - correct: true
      text: |
        Saturn.
    - correct: false
      text: |
        Titan is a moon of Jupiter, and is bigger than any of Saturn's moons.
    - correct: false
      text: |
        It could be Jupiter, Saturn or Neptune, since all of them have large icy moons.
    - correct: true
      text: |
        Titan orbits Saturn and is its largest moon.
- question: "What do you call a word that reads the same backwards and forwards?"
  answer: "a palindrome"
  replies:
    - correct: false
      text: |
        A word that reads the same backwards and forwards is an anagram.
    - correct: true
      text: |
        Words like "level" and "kayak" are palindromes.
    - correct: true
      text: |
        Palindrome
    - correct: true
      text: |
        It's called a palindrome, from Greek words meaning "running back again".
- question: "Who was the Chinese leader at the founding of the People's Republic?"
  answer: "Mao Zedong or Mao Tse-tung or Chairman Mao or Mao or Mao Tse Tung"
  replies:
    - correct: false
      text: |
        The leader was Chiang Kai-shek, who had defeated Mao in the civil war.
    - correct: true
      text: |
        Mao Zedong proclaimed the People's Republic in Beijing on 1 October 1949.
    - correct: true
      text: |
        Mao Tsetung.
    - correct: false
      text: |
        Deng Xiaoping.
