# yaml-language-server: $schema=../sheet.schema.json
# How the manual counts a hand and judges a suit. "Honours" include the ten.
define:
  # Ruling: after the first bids every honour counts, as partner or notrump has usually given it its worth.
  own_points: hcp + distribution_points
  raise_points(x): dummy_points(x) + max(0, longest_length - 5)

  # A stopper for notrump: A, Kx, Qxx, Jxxx, or any five cards.
  guard(x): stopper(x) or length(x) >= 5

  # "Annonçable": the king, the queen-jack, or better.
  biddable(x): hcp(x) >= 3

  # Good enough for an opening of two, a jump rebid or a jump overcall.
  solid(x): >-
    length(x) >= 5 and honours(x) >= 4
    or length(x) >= 6 and (honours(x) >= 3 or has(ace, x) and has(king, x))
    or length(x) >= 7 and honours(x) >= 2

  notrump_shape: balanced and hearts <= 4 and spades <= 4

  # Strong twos, and raises of an overcall, are counted in tricks. This is what they are worth in points.
  # A 2NT rebid is trusted for its 15, though it is now and then a makeshift.
  promised(x): 15 if partner.just(fifteen_up) else max(0, promised_points - 3 * (x == NT))
  promised_points: >-
    21 * partner.said(strong_two) + 20 * partner.said(limited_two) + 15 * partner.said(jump_overcall)
    + 9 * partner.said(overcall_raise) + 13 * partner.said(overcall_jump_raise)

  # Chapter 2-5: the tricks that partner's bidding should bring in defence.
  partner_defence: >-
    4 if partner.said(notrump) and partner.hcp.min >= 16
    else 3 if partner.said(one_suit) or partner.said(takeout_double) or partner.said(notrump)
    else 1 if partner.said(overcall)
    else partner.hcp.low // 5 if partner.acted else 0
  worth_doubling: >-
    hcp + partner.hcp.low >= 23 if strain == NT
    else penalty_tricks(strain) + partner_defence >= tricks_to_beat
