"""The page that says who is winning. It reads no hand, so anybody at the table may see it."""

from takujo import arcs
from takujo.web.arcs.game.scene import Scene
from takujo.web.shared.request import Page


async def chances_page(scene: Scene, view: arcs.View) -> Page:
    """Call it without the table's lock, as the answer is slow. `view` is a watcher's."""
    wins = await scene.request.services.quick_workers.ask(arcs.chances, view)
    async with scene.table.lock:
        return scene.request.page(
            "arcs/game/chances.html",
            None,
            scene.covered_address(chances=1),
            scene=scene,
            table=scene.path,
            revision=None,
            wins=wins,
        )
