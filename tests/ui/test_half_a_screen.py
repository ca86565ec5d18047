"""Windows of half a screen, as a tiling desktop or a split gives."""

from dragonbee.moped.drawing.geometry import Geometry
from tests.support.app import playing

DRAGON = ("dragon", "--deal", 712345)


async def test_the_whole_board_and_status_show_at_79x24_and_a_turn_is_told():
    async with playing(*DRAGON, size=(79, 24)) as game:
        board = game.page.board_widget
        assert board.sheet and board.painter.width <= 79 and "Layer 5" in game.text
        await game.resize(90, 30)
        assert "turned" not in game.text
        for size in ((79, 60), (60, 45), (44, 30)):
            await game.resize(*size)
            assert all(words in game.text for words in ("Layer 5", "Tiles 144", "turned on its side"))
        await game.resize(79, 24)
        assert "The board has turned back." in game.text


async def test_the_fields_of_a_match_stand_apart_in_a_large_window():
    async with playing("moped", "--deal", 7, "--versus", "human") as game:
        for size in ((110, 32), (160, 45), (208, 55)):
            await game.resize(*size)
            first, second = game.page.fields
            left, right = (Geometry.fitting(*view.size).cross for view in (first, second))
            assert second.region.x + right.x - (left.x + left.width) >= 5
