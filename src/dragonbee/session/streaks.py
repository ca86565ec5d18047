"""Days won in a row, by the player's own clock, wherever that has been."""

from datetime import date, datetime, timedelta

from dragonbee.storage.days import NOT_PLAYED, Diary

_DAY, _MINUTE = timedelta(days=1), timedelta(minutes=1)
_ACROSS_THE_DATE_LINE = 12 * 60
"""Minutes. Whoever's clock goes forward by more may never have seen the date between."""


def streak(diary: Diary, kind: str, today: date) -> int:
    """That `today` is not won yet ends nothing. A traveller may have won tomorrow already."""
    ahead = sum(diary.get((kind, when), NOT_PLAYED).counts for when in (today, today + _DAY))
    return streak_up_to(diary, kind, today - _DAY) + ahead


def streak_up_to(diary: Diary, kind: str, when: date) -> int:
    days = 0
    while (day := diary.get((kind, when), NOT_PLAYED)).counts or day.excused:
        days, when = days + day.counts, when - _DAY
    return days


def best_streak(diary: Diary, kind: str) -> int:
    lengths: dict[date, int] = {}
    for when in sorted(when for (game, when), day in diary.items() if game == kind):
        if (day := diary[kind, when]).counts or day.excused:
            lengths[when] = lengths.get(when - _DAY, 0) + day.counts
    return max(lengths.values(), default=0)


def zone_of(moment: datetime) -> int:
    """In minutes east of UTC."""
    return (moment.utcoffset() or timedelta()) // _MINUTE


def with_journey(diary: Diary, kind: str, moment: datetime) -> Diary:
    """Excuses yesterday if it was missed only because the clock has been put forward since the day before."""
    key = kind, moment.date() - _DAY
    missed, before = diary.get(key, NOT_PLAYED), diary.get((kind, key[1] - _DAY), NOT_PLAYED)
    if missed.counts or missed.excused or not before.counts:
        return diary
    forward = zone_of(moment) - before.zone
    still_yesterday_there = (moment - forward * _MINUTE).date() < moment.date()
    if still_yesterday_there or forward > _ACROSS_THE_DATE_LINE:
        return {**diary, key: missed._replace(excused=True)}
    return diary
