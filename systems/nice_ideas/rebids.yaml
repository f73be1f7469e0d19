# Chapter 1-3: opener's rebid. After a raise of a major it is plain arithmetic, which `natural` does.
define:
  # A singleton honour counts once partner has bid its suit.
  rebid_points: points(partner.last_suit) if partner.last_suit else points

  # A second suit is "économique" if partner can return to the first at the two level.
  economical(z, x): cheapest(z).level == 1 or cheapest(z).level == 2 and z < x
  second_suit(z, x): unbid(z) and length(z) >= 4 and all(length(z) >= length(s) for s in suits if unbid(s))

  # A three-card suit with an honour stands in when a good hand has nothing else.
  third_suit(z): unbid(z) and length(z) == 3 and honours(z) >= 1

  notrump_rebid: balanced and their_suits_guarded

sections:
  - title: Raising responder's suit
    after: one_suit:x (any) new_suit:y (any)
    # Ruling: with a balanced 19 or more, notrump comes before a minor.
    when: length(y) >= 4 and not (y in minors and notrump_rebid and hcp >= 19)
    rules:
      - call: cheapest y
        up_to: 3S
        when: support_points(y) <= 16 and (rho.last == P or call.level <= partner.last.level + 1)
        says: Four-card support, up to 16 points
        agrees: y
      - call: any y
        up_to: 4S
        when: >-
          call.level == partner.last.level + 2 and support_points(y) >= 17
          and (y in minors or support_points(y) <= 19)
        says: Four-card support, {support_points(y)} points
        tags: [invitation]
        agrees: y
        forcing: round if y in minors       # it has no upper limit
      - call: 4y
        when: y in majors and partner.last.level == 1 and 20 <= support_points(y) <= 22
        says: Four-card support, 20-22 points
        agrees: y

  - title: Notrump rebids after a new suit
    after: one_suit:x (any) new_suit:y (any)
    when: notrump_rebid and (length(y) <= 3 or y in minors)
    rules:
      # Ruling: with weak_nt a balanced 13-15 has not opened a minor, so this rebid takes the 16-18.
      - call: 1NT
        when: hcp <= (18 if weak_nt and x in minors else 15)
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]
      - call: 2NT
        when: >-
          19 <= hcp <= 20 if partner.last.level == 1
          else hcp <= 15 if x == D and y == C
          else 15 <= hcp <= 17
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]
      # Ruling: a balanced hand that is too strong for 2NT bids the game.
      - call: 3NT
        when: hcp >= (21 if partner.last.level == 1 else 16 if x == D and y == C else 18 if legal(2NT) else 15)
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]

  - title: Notrump rebids after a limited response
    after: [one_suit (any) negative_1nt (any), one_suit:m (any) single_raise (any)]
    when: notrump_rebid
    rules:
      - call: 2NT
        when: 19 <= hcp <= 20
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid, invitation]
      - call: 3NT
        when: hcp >= 21
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]

  - title: Rebids after a natural 2NT
    after: one_suit:M (any) notrump_response:2NT
    rules:
      - call: 3M
        when: length(M) == 5 and semi_balanced and expected(NT) >= game_total(NT) - 0.5 and not slam_chance(NT)
        says: Five {M}, offering a choice of games
        forcing: game

  - title: Opener's second suit
    after: one_suit:x (any) new_suit|negative_1nt (any)
    rules:
      - call: P
        when: balanced and hcp <= 16 and partner.just(negative_1nt) and rho.last == P
        says: Balanced, with no hope of game
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        when: economical(z, x) and second_suit(z, x) and rebid_points <= 19 and (length(x) <= 6 or call.level == 1)
        says: A second suit, {z}, with 13-19 points
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: not economical(z, x) and second_suit(z, x) and 18 <= rebid_points <= 21
        says: A reverse into {z}, 18-21 points
        tags: [reverse]
        forcing: round
      - call: jump z
        for: {z: cheapest_first(suits)}
        up_to: 4H
        when: second_suit(z, x) and rebid_points >= (20 if economical(z, x) else 22)
        says: A jump into {z}, {rebid_points} points
        forcing: game

  - title: Opener repeats the suit
    after: one_suit:x (any) new_suit|negative_1nt (any)
    rules:
      - call: cheapest x
        up_to: 3S
        when: >-
          length(x) >= 5 and rebid_points <= 16
          and (rho.last == P or rebid_points >= 16 and playing_tricks >= call.level + 3.5)
        says: Five or more {x}, no extra strength
      - call: jump x
        up_to: 4S
        when: solid(x) and 17 <= rebid_points <= 19 and call <= game(x) and (x in majors or call < 3NT)
        says: Very good {x}, 17-19 points
        tags: [invitation]
        forcing: round if partner.last.level >= 2
      # Ruling: the manual has no bid for a strong one-suiter. With a solid major it is the game.
      - call: 4x
        when: x in majors and call.jump == 2 and solid(x) and length(x) >= 6 and 20 <= rebid_points <= 22
        says: Very good {x}, 20-22 points
        agrees: x

  - title: Opener has no natural rebid
    after: one_suit:x (any) new_suit|negative_1nt
    rules:
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        when: economical(z, x) and third_suit(z) and 17 <= rebid_points <= 19
        says: A second suit, {z}, with 13-19 points
      - call: cheapest z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: not economical(z, x) and third_suit(z) and 18 <= rebid_points <= 21
        says: A reverse into {z}, 18-21 points
        tags: [reverse]
        forcing: round
      - call: jump z
        for: {z: cheapest_first(suits)}
        up_to: 3S
        when: unbid(z) and length(z) >= 3 and rebid_points >= (20 if economical(z, x) else 22)
        says: A jump into {z}, {rebid_points} points
        forcing: game
      - call: jump x
        up_to: 3S
        when: length(x) >= 6 and rebid_points >= 19
        says: Very good {x}, 17-19 points
        tags: [invitation]
        forcing: round if partner.last.level >= 2
      - call: cheapest x
        up_to: 3S
        when: length(x) >= 5 and rebid_points <= 18
        says: Five or more {x}, no extra strength
      # Ruling: with only four-card suits and too little for a reverse, notrump is the smallest lie.
      - call: cheapest NT
        up_to: 2NT
        when: partner.just(new_suit) and hcp <= (15 if call == 1NT else 17) and their_suits_guarded
        says: Balanced, {hcp} high-card points
        tags: [notrump_rebid]

examples:
  - {hand: AQ54.732.AQ7.QT3, auction: 1C P 1S P, call: 2S}
  - {hand: AQ54.7.AQ72.KT32, auction: 1D P 1S P, call: 3S}
  - {hand: AQJ7.A.A963.Q963, auction: 1D P 1S P, call: 4S}
  - {hand: A42.43.KQ73.AJ97, auction: 1D P 1S P, call: 1NT}
  - {hand: AK2.K3.KQ73.AJ97, auction: 1D P 1H P, call: 2NT}
  - {hand: AK2.K3.KQ73.AJ97, auction: 1D P 1NT P, call: 2NT}
  - {hand: AKT87.KQ32.KJ.K2, auction: 1S P 2C P, call: 3H}
  - {hand: KJ.KQ32.AKT82.K2, auction: 1D P 2C P, call: 2H}
  - {hand: KQ7.Q9.AJ6532.K2, auction: 1D P 2C P, call: 2S}
  - {hand: KQ7.J9.AJ6532.K2, auction: 1D P 2C P, call: 2D}
  - {hand: K7.AKQJ92.K53.32, auction: 1H P 1S P, call: 3H}
  - {hand: A32.AK9832.96.83, auction: 1H P 1S 2D, call: P}
  - {hand: AJ.QT864.K97.KT8, auction: 1H P 2H P, call: P}
  - {hand: AJ.AKT64.K97.QT8, auction: 1H P 2H P, call: 3H}
  - {hand: AJ.AKT64.KQ7.KT8, auction: 1H P 2H P, call: 4H}
  - {hand: A2.AQT64.K97.JT8, auction: 1H P 2NT P, call: 3H}
