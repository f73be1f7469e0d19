"""A person at the table, at 80 by 24, through Textual's pilot."""

import asyncio
import functools
from contextlib import asynccontextmanager
from unittest.mock import patch

import pytest

pytest.importorskip("textual")

from bidsys.cli import play_setup
from bidsys.tui import bars
from bidsys.tui.app import TableApp


def driven(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(asyncio.wait_for(test(*args, **kwargs), 300))

    return run


class Person:
    def __init__(self, pilot):
        self.pilot, self.app, self.table = pilot, pilot.app, pilot.app.table

    @property
    def now(self):
        return self.table.sitting.now

    @property
    def sees(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def wait(self):
        await self.pilot.pause(0)
        while self.table.reading_jobs.busy or self.table.move_jobs.busy:
            await asyncio.sleep(0.005)
        await self.pilot.pause()

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.wait()

    async def touch(self, pane, target, how="click"):
        pane = self.app.screen.query_one(pane)
        x, y = next(place for place, each in pane.canvas.targets.items() if each == target)
        await getattr(self.pilot, how)(pane, offset=(x + pane.margin, y))
        await self.wait()

    async def click_command(self, action):
        await self.touch("#keys", next(each for each in bars.COMMANDS if each.action == action))

    async def menu(self, label):
        await self.press("m")
        y, line = next((y, line) for y, line in enumerate(self.sees.splitlines()) if f"│ {label}" in line)
        await self.pilot.click(offset=(line.index(f"│ {label}") + 3, y))
        await self.wait()

    async def answer(self, typed):
        self.app.screen.focused.value = typed
        await self.press("enter")


@asynccontextmanager
async def seated(request, player=None, **settings):
    with patch.object(play_setup, "require_terminal"):
        table = play_setup.open_table(request, **settings)
    table.player = player or table.player
    async with TableApp(table).run_test(size=(80, 24)) as pilot:
        person = Person(pilot)
        await person.wait()
        yield person
