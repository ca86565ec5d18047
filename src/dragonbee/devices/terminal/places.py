"""Keys by their place on the keyboard, for the keypad and for layouts that have no Latin letters."""

_LATIN = "qwertyuiopasdfghjklzxcvbnm"
# A blank stands for a place that holds no letter.
_LAYOUTS = (
    "йцукенгшщзфывапролдячсмить",
    "           і              ",  # Ukrainian is otherwise as Russian.
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة",
    "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",
    "ქწერტყუიოპასდფგჰჯკლზხცვბნმ",
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
)
_IN_PLACE = {
    **{own: latin for row in _LAYOUTS for own, latin in zip(row, _LATIN, strict=True) if own != " "},
    "8": "up",
    "4": "left",
    "6": "right",
    "2": "down",
    "5": "enter",
}


def in_its_place(key: str) -> str:
    """The key that this one stands in for, or else itself."""
    held, plus, last = key.rpartition("+")
    return held + plus + _IN_PLACE.get(last.lower(), last)
