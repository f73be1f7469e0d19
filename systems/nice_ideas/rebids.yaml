# yaml-language-server: $schema=../sheet.schema.json
# Chapter 1-3: opener's rebid. With a slam in sight, Blackwood and control bids come before these rules.
define:
  # A singleton honour counts once partner has bid its suit.
  rebid_points: points(partner.last_suit) if partner.last_suit else points

  # A second suit is "économique" if partner can return to the first at the two level.
  economical(z, x): cheapest(z).level == 1 or cheapest(z).level == 2 and z < x
  second_suit(z): unbid(z) and length(z) >= 4 and all(length(z) >= length(s) for s in suits if unbid(s))
  reverse_into(z, x): not economical(z, x) and second_suit(z) and 18 <= rebid_points <= 21

  # A three-card suit with an honour stands in when a good hand has nothing else.
  third_suit(z): unbid(z) and length(z) == 3 and honours(z) >= 1

  notrump_rebid: balanced and their_suits_guarded

include: [rebids_after_limits.yaml, rebids_after_suits.yaml]
