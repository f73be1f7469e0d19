# yaml-language-server: $schema=../sheet.schema.json
# The weak twos, in the majors only. They come after the higher preempts.
include: [standard/weak_two_range]

replaceable: [weak_two]

define:
  weak_two(x): >-
    weak_two_values and 6-7 x and fair_suit(x) and (4+ hcp(x) or good_suit(x) or not vulnerable)
    and (no_other_major(x) or seat == 3)

sections:
  - title: The weak twos
    after: ""
    if: seat < 4
    rules:
      - call: 2M
        when: weak_two(M), not opening
        says: A weak two, with six good {M} and {hcp} HCP
        tags: [preempt, weak_two, weak_two_major]

examples:
  - {hand: 84.KQJ853.Q85.72, call: 2H}
  - {hand: 84.Q85.KQJ853.72, call: P}
  - {hand: K4.J87532.Q85.K2, call: P}
