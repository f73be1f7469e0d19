# yaml-language-server: $schema=../sheet.schema.json
# Underlies every bridge sheet: the terms that conventions share, and how to read a call that no rule makes.
format: 1
name: Basics
game: bridge
kind: fallback
include: [asking.yaml, plain_leads.yaml]

replaceable:
  [game_total, slam_total, grand_total, slam_values, grand_values, own_points, raise_points, promised,
   caution, guard, balanced, semi_balanced, stopper]

define:
  # What an opponent's call shows, for patterns such as (1NT showing weak).
  natural(player): not player.artificial
  artificial(player): player.artificial
  in_notrump(player): player.last.strain == NT and natural(player)
  weak(player): player.hcp.mean < (14.5 if in_notrump(player) else 10.5)
  strong(player): not weak(player) if in_notrump(player) else player.hcp.low >= 15

  # What the two hands need together. Notrump counts high cards, and a suit counts worth(x).
  game_total(x): 25 if x == NT else 26 if x in majors else 29
  slam_total(x): 33
  grand_total(x): 37

  # The hand as declarer, and as dummy with x as trumps.
  own_points: total_points
  raise_points(x): dummy_points(x)

  # Whoever named the suit first counts as declarer.
  worth(x): hcp if x == NT else raise_points(x) if partner.introduced(x) else own_points
  partners_worth(x): hcp if x == NT else raise_points(x) if me.introduced(x) else own_points

  # How much more a sacrifice wants in hand. A system that minds vulnerability defines this as `vulnerable`.
  caution: 0

  # Points that partner has promised in another coin, such as tricks. A system that counts so says how many.
  promised(x): 0
  partner_low(x): max(partner.partners_worth(x).low, promised(x))
  partner_mean(x): max(promised(x) + 1.5, partner_low(x)) if promised(x) else partner.partners_worth(x).mean
  partner_high(x): max(promised(x) + 3, partner_low(x) + 1) if promised(x) else partner.partners_worth(x).high

  # What the side has, with partner from the bottom to the top of the likely range.
  at_least(x): worth(x) + max(partner_low(x), partner_mean(x) - 1)
  expected(x): worth(x) + partner_mean(x)
  at_most(x): worth(x) + partner_high(x)

  # Good shape may make up for missing points.
  shape_credit: 0 if balanced else 1.5 if longest_length + second_length <= 9 and longest_length <= 6 else 4
  within(short, x, total): expected(x) + shape_credit >= total - short

  # High cards alone, opposite a narrow range.
  game_sure: hcp + partner.hcp.low >= game_total(NT) or game_forced
  game_possible: hcp + partner.hcp.high >= game_total(NT)
  slam_possible: hcp + partner.hcp.high >= slam_total(NT)

  # Suits, and whose they are.
  partners(x): partner.named(x) or partner.acted and partner.length(x).min >= 4
  theirs(x): they.named(x) and not we.named(x) and not partners(x)
  unbid(x): not they.named(x) and not me.named(x) and not partners(x)
  # A suit that partner has introduced counts as four cards, even if it is now and then bid with three.
  partner_length(x): >-
    max(4, partner.length(x).low) if partner.introduced(x)
    and partner.length(x).mean >= 3.6 and partner.length(x).min >= 3
    else partner.length(x).low
  fit(x): length(x) + partner_length(x)
  has_fit(x): not theirs(x) and fit(x) >= (7 if x == trump else 8)
  major_fit: any(has_fit(M) for M in majors if we.named(M) or partners(M))
  in_game: ours and last_bid >= game(strain)

  # Notrump wants a stopper in each suit that partner has not vouched for, and no wild shape.
  guard(x): stopper(x)
  their_suits_guarded: >-
    ours and strain == NT and partner.last == last_bid and not partner.artificial
    or all(guard(s) for s in suits if theirs(s) and not (partner.acted and partner.guard(s)))
  vouched(x): >-
    partner.named(x) or ours and strain == NT and not partner.artificial or partner.guard(x)
    or not they.named(x) and (partner.balanced or we.named(NT) or me.named(x))
  all_suits_guarded: all(guard(s) for s in suits if not vouched(s))
  notrump_hand: shortest_length >= 1 and longest_length + second_length <= 9

sections:
  - title: Calls outside the system
    reads_only: true
    rules:
      - call: any x
        for: {x: suits}
        when: >-
          theirs(x) and call < game(x)
          or not we.named(x) and not partners(x) and they.length(x).min >= 5 and call.level <= 6
        says: A cue-bid
        artificial: true
        forcing: round
      - call: any x
        for: {x: suits}
        when: >-
          trump and trump != NT and x != trump and call > game(trump) and call.level <= 5
          and not (x in majors and (we.named(x)
          or call == game(x) and not me.named(trump) and not partner.said(preempt) and they.acted))
        says: A slam try
        artificial: true
        forcing: round
      - call: any x
        for: {x: suits}
        when: partner.named(x) and length(x) >= (2 if partner.length(x).min >= 6 else 3)
        says: Support for {x}
        agrees: x
      - call: any x
        for: {x: suits}
        when: me.named(x) and length(x) >= 5
        says: More {x}
      - call: any x
        for: {x: suits}
        when: length(x) >= 4
        says: Natural, four or more {x}
      - call: 5NT
        when: ours and strain != NT
        says: Asks partner to choose a slam
        artificial: true
        forcing: round
      - call: any NT
        when: shortest_length >= 1
        says: Natural
      - call: X
        when: hcp >= 6
        says: Values
      - call: XX
        when: hcp >= 6
        says: Values

translate:
  fr:
    A cue-bid: Cue-bid
    A slam try: Essai de chelem
    Support for {x}: Soutien à {x}
    More {x}: De la longueur en plus à {x}
    Natural, four or more {x}: Naturel, au moins quatre cartes à {x}
    Asks partner to choose a slam: Demande au partenaire de choisir un chelem
    Natural: Naturel
    Values: Du jeu
    # Titles of sections
    Calls outside the system: Annonces hors système
