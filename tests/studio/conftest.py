import asyncio
from contextlib import asynccontextmanager

import pytest

from studio.app import Studio


class Driver:
    """Textual's pilot, with ways to read the screen and wait for it."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.press = pilot.press

    async def type(self, text):
        await self.press(*text)

    @property
    def text(self):
        """What the screen in front shows."""
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def sees(self, text, timeout=30):
        await self.until(lambda: text in self.text, timeout)

    async def until(self, condition, timeout=30):
        try:
            async with asyncio.timeout(timeout):
                while not condition():
                    await self.pilot.pause(0.05)
        except TimeoutError:
            pytest.fail(f"Gave up waiting. The screen shows:\n{self.text}", pytrace=False)


@pytest.fixture
def studio(workspace):
    """`async with studio("scenes") as ui:` opens the app on that screen."""

    @asynccontextmanager
    async def open_studio(screen=None, size=(80, 24)):
        async with Studio(workspace, screen=screen).run_test(size=size) as pilot:
            await pilot.pause()
            yield Driver(pilot)

    return open_studio
