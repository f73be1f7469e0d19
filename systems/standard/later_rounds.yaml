# yaml-language-server: $schema=../sheet.schema.json
# The last of a system's chapters, before judgement takes over.
include: [placing.yaml, competing.yaml, gaps.yaml]
