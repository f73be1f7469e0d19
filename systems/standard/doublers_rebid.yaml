# yaml-language-server: $schema=../sheet.schema.json
# The takeout doubler's second call, and what follows the advancer's cue-bid.
include: [terms.yaml]

define:
  # What the doubler needs to raise partner's suit over their bid.
  contested_raise: (14 if call.level == 2 else 17) - (2 if partner.just(free_advance) else 0)

sections:
  - title: The doubler's rebid
    after: takeout_double (any) forced_advance:y|free_advance:y (any)
    if: last_bid <= 3S
    rules:
      - call: 4y
        when: >-
          y in majors and length(y) >= 4
          and (dummy_points(y) + partner.hcp.low >= (25 if partner.just(free_advance) else 24)
               or level == 3 and hcp >= 15 and game_values(y))
        says: To play
        agrees: y
      - call: jump y
        up_to: 3S
        when: 4+ y and 17+ hcp and dummy_points(y) >= (19 if partner.just(free_advance) or 19+ hcp else 21)
        says: Invites game, with four or more {y} and {dummy_points(y)} points in support
        tags: [invitation]
        agrees: y
      - call: cheapest y
        up_to: 3S
        when: >-
          length(y) >= 4 and (y in majors or not ours or spades < 5 and hearts < 5)
          and (hcp >= 15 and dummy_points(y) >= (16 if call.level == 2 else 17) if ours
               else hcp >= 11 and dummy_points(y) >= contested_raise)
        says: Four or more {y}, and extra values
        agrees: y
      - call: jump z
        for: {z: [S, H, D, C]}
        up_to: 4S
        when: >-
          unbid(z) and (z in majors or call.level <= 3) and strong_suit(z) and hcp >= 15
          and playing_tricks >= 8.5
        says: Long {z}, and nearly game in hand
        tags: [invitation]
      - call: 2NT
        when: call.jump == 1, partner.just(forced_advance), their_suits_guarded, balanced, 22-23 hcp
        says: Their suit stopped, inviting game
        tags: [invitation]
      - call: 3NT
        when: >-
          their_suits_guarded and notrump_hand
          and hcp + partner.hcp.mean >= (28 if partner.just(forced_advance) else 26)
        says: To play
      - call: cheapest x
        for: {x: their_suit}
        up_to: 3S
        when: 22+ hcp
        says: Very strong, asking for more
        tags: [cue_force]
        artificial: true
        forcing: round
      - call: cheapest z
        for: {z: [S, H, D, C]}
        up_to: 3S
        when: >-
          unbid(z) and length(z) >= 5 and longest(z) and total_points >= (17 if me.said(light) else 18)
          and (z in majors or not balanced or not their_suits_guarded)
        says: Five or more {z}, too strong for an overcall
      - call: cheapest NT
        up_to: 2NT
        when: their_suits_guarded, semi_balanced, hcp >= call.level + (15 if me.said(light) else 17)
        says: Fairly balanced, too strong for an overcall of 1NT

  - title: The doubler hears a jump
    after: takeout_double (any) jump_advance:y (P)
    rules:
      - call: P
        when: hcp <= 13, dummy_points(y) <= 14, 3+ y
        says: A minimum, with no game in sight

  - title: Answering the advancer's cue-bid after a double
    after: double_cue (P|X)
    rules:
      - call: cheapest M
        for: {M: cheapest_first(majors)}
        when: not theirs(M) and 4+ M
        says: Four or more {M}
        forcing: round if call.level <= 3
      - call: cheapest NT
        up_to: 3NT
        when: their_suits_guarded
        says: Their suit stopped, and no major
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: x in minors and not theirs(x) and all(length(x) >= length(m) for m in minors if not theirs(m))
        says: The longer minor, with no major and no stopper
        forcing: round if call.level <= 3

  - title: The advancer shows a major after the cue-bid
    after: double_cue (P|X) 2C..3H (P|X)
    rules:
      - call: cheapest M
        for: {M: cheapest_first(majors)}
        up_to: 3S
        when: unbid(M), 4+ M, not major_fit, partner.length(M).high >= 4
        says: Four or more {M}
        forcing: round

examples:
  - {hand: AT73.95.KQT9.A87, auction: 1C X P 2C P 2H P, call: 2S}
  - {hand: AQ64.8.JT82.AT73, auction: 1H X P 2S P, call: P}
  - {hand: KJ83.AQ96.7.AQ74, auction: 1D X P 1S P, call: 2S}
  - {hand: AKQJ83.A6.K73.74, auction: 1D X P 1H P, call: 1S}
