# How a card shortens the sentences of each language. Each key is a regular expression, tried in order,
# whatever the case of its letters.
#
#   symbols   For all texts.
#   short     Only for those of the shipped sheets. A player's own words stay as they are.
#   roles     Where calls in several suits share a text: ① is the suit that is bid, ② partner's, ③ theirs.
#   strength  Finds that a text already gives a strength in figures.
#   length    Finds that it already gives the length of a suit.
#   routine   Finds the calls that need no explanation.

en:
  symbols:
    '\bspades\b': ♠
    '\bhearts\b': ♥
    '\bdiamonds\b': ♦
    '\bclubs\b': ♣
    '(?:(?<=\+)|(?<=\d-\d)) (?=[♠♥♦♣])': ''
  short:
    '(?<=asks for )two (?=[♠♥♦♣])': '2'
    '\b(five|six)-(four|five)\b': '\1_\2'
    '\btwo(?= or more| ?[♠♥♦♣]|[- ]card| key| aces| kings)': '2'
    '\bthree(?![- ]suit| level| suits)\b': '3'
    '\bfour(?! level)(\b|(?=_))|(?<=_)four': '4'
    '\bfive(?! level)(\b|(?=_))|(?<=_)five': '5'
    '\bsix(\b|(?=_))': '6'
    '\bseven\b': '7'
    '\beight\b': '8'
    '_': '-'
    '(\d)( cards)? or more': '\1+\2'
    'at least (\d(-\d)?)': '\1+'
    '(?:(?<=\+)|(?<=\d-\d)) (?=[♠♥♦♣])': ''
    'at most one card in ': '0-1'
    'a singleton or void in': 'short in'
    '; or perhaps only (\d) [♠♥♦♣][^;]*': ' (sometimes \1 cards)'
    '(\d) [♠♥♦♣] or with (\d)': '\1 trumps, or \2'
    ', and enough to respond': ''
    '^an opening hand, with ': ''
    '^an overcall, with ': ''
    'high-card points': HCP
    '^key cards: 0\+$': any number of key cards
    'points in support( of [♠♥♦♣])?': support points
    ',? and the values for game': ', game values'
    'at least invitational values': invitational+
    ', with (?=\d|no |a |long|their)': ', '
    ', and ': ', '
    '^an? (?=[\w-]+[ .,])': ''
    '(?<=\S), forcing to game': ''
    '^♣ or': natural or
    'cards in each of the two lowest unbid suits': cards in the two lowest unbid suits
    'showing the unbid majors \(the minors if there is none\)': unbid majors (else the minors)
    ', normally in a hand of': ', normally'
    ', with the values for game': ', game values'
    'with very long': very long
    'asking for': asks for
    'with a slam in mind|a slam in mind': slam try
    ', no raise and no suit to show( at the one level)?': ', no raise or suit to show'
    '(?<!\ba )\bnotrump\b': NT
  roles:
    '(?<=0-1)①': ' in the suit'
    '(?<=[\d+])①': ' cards'
    '(?<=suit) of ①|(?<=suit), ①|(?<=two) in ①': ''
    '(very good) ①': '\1 suit'
    '(good|\d|three|four|five|six|seven|eight|nine|more) ①': '\1 cards'
    '(?<=long )①': suit
    '(?<=raise) (in|of) ①': ''
    '①': the suit
    '(?<=[\d+])②': ' trumps'
    '(?<=\d) ②': ' trumps'
    '②': partner's suit
    '(?<=[\d+])③': ' in their suit'
    '③': their suit
  strength: '\d\+?( \w+)? ?(HCP|points|pts)'
  length: '(\d\+?|four|five|six|seven|eight)( \w+)? ?([♠♥♦♣①②]|card|trump)|\d-\d\+|\d-\d-\d|usually \d'
  routine: '^(to play|as asked|the values for a slam|the points for a slam)'

fr:
  symbols:
    '\bpiques?\b': ♠
    '\bc(œ|oe)urs?\b': ♥
    '\bcarreaux?\b': ♦
    '\btrèfles?\b': ♣
  short:
    '(?<=dire )deux (?=[♠♥♦♣])': '2'
    '\bdeux(?= cartes| clés)': '2'
    '\btrois\b': '3'
    '\bquatre\b': '4'
    '\bcinq\b': '5'
    '\bsix\b': '6'
    '\bsept\b': '7'
    '\bhuit\b': '8'
    'au moins (\d(-\d)?)': '\1+'
    '(?:(?<=\+)|(?<=\d-\d)) cartes à (?=[♠♥♦♣])': ''
    'au plus une( carte)? à ': '0-1'
    ' ; ou (?:peut-être|parfois) (\d) cartes (à [♠♥♦♣] )?seulement[^;]*': ' (parfois \1 cartes)'
    ',? et de quoi répondre': ''
    '^une ouverture, avec ': ''
    '^(une )?intervention, (avec )?': ''
    '(?<=[\d+]) points? (HL?D?)\b': ' \1'
    'points de soutien à [♠♥♦♣]': points de soutien
    ',? et de quoi jouer la manche': ', jeu de manche'
    'au moins propositionnel': propositionnel+
    ', avec (?=\d|une? )': ', '
    ', et ': ', '
    '^une? ': ''
    '^main (?=(en principe |assez )?régulière)': ''
    'soutien au moins limite': soutien limite+
    '(?<=\S), forcing de manche': ''
    'de quoi jouer la manche': jeu de manche
    'avec l''arrêt dans leur couleur': avec l'arrêt
    '^clés : 0\+$': nombre de clés quelconque
    'dans chacune des deux': dans les deux
    'sans soutien ni couleur à montrer( au palier de un)?': sans soutien ni couleur à dire
    'changement de couleur à saut': saut
    'sans-atout': SA
  roles:
    '(?<=0-1)①': ' dans la couleur'
    '(?<=[\d+])①': ' cartes'
    '(?<=cartes) à ①|(?<=longue) à ①': ''
    '(\d|quatre|cinq|six|sept|huit|beaux|belles) ①': '\1 cartes'
    'beaux cartes': belles cartes
    '(?<=couleur) à ①|(?<=couleur), ①|(?<=soutien) à ①|(?<=simple) à ①': ''
    'à ①': dans la couleur
    '(les? )?①': la couleur
    '(?<=[\d+])②': ' atouts'
    'à ②': dans la couleur du partenaire
    '(les? )?②': la couleur du partenaire
    '(?<=[\d+])③': ' cartes dans leur couleur'
    'à ③': dans leur couleur
    '(les? )?③': leur couleur
  strength: '\d\+? ?(points|pts|HL?D?\b)'
  length: '(\d\+?|quatre|cinq|six|sept|huit)( \w+)? ?([♠♥♦♣①②]|carte|atout)|\d-\d\+|\d-\d-\d| [45]-[45]\b'
  routine: '^(pour (les )?jouer|rectification|de quoi jouer le chelem|les points du chelem)'
