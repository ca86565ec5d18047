"""The loop that answers each line, and the commands that every game has."""

from functools import partial
from typing import Any

from dragonbee.core.clock import Clock
from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.core.records import summary
from dragonbee.errors import DragonbeeError
from dragonbee.plain.commands import Call, Command, advice_on, find_call
from dragonbee.plain.desk import Desk
from dragonbee.plain.game import PlainGame, plain_game_of
from dragonbee.plain.records import hiscore_lines, race_line
from dragonbee.plain.words import RefusedError, duration, number_in, sentence, words_of
from dragonbee.session.sharing import Played, share_of
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.hiscores import Entry, player_name, table_of
from dragonbee.storage.saves import NameTakenError
from dragonbee.text import quoted


class Session:
    def __init__(self, desk: Desk, autosave: Autosave, options: dict[str, Any]) -> None:
        self._desk, self._console, self._say = desk, desk.console, desk.console.say
        self._options = options
        self._seat(autosave)

    def run(self) -> None:
        """However it ends, the game is saved."""
        try:
            self._introduce(self.play.first_words, "Type commands for every command, or rules to learn.")
            while not self._console.ended:
                self._settle()
                self._console.flush()
                try:
                    if not self._console.ended and (line := self._console.hear()) is not None:
                        self._answer(line)
                except RefusedError as refusal:
                    self._say(str(refusal))
            self._settle()
        finally:
            self.play.close()

    def _seat(self, autosave: Autosave) -> None:
        self.play: PlainGame[Any] = plain_game_of(autosave.game.kind)(self._desk, autosave)
        self.play.options = self._options
        self._entry: Entry | None = None
        self._result_told = self._wants_name = False

    def _introduce(self, *lessons: str) -> None:
        play = self.play
        self._say(sentence(summary(play.game).line))
        if not play.game.finished:
            self._say(*lessons)
            self._status()
            play.describe()

    def _answer(self, line: str) -> None:
        play, finished = self.play, self.play.game.finished
        play.catch_up()
        if play.game.finished != finished:
            # Time alone ended the game, and the player must hear that first.
            self._settle()
        call = find_call(self._commands(), line)
        if self._wants_name and call is None and not line.replace(" ", "").isdecimal():
            self._name(line)
        elif call or words_of(line):
            self._obey(call or self._move(line))

    def _move(self, line: str) -> Call:
        commands, words = self._commands(), words_of(line)
        move = commands[0]
        if not self.play.is_move(words):
            advice = "yes or no" if self.play.confirmed else advice_on(commands, words[0])
            raise RefusedError(f"{quoted(line)} is not a command: type {advice}.")
        return Call(move, partial(move.run, line))

    def _obey(self, call: Call) -> None:
        play, command = self.play, call.command
        if command.plays and play.game.finished:
            advice = "name and then your name" if self._wants_name else "new for another"
            raise RefusedError(f"The game is over: type {advice}, or commands for a list.")
        if command.name not in ("yes", "no", "again"):
            # Any other command declines, so that no question can trap a script.
            play.confirmed = None
        if command.plays and play.paused:
            play.paused = False
            self._say("Going on.")
        if command.name != "again":
            self._result_answered()
        call.run()
        if command.name != "again":
            play.last_command = command.name

    def _settle(self) -> None:
        """Follows each line, and each moment without one."""
        if successor := self.play.successor:
            self.play.close()
            self._seat(self._desk.begin(successor))
            self._introduce()
        play = self.play
        play.run_clock(play.counts_time)
        play.catch_up()
        if play.game.finished and not self._result_told:
            self._finish()
        play.save_if_due()
        self._desk.tell_notices()

    def _finish(self) -> None:
        play, scores, autosave = self.play, self._desk.scores, self.play.autosave
        self._result_told, play.confirmed = True, None
        if not autosave.game.finished:
            autosave.keep_result(True)
            play.save()
        self._entry = entry = scores.enter(autosave, self._desk.settings.name)
        play.tell_result()
        self._say(race_line(autosave.saved.rival, play.game, play.seconds))
        if entry is None:
            self._result_answered()
            self._say(f"Type {self.play.what_next}.")
            return
        self._wants_name = True
        self._say(scores.days.verdict(play.game))
        if place := scores.place(entry):
            self._say(f"That is place {place} in the hiscores.")
        self._say(f"Type your name, or just Enter to be {entry.name}.")

    def _result_answered(self) -> None:
        self._wants_name = False
        if self.play.autosave.saved.result_waits:
            self.play.autosave.keep_result(False)
            self.play.save()

    def _commands(self) -> list[Command]:
        """The game's own come first."""
        return [
            *self.play.commands(),
            Command("status score time", self._status, "how the game stands, and the time"),
            Command("again repeat", self._again, "the last answer once more"),
            Command("pause p", self._pause, "stops the clock until you type go, or play on"),
            Command("go continue", self._go),
            Command("restart", self._restart, "this deal from the start"),
            Command("new", self._new, "another deal; the number is optional", "7"),
            Command("save", self._save_as, "keeps a copy under a name; every move is saved anyway", "NAME"),
            Command("hiscores hiscore highscores scores", self._hiscores, "the best ten, and your record"),
            Command("name", self._name, "your name for the hiscores", "NAME"),
            Command("share", self._share, "a finished game as a code for a friend to race"),
            Command("rules", lambda: self._say(*self.play.rules), "how to play"),
            Command("commands ?", self._list_commands),
            Command("yes y", partial(self._reply, True)),
            Command("no n", partial(self._reply, False)),
            Command("quit q exit", self._quit, "saves and leaves"),
        ]

    def _list_commands(self) -> None:
        self._say(*(each.lesson for each in self._commands() if each.about))

    def _status(self) -> None:
        play = self.play
        penalty = summary(play.game).penalty
        added = f", and {duration(penalty)} added" if penalty else ""
        hidden = self._desk.settings.hide_clock and not play.game.finished
        timed = bool(int(play.seconds) or penalty) and not hidden
        self._say(
            play.standing() + f" Time {duration(play.seconds)}{added}." * timed + " Paused." * play.paused
        )
        self._say(race_line(play.autosave.saved.rival, play.game, play.seconds))

    def _again(self) -> None:
        self._say(*self._console.last_said)

    def _reply(self, yes: bool) -> None:
        confirmed, self.play.confirmed = self.play.confirmed, None
        if confirmed is None:
            raise RefusedError("There is no question to answer.")
        if yes:
            confirmed()
        else:
            self._say("Nothing is changed.")

    def _pause(self) -> None:
        if self.play.game.finished:
            raise RefusedError("The game is over, and its clock has stopped.")
        self.play.paused = True
        self._say("Paused. Type go, or just play on.")

    def _go(self) -> None:
        self._say("Going on." if self.play.paused else "The game is not paused.")
        self.play.paused = False

    def _restart(self) -> None:
        play = self.play

        def restart() -> None:
            play.restart()
            play.clock, play.paused = Clock(), False
            self._entry, self._result_told = None, False
            play.save()
            self._introduce()

        if play.game.finished:
            restart()
        else:
            play.ask("Start this deal again, and forget the moves?", restart)

    def _new(self, text: str) -> None:
        words = " ".join(word for word in words_of(text) if word not in ("game", "deal"))
        number = number_in(words, "deal", 1, MAX_DEAL) if words else None
        self.play.leave_for(partial(self.play.another, number))

    def _save_as(self, name: str, replace: bool = False) -> None:
        play, about = self.play, summary(self.play.game)
        name = name or f"{about.title} {about.label}"
        play.save()
        try:
            saved = self._desk.saves.save_as(play.autosave, name, replace)
        except NameTakenError:
            play.ask(f"Replace the save called {quoted(name)}?", partial(self._save_as, name, True))
        except DragonbeeError as error:
            self._say(sentence(f"Not saved: {error}"))
        else:
            self._say(f"Saved as {saved.name}.")

    def _hiscores(self) -> None:
        if (table := table_of(self.play.game)) is None:
            raise RefusedError("This game has no hiscores.")
        self._say(*hiscore_lines(self._desk.scores, table))

    def _name(self, name: str) -> None:
        if name:
            self._desk.change_settings(name=name)
        if name and self._entry:
            self._entry = self._desk.scores.rename(self._entry, name)
        self._result_answered()
        if self._entry:
            self._say(f"Entered as {self._entry.name}.", f"Type {self.play.what_next}.")
        else:
            self._say(f"Your name is {player_name(self._desk.settings.name)}.")

    def _share(self) -> None:
        try:
            share = share_of(Played(self.play.game, self.play.seconds, self._desk.settings.name))
        except DragonbeeError as error:
            raise RefusedError(sentence(error.cause)) from None
        self._say(*share.text.splitlines())
        if not share.code:
            self.play.save()
            self._say(f"The file to send is {self.play.autosave.saved.path}")

    def _quit(self) -> None:
        def leave() -> None:
            self._console.ended = True

        if self.play.autosave.unsaved:
            self.play.save()
        if self.play.autosave.unsaved or not self._desk.saves.retry():
            self.play.ask("A game could not be saved. Quit all the same?", leave)
        else:
            leave()
