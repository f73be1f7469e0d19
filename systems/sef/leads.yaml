# yaml-language-server: $schema=../sheet.schema.json
# French leads and signals: odd-even against a suit, fourth best at notrump, and count on both sides' leads.
leads:
  cards:
    - length: 1
      card: top
      says: A singleton
    - holding: AK
      card: king                     # the ace would promise a third card
      says: The king from ace-king alone
    - length: 2
      card: top
      says: Top of a doubleton

    - against: suit
      holding: AK...
      card: ace
      says: The ace from ace-king
    - against: suit
      holding: A...
      card: ace
      says: The ace, which is not underled against a suit
    - against: suit
      holding: [KQ..., QJ..., JT..., T9...]
      card: top
      says: Top of touching honours
    - against: suit
      holding: [KJT..., HT9...]
      card: second
      says: Top of an interior sequence
    - against: suit
      length: odd
      card: lowest
      says: Odd-even, the lowest from an odd number
    - against: suit
      holding: [xxxx..., Txxx...]
      card: second
      says: Odd-even, the second from an even number of small cards
    - against: suit
      card: third
      says: Odd-even, the third from an even number with an honour

    # At notrump a sequence has three cards, of which the last may be one step lower.
    - against: notrump
      holding: [AKQ..., AKJ..., KQJ..., KQT9...]
      length: 4+
      card: king
      says: The king from a strong suit, asking partner to unblock
    - against: notrump
      holding: [AK..., KQ..., QJ..., JT..., T9...]
      length: 3
      card: top
      says: Top of touching honours
    - against: notrump
      holding: [KQT..., QJT..., QJ9..., JT9..., JT8..., T98..., T97...]
      card: top
      says: Top of a sequence
    - against: notrump
      holding: [AQJ..., AJT..., KJT..., HT9...]
      card: second
      says: Top of an interior sequence
    - against: notrump
      holding: [xxxx..., Txxx...]
      card: second
      says: Second highest from a suit without an honour
    - against: notrump
      length: 4+
      card: fourth
      says: Fourth best
    - against: notrump
      holding: xxx
      card: top
      says: Top of three small cards
    - against: notrump
      holding: Hxx
      card: second
      says: The middle card from three to an honour

  examples:
    - {hand: K8532.Q4.J96.T73, auction: 1NT P 3NT all pass, lead: S3}
    - {hand: 97532.Q4.J96.K73, auction: 1NT P 3NT all pass, lead: S7}
    - {hand: 82.KQJ53.Q96.T73, auction: 1NT P 3NT all pass, lead: HK}
    - {hand: 82.KQ753.Q96.T73, auction: 1NT P 3NT all pass, lead: H5}
    - {hand: 82.AK7.Q9653.T73, auction: 1S P 4S all pass, lead: HA}
    - {hand: 82.Q63.K965.Q743, auction: 1D 1H 1S P 2S all pass, lead: H3}
    - {hand: 82.8632.K96.Q743, auction: 1D 1H 1S P 2S all pass, lead: H6}
    - {hand: 82.Q863.K96.Q743, auction: 1D 1H 1S P 2S all pass, lead: H6}
    - {hand: 82.Q8632.K96.Q74, auction: 1D 1H 1S P 2S all pass, lead: H2}
    - {hand: Q82.863.K96.Q743, auction: 1D 1H 1NT all pass, lead: H8}
    - {hand: Q82.K63.J96.Q743, auction: 1D 1H 1NT all pass, lead: H6}

signals:
  - at: discard
    holding: [A..., K...]
    play: high
    says: A high card encourages
  - at: discard
    play: low
    says: A low card discourages
  - at: [partners_lead, declarers_lead]
    length: even
    play: high
    says: High-low shows an even number of cards
  - at: [partners_lead, declarers_lead]
    play: low
    says: Low-high shows an odd number
  - at: giving_a_ruff
    entry: higher
    play: high
    says: A high card asks for the higher of the other suits
  - at: giving_a_ruff
    play: low
    says: A low card asks for the lower, or for neither
