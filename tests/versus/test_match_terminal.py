import json
from itertools import chain, zip_longest

from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.moped.planner.plan import QUICK, plan
from dragonbee.moped.versus.match import PLAYERS, Match
from dragonbee.storage.saves import SaveStore
from tests.support.commands import call
from tests.support.pads import stop_playing
from tests.support.terminal import DOWN, ENTER, LEFT, RIGHT, UP, Terminal

KEYS = (
    {"left": "s", "right": "d", "up": "e", "down": "x", "fire": " "},
    {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN, "fire": ENTER},
)


def play_a_shot_each(terminal, home, match, plans):
    """Sends both players' keys by turns in one burst, and returns the match as the game then saved it."""
    keys, movers = [], [player for player in PLAYERS if match.can_play(player)]
    for player in movers:
        game = match.games[player]
        plans[player] = (plans[player] and plans[player].rest(game.field)) or plan(game.field, width=QUICK)
        keys.append([KEYS[player][move] for move in (*game.moper.route(plans[player].fires[0]), "fire")])
    terminal.send("".join(chain.from_iterable(zip_longest(*keys, fillvalue=""))))
    latest = [match]

    def both_saved():
        try:
            latest[0] = now = SaveStore(home, GAMES).find(None).game
        except DragonbeeError:
            return False
        return all(now.games[p].shots > match.games[p].shots or not now.can_play(p) for p in movers)

    terminal.wait_until(both_saved, "both shots in the save")
    return latest[0]


def test_two_people_play_a_whole_match_on_one_keyboard(home):
    match, plans = Match.begin(1, 7), [None, plan(Match.begin(1, 7).games[1].field)]
    with Terminal("moped", "--deal", 7, "--level", 1, "--versus", "human") as terminal:
        terminal.wait_for("PLAYER 2")
        terminal.send(" " + ENTER)
        while not match.finished:
            match = play_a_shot_each(terminal, home, match, plans)
        terminal.wait_for("Rematch")
        terminal.wait_for("A draw!" if match.winner is None else f"Player {match.winner + 1} wins")
        assert b"Marked" in terminal.output
        assert min(game.shots for game in match.games) > 10
        shown = json.loads(call("show", "--json").stdout)
        assert (shown["finished"], [side["score"] for side in shown["players"]]) == (True, [*match.scores])
        assert json.loads(call("hiscores", "--json").stdout) == []
        stop_playing(terminal)
        terminal.send(ENTER)
        terminal.wait_for_no("Rematch")
        terminal.wait_for(f"Tally {match.tally.first}-{match.tally.second}")
        terminal.send("q")
        terminal.wait_for("Quit?")
        terminal.send("y")
        assert terminal.wait_for_exit() == 0
        assert terminal.restored
