# yaml-language-server: $schema=../sheet.schema.json
# What a limited opening and a short diamond change in the standard terms, and the words of the 1♣ chapters.
include: [standard/terms]

define:
  # A balanced eleven is opened only with a five-card suit or good top cards.
  opening: >-
    12+ hcp or 11 hcp and rule_of_15 if seat == 4
    else 12+ hcp or 11 hcp and (5+ longest_length or not balanced or 2.5+ quick_tricks and not shape 4333)
  weak_two(x): 6+ x and (loose_two(x) if seat == 3 else sound_two(x))

  # The top of a limited opening.
  top_of_range: 14+ hcp

  # A suit that they have bid, or have shown by a two-suited call.
  enemy(x): theirs(x) or they.acted and they.length(x).min >= 4 and not we.named(x)
  enemy_stopped: all(guard(s) or partner.guard(s) for s in suits if enemy(s))

  # Five cards or more, in the longest suit that is neither theirs nor already bid.
  suit_to_bid(x): >-
    5+ x and not enemy(x) and not we.named(x)
    and all(length(x) >= length(s) for s in suits if not enemy(s) and not we.named(s))

  # Game is certain after 1♣, and we hold about a king more than it needs.
  to_spare: hcp + partner.hcp.low >= 27
  to_spare_in(x): >-
    to_spare or worth(x) + partner.hcp.low >= 29 or hcp + partner.hcp.low >= 26 and shortest_length <= 1

  # The strong club's extra values are easily counted twice, so a slam wants better odds after it.
  slam_values(x): slam_counted(x) or slam_odds(x, 0.55 if we.said(strong_club) else 0.48)

redefine:
  # The strong club is not without a key card.
  surely_strong: hcp + partner.hcp.low >= 30 or partner.hcp.low >= 16

  # 1♦ may be a doubleton, so a raise needs five cards.
  support(x): length(x) >= (3 if x in majors else 5)
  prefers(x): >-
    5+ x and not balanced if strain == NT or level == 1
    else length(x) >= length(strain) or x in majors and false_preference(x)
  prefers_first(c): >-
    length(strain) <= 3
    and (length(c.strain) > length(strain) if partner.said(short_diamond) or c.level > level and not forced
         else length(c.strain) >= length(strain) - 1)

  balancing_notrump_max: 14

  # Responder counts on twelve points, but on eleven once opener has denied thirteen.
  opposite: max(partner.hcp.low, 11 if partner.hcp.max <= 12 else 12)
  inviting: >-
    hcp + opposite >= 23 or total_points + opposite >= 24 and hcp + opposite >= 22
    or 10+ hcp and (6+ spades or 6+ hearts)
