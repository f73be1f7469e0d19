# yaml-language-server: $schema=../sheet.schema.json
# A weak opening of 2♦, in the style of the weak twos in the majors. It comes after those.
include: [weak_two_majors.yaml]

sections:
  - title: Preempts
    after: ""
    if: seat < 4
    when: not opening
    rules:
      - call: 2x
        for: {x: [D]}
        when: weak_two(x)
        says: A weak two, with {length(x)} {x} and {hcp} HCP
        tags: [preempt, weak_two, weak_two_diamonds]

examples:
  - {hand: 84.5.KQJ8532.972, vulnerable: NS, call: 2D}
