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

  # The high cards of the two hands, when partner has bid notrump.
  together_min: hcp + partner.hcp.min
  together_max: hcp + partner.hcp.max

  # Opposite a two-level opening the weak hand is hard to reach, so game wants 4 points whatever the sum.
  nt_game: together_min >= game_total(NT) and (hcp >= 4 or partner.hcp.min < 21) or game_forced

  # With five-card majors, three cards raise a major and a minor wants five.
  supports(x): length(x) >= (4 if not five_card_majors else 3 if x in majors else 5)

  # The longer suit is bid first. Of four-card suits the cheapest, of longer ones the highest.
  before(z, y): >-
    length(z) > length(y)
    or length(z) == length(y) and (z > y if length(y) >= 5 else cheapest(z) < cheapest(y))

  # Ruling: the manual gives 4½ and 5½ tricks for the first two levels. Each further level takes one more.
  # The floor in points only tells partner what such tricks imply.
  # The fourth card of a very good six-card suit is counted as a whole trick.
  overcall_hand(x, n): >-
    (playing_tricks >= n + 3.5 or playing_tricks >= n + 3 and 6+ x and solid(x))
    and points >= 6 + 2 * n and overcall_suit(x, n)
  overcall_suit(x, n): >-
    length(x) >= 5 and honours(x) >= 2 or length(x) >= 6 and honours(x) >= 1 if n == 1
    else length(x) >= 5 and (honours(x) >= 3 or top_honours(x) >= 2) and n <= 3
    or length(x) >= 6 and honours(x) >= 2

  # Chapter 2-4 takes over when they have stopped low in a suit auction.
  weak_stop: balancing and last_bid <= 2S and they.first_bid.level == 1 and they.first_bid != 1NT
  their_suits: len([s for s in suits if they.named(s)])

  # Answering a double.
  best_suit(y): not they.named(y) and not any(before(s, y) for s in suits if s != y and not they.named(s))
  free_bid: rho.last != P and rho.last != XX
  cue_suit: they.first_suit
  stopped_and_balanced: balanced and their_suits_guarded
  unbid_major: any(length(M) >= 4 for M in majors if not they.named(M))

  # Strong twos, and raises of an overcall, are counted in tricks. This is what they are worth in points.
  # A 2NT rebid is trusted for its 15, though it is now and then a makeshift.
  promised(x): 15 if partner.just(fifteen_up) else max(0, promised_points - 3 * (x == NT))
  promised_points: >-
    21 if partner.said(strong_two)
    else 20 if partner.said(limited_two) or partner.said(opener_game_raise)
    else 15 if partner.said(jump_overcall)
    else 13 if partner.said(overcall_jump_raise)
    else 9 if partner.said(overcall_raise)
    else 0

  # Chapter 3-4: with 32 points we look for a slam unless the odds are poor. With fewer they must be even.
  slam_values(x): >-
    worth(x) + partner_low(x) >= slam_total(x) and hcp + partner_low(NT) >= 25 and chance(x, 12) >= 0.38
    or slam_odds(x, 0.48)

  # Chapter 2-5: the tricks that partner's bidding should bring in defence.
  partner_defence: >-
    4 if partner.said(notrump) and partner.hcp.min >= 16
    else 3 if partner.said(one_suit) or partner.said(takeout_double) or partner.said(notrump)
    else 1 if partner.said(overcall)
    else partner.hcp.low // 5 if partner.acted else 0
  spare_tricks: penalty_tricks(strain) + partner_defence - tricks_to_beat

  # Ruling: a game is bid on shape, so the count of tricks needs good odds as well.
  counted_down: >-
    hcp + partner.hcp.low >= 23 if strain == NT
    else spare_tricks >= 0 and (last_bid < game(strain) or gain_by(X) >= 20)

  # The count misses trump honours and a misfit, so a clear gain by the estimate will do too.
  worth_doubling: counted_down or 8+ hcp and gain_by(X) >= 120
