# yaml-language-server: $schema=../sheet.schema.json
# Answering any takeout double.
include: [terms.yaml, doublers_rebid.yaml]

define:
  # The advancer's points, put on the scale of a direct double at the one level.
  advancing: total_points + (-3 if partner.said(light) else -1 if partner.just(reopening) else 0)
  notrump_points: hcp - 3 if partner.said(light) else hcp

  # A major of four cards comes before a minor of five.
  appeal(x): length(x) + 1.5 if x in majors and 4+ x else length(x)
  reply(x): not theirs(x) and all(appeal(x) >= appeal(s) for s in suits if not theirs(s))
  their_trumps: 5+ length(their_suit) and honours(their_suit) >= (3 if level == 1 else 2)

  # A jump to the two level invites with 9 points, or 8 and five cards over their bid. The three level needs
  # more, and so does any jump opposite a passed hand.
  jump_minimum(M): >-
    (8 if 5+ M and rho.last != P else 9) if call.level == 2 else (10 if rho.last == P else 11)
  worth_a_jump(M): advancing >= jump_minimum(M) + (1 if partner.passed_hand else 0)

  # The doubler may have only three cards in our major, so a strong hand with four looks before it leaps.
  four_card_major_only: >-
    level == 1 and rho.last == P and 12+ hcp and unbid_major and spades <= 4 and hearts <= 4
  by_choice: call.jump or rho.last != P
  crowded(M): cheapest(M).level >= 3

  # What a free bid needs in points and cards together.
  free_minimum(x): 8 + call.level if call.level <= 2 else 2 * call.level + (6 if x in majors else 7)
  worth_a_free_bid(x): advancing + length(x) >= free_minimum(x) and (x in majors or 8+ hcp or 5+ hcp and 5+ x)

sections:
  - title: Leaving the double in
    after: takeout
    if: strain != NT and not me.acted
    rules:
      - call: P
        when: >-
          their_trumps and (level >= 2 or hcp >= 7) or partner.opened and trump_stack and 9+ hcp
          or length(strain) >= 4 and honours(strain) >= 2 and hcp >= 7 and not unbid_major
          and (level >= 3 or level == 2 and partner.opened)
        says: Long, strong trumps, playing for a penalty

  - title: Strong answers to a takeout double
    after: takeout (any)
    if: not me.acted and not partner.opened and last_bid <= 4D
    rules:
      - call: cheapest x
        for: {x: their_suit}
        up_to: 4D
        when: advancing >= 12, unbid(S) and unbid(H) and 4 spades and 4 hearts or four_card_major_only
        says: "{total_points} points with length, looking for the best game"
        tags: [double_cue]
        artificial: true
        forcing: round
      - call: 4M
        for: {M: [S, H]}
        when: >-
          by_choice, reply(M), 5+ M or 4 M and (level >= 2 or rho.last != P),
          advancing >= 13 or advancing >= 9 and game_values(M) if crowded(M) else advancing >= 12
        says: To play
        agrees: M
      - call: jump M
        for: {M: [S, H]}
        up_to: 3S
        when: reply(M), 4+ M, worth_a_jump(M)
        says: Four or more {M}, inviting game
        tags: [jump_advance]
      - call: 3NT
        when: their_suits_guarded and notrump_points >= (13 if level == 1 else 12 if level == 2 else 10)
        says: To play, with their suit stopped
      - call: cheapest x
        for: {x: their_suit}
        up_to: 3S
        when: notrump_points >= 12 and advancing >= 13
        says: "{total_points} points with length, looking for the best game"
        tags: [double_cue]
        artificial: true
        forcing: round
      - call: 2NT
        when: >-
          their_suits_guarded, notrump_hand, not unbid_major,
          notrump_points >= (9 if level >= 2 else 10 if partner.said(light) else 11)
        says: Their suit stopped, inviting game
        tags: [invitation]
      - call: 1NT
        when: >-
          their_suits_guarded, semi_balanced, not unbid_major,
          hcp >= (8 if partner.said(light) or rho.last != P else 6)
        says: Their suit stopped, {hcp} HCP
      - call: jump m
        for: {m: [D, C]}
        up_to: 3D
        when: reply(m) and 4+ m and advancing >= (9 if call.level == 2 else 10)
        says: Four or more {m}, inviting game
        tags: [jump_advance]
      - call: 5m
        for: {m: [D, C]}
        when: level >= 3 and by_choice and reply(m) and 5+ m and advancing >= 12
        says: To play
        agrees: m

  - title: The forced answer to a takeout double
    after: takeout
    if: not me.acted and last_bid <= 4D
    when: hcp <= 11 or not partner.opened
    rules:
      - call: P
        when: >-
          level >= 2, 4+ length(strain), 3+ hcp(strain), 6+ hcp,
          all(gain_by(cheapest(s)) <= -50 for s in suits if not theirs(s))
        says: Long, strong trumps, playing for a penalty
      - call: 3NT
        when: level == 3 and partner.opened and their_suits_guarded and 9+ hcp and not unbid_major
        says: To play, with their suit stopped
      - call: cheapest x
        for: {x: partner.first_suit}
        when: >-
          fit(x) >= 7 and all(score_if(call) >= score_if(cheapest(s)) for s in suits if unbid(s)
          and length(s) >= 4)
        says: A forced choice of suit, perhaps with no points
        tags: [forced_advance]
      - call: 1NT
        when: their_suits_guarded and 6+ hcp and not unbid_major
        says: Their suit stopped, {hcp} HCP
      - call: cheapest x
        for: {x: [S, H]}
        when: >-
          reply(x) and length(x) >= 4
          and (x == H or spades > hearts or length(x) >= 5 or hcp >= 6 or theirs(H))
        says: A forced choice of suit, perhaps with no points
        tags: [forced_advance]
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: reply(x) and 3+ x
        says: A forced choice of suit, perhaps with no points
        tags: [forced_advance]
      - call: cheapest NT
        up_to: 2NT
        when: suits_of_theirs >= 2
        says: No suit to bid, and perhaps no points

  - title: A free answer to a takeout double
    after: takeout (bid|XX)
    if: not me.acted and last_bid <= 3S
    rules:
      - call: cheapest x
        for: {x: [S, H, D, C]}
        up_to: 4D
        when: reply(x), 4+ x, worth_a_free_bid(x) or redoubled and (5+ x or call.level <= 2)
        says: Four or more {x}, and enough to compete
        tags: [free_advance]
      - call: P
        when: redoubled
        says: No preference

examples:
  - {hand: AT73.95.KQT9.A87, auction: 1C X P, call: 2C}
  - {hand: 8432.96.732.J874, auction: 1D X P, call: 1S}
  - {hand: KQ32.96.732.AJ74, auction: 1D X P, call: 2S}
  - {hand: K83.962.KJ32.J74, auction: 1D X P, call: 1NT}
  - {hand: 83.96.KQJT93.K74, auction: 1D X P, call: P}
  - {hand: 8432.96.732.J874, auction: 1D X 2D, call: P}
