"""The library's values as JSON, text and HTML, in English or French. Nothing here prints.

- `words`: seats, calls, contracts and phrases in one language.
- `data`: the objects that `--json` prints.
- `text`: a page of wrapped lines, to which `decisions`, `boards`, `plays` and `scores` add.
- `diagrams`, `hand_records`: hands and auctions as lines, and a lesson's handout as HTML.
- `systems`, `measures`: what a system can set and switch, and what the measures make of a hand.
"""
