# yaml-language-server: $schema=../sheet.schema.json
# When to bid a capot that cannot be counted trick by trick. A player counts the losers of his own hand,
# less what partner has shown or is likely to hold. The weights are explained in docs/bridgeote.md.
define:
  # The chance that our side holds a card. What the opponents have denied, partner is the likelier to have.
  partners_chance(r, s): >-
    1 if partner.has(r, s) else partner.has(r, s).mean / (partner.has(r, s).mean + elsewhere(r, s))
  chance(r, s): 1 if has(r, s) else partners_chance(r, s)
  first_ours(t, s): chance(master_1(t), s)
  two_ours(t, s): first_ours(t, s) * chance(master_2(t), s)
  three_ours(t, s): two_ours(t, s) * chance(master_3(t), s)

  # The first, second and third cards of a side suit lose unless the side has as many masters there.
  first_loser(t, s): (length(s) >= 1) * (1 - first_ours(t, s))
  second_loser(t, s): (length(s) >= 2) * (1 - two_ours(t, s))
  third_loser(t, s): (length(s) >= 3) * (1 - three_ours(t, s))
  # Behind the top two, the cards that partner has beyond mine take discards.
  partners_long_cards(t, s): max(0, partner.length(s).mean - max(length(s), 2)) * two_ours(t, s)

  # With trumps, later rounds can be ruffed or set up. A first loser counts twice if they can cash it at once.
  side_losers(t, s): >-
    (2 if they_lead else 1) * first_loser(t, s) + 0.6 * second_loser(t, s) + 0.2 * third_loser(t, s)
    - 0.5 * partners_long_cards(t, s) - 0.4 * partner_ruffs(t, s) * min(length(s), 2)
  # The more trumps they hold, the better guarded their nine and ace. Each of partner's may ruff.
  trump_losers(t): >-
    2 * (1 - chance(jack, t)) + 0.55 * (1 - chance(nine, t)) * min(3, max(0, their_trumps(t) - 1))
    + 0.35 * (1 - chance(ace, t)) * max(0, their_trumps(t) - 2) + 0.3 * (1 - chance(ten, t))
    + 0.45 * (usual_support - partner.length(t).mean)

  # Without trumps, partner's masters opposite a short suit take discards, the first and third masters may
  # catch the second, and a suit that is open to their lead is all but fatal.
  discards(t, s): >-
    first_ours(t, s) * ((length(s) < 1) + chance(master_2(t), s) * ((length(s) < 2)
    + chance(master_3(t), s) * (length(s) < 3)))
  tenace(t, s): >-
    first_ours(t, s) * (1 - chance(master_2(t), s)) * chance(master_3(t), s) * min(2, max(0, length(s) - 1))
  plain_losers(t, s): >-
    first_loser(t, s) + 0.8 * second_loser(t, s) + 0.5 * third_loser(t, s)
    + 0.3 * max(0, length(s) - 3) * (1 - two_ours(t, s)) + 2.7 * they_lead * (1 - first_ours(t, s))
    - 0.4 * (discards(t, s) + partners_long_cards(t, s)) - 0.3 * tenace(t, s)

  # Their lead may find a ruff or cut our hands apart. A partner who has jumped has more than he could show.
  suit_losers(t): >-
    trump_losers(t) + sum(side_losers(t, s) for s in side_suits(t)) + 0.5 * they_lead
    - 0.4 * partner.said(six_masters)
  no_trump_losers(t): >-
    sum(plain_losers(t, s) for s in suits) + (0.8 if t == TA else 0.6) + 0.3 * they_lead
    - 0.7 * (partner.said(six_masters) and t == trump or partner.said(stop))
  losers_within(t, n): suit_losers(t) <= n if t in suits else no_trump_losers(t) <= n

  # No count is needed when they have shown the best trump, or a master that they can lead.
  no_capot(t): >-
    they.has(jack, t) if t in suits else they_lead and any(they.has(master_1(t), s) for s in suits)
  fit_for_capot(t): not no_capot(t) and (held(jack, t) if t in suits else masters(t) >= 1)
  near_enough(t): fit_for_capot(t) and losers_within(t, capot_losers + capot_reach)
  # While partner may have more to show, the return to the strain asks for it, and is better than a guess.
  risk: capot_losers - (0.4 if partner.just(master) and cheapest(trump).level <= free_level(trump) else 0)

sections:
  # This comes when there is no master left to show. The agreed strain is first, but another will do
  # with a little in hand, since partner's calls were not about it.
  - title: A likely capot
    if: we.bids and not we.said(capot)
    rules:
      - call: capot trump
        when: near_enough(trump) and judged(losers_within(trump, risk))
        says: All the tricks are likely to be ours
        tags: [capot]
      - call: capot t
        for: {t: [S, H, D, C, SA, TA]}
        when: t != trump and near_enough(t) and judged(losers_within(t, risk - 0.2))
        says: All the tricks are likely to be ours
        tags: [capot]
        agrees: t

examples:
  - {hand: ATD97.A.7.AT, auction: 90H 90S 90SA P 110D P, call: CAPOT-SA}
  - {hand: ARV.B8.ADB.B, auction: 90H P 90S P 100C P 100D P 100S P 110S P 120H P, call: CAPOT-H}
  - {hand: AV8.B8.AB8.B, auction: 90H P 90S P 100C P 100D P 100S P 110S P 120H P, call: P}
