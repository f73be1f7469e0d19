# How the manual counts a hand and judges a suit. "Honours" include the ten.
define:
  own_points: points
  raise_points(x): support_points(x)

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
