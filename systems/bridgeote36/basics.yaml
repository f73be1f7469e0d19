# yaml-language-server: $schema=../sheet.schema.json
# Underlies every Bridgeote sheet: the order of the masters, and how to read a call that no rule makes.
format: 1
name: Basics
game: bridgeote
kind: fallback

define:
  # For patterns such as (bid showing artificial).
  natural(player): not player.artificial
  artificial(player): player.artificial

  # The top three cards of a side suit when t is the strain. At Tout-Atout every suit ranks as trumps.
  master_1(t): jack if t == TA else ace
  master_2(t): nine if t == TA else ten
  master_3(t): ace if t == TA else king

  # The points that a numbered bid undertakes, and what all the cards are worth.
  undertakes(c): c.level + (50 if c.strain == TA or c.strain == SA else 0)
  deck(t): 260 if t == TA or t == SA else 160

sections:
  - title: Calls outside the system
    reads_only: true
    rules:
      - call: any x
        for: {x: suits}
        when: length(x) >= 2
        says: Natural, in {x}
      - call: any TA
        when: top_points >= 20
        says: Natural, in {TA}
        agrees: TA
      - call: any SA
        when: card_points(SA) >= 40
        says: Natural, in {SA}
        agrees: SA

translate:
  fr:
    Natural, in {x}: Naturel, à {x}
    Natural, in {TA}: Naturel, à {TA}
    Natural, in {SA}: Naturel, à {SA}
    # Titles of sections
    Calls outside the system: Annonces hors système
