# Underlies every bridge sheet: the terms that conventions share, and how to read a call that no rule makes.
# A system replaces any of these definitions by defining the same name.
format: 1
name: Basics
game: bridge
kind: fallback

define:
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

  # What the side has, if partner is at the bottom or at the top of the likely range.
  at_least(x): worth(x) + partner.partners_worth(x).low
  at_most(x): worth(x) + partner.partners_worth(x).high

  # A stopper for notrump, and the length that we have together.
  guard(x): stopper(x)
  fit(x): length(x) + partner.length(x).low

  theirs(x): they.named(x) and not we.named(x)
  unbid(x): not anyone.named(x) and partner.length(x).min < 5
  their_suits_guarded: all(guard(s) for s in suits if theirs(s))

sections:
  - title: Calls outside the system
    reads_only: true
    rules:
      - call: any x
        for: {x: suits}
        when: theirs(x) and call < game(x)
        says: A cue-bid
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
      - call: any NT
        when: shortest_length >= 1
        says: Natural
      - call: X
        when: hcp >= 6
        says: Values
      - call: XX
        when: hcp >= 6
        says: Values
