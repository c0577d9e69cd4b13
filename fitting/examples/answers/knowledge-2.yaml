# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "Which country is the island of Zanzibar part of?"
  answer: "Tanzania"
  replies:
    - correct: false
      text: |
        Mozambique
    - correct: false
      text: |
        Zanzibar belongs to Kenya and lies just off the coast near Mombasa.
    - correct: true
      text: |
        Tanzania, since 1964.
    - correct: true
      text: |
        Zanzibar is a semi-autonomous part of the United Republic of Tanzania.
- question: "who was the drummer in queen"
  answer: "Roger Taylor"
  replies:
    - correct: true
      text: |
        Roger Meddows Taylor was Queen's drummer. He also wrote "Radio Ga Ga".
    - correct: false
      text: |
        Queen's drummer was Mick Taylor.
    - correct: true
      text: |
        It was Roger Taylor, alongside Freddie Mercury, Brian May and John Deacon.
    - correct: false
      text: |
        John Deacon played drums, with Roger Taylor on bass and Brian May on guitar.
- question: "What is the active drug in Tylenol?"
  answer: "paracetamol or acetaminophen (APAP)"
  replies:
    - correct: true
      text: |
        The active ingredient is acetaminophen, a pain reliever and fever reducer.
    - correct: true
      text: |
        Paracetamol.
    - correct: false
      text: |
        Tylenol contains ibuprofen, a non-steroidal anti-inflammatory drug. Take it with food and stay within the dose on the label.
    - correct: false
      text: |
        Acetylsalicylic acid.
- question: "How long is a marathon?"
  answer: "26.2 miles"
  replies:
    - correct: false
      text: |
        A marathon is 26.2 kilometres long.
    - correct: true
      text: |
        26 miles and 385 yards, a distance first run at the 1908 London Olympics.
    - correct: false
      text: |
        The official distance is 13.1 miles, or about 21 km.
    - correct: true
      text: |
        A marathon is 42.195 km.
- question: "Which English king had six wives?"
  answer: "Henry VIII or King Henry VIII or Henry VIII of England"
  replies:
    - correct: false
      text: |
        That was Henry VII, the Tudor king who broke with Rome.
    - correct: true
      text: |
        King Henry the Eighth.
    - correct: true
      text: |
        Henry VIII, who reigned from 1509 to 1547. His wives were Catherine of Aragon, Anne Boleyn, Jane Seymour, Anne of Cleves, Catherine Howard and Catherine Parr.
    - correct: true
      text: |
        It was Henry the 8th, father of Elizabeth I.
- question: "what organ makes insulin"
  answer: "pancreas"
  replies:
    - correct: true
      text: |
        The pancreas does.
    - correct: false
      text: |
        The liver makes insulin, in response to signals from the pancreas.
    - correct: false
      text: |
        Insulin is a hormone that lets cells take up glucose from the blood. People with type 1 diabetes make little or none and need injections.
    - correct: true
      text: |
        Insulin is made by the beta cells of the pancreas. These sit in clusters called the islets of Langerhans and release the hormone when blood sugar rises after a meal. It then tells the liver, muscles and fat to take up glucose. In type 1 diabetes, the immune system destroys these cells.
- question: "What is the biggest city in Brazil by population?"
  answer: "São Paulo"
  replies:
    - correct: true
      text: |
        Sao Paulo, with more than 11 million people in the city proper.
    - correct: true
      text: |
        Brazil's most populous city is Sao Paolo.
    - correct: false
      text: |
        Rio de Janeiro is the biggest, followed by São Paulo and Brasília.
    - correct: false
      text: |
        São Luís.
- question: "Who wrote One Hundred Years of Solitude?"
  answer: "Gabriel García Márquez"
  replies:
    - correct: false
      text: |
        Mario Vargas Llosa wrote it. The novel follows seven generations of the Buendía family in the town of Macondo. It is widely seen as the defining work of magical realism, has been translated into dozens of languages, and helped its author to win the Nobel Prize in Literature.
    - correct: true
      text: |
        García Márquez.
    - correct: true
      text: |
        The Colombian novelist Gabriel Garcia Marquez published it in 1967.
    - correct: false
      text: |
        One Hundred Years of Solitude was written by Federico García Lorca.
- question: "Did the Vikings or Columbus reach the Americas first?"
  answer: "the Vikings"
  replies:
    - correct: false
      text: |
        Columbus got there first; the Vikings never went further west than Greenland.
    - correct: false
      text: |
        Both the Vikings and Columbus were remarkable seafarers, and their Atlantic voyages have fascinated historians for generations.
    - correct: true
      text: |
        The Norse did, settling briefly in Newfoundland around AD 1000, nearly five centuries before 1492.
    - correct: true
      text: |
        Vikings, by about 500 years.
- question: "which element has atomic number 26"
  answer: "iron (Fe)"
  replies:
    - correct: true
      text: |
        Fe
    - correct: false
      text: |
        Atomic number 26 is cobalt, which comes right after iron in the periodic table.
    - correct: true
      text: |
        Element 26 is iron, a transition metal.
    - correct: false
      text: |
        That's aluminium (Al).
- question: "What is the name of the Jewish festival of lights?"
  answer: "Hanukkah or Chanukah or Hanukah or Chanukkah or Hannukah"
  replies:
    - correct: true
      text: |
        Hanuka.
    - correct: true
      text: |
        The festival of lights is **Hanukkah**, when families light a nine-branched menorah and eat latkes.
    - correct: true
      text: |
        It's Chanukah, an eight-day festival marking the rededication of the Temple in Jerusalem.
    - correct: false
      text: |
        The Jewish festival of lights is Purim.
- question: "Which country won the men's football World Cup in 2010?"
  answer: "Spain"
  replies:
    - correct: true
      text: |
        Spain beat the Netherlands 1–0 after extra time, with Andrés Iniesta scoring.
    - correct: true
      text: |
        The Spanish team lifted the trophy, their first.
    - correct: false
      text: |
        The Netherlands won it, beating Spain 1–0 in the final in Johannesburg.
    - correct: false
      text: |
        Germany.
- question: "when did india become independent"
  answer: "1947"
  replies:
    - correct: false
      text: |
        August 15, 1945.
    - correct: false
      text: |
        India gained independence on 26 January 1950. The day followed decades of campaigning led by Gandhi, Nehru and the Indian National Congress, and it is marked each year by a public holiday, flag-raising ceremonies and a large parade in New Delhi.
    - correct: true
      text: |
        In 1947, when British India was partitioned into India and Pakistan.
    - correct: true
      text: |
        India became independent on 15 August 1947.
- question: "What part of a cell does photosynthesis happen in?"
  answer: "chloroplasts"
  replies:
    - correct: true
      text: |
        It takes place in the chloroplast: the light reactions in the thylakoid membranes and the Calvin cycle in the stroma.
    - correct: false
      text: |
        Photosynthesis happens in the mitochondria.
    - correct: false
      text: |
        In the cell's central vacuole, where water and pigments are stored.
    - correct: true
      text: |
        In the chloroplasts.
- question: "Who played Forrest Gump?"
  answer: "Tom Hanks"
  replies:
    - correct: true
      text: |
        Tom Hanks played the title role and won the Best Actor Oscar for it.
    - correct: true
      text: |
        Hanks did, in the 1994 film directed by Robert Zemeckis.
    - correct: false
      text: |
        Gary Sinise.
    - correct: false
      text: |
        Forrest Gump was played by Tom Cruise.
- question: "What is the strait between Spain and Morocco called?"
  answer: "Strait of Gibraltar or Gibraltar or Estrecho de Gibraltar"
  replies:
    - correct: true
      text: |
        The Straits of Gibraltar, about 14 km wide at the narrowest point.
    - correct: true
      text: |
        It's the Gibraltar Strait, linking the Atlantic to the Mediterranean.
    - correct: false
      text: |
        The strait between Spain and Morocco is the Strait of Messina.
    - correct: false
      text: |
        Strait of Hormuz
- question: "what do americans call an aubergine"
  answer: "eggplant or egg-plant"
  replies:
    - correct: true
      text: |
        Americans say "eggplant", a name that comes from early varieties that were small, white and oval.
    - correct: false
      text: |
        Americans call an aubergine a zucchini.
    - correct: true
      text: |
        In the US it's called an eggplant.
    - correct: true
      text: |
        Egg plant.
- question: "Who gave the \"I Have a Dream\" speech?"
  answer: "Martin Luther King Jr. or MLK or Dr King"
  replies:
    - correct: false
      text: |
        The speech was given by Martin Luther, the German theologian who began the Reformation.
    - correct: false
      text: |
        It was Malcolm X, during the March on Washington.
    - correct: true
      text: |
        The Rev. Dr. Martin Luther King, Jr. delivered it at the Lincoln Memorial on August 28, 1963.
    - correct: true
      text: |
        Martin Luther King.
- question: "How many bones does an adult human have?"
  answer: "206"
  replies:
    - correct: false
      text: |
        An adult has 270 bones, up from 206 at birth.
    - correct: false
      text: |
        There are 212 bones in the adult skeleton.
    - correct: true
      text: |
        Two hundred and six.
    - correct: true
      text: |
        An adult typically has 206 bones. Babies are born with around 270, and many fuse as they grow.
- question: "In which city is the Uffizi Gallery?"
  answer: "Florence (Firenze)"
  replies:
    - correct: true
      text: |
        The Uffizi is in Florence, Italy, next to the Piazza della Signoria.
    - correct: false
      text: |
        It's in Venice, a short walk from St Mark's Square, and holds Botticelli's Birth of Venus.
    - correct: true
      text: |
        Firenze.
    - correct: false
      text: |
        The Uffizi Gallery is in Italy.
- question: "What does the \"www\" in a web address stand for?"
  answer: "World Wide Web"
  replies:
    - correct: false
      text: |
        The "www" in a web address stands for "Wireless World Web".
    - correct: true
      text: |
        world-wide web
    - correct: true
      text: |
        "WWW" is short for the Worldwide Web, the system that Tim Berners-Lee proposed at CERN in 1989.
    - correct: true
      text: |
        It stands for World Wide Web.
- question: "which tennis grand slam is played on clay"
  answer: "French Open or Roland Garros"
  replies:
    - correct: true
      text: |
        Roland-Garros, held in Paris in late May and early June.
    - correct: true
      text: |
        The French Open is the only major played on clay.
    - correct: false
      text: |
        The US Open.
    - correct: false
      text: |
        The Australian Open is played on clay, while the French Open uses hard courts.
- question: "Who discovered penicillin?"
  answer: "Sir Alexander Fleming"
  replies:
    - correct: false
      text: |
        Louis Pasteur discovered it when he noticed mould killing the bacteria in one of his dishes.
    - correct: true
      text: |
        Alexander Flemming discovered it in 1928 at St Mary's Hospital in London.
    - correct: true
      text: |
        A. Fleming, though Florey and Chain later turned it into a usable drug.
    - correct: false
      text: |
        Penicillin was discovered by Ian Fleming.
- question: "What's the currency of Poland?"
  answer: "złoty or zloty or PLN"
  replies:
    - correct: true
      text: |
        Poland uses the Polish zloty, divided into 100 groszy.
    - correct: false
      text: |
        Poland uses the euro, which replaced the złoty when it joined the EU in 2004.
    - correct: false
      text: |
        The koruna.
    - correct: true
      text: |
        It is in the EU but hasn't adopted the euro; the currency is still the złoty (zł).
- question: "In what month is the summer solstice in Australia?"
  answer: "December"
  replies:
    - correct: true
      text: |
        It falls around 21 or 22 December, because the seasons are reversed south of the equator.
    - correct: false
      text: |
        January, in the middle of the school holidays.
    - correct: false
      text: |
        The summer solstice in Australia is on 21 June, with the winter solstice in December.
    - correct: false
      text: |
        In Australia it comes in late September.
