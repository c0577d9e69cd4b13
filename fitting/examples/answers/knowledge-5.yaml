# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "Which scientist won Nobel Prizes in both physics and chemistry?"
  answer: "Marie Curie or Marie Sklodowska or Marie Skłodowska Curie"
  replies:
    - correct: true
      text: |
        Madame Curie is the only person to have done so.
    - correct: false
      text: |
        Linus Pauling, who won for chemistry in 1954 and physics in 1962.
    - correct: false
      text: |
        Pierre Curie won in both fields.
    - correct: true
      text: |
        Maria Skłodowska-Curie: physics in 1903 and chemistry in 1911.
- question: "what is the smallest country in the world"
  answer: "Vatican City or the Vatican or Holy See"
  replies:
    - correct: false
      text: |
        Monaco is the smallest country in the world.
    - correct: true
      text: |
        It's the Vatican, which is entirely surrounded by Rome.
    - correct: false
      text: |
        San Marino, at about 61 square kilometres.
    - correct: true
      text: |
        The Vatican City State, at under half a square kilometre.
- question: "How many squares are on a chessboard, counting only the small ones?"
  answer: "64"
  replies:
    - correct: false
      text: |
        There are 81 small squares, in nine rows of nine.
    - correct: true
      text: |
        Sixty-four, in an eight-by-eight grid.
    - correct: true
      text: |
        A chessboard has 64.
    - correct: true
      text: |
        8 × 8 = 64 squares, half light and half dark.
- question: "Who was US president at the start of the Gulf War in 1991?"
  answer: "George H. W. Bush"
  replies:
    - correct: false
      text: |
        Ronald Reagan was in office, with George H. W. Bush as his vice president.
    - correct: true
      text: |
        The 41st president, George Herbert Walker Bush.
    - correct: false
      text: |
        George W. Bush was president when the Gulf War began.
    - correct: true
      text: |
        George Bush Sr.
- question: "What's the Italian phrase for pasta cooked so it's still firm?"
  answer: "al dente"
  replies:
    - correct: false
      text: |
        Pasta that's still firm is called al forno.
    - correct: false
      text: |
        The phrase is "al fresco". Take the pasta out a minute before the packet says to get that texture.
    - correct: true
      text: |
        Aldente.
    - correct: true
      text: |
        It's "al dente", literally "to the tooth".
- question: "which ocean is the mariana trench in"
  answer: "Pacific"
  replies:
    - correct: false
      text: |
        The Atlantic Ocean.
    - correct: true
      text: |
        The North Pacific.
    - correct: true
      text: |
        The Mariana Trench is in the western Pacific Ocean, near Guam.
    - correct: false
      text: |
        It's in the Indian Ocean, and reaches almost 11,000 metres at the Challenger Deep.
- question: "What was Elton John's name at birth?"
  answer: "Reginald Dwight or Reg Dwight or Reginald Kenneth Dwight"
  replies:
    - correct: false
      text: |
        Elton John was born David Robert Jones.
    - correct: true
      text: |
        Reggie Dwight.
    - correct: false
      text: |
        His birth name was Reginald John, and he took "Elton" from a bandmate.
    - correct: true
      text: |
        He was born Reginald Kenneth Dwight in Pinner in 1947.
- question: "When was Magna Carta sealed?"
  answer: "15 June 1215"
  replies:
    - correct: false
      text: |
        Magna Carta was sealed on 15 June 1251.
    - correct: true
      text: |
        Magna Carta was sealed in June 1215.
    - correct: false
      text: |
        In 1066, soon after the Norman Conquest.
    - correct: true
      text: |
        King John sealed it at Runnymede on June 15, 1215.
- question: "What is the closest star to the Sun?"
  answer: "Proxima Centauri"
  replies:
    - correct: false
      text: |
        The closest star to the Sun is Sirius.
    - correct: true
      text: |
        Proxima Centauri, a red dwarf about 4.24 light-years away. It is too faint to see without a telescope, and has at least one planet in its habitable zone. The brighter pair Alpha Centauri A and B are slightly further off, at about 4.37 light-years.
    - correct: false
      text: |
        Beta Centauri is the nearest, at a little over four light-years.
    - correct: true
      text: |
        It's Proxima, the faint third member of the Alpha Centauri system.
- question: "who has the most olympic gold medals"
  answer: "Michael Phelps"
  replies:
    - correct: true
      text: |
        The American swimmer Michael Phelps, with 23.
    - correct: false
      text: |
        Usain Bolt, who overtook Michael Phelps at the Rio Games.
    - correct: false
      text: |
        Michael Johnson has the most Olympic gold medals.
    - correct: true
      text: |
        Phelps holds the record by a wide margin: 23 golds between 2004 and 2016.
- question: "Which metal is liquid at room temperature and was used in thermometers?"
  answer: "mercury or quicksilver or Hg"
  replies:
    - correct: true
      text: |
        Mercury. It has largely been phased out because it is toxic.
    - correct: true
      text: |
        The metal is mercury (Hg), which melts at about −39 °C.
    - correct: false
      text: |
        That's bromine, which expands evenly as it warms.
    - correct: true
      text: |
        Quicksilver, element 80.
- question: "What is the longest river in France?"
  answer: "the Loire"
  replies:
    - correct: false
      text: |
        It's the Rhône. The Loire is better known for its châteaux but is somewhat shorter.
    - correct: true
      text: |
        At just over 1,000 km, the Loire is the longest.
    - correct: true
      text: |
        La Loire.
    - correct: false
      text: |
        The Seine is the longest river in France.
- question: "What language is mainly spoken in Iran?"
  answer: "Persian or Farsi"
  replies:
    - correct: true
      text: |
        Most Iranians speak Persian, with large Azeri and Kurdish minorities. Although it is written in a form of the Arabic script, it is an Indo-European language and is unrelated to Arabic. Closely related varieties are spoken in Afghanistan (Dari) and Tajikistan (Tajik).
    - correct: false
      text: |
        The main language of Iran is Arabic.
    - correct: true
      text: |
        Farsi is the official and most widely spoken language.
    - correct: false
      text: |
        Pashto, written in a modified Persian script.
- question: "which film won best picture at the 2020 oscars"
  answer: "Parasite"
  replies:
    - correct: true
      text: |
        Parasite (Gisaengchung).
    - correct: true
      text: |
        Bong Joon-ho's *Parasite*, the first winner not in English.
    - correct: false
      text: |
        1917 won Best Picture, while Parasite took Best International Feature.
    - correct: false
      text: |
        Best Picture at the 2020 Oscars went to Green Book.
- question: "Who was the ancient Egyptian boy king whose tomb was found in 1922?"
  answer: "Tutankhamun or Tutankhamen or King Tut or Tutankhamon or Tutenkhamen"
  replies:
    - correct: false
      text: |
        The boy king was Thutmose III.
    - correct: true
      text: |
        It was Tutankamun, whose tomb Howard Carter found in the Valley of the Kings.
    - correct: false
      text: |
        Ramesses II, whose gold mask is among Egypt's best-known treasures. Howard Carter found the tomb almost intact in November 1922, and it took his team about ten years to catalogue the more than 5,000 objects inside, including chariots, thrones and three nested coffins.
    - correct: true
      text: |
        King Tut.
- question: "What does DNA stand for?"
  answer: "deoxyribonucleic acid"
  replies:
    - correct: true
      text: |
        DNA stands for deoxyribose nucleic acid.
    - correct: true
      text: |
        **D**eoxyribo**n**ucleic **a**cid.
    - correct: false
      text: |
        DNA is the molecule that carries genetic instructions in living things. It has two strands wound into a double helix.
    - correct: false
      text: |
        DNA stands for dinitrogen nucleic acid.
- question: "How often is Halley's Comet seen from Earth?"
  answer: "about every 76 years"
  replies:
    - correct: false
      text: |
        Halley's Comet returns about every 176 years.
    - correct: true
      text: |
        About once every seventy-five years.
    - correct: false
      text: |
        It comes round every 33 years or so, and was last seen in 1986.
    - correct: true
      text: |
        Roughly every 75 to 76 years. It is next due in 2061.
- question: "what city is the band abba from"
  answer: "Stockholm"
  replies:
    - correct: true
      text: |
        The Swedish capital, Stockholm.
    - correct: true
      text: |
        ABBA formed in Stockholm, Sweden, in 1972.
    - correct: false
      text: |
        Oslo.
    - correct: false
      text: |
        ABBA are from Gothenburg, Sweden.
- question: "Which mountain range is the usual boundary between Europe and Asia in Russia?"
  answer: "Urals or Ural Mountains or the Ural range"
  replies:
    - correct: true
      text: |
        The line conventionally follows the Urals, from the Arctic coast south towards Kazakhstan.
    - correct: false
      text: |
        In Russia, the boundary between Europe and Asia is the Altai Mountains.
    - correct: true
      text: |
        The Ural Mountains.
    - correct: false
      text: |
        The Carpathians form the usual dividing line.
- question: "Who designed the Sagrada Família?"
  answer: "Antoni Gaudí"
  replies:
    - correct: false
      text: |
        The Sagrada Família was designed by Santiago Calatrava.
    - correct: true
      text: |
        Antonio Gaudi, who took over the project in 1883 and worked on it until his death.
    - correct: true
      text: |
        The basilica is the masterpiece of the Catalan architect Gaudí.
    - correct: true
      text: |
        Antoni Gaudí i Cornet.
- question: "In golf, what is one stroke under par on a hole?"
  answer: "birdie"
  replies:
    - correct: false
      text: |
        That's a bogey.
    - correct: true
      text: |
        It's called a birdie.
    - correct: true
      text: |
        One under par is a birdie; two under is an eagle.
    - correct: false
      text: |
        One under par is an eagle; two under is a birdie.
- question: "when did queen victoria die"
  answer: "22 January 1901"
  replies:
    - correct: true
      text: |
        She died on January 22nd, 1901, at Osborne House on the Isle of Wight.
    - correct: false
      text: |
        Queen Victoria died on 2 January 1901.
    - correct: true
      text: |
        Queen Victoria died in 1901, aged 81.
    - correct: false
      text: |
        She died in January 1910 and was succeeded by her son Edward VII.
- question: "What is the common name for sodium bicarbonate?"
  answer: "baking soda or bicarb or bicarbonate of soda or bread soda"
  replies:
    - correct: true
      text: |
        It's commonly called baking soda.
    - correct: false
      text: |
        Caustic soda, which is sold for clearing drains.
    - correct: true
      text: |
        In Britain it's "bicarb", and it's used to make cakes rise.
    - correct: false
      text: |
        Sodium bicarbonate is commonly known as washing soda.
- question: "Which African country has Addis Ababa as its capital?"
  answer: "Ethiopia"
  replies:
    - correct: false
      text: |
        Addis Ababa is the capital of Somalia.
    - correct: false
      text: |
        Eritrea, which borders Ethiopia to the north.
    - correct: true
      text: |
        Ethiopia.
    - correct: true
      text: |
        Addis Ababa is the capital of Ethiopia, and the seat of the African Union.
