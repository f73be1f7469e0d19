# yaml-language-server: $schema=../sheet.schema.json
# The words of the other chapters. "Points" are total_points: high cards, and one for each card past a suit's
# fourth.
include: [french.yaml]

replaceable: [opening, light_opening, preempts, responding, two_level_values, takeout_shape]

define:
  good_suit(x): top_honours(x) >= 2 or honours(x) >= 3
  fair_suit(x): honours(x) >= 2 and hcp(x) >= 3
  preempt_suit(x): fair_suit(x) or not vulnerable and (2+ hcp(x) or 2+ honours(x))
  strong_suit(x): length(x) >= 6 and suit_quality(x) >= 9

  # Which of the unbid suits to show: the longest, the higher of two long ones, the lower of two short ones.
  first_choice(x): >-
    all(length(x) > length(s) or length(x) == length(s) and (x > s if length(x) >= 5 else x < s)
        for s in suits if s != x and unbid(s))
  better_major(M): >-
    all(length(M) > length(s) or length(M) == length(s) and (M == S) == (length(M) >= 5)
        for s in majors if s != M and unbid(s))
  unbid_major: any(length(M) >= 4 for M in majors if unbid(M))

  long_major: 5+ spades or 5+ hearts
  no_side_suit(x): not any(5+ s and good_suit(s) for s in suits if s != x)

  # In competition a major is shown while there is time.
  response_suit(y): better_major(y) if y in majors else first_choice(y) and not unbid_major

  # The shape for a reverse: opener's first suit is the longer.
  reverse(x, z): length(z) >= 4 and length(x) > length(z)

  # A light opening wants a major or two quick tricks.
  # Third hand may be light with a suit to show. Fourth hand wants spades, to win the partscore.
  opening: opening_in_fourth if seat == 4 else usual_opening
  opening_in_fourth: 13+ hcp or 10+ hcp and rule_of_15 or 12 hcp and 2.5+ quick_tricks
  usual_opening: >-
    12+ hcp
    or 10+ hcp and rule_of_20 and (2+ quick_tricks or 5+ spades or 5+ hearts) and not better_to_preempt
  better_to_preempt: >-
    10 hcp and quick_tricks <= 2 and second_length <= 4 and any(7+ s and good_suit(s) for s in suits)
  light_opening(x): >-
    seat == 3 and 5+ x and longest(x)
    and (10+ hcp and good_suit(x) or 11 hcp and 2+ quick_tricks if x in majors else 11 hcp and good_suit(x))

  # Enough to respond to an opening, and to do so at the two level.
  responding: hcp >= 6 or hcp >= 5 and total_points >= 6
  two_level_values: 9+ hcp and 11+ total_points

  # Opener is a minimum (13-15), medium (16-18) or a maximum (19 and more).
  medium: hcp >= 15 and total_points >= 17 or hcp >= 16
  maximum: hcp >= 18 and total_points >= 20 or hcp >= 19

  # Opposite a minimum, responder is weak (6-9), invitational (10-12) or worth game.
  opposite: max(partner.hcp.low, 12)
  game_hand: >-
    hcp + opposite >= 25 or total_points + opposite >= 26 and hcp + opposite >= 24
    or 7+ longest_length and 8+ hcp and 7.5+ playing_tricks
  inviting: hcp + opposite >= 23 or total_points + opposite >= 24 and hcp + opposite >= 22

  # The suits that our side has not bid are stopped.
  others_guarded: all(guard(s) for s in suits if not we.named(s))

  # The trumps that a first raise needs.
  support(x): length(x) >= (3 if x in majors else 4 if x == D else 5)
  shapely_raise(x): 5+ x and 4+ hcp and 7+ dummy_points(x)

  # A preempt is within two tricks of its bid at unfavourable vulnerability, three at equal and four at
  # favourable. With its long suit as trumps, the hand takes about one more than its playing_tricks.
  overbid: 3 if vulnerable == they_vulnerable else 2 if vulnerable else 4
  preempt_tricks: playing_tricks + 1 + overbid
  preempts(x): >-
    (length(x) >= call.level + 4 or length(x) == call.level + 3 and may_be_short(x))
    and (preempt_tricks >= call.level + 6 or call.level == 3 and not vulnerable and 7+ x and 5+ hcp)
    and hcp(x) >= (3 if vulnerable else 2) and hcp <= 10

  # A card fewer will do in a good suit: for game in a major, or where there is no weak two to bid.
  may_be_short(x): >-
    not vulnerable and 2+ top_honours(x)
    and (x in majors and 7+ playing_tricks if call.level == 4
         else x < their_suit and level == 1 and 3+ honours(x) if they.opened
         else x == C and seat == 3)

  # Shortness in their suits, and support for the others.
  their_suit: they.last_suit
  suits_of_theirs: len([s for s in suits if theirs(s)])
  takeout_shape: >-
    all(length(s) >= 4 for s in suits if not theirs(s)) if suits_of_theirs >= 2
    else length(their_suit) <= 2 and all(length(s) >= 3 for s in suits if not theirs(s))
  takeout_points: hcp + (5 if length(their_suit) == 0 else 3 - length(their_suit))

  # Five cards, and no longer suit outside theirs.
  overcall_suit(x): >-
    not theirs(x) and length(x) >= 5 and all(length(x) >= length(s) for s in suits if not theirs(s))
