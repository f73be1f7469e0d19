# yaml-language-server: $schema=../sheet.schema.json
# After a raise of opener's major, which may be a four-card suit facing three trumps.
name: Rebids and invitations
include: [standard/raises]

sections:
  - title: A balanced hand is raised
    after: one_suit:M (any) single_raise:2M (P|X)
    when: 4 M, balanced, their_suits_guarded
    rules:
      - 3NT: 19+ hcp; Four {M} only, offering a choice of games
      - 2NT: 17-18 hcp; Four {M} only, inviting game with {hcp} HCP [tag invitation]
      - P: otherwise; No game

  - title: The raiser hears notrump
    after: one_suit:M (any) single_raise:2M (P|X) 2NT|3NT (P|X)
    rules:
      - call: 4M
        when: 4+ M, pattern != 4333, level == 3 or 8+ dummy_points(M)
        says: Four trumps, and the values for game
      - 3NT: 8+ hcp or 7 hcp and 5+ longest_length; Accepts
      - 3M: 4+ M or shortest_length <= 1; Declines [tag signoff]
      - P: otherwise; Content with notrump

  - title: The raiser has only three trumps
    after: one_suit:M (any) single_raise:2M (P|X) 2NT (P|X) 3NT (P|X)
    rules:
      - P: length(M) <= 4; Content with notrump

  - title: A strong notrump hears a limit raise
    after: one_suit:m (any) limit_raise:3m (P|X)
    rules:
      - 3NT: balanced, 15+ hcp, their_suits_guarded; To play

examples:
  - {hand: AQ32.KJ4.A8.Q972, auction: 1S P 2S P, call: P}
  - {hand: AQ32.KJ4.AK.J972, auction: 1S P 2S P, call: 2NT}
  - {hand: AQ32.KJ4.AK.Q972, auction: 1S P 2S P, call: 3NT}
  - {hand: K843.Q6.Q732.874, auction: 1S P 2S P 3NT P, call: 4S}
  - {hand: K83.Q6.K7432.874, auction: 1S P 2S P 2NT P, call: 3NT}
  - {hand: A964.AJ6.QJ9.AQ5, auction: 1S P 2S P 2NT P 3NT P, call: P}
  - {hand: AQ32.KJ4.A8.J972, auction: 1S P 3S P, call: 4S}
  - {hand: AQ3.KJ.AJ85.9872, auction: 1D P 3D P, call: 3NT}
