# yaml-language-server: $schema=../sheet.schema.json
# Where the responses over an overcall differ from the standard ones.
name: When they interfere
sections:
  - title: Notrump before a double for the minors
    after: one_suit:1H (1S)
    priority: 1                      # ahead of the negative double
    rules:
      - call: 1NT
        when: balanced, 8-10 hcp, hearts <= 2, their_suits_guarded
        says: Their suit stopped, {hcp} HCP
        tags: [notrump_response]

  # 2NT stays an invitation of 11-12, as it is over a minor when they are silent.
  - title: Game in notrump over an overcall
    after: one_suit:x (1D..3S showing natural)
    if: strain != NT
    replaces: calls
    rules:
      - call: 3NT
        when: >-
          their_suits_guarded, notrump_hand, hcp >= (13 if legal(2NT) else 12),
          hcp <= 18 or level == 3 or x in majors
        says: To play, with their suit stopped

  - title: A double at the three level is negative
    after: one_suit (3C..3S showing natural)
    replaces: calls
    rules:
      - call: X
        when: false

examples:
  - {hand: KJ8.74.Q963.K852, auction: 1H 1S, call: 1NT}
  - {hand: 872.74.KQ63.KJ52, auction: 1H 1S, call: X}
  - {hand: AQ5.K83.QJ74.972, auction: 1C 1S, call: 2NT}
  - {hand: AQ5.K83.KJ74.J92, auction: 1C 1S, call: 3NT}
  - {hand: KJ83.96.AQ73.Q74, auction: 1D 3H, call: X}
