"""What terminals send unbidden, and noise that looks like it."""

REPLIES = [
    b"\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\",
    b"\x1b]10;rgb:ffff/ffff/ffff\x07",
    "\x1b]lqüit 漢\x1b\\".encode(),
    b"\x1bP>|XTerm(379)\x1b\\",
    b"\x1bP1+r544e=787465726d\x1b\\",
    b"\x1b_Gi=7;ENOENT:no such picture\x1b\\",
    b"\x1b^private\x1b\\",
    b"\x1b[?62;22c",
    b"\x1b[>41;379;0c",
    b"\x1b[?2048;2$y",
    b"\x1b[4;2$y",
    b"\x1b[48;24;80;0;0t",
    b"\x1b[6;0;0t",
    b"\x1b[?1;0;256S",
    b"\x1b[1;2R",
    b"\x1b[?12;40;1R",
    b"\x1b[0n",
    b"\x1b[?997;1n",
    b"\x1b[?5u",
    b"\x1b[2;1;1;128;128;1;0x",
]

_SCRAPS = [
    *(b"\x1b" + each for each in (b"", b"[", b"[", b"[<", b"[M", b"[?", b"O", b"]", b"P", b"\\")),
    *b"\x1b[200~ \x1b[201~ \x1b[I \x1b[O ; ; : 0 1 5 27 35 97 57441 9999999 u u ~ M m A R t $".split(),
]


def noise(rng, pieces):
    """Scraps of sequences, replies and bytes of any value."""
    makers = (lambda: rng.choice(REPLIES), lambda: rng.randbytes(2), lambda: rng.choice(_SCRAPS))
    return b"".join(make() for make in rng.choices(makers, (1, 3, 12), k=pieces))
