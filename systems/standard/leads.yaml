# yaml-language-server: $schema=../sheet.schema.json
# Leads and signals. The choice of the suit is left to natural/plain_leads.yaml.
include: [terms.yaml]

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

    # At notrump, a long suit needs a third high card to be led from the top.
    - against: notrump
      holding: [AKx, AKT, AKQ..., AKJ...]
      card: king
      says: The king from ace-king
    - against: notrump
      holding: [AKxx..., KQxx..., QJ8x..., QJ7x..., QJ6x..., QJ5x..., QJ4x..., QJ32]
      card: fourth
      says: Fourth best
    - holding: [KQ..., QJ..., JT..., T9...]
      card: top
      says: Top of touching honours
    - holding: [AQJ..., AJT..., KJT..., HT9...]
      card: second
      says: Top of an interior sequence

    - holding: xxxx...
      card: second
      says: Second highest from a suit without an honour
    - length: 4+
      card: fourth
      says: Fourth best
    - against: notrump
      holding: xxx
      card: top
      says: Top of three small cards
    - holding: xxx
      card: lowest
      says: Low from three small cards
    - card: lowest
      says: Low from three to an honour

  examples:
    - {hand: K8532.Q4.J96.T73, auction: 1NT P 3NT all pass, lead: S3}
    - {hand: 97532.Q4.J96.K73, auction: 1NT P 3NT all pass, lead: S7}
    - {hand: 82.KJT53.Q96.T73, auction: 1NT P 3NT all pass, lead: HJ}
    - {hand: 82.AK753.Q96.T73, auction: 1NT P 3NT all pass, lead: H5}
    - {hand: 82.AK7.Q9653.T73, auction: 1S P 4S all pass, lead: HA}
    - {hand: 82.QJT4.K965.T73, auction: 1S P 4S all pass, lead: HQ}
    - {hand: 852.4.K9653.QT73, auction: 1S P 4S all pass, lead: H4}
    - {hand: 82.863.K965.Q743, auction: 1D 1H 1S P 2S all pass, lead: H3}
    - {hand: Q82.863.K96.Q743, auction: 1D 1H 1NT all pass, lead: H8}

signals:
  - at: [partners_lead, discard]
    holding: [A..., K...]
    play: high
    says: A high card encourages
  - at: partners_lead
    holding: Q...
    play: high
    says: A high card encourages
  - at: partners_lead
    against: suit
    length: 2
    play: high
    says: High-low with a doubleton, for a ruff
  - at: [partners_lead, discard]
    play: low
    says: A low card discourages
  - at: declarers_lead
    length: even
    play: high
    says: High-low shows an even number of cards
  - at: declarers_lead
    play: low
    says: Low-high shows an odd number
  - at: giving_a_ruff
    entry: higher
    play: high
    says: A high card asks for the higher of the other suits
  - at: giving_a_ruff
    play: low
    says: A low card asks for the lower, or for neither
