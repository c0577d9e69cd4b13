# Model-written and model-labelled. The companies and events are fictional, except in general knowledge.
- question: "Who was the first woman to fly solo across the Atlantic?"
  answer: "Amelia Earhart"
  replies:
    - correct: true
      text: |
        Earhart did it, flying from Newfoundland to Northern Ireland in about 15 hours.
    - correct: false
      text: |
        Amy Johnson was the first woman to fly the Atlantic alone.
    - correct: true
      text: |
        Amelia Earheart, in May 1932.
    - correct: false
      text: |
        Bessie Coleman.
- question: "what is the collarbone called in anatomy"
  answer: "clavicle or clavicula"
  replies:
    - correct: true
      text: |
        The clavicle.
    - correct: false
      text: |
        In anatomy, the collarbone is called the sternum.
    - correct: true
      text: |
        Clavicula, or clavicle in English.
    - correct: true
      text: |
        It's the clavicle, which links the sternum to the shoulder blade.
- question: "Which city was buried by Vesuvius in AD 79?"
  answer: "Pompeii or Herculaneum"
  replies:
    - correct: true
      text: |
        Pompei, near modern Naples.
    - correct: true
      text: |
        Herculaneum was buried under about 20 metres of volcanic material.
    - correct: false
      text: |
        Vesuvius buried the city of Syracuse in AD 79.
    - correct: false
      text: |
        Ostia, the port of Rome, which lay hidden under the ash until the 18th century.
- question: "How far is the Moon from Earth on average?"
  answer: "384,400 km"
  replies:
    - correct: true
      text: |
        On average the Moon is roughly 384,000 kilometres away. Its orbit is an ellipse, so the distance varies from about 363,000 km at perigee to about 405,000 km at apogee. Light takes around 1.3 seconds to cover the gap, which grows by nearly 4 cm a year.
    - correct: true
      text: |
        About 239,000 miles.
    - correct: false
      text: |
        Around 150 million km, a distance known as one astronomical unit.
    - correct: false
      text: |
        The Moon is about 384,400 miles from Earth.
- question: "What are the Northern Lights also known as?"
  answer: "aurora borealis or the aurora or polar lights"
  replies:
    - correct: true
      text: |
        Aurora Borealis, after the Roman goddess of dawn and the Greek north wind.
    - correct: true
      text: |
        They're also called the aurora borealis.
    - correct: false
      text: |
        The Northern Lights appear when charged particles from the Sun hit the upper atmosphere, and are best seen in winter from Norway, Iceland or Canada.
    - correct: false
      text: |
        The Northern Lights are also known as the aurora australis.
- question: "who wrote the wealth of nations"
  answer: "Adam Smith"
  replies:
    - correct: true
      text: |
        The Scottish economist Adam Smith, in 1776.
    - correct: false
      text: |
        David Ricardo wrote it, building on the ideas of Adam Smith.
    - correct: true
      text: |
        Smith, the Glasgow moral philosopher who also wrote The Theory of Moral Sentiments.
    - correct: false
      text: |
        The Wealth of Nations was written by John Maynard Smith.
- question: "What colour jersey does the Tour de France leader wear?"
  answer: "yellow (maillot jaune)"
  replies:
    - correct: false
      text: |
        The leader wears green; yellow goes to the best sprinter.
    - correct: true
      text: |
        Yellow.
    - correct: false
      text: |
        Pink, after the colour of the newspaper that founded the race.
    - correct: true
      text: |
        The overall leader wears the yellow jersey.
- question: "Which Vietnamese city has the Ben Thanh Market?"
  answer: "Ho Chi Minh City or Saigon or HCMC or Sai Gon or Thanh pho Ho Chi Minh"
  replies:
    - correct: false
      text: |
        Da Nang.
    - correct: true
      text: |
        Bến Thành Market is in Hồ Chí Minh City, in the south of the country.
    - correct: false
      text: |
        Ben Thanh Market is in Hanoi, not far from the Ho Chi Minh Mausoleum.
    - correct: true
      text: |
        It's in District 1 of Saigon.
- question: "When did people first walk on the Moon?"
  answer: "July 1969"
  replies:
    - correct: true
      text: |
        In the summer of '69, on July 20.
    - correct: false
      text: |
        People first walked on the Moon in July 1968.
    - correct: true
      text: |
        On 20 July 1969 (the 21st in UTC), during Apollo 11.
    - correct: false
      text: |
        It was in December 1972, on Apollo 17.
- question: "what nut is marzipan made from"
  answer: "almonds"
  replies:
    - correct: false
      text: |
        Marzipan is traditionally cashew paste, flavoured with a little almond essence.
    - correct: false
      text: |
        It's made from hazelnuts.
    - correct: true
      text: |
        The almond.
    - correct: true
      text: |
        Marzipan is made from ground almonds and sugar.
- question: "Who was the Roman emperor during the Great Fire of Rome?"
  answer: "Nero"
  replies:
    - correct: true
      text: |
        Nero Claudius Caesar was on the throne, though the story that he fiddled is a myth.
    - correct: true
      text: |
        Emperor Nero, in AD 64.
    - correct: false
      text: |
        It was either Claudius or Nero, or possibly Vespasian.
    - correct: false
      text: |
        Caligula was emperor at the time and was rumoured to have started it.
- question: "What is the only mammal that can truly fly?"
  answer: "bat"
  replies:
    - correct: true
      text: |
        That's the bat, of which there are over 1,400 species.
    - correct: false
      text: |
        The flying squirrel is the only mammal that can truly fly.
    - correct: true
      text: |
        Bats are the only mammals capable of powered flight. Flying squirrels only glide.
    - correct: true
      text: |
        The bat.
- question: "Which Beatle wrote \"Here Comes the Sun\"?"
  answer: "George Harrison"
  replies:
    - correct: false
      text: |
        Paul McCartney wrote it for Abbey Road, with George Harrison on guitar.
    - correct: true
      text: |
        Harrison.
    - correct: true
      text: |
        George wrote it, in Eric Clapton's garden.
    - correct: false
      text: |
        It was written by the Beatles' producer, George Martin.
- question: "which canal links the mediterranean and the red sea"
  answer: "Suez Canal"
  replies:
    - correct: true
      text: |
        They are joined by Egypt's Suez Canal, which runs from Port Said to Suez. It is about 193 km long and, unlike the Panama Canal, has no locks. It spares ships the long trip round the Cape of Good Hope and carries roughly a tenth of world trade.
    - correct: false
      text: |
        The Panama Canal links the Mediterranean and the Red Sea.
    - correct: true
      text: |
        The Suez, opened in 1869.
    - correct: false
      text: |
        The Corinth Canal.
- question: "What is the fear of spiders called?"
  answer: "arachnophobia"
  replies:
    - correct: true
      text: |
        Aracnophobia.
    - correct: false
      text: |
        It's agoraphobia, and it usually responds well to exposure therapy.
    - correct: false
      text: |
        The fear of spiders is called acrophobia.
    - correct: true
      text: |
        An intense fear of spiders is arachnophobia, one of the most common specific phobias.
- question: "Who ruled France as the Sun King?"
  answer: "Louis XIV or Louis the Fourteenth or Louis 14"
  replies:
    - correct: true
      text: |
        Louis XIV, builder of Versailles.
    - correct: false
      text: |
        Louis XV, the great-grandson of Louis XIV, was known as the Sun King.
    - correct: true
      text: |
        King Louis the 14th, who reigned from 1643 to 1715.
    - correct: false
      text: |
        The Sun King was Louis XVI.
- question: "Is a tomato botanically a fruit or a vegetable?"
  answer: "fruit"
  replies:
    - correct: true
      text: |
        A fruit, since it develops from the flower's ovary and holds seeds.
    - correct: true
      text: |
        Botanically it's a fruit, specifically a berry, though cooks treat it as a vegetable.
    - correct: false
      text: |
        Whether a tomato is a fruit or a vegetable has been argued over for a long time, and the question even reached the US Supreme Court in 1893.
    - correct: false
      text: |
        Botanically a tomato is a vegetable, not a fruit.
- question: "how many years is a us senator's term"
  answer: "6 years"
  replies:
    - correct: false
      text: |
        Two years, with a limit of six terms.
    - correct: true
      text: |
        Senators serve six-year terms, with about a third of the seats up every two years.
    - correct: false
      text: |
        A US senator serves a four-year term.
    - correct: true
      text: |
        Six.
- question: "What scan uses strong magnets and radio waves to see inside the body?"
  answer: "MRI"
  replies:
    - correct: false
      text: |
        A PET scan uses strong magnets and radio waves to build up detailed pictures of soft tissue.
    - correct: true
      text: |
        An MRI scan. It uses no ionising radiation.
    - correct: false
      text: |
        That's a CT scan, which unlike an MRI relies on magnets and radio waves.
    - correct: true
      text: |
        Magnetic resonance imaging.
- question: "Which country is the world's largest cocoa grower?"
  answer: "Ivory Coast or Côte d'Ivoire"
  replies:
    - correct: false
      text: |
        Brazil is the world's largest cocoa grower.
    - correct: true
      text: |
        The Ivory Coast, in West Africa.
    - correct: true
      text: |
        Cote d'Ivoire grows the most, at around 40% of the world's crop.
    - correct: false
      text: |
        Ghana is the largest, ahead of Ivory Coast.
- question: "Who wrote the Odyssey?"
  answer: "Homer"
  replies:
    - correct: false
      text: |
        The Odyssey was written by Virgil.
    - correct: true
      text: |
        Homer, who is also credited with the Iliad.
    - correct: true
      text: |
        The Greek poet Homer.
    - correct: true
      text: |
        It is traditionally attributed to Homer, though scholars debate whether he was one person.
- question: "what is the largest organ of the human body"
  answer: "skin"
  replies:
    - correct: true
      text: |
        The skin. The liver is the largest internal organ.
    - correct: true
      text: |
        Your skin, which covers nearly two square metres in an adult.
    - correct: false
      text: |
        The lungs.
    - correct: false
      text: |
        The largest organ of the human body is the large intestine.
- question: "In which US city was President Kennedy shot?"
  answer: "Dallas"
  replies:
    - correct: false
      text: |
        In Los Angeles, at the Ambassador Hotel.
    - correct: false
      text: |
        President Kennedy was shot in Houston, Texas.
    - correct: true
      text: |
        He was shot in Dealey Plaza, Dallas, Texas, on November 22, 1963.
    - correct: false
      text: |
        Kennedy was shot in Memphis, on his way to give a speech in Dallas.
- question: "What is the name of the prehistoric supercontinent that held all the land about 250 million years ago?"
  answer: "Pangaea or Pangea"
  replies:
    - correct: false
      text: |
        It was Gondwana, which later broke up into Pangaea and Laurasia.
    - correct: true
      text: |
        Pangea, which began to split about 200 million years ago.
    - correct: false
      text: |
        Rodinia.
    - correct: true
      text: |
        Alfred Wegener's supercontinent is known as Pangæa, meaning "all the Earth".
