# yaml-language-server: $schema=../sheet.schema.json
# Weak openings of 2♥ and 2♠. It comes after the higher preempts.
name: Opening bids
include: [terms.yaml, weak_two_range.yaml]

replaceable: [weak_two]

define:
  # A side major that is worth showing spoils a weak two. Not vulnerable, the suit may be poorer.
  two_shape(x): 6-7 x and not any(4+ M and 2+ hcp(M) or 5+ M for M in majors if M != x)
  full_two(x): weak_two_values and two_shape(x) and fair_suit(x)
  light_two(x): weak_two_values and two_shape(x) and (2+ hcp(x) or 2+ honours(x))
  sound_two(x): full_two(x) if vulnerable else light_two(x)

  # Opposite a passed partner a weak two takes liberties.
  any_fair_six(x): weak_two_values and 6+ x and fair_suit(x)
  wild_two(x): >-
    weak_two_values and 6+ x and (2+ hcp(x) or 2+ honours(x))
    or weak_two_values and hcp <= 9 and 5 x and (good_suit(x) or 3+ hcp(x) and shortest_length <= 1)
  loose_two(x): any_fair_six(x) if vulnerable else wild_two(x)
  weak_two(x): loose_two(x) if seat == 3 else sound_two(x)

sections:
  - title: Preempts
    after: ""
    if: seat < 4
    when: not opening
    rules:
      - call: 2x
        for: {x: [S, H]}
        when: weak_two(x)
        says: A weak two, with {length(x)} {x} and {hcp} HCP
        tags: [preempt, weak_two, weak_two_major]

examples:
  - {hand: 84.KQJ853.Q85.72, call: 2H}
