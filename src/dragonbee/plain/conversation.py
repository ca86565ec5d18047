"""The loop that answers each line, and the commands that every game has."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.core.ranking import Entry, name_text, player_name
from dragonbee.errors import DragonbeeError
from dragonbee.language import in_sentence, later, tr, tr_as, with_commas
from dragonbee.plain.commands import Call, Command, advice_on, find_call, nearest_name
from dragonbee.plain.console import Console
from dragonbee.plain.daily import DAILY_LESSON, daily
from dragonbee.plain.game import PlainGame
from dragonbee.plain.records import recent_lines, report_lines
from dragonbee.plain.words import (
    TYPED,
    RefusedError,
    as_reply,
    duration,
    number_in,
    points,
    sentence,
    type_one_of,
    words_of,
)
from dragonbee.session.clearing import statistics_question, table_question
from dragonbee.session.events import Act, SaveAs
from dragonbee.session.player import Playable, Player
from dragonbee.session.records import GameReport
from dragonbee.session.search.questions import InlineSearcher
from dragonbee.session.session import Session
from dragonbee.storage.home import Home
from dragonbee.text import quoted

_HISCORES, _RECORDS = "hiscores hiscore highscores scores", "records statistics stats"
_PLACES_READ = 10
_SECONDS_OF_SILENCE = 1.5


class InLines(Playable, Protocol):
    plain: Callable[[], type[PlainGame[Any]]] | None


def plain_player(
    home: Home, kinds: Mapping[str, InLines], console: Console, clock: Callable[[], float]
) -> Player:
    """With no screen to hold up, a search needs no helper process."""
    taken = 0.0

    def waiting(seconds: float) -> None:
        nonlocal taken
        # Left unread for long, the clock would take the search for the machine's sleep.
        clock()
        if taken <= _SECONDS_OF_SILENCE < seconds:
            # Translators: the computer is searching for a move.
            console.say(tr("Thinking."))
            console.flush()
        taken = seconds
        if console.ended:
            raise RefusedError(tr("Stopped."))

    return Player(home, kinds, clock, InlineSearcher(waiting))


class Conversation:
    def __init__(
        self, player: Player, kinds: Mapping[str, InLines], console: Console, session: Session[Any]
    ) -> None:
        self._player, self._kinds, self._console, self._say = player, kinds, console, console.say
        self._take_up(session)

    def run(self) -> None:
        # Translators: every field that begins cmd_ is an English word that the player types, as it stands.
        more = tr("Type {cmd_commands} for every command, or {cmd_rules} to learn.", **TYPED)
        self.play.introduce(self.play.opening_lesson(), more)
        line = None
        while not self._console.ended:
            try:
                if line is not None:
                    self._answer(line)
            except RefusedError as refusal:
                self._say(str(refusal))
            self._settle()
            self._console.flush()
            line = self._hear()

    def tell_notices(self) -> None:
        self._say(*(notice.text for notice in self._player.take_notices()))

    def _hear(self) -> str | None:
        try:
            return None if self._console.ended else self._console.hear()
        except RefusedError as refusal:
            self._say(str(refusal))
            return None

    def _take_up(self, session: Session[Any]) -> None:
        plain = self._kinds[session.kind.name].plain
        assert plain
        self.play = plain()(self._player, session, self._say)
        # The whole field is about to be read out, so there is nothing for a pause to hide.
        session.paused = session.waiting = False
        self.tell_notices()

    def _settle(self) -> None:
        """Follows each line, and each moment without one."""
        if (session := self._player.session) and session is not self.play.session:
            self._take_up(session)
            self.play.introduce()
        with suppress(RefusedError):
            self.play.tick()
        self.tell_notices()

    def _answer(self, line: str) -> None:
        # Time alone may have ended the game, and the player must hear that first.
        self.play.tick()
        call = find_call(self._commands(), as_reply(line) if self.play.confirmed else line)
        if self.play.wants_name and call is None and not line.replace(" ", "").isdecimal():
            self._offer_name(line)
        elif call or words_of(line):
            self._obey(call or self._move(line))

    def _move(self, line: str) -> Call:
        commands, words = self._commands(), words_of(line)
        move = commands[0]
        if not self.play.is_move(words):
            if self.play.confirmed:
                advice = later("{typed} is not a command: type {cmd_yes} or {cmd_no}.")
                raise RefusedError(tr(advice, typed=quoted(line), **TYPED))
            raise RefusedError(advice_on(commands, words[0], line))
        return Call(move, partial(move.run, line))

    def _obey(self, call: Call) -> None:
        play, session, command = self.play, self.play.session, call.command
        if command.plays and session.game.finished:
            raise RefusedError(
                tr(
                    "The game is over: type {cmd_name} and then your name, or {cmd_commands} for a list.",
                    **TYPED,
                )
                if play.wants_name
                else tr(
                    "The game is over: type {cmd_new} for another, or {cmd_commands} for a list.", **TYPED
                )
            )
        if command.name not in ("yes", "no", "again"):
            # Any other command declines, so that no question can trap a script.
            play.confirmed = None
        if command.plays and session.paused:
            self._go()
        if command.name != "again":
            self._result_seen()
        call.run()
        if command.name != "again":
            play.last_command = command.name

    def _result_seen(self) -> None:
        self.play.wants_name = False
        self.play.session.result_seen()

    def _commands(self) -> list[Command]:
        """The game's own come first."""
        play = self.play
        return [
            *play.commands(),
            Command("status score time", play.tell_status, tr("how the game stands, and the time")),
            Command(
                "again repeat", lambda: self._say(*self._console.last_said), tr("the last answer once more")
            ),
            Command(
                "pause p", self._pause, tr("stops the clock until you type {cmd_go}, or play on", **TYPED)
            ),
            Command("go continue", self._go),
            Command("restart", partial(play.do, Act.RESTART), tr("this deal from the start")),
            Command("new", self._new, tr("another deal; the number is optional"), "7"),
            Command(
                "daily",
                partial(daily, self._player, self._say),
                tr(DAILY_LESSON, **TYPED),
                next(iter(self._player.kinds)),
            ),
            Command(
                "save", self._save_as, tr("keeps a copy under a name; every move is saved anyway"), tr("NAME")
            ),
            Command(_HISCORES, self._hiscores, tr("the best ten, and your record")),
            Command(_RECORDS, self._records, tr("played, won and won clean, and your progress")),
            Command("recent", self._recent, tr("your last ten games")),
            Command(
                "clear",
                self._clear,
                tr("empties this table; or {cmd_clear} {cmd_statistics}. It asks first", **TYPED),
                "hiscores",
            ),
            Command("name", self._name, tr("your name for the hiscores"), tr("NAME")),
            Command("share", self._share, tr("a finished game as a code for a friend to race")),
            Command("rules", lambda: self._say(*map(play.worded, play.rules)), tr("how to play")),
            Command("commands ?", self._list_commands),
            Command("yes y", partial(self._reply, True)),
            Command("no n", partial(self._reply, False)),
            Command("quit q exit", self._quit, tr("saves and leaves")),
        ]

    def _list_commands(self) -> None:
        self._say(*(each.lesson for each in self._commands() if each.about))

    def _reply(self, yes: bool) -> None:
        confirmed, self.play.confirmed = self.play.confirmed, None
        if confirmed is None:
            raise RefusedError(tr("There is no question to answer."))
        if yes:
            confirmed()
        else:
            self._say(tr("Nothing is changed."))

    def _pause(self) -> None:
        if self.play.session.game.finished:
            raise RefusedError(tr("The game is over, and its clock has stopped."))
        self.play.do(Act.PAUSE)
        self._say(tr("Paused. Type {cmd_go}, or just play on.", **TYPED))

    def _go(self) -> None:
        # Translators: the pause has ended.
        self._say(tr("Going on.") if self.play.session.paused else tr("The game is not paused."))
        self.play.do(Act.GO_ON)

    def _new(self, text: str) -> None:
        words = " ".join(word for word in words_of(text) if word not in ("game", "deal"))
        # Translators: a numbered game, as in "There is no deal 0" and "Say which deal".
        self.play.leave_for(number=number_in(words, tr_as("noun", "deal"), 1, MAX_DEAL) if words else None)

    def _save_as(self, name: str) -> None:
        self.play.do(SaveAs(name or self.play.session.suggested_name))

    def _hiscores(self) -> None:
        session, scores = self.play.session, self._player.scores
        if (table := session.kind.records.table_of(session.game)) is None:
            raise RefusedError(tr("This game has no hiscores."))
        entries, tally = scores.entries(table), scores.tally(table)
        heading = later("Hiscores for {table}.") if entries else later("No hiscores yet for {table}.")
        self._say(tr(heading, table=tr(table.title)))
        for place, entry in enumerate(entries[:_PLACES_READ], 1):
            words = _entry_words(entry, session.kind.records.variants)
            self._say(tr("Place {place}: {entry}.", place=place, entry=words))
        if tally.played:
            won = later("You have won {won} of {played}, and {clean} clean. Wins in a row: {streak}.")
            self._say(
                tr(won, won=tally.won, played=tally.played, clean=tally.games.clean, streak=tally.streak)
            )

    def _report(self) -> GameReport:
        kind = self._kinds[self.play.session.kind.name]
        reports = {report.kind.name: report for report in self._player.records().games}
        if (report := reports.get(kind.part_of or kind.name)) is None:
            raise RefusedError(tr("This game has no statistics."))
        return report

    def _records(self) -> None:
        self._say(*report_lines(self._report()))

    def _recent(self) -> None:
        self._say(*recent_lines(self._player.records().recent))

    def _clear(self, what: str) -> None:
        player, session = self._player, self.play.session
        table = session.kind.records.table_of(session.game)
        match words_of(what):
            case [word] if word in _HISCORES.split() and table:
                self._ask_to_clear(table_question(player.scores, table), partial(player.clear_table, table))
            case [word] if word in _RECORDS.split():
                report = self._report()
                clear = partial(player.clear_statistics, [report.kind.name])
                self._ask_to_clear(statistics_question([report]), clear)
            case _:
                ways = {"one": "clear hiscores", "other": "clear statistics"}
                raise RefusedError(tr("Say what to clear: type {one}, or {other}.", **ways))

    def _ask_to_clear(self, question: str, clear: Callable[[], None]) -> None:
        def confirmed() -> None:
            try:
                clear()
            except DragonbeeError as error:
                raise RefusedError(tr("That could not be cleared. {error}.", error=error)) from None
            # Translators: the hiscores or the statistics have been emptied.
            self._say(tr("Cleared."))

        if not question:
            raise RefusedError(tr("There is nothing to clear."))
        self.play.ask(question, confirmed)

    def _offer_name(self, line: str) -> None:
        """A line that may be a slip for a command is no name until the player says so."""
        if any(nearest_name(self._commands(), word) for word in words_of(line)[:1]):
            self.play.ask(tr("Is {name} your name?", name=quoted(line.strip())), partial(self._name, line))
        else:
            self.play.confirmed = None
            self._name(line)

    def _name(self, name: str) -> None:
        session = self.play.session
        if name:
            session.sign(name)
        self._result_seen()
        if session.result and session.result.entry:
            self._say(
                tr("Entered as {name}.", name=name_text(session.result.entry.name)),
                type_one_of(self.play.what_next),
            )
        else:
            self._say(tr("Your name is {name}.", name=name_text(player_name(self._player.settings.name))))

    def _share(self) -> None:
        saved = self.play.session.saved
        try:
            share = self._player.share(saved)
        except DragonbeeError as error:
            raise RefusedError(sentence(error.cause)) from None
        self._say(*share.text.splitlines())
        if not share.code:
            self._say(tr("The file to send is {path}", path=saved.path))

    def _quit(self) -> None:
        def leave() -> None:
            self._console.ended = True

        if self._player.can_leave():
            leave()
        else:
            self.play.ask(tr("A game could not be saved. Quit all the same?"), leave)


def _entry_words(entry: Entry, variants: Mapping[str, str]) -> str:
    score = [points(entry.score)] * entry.table.scored
    deal = f"{tr(entry.grade)} {in_sentence(entry.label)}".strip()
    notes = (tr(entry.standing), *(tr(variants[variant]) for variant in entry.variants))
    return with_commas(name_text(entry.name), *score, duration(entry.seconds), deal, *notes)
