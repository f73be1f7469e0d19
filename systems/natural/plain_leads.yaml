# yaml-language-server: $schema=../sheet.schema.json
# Underlies every bridge sheet: which suit to lead, and which card where the system does not say.
define:
  # The tricks that a suit takes from the top. Against a suit contract, a third round would be ruffed.
  in_sequence(x): >-
    0 if not has(ace, x) else 1 if not has(king, x) else 2 if not has(queen, x) else 3 if not has(jack, x)
    else 4
  winners(x): in_sequence(x) if strain == NT else min(in_sequence(x), 2 if length(x) <= 5 else 1)

leads:
  suits:
    - when: x != strain, has(ace, x), sum(winners(s) for s in suits) >= 8 - level
      cashes: true
      says: Cashes the tricks that beat the contract
    - against: suit
      when: x != strain and has(ace, x) and has(king, x)
      says: A suit with the ace and the king, to look at dummy
    - against: suit
      when: >-
        x != strain and length(x) == 1 and hcp(x) in [0, 1, 4]
        and 1 <= length(strain) and (length(strain) <= 3 or hcp(strain) <= 1)
      says: A singleton, in the hope of a ruff
    - against: notrump
      when: length(x) >= 5 and hcp(x) >= 6 and not they.named(x)
      says: A long, strong suit
    - when: x != strain and (partner.named(x) and partner.length(x).min >= 4 or partner.length(x).min >= 5)
      says: Partner's suit
    - against: suit
      when: x != strain and has(king, x) and has(queen, x)
      says: A sequence of honours
    - when: >-
        x != strain and length(x) >= 3 and not they.named(x) and has(queen, x) and has(jack, x)
        and (has(king, x) or has(ten, x) and not has(ace, x))
      says: A sequence of honours
    - against: notrump
      when: level >= 6 and length(x) >= 3 and hcp(x) == 0
      says: A suit without honours, to give nothing away
    - against: notrump
      when: length(x) >= 4 and not they.named(x) and lho.length(x).min < 4 and rho.length(x).min < 4
      says: The longest suit that the opponents have not shown
    - against: suit
      when: >-
        x != strain and not they.named(x) and not has(ace, x) and has(jack, x)
        and (has(queen, x) or has(ten, x) and not has(king, x))
      says: A sequence of honours
    - when: x != strain and length(x) >= 2 and hcp(x) == 0 and not they.named(x)
      says: A suit without honours, to give nothing away
    - when: x == strain and 2 <= length(x) <= 3 and hcp(x) == 0
      says: A trump, to cut down dummy's ruffs
    - when: x != strain and length(x) >= 3 and not has(ace, x) and not they.named(x)
      says: The longest suit that the opponents have not shown
    - against: suit
      when: x != strain and not has(ace, x)
      says: A side suit without the ace
    - when: x != strain
      says: The longest suit, for want of a better

  cards:
    - holding: [AK..., KQ..., QJ..., JT..., T9...]
      card: top
      says: Top of touching honours
    - against: suit
      holding: A...
      card: ace
      says: The ace, which is not underled against a suit
    - length: 1
      card: top
      says: A singleton
    - length: 2
      card: top
      says: Top of a doubleton
    - length: 3
      card: lowest
      says: Low from three
    - card: fourth
      says: Fourth best

translate:
  fr:
    Cashes the tricks that beat the contract: Encaisse les levées qui battent le contrat
    A suit with the ace and the king, to look at dummy: Une couleur commandée par as-roi, pour voir le mort
    A singleton, in the hope of a ruff: Un singleton, dans l'espoir d'une coupe
    A long, strong suit: Une belle couleur longue
    Partner's suit: La couleur du partenaire
    A sequence of honours: Une séquence d'honneurs
    A suit without honours, to give nothing away: Une couleur sans honneur, pour ne rien donner
    The longest suit that the opponents have not shown: La plus longue couleur non montrée par l'adversaire
    A trump, to cut down dummy's ruffs: Atout, pour réduire les coupes du mort
    A side suit without the ace: Une couleur annexe sans l'as
    The longest suit, for want of a better: La couleur la plus longue, faute de mieux
    Top of touching honours: Le plus fort de deux honneurs qui se suivent
    The ace, which is not underled against a suit: L'as, sous lequel on n'entame pas à la couleur
    A singleton: Un singleton
    Top of a doubleton: La plus forte d'un doubleton
    Low from three: La plus petite de trois cartes
    Fourth best: La quatrième meilleure
