# yaml-language-server: $schema=../sheet.schema.json
# Chapters 1-3, 2-3 and 3-2: once either partner has raised, the other adds up the points.
name: Rebids and invitations
define:
  # Opener's points with the least and the most that a raise shows: 6-10, 11-12 or 13-16.
  raised_to: partner.last.level
  with_least: points(trump) + (6 if raised_to == 2 else 11 if raised_to == 3 else 13)
  with_most: points(trump) + (10 if raised_to == 2 else 12 if raised_to == 3 else 16)

  # Where there is no room to invite, the game may be one point short (chapter 3-1).
  # Ruling: in a major, 19 high-card points are enough however the rest is counted.
  game_after_raise: with_least >= game_total(trump) - (1 if level >= 3 else 0) or trump in majors and 19+ hcp

  # Opener's raise shows 14-16 points, a jump 17-19, and game 20-22.
  with_the_raise(x): points(x) + max(14, partner.support_points(x).min)

sections:
  - title: Adding up after a raise
    after: one_suit:x (any) raise (P|X)
    rules:
      - call: game x
        when: game_after_raise or level >= 3 and game_values(x)
        says: To play
      - call: 3x
        when: with_most >= game_total(x)
        says: Invites game in {x}
        tags: [invitation]
      - call: P
        says: Goes no further

  - title: They bid over the raise of our major
    after: one_suit:M (any) raise (bid)
    rules:
      - call: 4M
        when: >-
          (game_after_raise or game_values(M) or call.jump == 0 and worth_competing(call))
          and not (level == 4 and 3+ length(strain) and worth_doubling)
        says: To play

  - title: Opener has raised responder's major
    after: one_suit (any) new_suit:M (any) opener_raise (any)
    rules:
      - call: 4M
        when: with_the_raise(M) >= game_total(M) or game_values(M) or not ours and worth_competing(call)
        says: To play
      - call: 3M
        when: ours and 10+ points(M) and game_chance(M)
        says: Invites game in {M}
        tags: [invitation]
      - call: P
        when: ours and level <= 3
        says: Goes no further

  - title: Opener has jumped in responder's minor
    after: one_suit (any) new_suit:1D (any) opener_raise:3D
    if: partner.jumped
    rules:
      - call: 3NT
        when: notrump_hand and their_suits_guarded and hcp >= (7 if all_suits_guarded else 10)
        says: To play

  - title: Opener has raised responder's minor
    after: one_suit (any) new_suit:2m (any) opener_raise:3m
    rules:
      - call: 3NT
        when: >-
          notrump_hand and their_suits_guarded and not major_fit and not slam_chance(m)
          and not (partner.first_suit in majors and 3 length(partner.first_suit))
          and (12+ hcp and balanced or all_suits_guarded and game_values(NT))
        says: To play

  - title: The overcaller hears a minor raised
    after: overcall:m (any) overcall_raise|overcall_jump_raise (P|X)
    rules:
      - call: 3NT
        when: notrump_hand and their_suits_guarded and (16+ hcp or game_values(NT))
        says: To play

  # Chapter 2-3: the single raise of an overcall is taken as 9-12 points, and the jump as 13-14.
  - title: The overcaller adds up after a raise
    after: overcall:1M (any) overcall_raise|overcall_jump_raise (P|X)
    if: level <= 3
    rules:
      - call: 4M
        when: points + (9 if level == 2 else 13) >= game_total(M) or game_values(M)
        says: To play
      - call: 3M
        when: points + 12 >= game_total(M)
        says: Invites game in {M}
        tags: [invitation]
      - call: P
        says: Goes no further

  - title: Delayed support for opener's major
    after: one_suit:M (any) new_suit:m (any) bid:m (any)
    rules:
      - call: cheapest M
        up_to: 4S
        when: 3+ M and level == 4 or 3 M and (game_chance(M) or 11+ support_points(M))
        says: Three or more {M}, offering a better contract
        forcing: round if call.level == 3
        agrees: M

examples:
  - {hand: KJ96.76.Q432.942, auction: 1D P 1S P 2S P, call: P}
  - {hand: KJ962.76.AQ3.942, auction: 1D P 1S P 2S P, call: 3S}
  - {hand: KJ962.76.AQ3.K42, auction: 1D P 1S P 2S P, call: 4S}
  - {hand: QJ96.Q76.KQ3.QJ2, auction: 1C P 1S P 2S P, call: 4S}
  - {hand: Q96.K762.Q83.QJ2, auction: 1D P 1H P 3H P, call: 4H}
  - {hand: AQ54.73.AQ72.Q83, auction: 1D P 1S P 2S P 3S P, call: 4S}
  - {hand: K96.K76.32.AQJ42, auction: 1H P 2C P 3C P, call: 3H}
  - {hand: AJ.QT864.K97.KT8, auction: 1H P 2H P, call: P}
  - {hand: AJ.AKT64.K97.QT8, auction: 1H P 2H P, call: 3H}
  - {hand: AJ.AKT64.KQ7.KT8, auction: 1H P 2H P, call: 4H}
  - {hand: AKJ65.K4.KJ3.972, auction: 1S P 3S P, call: 4S}
  - {hand: A2.K43.AKJ65.872, auction: 1D P 3D P, call: P}
  - {hand: AKQ93.K.A84.K962, auction: 1S P 2S P, call: 4S}
  - {hand: AKJ4.A7.KQ83.Q92, auction: 1S P 2S 3H, call: 4S}
  - {hand: AKJ73.84.AQ2.J63, auction: 1D 1S P 2S P, call: 3S}
  - {hand: K9854.AK8.Q843.K, auction: 1S P 3S P, call: 4S}
  - {hand: K932.74.KQJ.KJ95, auction: 1S P 2C P 4C P, call: 4S}
  - {hand: Q7.Q96.A54.KQT94, auction: 1D P 2C P 3C P, call: 3NT}
  - {hand: QT8.J2.AK964.AK8, auction: 1C 1D P 3D P, call: 3NT}
