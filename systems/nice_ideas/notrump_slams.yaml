# yaml-language-server: $schema=../sheet.schema.json
# Chapter 3-4: two balanced hands need 33 high-card points for a slam.
name: Slam bidding
sections:
  - title: Counting for a slam over 3NT
    after: ... 3NT
    if: >-
      not partner.artificial and not partner.said(signoff) and me.acted
      and partner.hcp.max - partner.hcp.min <= 4
    when: balanced and not major_fit and together_min < slam_total(NT)
    rules:
      - call: 4NT
        when: together_max >= slam_total(NT) and together_min >= slam_total(NT) - 2
        says: Invites 6NT
        tags: [slam_invitation]
      - call: P
        says: Goes no further

  - title: Inviting a slam opposite a wide range
    after: ... 2NT|3NT
    if: >-
      me.acted and me.first_suit and not partner.artificial and not we.said(signoff)
      and partner.hcp.max - partner.hcp.min > 4
    rules:
      - call: 4NT
        when: >-
          notrump_hand and not major_fit and hcp > me.hcp.low and not slam_sure(NT)
          and expected(NT) >= slam_total(NT) - 2 and at_most(NT) >= slam_total(NT)
        says: Invites 6NT
        tags: [slam_invitation]

  - title: Answering an invitation to 6NT
    after: slam_invitation:4NT|slam_invitation:5NT
    rules:
      - call: P
        when: balanced and not major_fit and together_max < slam_total(NT)
        says: Goes no further
      - call: 6NT
        when: not major_fit and expected(NT) >= slam_total(NT) and hcp > me.hcp.low and call.jump == 1
        says: To play
        tags: [signoff]

examples:
  - {hand: KJ4.KQ4.KQJ43.T5, auction: 1NT P 3D P 3NT P, call: 4NT}
  - {hand: A2.AQT64.K97.JT8, auction: 1H P 3NT P, call: P}
