# yaml-language-server: $schema=../sheet.schema.json
# Three weak twos, and the higher preempts.
include: [high_preempts.yaml, weak_two_majors.yaml, weak_two_diamonds.yaml]
