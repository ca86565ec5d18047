"""The bird, the flowers and the seasons, in half-block pixels: a sheet for each height, in rows.

A letter is an ink: b bamboo, c character, d dot, f flower, s season, w wind and y gold. A capital is a
tint of it. Flowers are blossoms on green stems, and seasons are emblems on a gold medal.
"""

BIRD = {
    3: """
|.....|
|...cy|
|d.bb.|
|bbbb.|
|.bb..|
|.y.y.|
""",
    4: """
|.......|
|....cc.|
|d...bby|
|Bd.bbb.|
|.bbBBb.|
|..bbb..|
|...y...|
|..yyy..|
""",
    5: """
|.........|
|.....cc..|
|d....bwyy|
|Dd...bb..|
|dBb.bbbB.|
|.bbbddbB.|
|..bddbB..|
|...bbb...|
|....y....|
|..syyys..|
""",
}
"""The one of bamboo."""

FLOWERS = {
    3: """
|.....|.....|.....|.....|
|.FfF.|.f.f.|.fFf.|F.f.F|
|.fyf.|.fFf.|fFyFf|fFfFf|
|.FfF.|..f..|.fFf.|.fff.|
|b.b.b|b.b.b|b.b.b|..b..|
|.bbb.|.bbb.|.bbb.|bbbbb|
""",
    4: """
|.......|.......|.......|.......|
|..fFf..|...f...|.f.f.f.|...f...|
|.FfffF.|.f.F.f.|..FFF..|f.fFf.f|
|.ffyff.|.fFyFf.|ffFyFff|fFfFfFf|
|..f.f..|..fff..|..FFF..|.fFyFf.|
|b..b...|b..b..b|.f.b.f.|..fff..|
|.b.b.bb|.b.b.b.|bb.b.bb|...b...|
|..bbb..|..bbb..|..bbb..|bbbbbbb|
""",
    5: """
|.........|.........|.........|.........|
|...fff...|....f....|..f.f.f..|....f....|
|.ffFfFff.|.f.fFf.f.|.f.FfF.f.|.f.fFf.f.|
|.fFFyFFf.|.fffFfff.|..fFyFf..|.fFfFfFf.|
|..fFFFf..|..fFyFf..|.f.FfF.f.|ffFFyFFff|
|..ff.ff..|b..fff..b|..f.f.f..|.ffFFFff.|
|....b..Bb|b...b...b|.B..b..B.|...fff...|
|bB..b.Bb.|.b..b..b.|.bb.b.bb.|.BB.b.BB.|
|.bb.bbb..|.Bb.b.bB.|..bbbbb..|bbbbbbbbb|
|...bb....|...bbb...|....b....|..DDDDD..|
""",
}
"""Plum, orchid, chrysanthemum and lotus."""

SEASONS = {
    3: """
|.....|.....|.....|.....|
|.yyy.|.yyy.|.yyy.|.yyy.|
|yb.by|y.c.y|y.ssy|yd.dy|
|y.b.y|ycccy|ysssy|y.d.y|
|y.b.y|y.c.y|ys..y|yd.dy|
|.yyy.|.yyy.|.yyy.|.yyy.|
""",
    4: """
|.......|.......|.......|.......|
|.yyyyy.|.yyyyy.|.yyyyy.|.yyyyy.|
|y.....y|y.....y|y.....y|y..d..y|
|ybb.bby|y.ccc.y|y..ss.y|y.dDd.y|
|y.bbb.y|y.ccc.y|y.sss.y|ydD.Ddy|
|y..b..y|y.ccc.y|y.ss..y|y.dDd.y|
|y..b..y|y.....y|ys....y|y..d..y|
|.yyyyy.|.yyyyy.|.yyyyy.|.yyyyy.|
""",
    5: """
|.........|.........|.........|.........|
|..yyyyy..|..yyyyy..|..yyyyy..|..yyyyy..|
|.yYYYYYy.|.yYYcYYy.|.yYYYYYy.|.yYYdYYy.|
|yYbbYbbYy|yYcYYYcYy|yYYYsssYy|yYdYdYdYy|
|yYbBbBbYy|yYYcccYYy|yYYscssYy|yYYd.dYYy|
|yYYbbbYYy|ycYcccYcy|yYsscsYYy|ydd...ddy|
|yYYYbYYYy|yYYcccYYy|yYsssYYYy|yYYd.dYYy|
|yYYYbYYYy|yYcYYYcYy|yYsYYYYYy|yYdYdYdYy|
|.yYsssYy.|.yYYcYYy.|.yYYYYYy.|.yYYdYYy.|
|..yyyyy..|..yyyyy..|..yyyyy..|..yyyyy..|
""",
}
"""Spring's shoot, summer's sun, autumn's leaf and winter's snowflake."""
