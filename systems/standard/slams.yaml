# yaml-language-server: $schema=../sheet.schema.json
# Slams that need no question. Blackwood, Gerber and control bids come before these.
# A system includes this chapter first, so that no hand which can count a slam signs off in game.
name: Slam bidding
include: [terms.yaml, natural/slams.yaml]

define:
  # Over opener's 2NT there is room to offer a five-card major first.
  five_to_show: partner.last == 2NT and partner.opened and any(me.named(M) and 5+ M for M in majors)

sections:
  - title: Slams over notrump
    after: [notrump (P|X), notrump_rebid (P|X), one_suit 3NT]
    when: notrump_hand and spades <= 4 and hearts <= 4 or semi_balanced and not five_to_show
    rules:
      - call: 7NT
        when: hcp + partner.hcp.low >= grand_total(NT)
        says: Counts thirteen tricks
        tags: [signoff]
      - call: 6NT
        when: >-
          hcp + partner.hcp.low >= slam_total(NT) or longest_length >= 5 and slam_possible and slam_values(NT)
        says: The points for a slam
        tags: [signoff]
      - call: 4NT
        when: >-
          slam_possible or longest_length >= 5 and slam_odds(NT, 0.4)
          or partner.hcp.low >= 20 and hcp + partner.hcp.high >= slam_total(NT) - 1
        says: Invites 6NT
        tags: [slam_invitation]

  # Opener has had three turns to show a fit, and there is no call left that invites.
  - title: A slam opposite an opening
    if: partner.opened and partner.bids >= 3 and ours and last_bid < 3NT and not trump
    rules:
      - call: 6NT
        when: hcp + opposite >= 32, notrump_hand, their_suits_guarded, not major_fit
        says: The points for a slam
        tags: [signoff]

examples:
  - {hand: QT5.AK62.A3.AKJ2, auction: 1D P 1H P 1S P 2C P 2D P, call: 6NT}
  - {hand: AQ3.KJ5.A832.Q97, auction: 1NT P, call: 4NT}
  - {hand: AQ3.KQ5.A832.K97, auction: 1NT P, call: 6NT}
  - {hand: AQ3.KJ5.A832.K97, auction: 1NT P 4NT P, call: 6NT}
