# yaml-language-server: $schema=../sheet.schema.json
# The last of a system's chapters, before judgement takes over.
name: Later rounds
include: [placing.yaml, competing.yaml, gaps.yaml]
