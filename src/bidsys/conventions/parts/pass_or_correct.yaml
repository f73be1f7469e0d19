# yaml-language-server: $schema=../sheet.schema.json
# Answers a call that has `pass_or_correct: true`, where the sheet's own rules do not.
format: 1
name: Pass or correct
kind: fallback

define:
  # Partner asks about the suits that my calls have hinted at without naming one. If I have named them all,
  # partner asks for the longest.
  unnamed(x): me.length(x).min < 4 and me.length(x).high >= 4
  hinted(x): unnamed(x) and all(me.length(x).high >= me.length(s).high - 1 for s in suits if unnamed(s))
  in_question(x): hinted(x) if any(hinted(s) for s in suits) else me.length(x).min >= 4
  my_suit(x): in_question(x) and all(length(x) >= length(s) for s in suits if in_question(s))

sections:
  - title: Pass or correct
    after: pass_or_correct (P|X)
    rules:
      - call: P
        when: strain in suits and my_suit(strain)
        says: My suit is {strain}
        agrees: strain
      - call: cheapest x
        for: {x: cheapest_first(suits)}
        when: my_suit(x)
        says: My suit is {x}

translate:
  fr:
    My suit is {strain}: Ma couleur est {strain}
    My suit is {x}: Ma couleur est {x}
    # Titles of sections
    Pass or correct: Passe ou corrige
