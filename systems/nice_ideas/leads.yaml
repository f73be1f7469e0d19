# yaml-language-server: $schema=../sheet.schema.json
# The manual's six leads, by its numbers, and its signals. It leaves the choice of the suit to judgement.
leads:
  cards:
    # 6.
    - holding: [AK, Ax, Axx, Axxx]
      card: ace
      says: The ace with up to three small cards, or from ace-king alone
    # 1.
    - holding: AK...
      card: king
      says: The king from ace-king and more
    - holding: [KQ..., QJ..., JT...]
      card: top
      says: Top of a sequence of honours
    # 2.
    - holding: [AQJ..., AJT..., KJT...]
      card: second
      says: Top of a sequence below a higher honour
    # 6, carried on to the holdings that the manual does not list.
    - against: suit
      holding: A...
      card: ace
      says: The ace, which is not underled against a suit
    # 3.
    - length: 4+
      card: fourth
      says: Fourth best, without a sequence of honours
    # 4.
    - holding: [xx, xxx]
      card: top
      says: Top of two or three small cards
    # 5.
    - holding: [Kxx, Qxx, Jxx]
      card: lowest
      says: Low from three to an honour

  examples:
    - {hand: KQJ4.862.T73.952, auction: 1NT P 3NT all pass, lead: SK}
    - {hand: QJ98.862.T73.952, auction: 1NT P 3NT all pass, lead: SQ}
    - {hand: KJT42.86.T73.952, auction: 1NT P 3NT all pass, lead: SJ}
    - {hand: K9742.86.T73.952, auction: 1NT P 3NT all pass, lead: S4}
    - {hand: 862.AK2.T743.952, auction: 1S P 4S all pass, lead: HK}
    - {hand: 862.AK.T7432.952, auction: 1S P 4S all pass, lead: HA}
    - {hand: 82.JT.K9653.Q743, auction: 1D 1H 1S P 2S all pass, lead: HJ}
    - {hand: 82.863.K965.Q743, auction: 1D 1H 1S P 2S all pass, lead: H8}
    - {hand: 82.Q63.K965.Q743, auction: 1D 1H 1S P 2S all pass, lead: H3}
    - {hand: 82.A632.K96.Q743, auction: 1D 1H 1S P 2S all pass, lead: HA}

signals:
  - at: [partners_lead, discard]
    holding: [A..., K..., Q...]
    play: high
    says: High-low shows interest in the suit
  - at: partners_lead
    against: suit
    length: 2
    play: high
    says: High-low with a doubleton, to ruff the third round
  - at: [partners_lead, discard]
    play: low
    says: A low card discourages
