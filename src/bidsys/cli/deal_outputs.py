"""Where the boards of `bidsys deal` go: files of boards, handouts, or the screen."""

import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bidsys.cli.outputs import (
    BOARD_FILES,
    MACHINE_FILES,
    STANDARD_OUTPUT,
    Outputs,
    sheets_of,
    try_each,
    unfit_for,
)
from bidsys.cli.screen import Screen, warn
from bidsys.deals import LessonPlan, make_lesson
from bidsys.deals.lessons import LessonBoard
from bidsys.errors import BidsysError
from bidsys.render.boards import BidBoard, show_page
from bidsys.render.data import board_json
from bidsys.render.hand_records import hand_records
from bidsys.render.words import Words

_PAGES = (".html", ".htm")


@dataclass(frozen=True)
class DealOutputs:
    """The outputs of one run, which all hold the same boards.

    Attributes:
        pupils: The handout without the answers.
    """

    names: Sequence[str]
    pupils: str | None
    as_json: bool

    @property
    def need_cycle(self) -> bool:
        """Whether one of them is a dealing machine's, in which a board's number tells its dealer."""
        return any(name.lower().endswith(MACHINE_FILES) for name in self.names)

    def write(self, plan: LessonPlan, read: str | None, force: bool, **handout: str | None) -> None:
        """Deal the boards and write them. `read` is a file that the run has read, beside the sheets."""
        from bidsys.formats.files import board_texts

        files, words = self._checked(plan, read, force), Words(plan.system.lang, plan.system.game)
        pages = {name: False for name in self.names if name.lower().endswith(_PAGES)}
        if not pages and self.pupils is None and any(each is not None for each in handout.values()):
            raise BidsysError("--title, --intro and --makeable are for a handout: add -o with an .html file")
        handout |= {} if pages else {"makeable": "none"}
        pages |= {} if self.pupils is None else {self.pupils: True}
        names = [*dict.fromkeys([*self.names, *pages])]
        lesson = make_lesson(plan, boards=None, **handout) if pages else None
        boards = (
            lesson.boards
            if lesson
            else list(plan.boards())
            if len(names) + self.as_json > 1
            else plan.boards()
        )

        def write(name: str) -> None:
            if lesson and name in pages:
                files.write(name, hand_records(lesson, words, for_pupils=pages[name]))
            else:
                annotated = (
                    BidBoard.from_lesson(each, words.game).annotated(*each.systems) for each in boards
                )
                files.write(name, board_texts(name, annotated, words.game))

        shown = [partial(self._show, boards, words)] * (self.as_json or not names)
        try_each([*(partial(write, name) for name in names), *shown])
        if names and (errors := Screen(sys.stderr)).console:
            count = words.plural("{} board", "{} boards", plan.count)
            warn(words("Wrote {} to {}.", count, words.listed(names)), errors)

    def _checked(self, plan: LessonPlan, read: str | None, force: bool) -> Outputs:
        from bidsys.formats.machines import require_room

        if STANDARD_OUTPUT in self.names and self.as_json:
            raise BidsysError("standard output takes PBN or JSON, not both: leave out --json, or name a file")
        files = Outputs(
            command="deal",
            endings=(*BOARD_FILES, *MACHINE_FILES, *_PAGES, STANDARD_OUTPUT),
            unfit=unfit_for(plan.system.game),
            inputs=[*sheets_of(plan.system, plan.opponents), read],
            force=force,
        )
        files.check(self.names)
        for name in self.names:
            require_room(name, 1, plan.count)
        if self.pupils is not None:
            replace(files, endings=_PAGES).check([self.pupils])
            if os.path.realpath(self.pupils) in map(os.path.realpath, self.names):
                raise BidsysError("the teacher's handout and the pupils' need two different files")
        return files

    def _show(self, boards: Iterable[LessonBoard], words: Words) -> None:
        screen = Screen()
        for board in (BidBoard.from_lesson(each, words.game) for each in boards):
            with screen:
                if self.as_json:
                    screen.json(board_json(board))
                else:
                    show_page(screen, words, board)
