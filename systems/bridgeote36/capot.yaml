# yaml-language-server: $schema=../sheet.schema.json
# When to bid a capot that cannot be counted trick by trick. A player counts the losers of his own hand,
# less what partner has shown or is likely to hold. The weights are explained in docs/bridgeote_judgement.md.
name: A likely capot
define:
  # The chance that our side holds the first one, two or three masters of a suit.
  first_ours(t, s): likely(master_1(t), s)
  two_ours(t, s): first_ours(t, s) * likely(master_2(t), s)
  three_ours(t, s): two_ours(t, s) * likely(master_3(t), s)

  # The first three cards of a side suit lose unless the side has as many masters there. Where this hand has
  # no card left, partner's master takes a discard.
  discard: -0.3
  first_round(t, s): 1 - first_ours(t, s) if length(s) >= 1 else discard * first_ours(t, s)
  second_round(t, s): 0.55 * (1 - two_ours(t, s)) if length(s) >= 2 else discard * two_ours(t, s)
  third_round(t, s): 0.3 * (1 - three_ours(t, s)) if length(s) >= 3 else discard * three_ours(t, s)
  three_rounds(t, s): first_round(t, s) + second_round(t, s) + third_round(t, s)

  # The more trumps they hold, the better guarded their nine and ace. Each of partner's may ruff.
  their_trumps(t): 9 - length(t) - partner.length(t).mean
  trump_losers(t): >-
    (1 - likely(nine, t)) * (0.5 + 0.45 * their_trumps(t))
    + 0.3 * (1 - likely(ace, t)) * max(0, their_trumps(t) - 2) + 0.3 * (3 - partner.length(t).mean)
  side_losers(t, s): three_rounds(t, s) - (0.25 * min(length(s), 2) if partner_ruffs(t, s) else 0)

  # Without trumps nothing is ruffed, so the later rounds count for more, and so does a suit that is open to
  # their lead.
  plain_losers(t, s): >-
    first_round(t, s) + 1.5 * (second_round(t, s) + third_round(t, s))
    + 0.75 * max(0, length(s) - 3) * (1 - two_ours(t, s)) + (1 - first_ours(t, s) if they_lead else 0)

  # Real players lose tricks that the cards did not have to, and more of them when the others lead. A partner
  # who has six masters has more than he could show.
  mishaps(t): (0.4 if t in suits else 0.7) + (0.35 if they_lead else 0)
  in_reserve(t): (0.7 if t in suits else 1.4) if t == trump and partner.said(six_masters) else 0
  own_losers(t): >-
    trump_losers(t) + sum(side_losers(t, s) for s in side_suits(t)) if t in suits
    else sum(plain_losers(t, s) for s in suits)
  losers(t): own_losers(t) + mishaps(t) - in_reserve(t)

  # No count is needed when they can lead a master that they have shown. Nor with two suits open.
  they_cash(t): t not in suits and they_lead and any(against(master_1(t), s) for s in suits)
  fit_for_capot(t): not they_cash(t) and (t not in suits or held(jack, t))
  losers_within(t, n): fit_for_capot(t) and open_suits(t) <= 1 and losers(t) <= n
  # While partner may have more to show, the return to the strain asks for it, and is better than a guess.
  risk: capot_losers - (0.3 if partner.just(master) and cheapest(trump).level <= free_level(trump) else 0)
  # Look-ahead goes well beyond the count: it sees that long suits will run before an open one is led.
  likely_capot(t): fit_for_capot(t) and judged(losers_within(t, risk)) and losers(t) <= risk + capot_reach

sections:
  # This comes when there is no master left to show. The agreed strain is first, but another will do.
  - title: A likely capot
    if: we.bids and not we.said(capot)
    rules:
      - call: capot trump
        when: likely_capot(trump)
        says: All the tricks are likely to be ours
        tags: [capot]
      - call: capot t
        for: {t: [S, H, D, C, SA, TA]}
        when: t != trump and likely_capot(t)
        says: All the tricks are likely to be ours
        tags: [capot]
        agrees: t

examples:
  - {hand: TB.T.DBV98.D, auction: 90SA 100TA 110H P 110SA P 120S P 130S 130TA, call: CAPOT-D}
  - {hand: ARV.B87.AD.B, auction: 90H P 90S P 100C P 100D P 100S P 110S P 120H P, call: CAPOT-H}
  - {hand: AV8.B8.AB8.B, auction: 90H P 90S P 100C P 100D P 100S P 110S P 120H P, call: P}
