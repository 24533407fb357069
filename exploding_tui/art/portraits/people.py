"""The portraits that people choose from."""

from exploding_tui.art.portraits.figures import Figure

PEOPLE = {
    "explorer": Figure(
        "#1f9440",
        """
        ............  ..eee..
        ....eeee....  eYYYYYe
        ...eeeeee...  .FFFFF.
        ...tttttt...  .FFFFF.
        eeeeeeeeeeee  .FFFFF.
        ..TFFFFFFT..  .rFFFr.
        .FFFFFFFFFF.
        .FFFFFFFFFF.
        ..FFFFFFFF..
        ..FFFFFFFF..
        ...FFFFFF...
        .YYrrrrrrYY.
        """,
    ),
    "pirate": Figure(
        "#1496b0",
        """
        ....kkkk....  ..kkk..
        k..kkwwkk..k  kkkwkkk
        kkkkkwwkkkkk  .rrrrrr
        .kkkkkkkkkk.  .fffff.
        ..rrrrrrrrr.  yOfffO.
        ..ffffffffrr  .OOOOO.
        .fffffffff.r
        .yOffFFffO..
        ..OOffffOO..
        ..OOffffOO..
        ..OOOOOOOO..
        .RRROOOORRR.
        """,
    ),
    "wizard": Figure(
        "#2238b0",
        """
        ......ppp...  ...pp..
        .....ppp.p..  ..pyp..
        ....ppyp....  ppppppp
        ...pppppp...  .fffff.
        PPPPPPPPPPPP  .wfffw.
        ..wffffffw..  .wwwww.
        ..wffffffw..
        .wwwwFFwwww.
        .wwwwwwwwww.
        .wwwwwwwwww.
        .PwwwwwwwwP.
        PPPPwwwwPPPP
        """,
    ),
    "chef": Figure(
        "#2f6fd0",
        """
        ..ww.ww.ww..  wwwwwww
        .wwwwwwwwww.  .wwwww.
        .wwwwwwwwww.  .sssss.
        ...swswsw...  .uuuuu.
        ..ssssssss..  .uuuuu.
        ..uuuuuuuu..  .wuuuw.
        .uuuuuuuuuu.
        .uuuuuuuuuu.
        ..uuuuuuuu..
        ..uuuuuuuu..
        ...uuuuuu...
        .wwwwbbwwww.
        """,
    ),
    "astronaut": Figure(
        "#2a2a9c",
        """
        .y..wwww...r  ..www.r
        ..wwwwwwww.s  .wwwwws
        .wwccccccwws  wcFFFcw
        .wcTTTTTTcw.  wFFFFFw
        swTFFFFFFTws  wFFFFFw
        swFFFFFFFFws  .wFFFw.
        swFFFFFFFFws
        swFFFFFFFFws
        .wcFFFFFFcw.
        .wwcFFFFcww.
        ..wwwwwwww..
        .ooosbrsooo.
        """,
    ),
    "knight": Figure(
        "#2a50c8",
        """
        .....rrrr...  ...rrr.
        .....rr.rr..  .sssssr
        ...ssssss.r.  .sgggs.
        ..ssswssss..  .fffff.
        .gggggggggg.  .sfffs.
        .ssffffffss.  gsfffsg
        .sffffffffs.
        .sffffffffs.
        .ssffffffss.
        .ssffffffss.
        ..sssssssss.
        gggBByyBBggg
        """,
    ),
    "punk": Figure(
        "#8a2cc0",
        """
        ....n.n.n...  ..nnn..
        ....nnnn....  ...n...
        .....nn.....  .ffnff.
        ...ffnnff...  .fffff.
        ..fffnnfff..  yfffff.
        ..ffffffff..  kkfffkk
        .ffffffffff.
        .sffffffffs.
        .yffffffff..
        ..ffffffff..
        .w.ffffff.w.
        kkkkskkskkkk
        """,
    ),
    "sleuth": Figure(
        "#1490a0",
        """
        ............  .TT.TT.
        ...TT..TT...  .TdddT.
        ...TTTTTT...  TTTTTTT
        ...rrrrrr...  .fffff.
        .TTTTTTTTTTT  YfffffY
        ..ffffffff..  YYfffYY
        ..ffffffff..
        Y.ffffffff.Y
        YYffffffffYY
        YYffffffffYY
        .YYffffffYY.
        YYYYwddwYYYY
        """,
    ),
    "diva": Figure(
        "#d0409c",
        """
        ...kkkkkk...  .kkkkk.
        .kkkkkkkkyk.  kkkkkyk
        kkkkkkkkyoyk  kkuuukk
        kkkkkkkkkykk  kuuuuuk
        kkkuuuuuukkk  yuuuuuy
        kkuuuuuuuukk  ..uuu..
        kkuuuuuuuukk
        .kuuuuuuuuk.
        .yuuuuuuuuy.
        .yuuuuuuuuy.
        ...uuuuuu...
        ..ccwwwwcc..
        """,
    ),
    "ninja": Figure(
        "#d07818",
        """
        ............  ..ddd.r
        ....dddd...r  .rrrrr.
        ..dddddddd.r  .dddddr
        ..rrrrrrrrr.  .fffff.
        .ddddddddddr  .ddddd.
        .dffffffffd.  .ddddd.
        .dffffffffd.
        .dddddddddd.
        .dddddddddd.
        ..dddddddd..
        ...dddddd...
        .dddrddrddd.
        """,
    ),
    "gardener": Figure(
        "#3a78d8",
        """
        ......m.....  ..yym..
        ....ymwm....  yyyyyyy
        ...yyymyy...  .OfffO.
        yy.nnnnnn.yy  OfffffO
        .yyyyyyyyyy.  OfffffO
        .OOffffffOO.  n.fff.n
        .OffffffffO.
        .OmffffffmO.
        OOffffffffOO
        O.ffffffff.O
        n..ffffff..n
        O.NNwwwwNN.O
        """,
    ),
    "robot": Figure(
        "#a82838",
        """
        .....yy.....  ...y...
        .....gg.....  ...g...
        ..ssssssss..  .sssss.
        ..swssssss..  gcccccg
        ..sccccccs..  .sssss.
        ggccccccccgg  .sssss.
        ggccccccccgg
        ..ssssssss..
        ..ssssssss..
        ..ssssssss..
        ....gggg....
        .sssbrynsss.
        """,
    ),
}
