"""What each key and click does on the main screen."""

from rich.text import Text
from textual import events
from textual.containers import VerticalScroll

from bidsys.errors import BidsysError
from bidsys.games import Card
from bidsys.table.claims import claimable, claims
from bidsys.table.sitting import NoMoreBoards
from bidsys.table.table_deal import Move
from bidsys.tui import bars, pages, readings
from bidsys.tui.bridgeote.cursor import Address, StepCursor
from bidsys.tui.canvas import Pane
from bidsys.tui.dialogs import ChoiceDialog, TextDialog
from bidsys.tui.menu import Menu
from bidsys.tui.side_panel import AuctionCall
from bidsys.tui.turns import TurnTaking
from bidsys.tui.words import text


class TableScreen(TurnTaking):
    """The main screen of `bidsys play`."""

    def on_key(self, event: events.Key) -> None:
        key = event.key.lower()
        if key in ("pageup", "pagedown"):
            self.query_one(VerticalScroll).scroll_relative(y=3 if key == "pagedown" else -3, animate=False)
        elif action := bars.action_of(key, self.ui):
            self._command(action)
        elif self.cursor:
            self.message, self.notices = [], []
            self.cursor.press(key)
            if self.cursor.mistyped:
                self._refuse()
            self.draw()

    def _refuse(self) -> None:
        words, play = self.words, self.sitting.now.play
        if play:
            self.tell(f"{words('You cannot play that card now.')} {words(self.ui.obligation(play.view()))}")
        else:
            self.tell(words("That call is not allowed here."))

    def on_pane_pointed(self, event: Pane.Pointed) -> None:
        target, cursor = event.target, self.cursor
        if isinstance(target, bars.Command):
            if event.clicked:
                self._command(target.action)
        elif isinstance(target, AuctionCall):
            if found := self.reading(self.sitting.now.auction.calls[: target.turn + 1]):
                self.message = found.lines(self.words)
                self.draw()
        elif isinstance(target, Address):
            if event.clicked and isinstance(cursor, StepCursor):
                cursor.address_to(target.seat)
                self.message, self.notices = [], []
                self.draw()
        elif cursor and (event.clicked or target != cursor.at):
            seen = target == cursor.at or isinstance(target, Card)  # a call shows its meaning first
            if cursor.point(target):
                self.message, self.notices = [], []
                if event.clicked and seen:
                    self._move(cursor.at)
                self.draw()
            elif event.clicked:
                self._refuse()

    def _command(self, action: str) -> None:
        self.notices = []
        try:
            getattr(self, f"action_{action}")()
        except NoMoreBoards:
            self.tell(self.words("That was the file's last board. The menu has other deals."))
        except BidsysError as error:
            self.tell(str(error))
        self.draw()

    def action_enter(self) -> None:
        if self.sitting.now.is_over:
            self.sitting.deal_next()
            self.dealt()
        elif self.cursor and self.cursor.mistyped:
            self.cursor.mistyped = False
            self._refuse()
        elif self.cursor:
            self._move(self.cursor.at)
        elif self.sitting.step:
            self._go_on(asked=True)

    def action_hint(self) -> None:
        now, cursor = self.sitting.now, self.cursor
        if cursor is None:
            raise BidsysError(self.words("It is not your turn."))

        def show(found: tuple[Move, list[Text]]) -> None:
            cursor.point(found[0])
            self.message = found[1]
            self.draw()

        self.message, at = [text(self.words("Thinking..."))], cursor.at
        self.move_jobs.run(
            lambda: readings.hint(now, at, self.player, self.words), show, lambda: self.cursor is cursor
        )

    def action_undo(self) -> None:
        if not self.sitting.undo():
            raise BidsysError(self.words("There is nothing to take back."))
        self.autoplay = False
        self.changed()

    def action_claim(self) -> None:
        now, words = self.sitting.now, self.words
        play = now.play
        if play is None or self.cursor is None:
            raise BidsysError(words("You can claim when it is your turn to play a card."))
        counts = claims(play)

        def judge(tricks: int, most: int) -> None:
            if tricks > most:
                self.message = []
                self.tell(words("The claim is refused: they can hold you to fewer tricks. Play on."))
            else:
                self.sitting.claim(tricks)
                self.changed()

        def chosen(index: int | None) -> None:
            if index is not None:
                self.move_jobs.run(
                    lambda: claimable(play) if counts[index] else 0,
                    lambda most: judge(counts[index], most),
                    lambda: self.sitting.now is now,
                )

        lines = [words("{} of the {} left", tricks, counts[0]) for tricks in counts]
        self.app.push_screen(ChoiceDialog(words, words("How many more tricks do you claim?"), lines), chosen)

    def action_explain(self) -> None:
        now, words = self.sitting.now, self.words

        def show(_: None) -> None:
            lines = pages.review(now, [each for each in self.calls_made() if each], words, self.open_cards)
            self.app.push_screen(TextDialog(words, words.deal(now), Text("\n").join(lines), "e"))

        # An empty job, so that the window opens after the calls already queued have been explained.
        self.reading_jobs.run(lambda: None, show, lambda: self.is_active)

    def action_hands(self) -> None:
        self.open_cards = not self.open_cards

    def action_autoplay(self) -> None:
        self.autoplay = not self.autoplay
        self.changed()

    def action_step(self) -> None:
        self.sitting.step = not self.sitting.step
        self.changed()

    def action_replay(self) -> None:
        def chosen(index: int | None) -> None:
            if index == 0:
                self.sitting.replay()
                self.dealt()

        words = self.words
        if self.sitting.now.is_over or self.sitting.now.replayed:
            chosen(0)
        else:
            lines = [words("Start it again, and score nothing for it"), words("Play on")]
            self.app.push_screen(ChoiceDialog(words, words("This deal is not finished"), lines), chosen)

    def action_scores(self) -> None:
        words = self.words
        lines = self.ui.score_sheet(self.sitting, words) or [text(words("No deal has been finished yet."))]
        self.app.push_screen(TextDialog(words, words("Score sheet"), Text("\n").join(lines), "f"))

    def action_menu(self) -> None:
        Menu(self, replay=self.action_replay, show_scores=self.action_scores).open()

    def action_help(self) -> None:
        self.app.push_screen(
            TextDialog(self.words, self.words("Help"), pages.help_page(self.ui, self.words), "f1")
        )

    def action_leave(self) -> None:
        self.app.exit()
