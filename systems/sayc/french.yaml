# yaml-language-server: $schema=../sheet.schema.json
# What SAYC's own chapters say, in French.
translate:
  fr:
    The Standard American Yellow Card. Five-card majors, a strong notrump, weak twos and a strong 2♣.:
      Le Standard American Yellow Card. Majeure cinquième, sans-atout fort, deux faibles et 2♣ fort.
    A jump shift, with five or more good {y} and {hcp} HCP:
      Changement de couleur à saut, avec au moins cinq belles cartes à {y} et {hcp} points H
    Balanced, {hcp} HCP, with no four-card major: Main régulière, {hcp} points H, sans majeure quatrième
    Strong responses: Réponses fortes
