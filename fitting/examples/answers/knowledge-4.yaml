# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "Where was Napoleon born?"
  answer: "Corsica"
  replies:
    - correct: false
      text: |
        Napoleon Bonaparte was born in Paris to a family of minor nobles. He was sent to military school at nine, trained as an artillery officer and rose quickly during the Revolution, seizing power in 1799 and crowning himself emperor five years later. He died on Saint Helena in 1821.
    - correct: true
      text: |
        In Ajaccio.
    - correct: true
      text: |
        He was born in Ajaccio, Corsica, in 1769.
    - correct: false
      text: |
        Napoleon was born on Elba, and later exiled to Corsica.
- question: "who directed spirited away"
  answer: "Hayao Miyazaki"
  replies:
    - correct: true
      text: |
        Miyazaki Hayao directed it for Studio Ghibli in 2001.
    - correct: false
      text: |
        Spirited Away was directed by Gorō Miyazaki.
    - correct: true
      text: |
        It's a Miyazaki film, and won the Oscar for Best Animated Feature.
    - correct: false
      text: |
        Isao Takahata.
- question: "What is the hardest natural mineral?"
  answer: "diamond"
  replies:
    - correct: false
      text: |
        The hardest natural mineral is corundum, with diamond just behind it.
    - correct: true
      text: |
        **Diamond**
    - correct: true
      text: |
        Diamond, which scores 10 on the Mohs scale.
    - correct: true
      text: |
        Diamonds are the hardest, thanks to their rigid lattice of carbon atoms.
- question: "Which Asian country was once called Ceylon?"
  answer: "Sri Lanka"
  replies:
    - correct: false
      text: |
        Ceylon was a British colony in the Indian Ocean, famous for tea and cinnamon. It became independent in 1948 and later changed its name.
    - correct: false
      text: |
        Ceylon is the old name of Thailand.
    - correct: true
      text: |
        Srilanka.
    - correct: true
      text: |
        Ceylon became Sri Lanka in 1972.
- question: "When did the Allies land in Normandy?"
  answer: "6 June 1944 (D-Day)"
  replies:
    - correct: false
      text: |
        The Allies landed in Normandy on 6 July 1943, on five beaches code-named Utah, Omaha, Gold, Juno and Sword.
    - correct: true
      text: |
        The landings began on June 6th, 1944.
    - correct: true
      text: |
        At dawn on Tuesday 6 June 1944, with paratroopers dropping in just after midnight.
    - correct: false
      text: |
        D-Day was on 16 June 1944.
- question: "what is the voice box called"
  answer: "larynx"
  replies:
    - correct: false
      text: |
        The voice box is called the pharynx.
    - correct: true
      text: |
        The voice box is the larynx.
    - correct: true
      text: |
        Its anatomical name is the larynx; it sits above the trachea and holds the vocal cords.
    - correct: false
      text: |
        It's the trachea, which lies just below the larynx.
- question: "Who is the Greek god of the sea?"
  answer: "Poseidon"
  replies:
    - correct: true
      text: |
        Poseidon, whom the Romans called Neptune.
    - correct: true
      text: |
        The Greek god of the sea is Posiedon, brother of Zeus and Hades.
    - correct: false
      text: |
        Hades rules the sea in Greek myth.
    - correct: true
      text: |
        It's Poseidon. He carries a trident and is also the god of earthquakes and horses.
- question: "Which Williams sister won 23 Grand Slam singles titles?"
  answer: "Serena Williams"
  replies:
    - correct: false
      text: |
        Venus Williams won 23 Grand Slam singles titles.
    - correct: false
      text: |
        It was Venus, who beat Serena in the 2017 Australian Open final to reach 23.
    - correct: true
      text: |
        The younger sister, Serena Jameka Williams, whose 23rd came at the 2017 Australian Open.
    - correct: true
      text: |
        Serena. Venus has won seven.
- question: "What is the main ingredient of tofu?"
  answer: "soybeans or soya beans or soy or soya or soy milk"
  replies:
    - correct: true
      text: |
        Soya.
    - correct: true
      text: |
        Tofu is made from soy milk that has been curdled and pressed into blocks.
    - correct: false
      text: |
        Tofu is mainly wheat gluten, and is usually served with soy sauce.
    - correct: false
      text: |
        Mung beans are the main ingredient.
- question: "how many keys on a full size piano"
  answer: "88"
  replies:
    - correct: false
      text: |
        There are 76 keys on a full-size piano.
    - correct: true
      text: |
        Eighty-eight.
    - correct: true
      text: |
        A full-size piano has 88 keys: 52 white and 36 black.
    - correct: false
      text: |
        It has 52 white keys and 36 black keys, for a total of 98.
- question: "Which lake is the deepest in the world?"
  answer: "Lake Baikal or Baikal or Ozero Baykal"
  replies:
    - correct: false
      text: |
        Lake Superior, which reaches more than 400 metres and holds a tenth of the world's surface fresh water.
    - correct: false
      text: |
        Lake Tanganyika is the deepest in the world.
    - correct: true
      text: |
        Baikal, in Siberia, at about 1,642 metres.
    - correct: true
      text: |
        Russia's Lake Baykal is the deepest, and also holds the most fresh water.
- question: "Who wrote The Hobbit?"
  answer: "J. R. R. Tolkien"
  replies:
    - correct: false
      text: |
        The Hobbit was written by Christopher Tolkien.
    - correct: true
      text: |
        John Ronald Reuel Tolkien wrote it; it came out in 1937.
    - correct: true
      text: |
        JRR Tolkein
    - correct: false
      text: |
        C. S. Lewis, an Oxford don and close friend of Tolkien's.
- question: "What is the process called when a solid turns straight into a gas?"
  answer: "sublimation"
  replies:
    - correct: true
      text: |
        This is sublimation: the substance skips the liquid phase entirely.
    - correct: false
      text: |
        Evaporation.
    - correct: true
      text: |
        The solid is said to sublime, as dry ice does at room temperature.
    - correct: false
      text: |
        That's called deposition. Sublimation is the reverse, from gas to solid.
- question: "which country gave the statue of liberty to the us"
  answer: "France"
  replies:
    - correct: false
      text: |
        The Statue of Liberty was given by the United Kingdom to mark a century of independence.
    - correct: true
      text: |
        France.
    - correct: true
      text: |
        France gave it. Bartholdi designed the statue and Gustave Eiffel built its iron frame.
    - correct: true
      text: |
        It was a gift from the French people, dedicated in 1886.
- question: "Which organisation has its headquarters in Brussels and is built on the Article 5 defence pledge?"
  answer: "NATO"
  replies:
    - correct: true
      text: |
        The North Atlantic Treaty Organization.
    - correct: false
      text: |
        It's the OSCE, whose members agree that an attack on one is an attack on all.
    - correct: false
      text: |
        The European Union, which is headquartered in Brussels.
    - correct: true
      text: |
        That's Nato, founded in 1949.
- question: "In which century did the Black Death reach Europe?"
  answer: "14th"
  replies:
    - correct: true
      text: |
        In the 1300s, arriving in Sicily in 1347. From there it spread along trade routes to France, Spain and England within about a year. Estimates vary, but between a third and a half of Europe's people died, and outbreaks kept returning for the next three hundred years.
    - correct: false
      text: |
        In the 17th century, peaking in 1665.
    - correct: true
      text: |
        It reached Europe in the fourteenth century.
    - correct: false
      text: |
        The Black Death reached Europe in the 1400s.
- question: "What is a baby kangaroo called?"
  answer: "joey"
  replies:
    - correct: false
      text: |
        A baby kangaroo is called a kit.
    - correct: false
      text: |
        Baby kangaroos are born about the size of a jellybean and crawl into the mother's pouch, where they stay for months. They keep coming back to feed even after they can hop, and a mother can make two kinds of milk at once for young of different ages.
    - correct: true
      text: |
        They're known as joeys, as are young koalas and wombats.
    - correct: true
      text: |
        A baby kangaroo is a joey.
- question: "who composed the new world symphony"
  answer: "Antonín Dvořák"
  replies:
    - correct: false
      text: |
        The New World Symphony was composed by Aaron Copland.
    - correct: true
      text: |
        Antonin Dvorak wrote it in 1893 while living in the United States.
    - correct: false
      text: |
        Antonio Vivaldi.
    - correct: true
      text: |
        Dvorak. It's his Symphony No. 9 in E minor.
- question: "What is the capital of Ukraine?"
  answer: "Kyiv or Kiev or Kyyiv"
  replies:
    - correct: false
      text: |
        Kharkiv is the capital of Ukraine.
    - correct: true
      text: |
        It's Kyiv (Київ), which is also the country's largest city.
    - correct: true
      text: |
        Kiev, on the Dnieper River.
    - correct: true
      text: |
        The capital of Ukraine is Kyiv.
- question: "Does sound travel faster in water or in air?"
  answer: "water"
  replies:
    - correct: true
      text: |
        It is much slower in air: roughly 343 m/s, against about 1,480 m/s underwater.
    - correct: true
      text: |
        Sound is about four times faster in water than in air.
    - correct: false
      text: |
        In air.
    - correct: false
      text: |
        Sound travels faster in air than in water, because water is denser and slows it down.
- question: "Which Shakespeare play features Shylock?"
  answer: "The Merchant of Venice"
  replies:
    - correct: true
      text: |
        Shylock is the moneylender in *The Merchant of Venice*.
    - correct: false
      text: |
        He is a character in The Two Gentlemen of Verona, where he demands a pound of flesh.
    - correct: false
      text: |
        Shylock appears in Othello, the Moor of Venice.
    - correct: true
      text: |
        Merchant of Venice
- question: "what year did the first iphone go on sale"
  answer: "2007"
  replies:
    - correct: false
      text: |
        2005
    - correct: true
      text: |
        Summer 2007.
    - correct: true
      text: |
        It went on sale in the US on June 29, 2007.
    - correct: false
      text: |
        The first iPhone was announced in 2007 but didn't go on sale until 2008.
- question: "Who was the first Black president of South Africa?"
  answer: "Nelson Mandela or Mandela or Madiba"
  replies:
    - correct: true
      text: |
        Nelson Rolihlahla Mandela, who took office in May 1994.
    - correct: false
      text: |
        Thabo Mbeki was South Africa's first Black president.
    - correct: true
      text: |
        President Mandela, who succeeded F. W. de Klerk after the first fully democratic election.
    - correct: false
      text: |
        Desmond Tutu.
- question: "Which layer of the atmosphere holds most of the ozone?"
  answer: "stratosphere"
  replies:
    - correct: false
      text: |
        The ionosphere.
    - correct: true
      text: |
        About 90% of it is in the lower stratosphere, some 15 to 35 km up.
    - correct: false
      text: |
        The mesosphere holds most of the ozone, where it absorbs the Sun's ultraviolet light.
    - correct: false
      text: |
        Most ozone is in the troposphere, just below the stratosphere.
