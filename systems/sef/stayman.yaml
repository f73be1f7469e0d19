# yaml-language-server: $schema=../sheet.schema.json
# Stayman's fourth answer, which shows both majors, and 4♦ with five-five. They outrank the conventions.
name: After a notrump opening
define:
  enough_for(M): worth(M) + partner_low(M) >= game_total(M) - 1
  better_of_majors(M): length(M) >= max(spades, hearts)

sections:
  - title: Five-five in the majors
    after: notrump_opening:1NT..2NT (P|X)
    priority: 2
    rules:
      - call: 4D
        when: 5-5 in majors, hcp + partner.hcp.min >= 22, total_points + partner.hcp.min <= 28
        says: Five or more cards in each major, to play in game
        tags: [both_majors]
        artificial: true
        forcing: round

  - title: Choosing a major
    after: notrump_opening (P|X) both_majors (P|X)
    priority: 1
    rules:
      - call: 4M
        for: {M: [H, S]}
        when: better_of_majors(M)
        says: Preference for {M}
        tags: [signoff]
        agrees: M

  - title: The fourth answer to Stayman
    after: stayman:2C..3C (P|X)
    priority: 1
    rules:
      - call: cheapest NT
        when: 4-4 in majors
        says: Four cards in each major
        tags: [stayman_both]
        artificial: true
        forcing: round

  - title: Opener has shown both majors
    after: stayman_both (P|X)
    priority: 1
    rules:
      - call: 4C
        when: 4+ hearts, better_of_majors(H), not theirs(H), level == 3 or enough_for(H)
        says: A transfer to hearts, for game at least
        tags: [fit_transfer]
        artificial: true
        forcing: game
        agrees: H
      - call: 4D
        when: 4+ spades, not theirs(S), level == 3 or enough_for(S)
        says: A transfer to spades, for game at least
        tags: [fit_transfer]
        artificial: true
        forcing: game
        agrees: S
      - call: cheapest M
        for: {M: [H, S]}
        when: 4+ M, not theirs(M)
        says: Invites game in {M}
        tags: [invitation]
        agrees: M

  - title: Completing the transfer to the fit
    after: fit_transfer (P|X)
    priority: 1
    rules:
      - call: 4 trump
        says: As asked

examples:
  - {hand: AQ32.KJ54.A8.Q97, auction: 1NT P 2C P, call: 2NT}
  - {hand: AQ32.KJ54.AK.K97, auction: 2NT P 3C P, call: 3NT}
  - {hand: AQ3.KJ54.A83.Q97, auction: 1NT P 2C P, call: 2H}
  - {hand: K865.Q9.K732.J84, auction: 1NT P 2C P 2NT P, call: 3S}
  - {hand: K865.A9.K732.J84, auction: 1NT P 2C P 2NT P, call: 4D}
  - {hand: AQ32.KJ54.A8.Q97, auction: 1NT P 2C P 2NT P 4D P, call: 4S}
  - {hand: AQ965.K432.J3.98, auction: 1NT P 2C P 2D P, call: 3H}
  - {hand: KJ965.KQ432.3.98, auction: 1NT P, call: 4D}
  - {hand: AQ3.A5.KJ82.Q762, auction: 1NT P 4D P, call: 4S}
