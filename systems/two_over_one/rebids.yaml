# yaml-language-server: $schema=../sheet.schema.json
# Responder's second calls that new minor forcing and the fourth suit leave open.
name: Rebids and invitations
include: [standard/rebids]

sections:
  - title: Spades behind the jump to 2NT
    after: one_suit new_suit:1H notrump_rebid:2NT
    rules:
      - call: 3S
        when: 4 spades, 4 hearts, game_sure or 7+ hcp, not slam_possible
        says: Four cards in each major, and the values for game
        tags: [third_suit]
        forcing: game

  # One spade is natural here, so the fourth suit takes a jump.
  - title: Spades as the fourth suit
    after: one_suit:1C new_suit:1D second_suit:1H
    if: not passed_hand
    rules:
      - call: 2S
        when: game_hand, spades <= 3, hearts <= 3, not guard(S) or not notrump_hand or 17+ hcp
        says: The fourth suit, forcing to game. It denies four spades
        tags: [fourth_suit]
        artificial: true
        forcing: game

examples:
  - {hand: KJ32.Q832.K32.32, auction: 1D P 1H P 2NT P, call: 3S}
  - {hand: AQ84.K5.AK73.Q85, auction: 1D P 1H P 2NT P 3S P, call: 4S}
  - {hand: AQ8.K5.AK73.Q852, auction: 1D P 1H P 2NT P 3S P, call: 3NT}
  - {hand: 832.A32.AKQ32.32, auction: 1C P 1D P 1H P, call: 2S}
  - {hand: KJ4.KQ85.74.A852, auction: 1C P 1D P 1H P 2S P, call: 2NT}
