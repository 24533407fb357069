"""Each card's art: its colour, and its picture in two sizes."""

from typing import NamedTuple

from exploding_tui.engine import Card


class Art(NamedTuple):
    colour: str
    sheet: str
    """The picture at 12x12 pixels and at 7x6, side by side. Letters are colours in `sprites`."""


ART: dict[Card, Art] = {
    "explosive": Art(
        "#ff5a5f",
        """
        ........y.y.  .....ty
        .......t.w..  ...gt.o
        ......t.y.o.  .kkkk..
        .....gg.....  kwkkkk.
        ...kkkkkk...  kkkkkk.
        ..kswkkkkk..  .kkkk..
        .kswkkkkkkk.
        .kskkkkkkkk.
        .kkkkkkkkdk.
        .kkkkkkkddk.
        ..kkkkdddk..
        ...kkkkkk...
        """,
    ),
    "blank": Art(
        "#a9aec4",
        """
        ............  .......
        ............  ...ss..
        .....sss....  .sssss.
        ....swwss...  sssssss
        ..sssssss...  .ggggg.
        .swsssssss..  .......
        .ssssssssss.
        ssssssssssss
        gssssssssssg
        .gggggggggg.
        ............
        ............
        """,
    ),
    "defuse": Art(
        "#58d683",
        """
        ..s......s..  .s...s.
        ..ss....ss..  ..s.s..
        rrrss..ssrrr  ...w...
        ....ssss....  .nn.nn.
        .....ww.....  n.n.n.n
        ....gssg....  .nn.nn.
        ...nn..nn...
        .nnnn..nnnn.
        nn..n..n..nn
        n...n..n...n
        Nn.nN..Nn.nN
        .NNN....NNN.
        """,
    ),
    "future": Art(
        "#b98cff",
        """
        y...pppp....  ..ppp..
        ..ppppppPp.y  .pwppP.
        ..pwwpppPP..  .ppppP.
        .ppwppppppP.  ..PPP..
        .ppppppwppP.  ..yyy..
        .pppppwwwpP.  .YYYYY.
        ..pppppwPP..
        y.PPppPPPP..
        ....PPPP....
        ...yyyyyy...
        ..yyyyyyYY..
        ..YYYYYYYY..
        """,
    ),
    "skip": Art(
        "#5aa9ff",
        """
        ............  b.....w
        ............  bbb...w
        b....b....ww  bbbbb.w
        bb...bb...ww  BBBBB.s
        bbb..bbb..ww  BBB...s
        bbbb.bbbb.ww  B.....s
        BBBB.BBBB.ss
        BBB..BBB..ss
        BB...BB...ss
        B....B....ss
        ............
        ............
        """,
    ),
    "attack": Art(
        "#ff9a3d",
        """
        ......yyyyo.  ...yyo.
        .....yyyyo..  ..yyo..
        ....ywyyo...  .yyyyyo
        ...ywyyo....  ...yyo.
        ..ywyyyyyyo.  ..yyo..
        .yyyyyyyyo..  ..yo...
        .....yyyo...
        ....yyyo....
        ...yyyo.....
        ...yyo......
        ..yyo.......
        ..yo........
        """,
    ),
    "shuffle": Art(
        "#5ee6dc",
        """
        .........c..  ....c..
        .........cc.  cccccc.
        www...cccccc  ....c..
        wwww.ccccccc  ..w....
        ...wccc..cc.  .wwwwww
        ....cc...c..  ..w....
        ...ccww..w..
        ..cccwww.ww.
        cccc..wwwwww
        ccc....wwwww
        .........ww.
        .........w..
        """,
    ),
    "favor": Art(
        "#ff8ac6",
        """
        ..yy....yy..  .yy.yy.
        .y..y..y..y.  ..yyy..
        ..yyyyyyyy..  mmmymmm
        mmmmmyymmmmm  .MMyMM.
        mmmmmyymmmmm  .mmymm.
        .MMMMYYMMMM.  .mmymm.
        .mmmmyymmmm.
        .mmmmyymmmm.
        .mmmmyymmmm.
        .mmmmyymmmm.
        .mmmmyymmmm.
        .MMMMYYMMMM.
        """,
    ),
    "nope": Art(
        "#ff7b7b",
        """
        ....rrrr....  ..rrr..
        ..rrrrrrrr..  .rrrrr.
        .rrrrrrrrrr.  rwwwwwr
        .rrrrrrrrrr.  rwwwwwr
        rrrrrrrrrrrr  .rrrrr.
        rrwwwwwwwwrr  ..rrr..
        rrwwwwwwwwrr
        rrrrrrrrrrrr
        .rrrrrrrrrr.
        .rrrrrrrrrr.
        ..rrrrrrrr..
        ....rrrr....
        """,
    ),
    "sock": Art(
        "#9fb4ff",
        """
        .....bbbbb..  ...www.
        .....bbbbb..  ...rrr.
        .....wwwww..  ...www.
        .....rrrrr..  ...rrr.
        .....wwwww..  .bwwwb.
        .....rrrrr..  .bwww..
        .....wwwww..
        ....wwwwww..
        ..wwwwwwbb..
        .bbwwwwwbb..
        .bbwwwww....
        ..bwww......
        """,
    ),
    "duck": Art(
        "#ffdd4a",
        """
        ......yyy...  ...yy..
        .....yyyyy..  ...ykoo
        .....yyykyoo  y..yy..
        .....yyyyyoo  yyyyyy.
        y.....yyy...  yyYYyy.
        yy..yyyyyy..  .yyyy..
        yyyyyyyyyyy.
        yyyYyyyYyyy.
        yyyyYYYyyyy.
        .yyyyyyyyy..
        bbbYYYYYbbbb
        .BB..BB..BB.
        """,
    ),
    "spoon": Art(
        "#c9d1e3",
        """
        ........sss.  ....ss.
        .......swwss  ...swss
        ......swssss  ...sss.
        ......sssssg  ..sg...
        ......ssssg.  .sg....
        .....ssggg..  sg.....
        ....ssg.....
        ...ssg......
        ..ssg.......
        .ssg........
        sssg........
        ssg.........
        """,
    ),
    "cactus": Art(
        "#a3d95b",
        """
        .....mm.....  ...n.n.
        .....nN.....  .n.nnn.
        .....nN..nN.  .nnn...
        .nN..nN..nN.  ...n...
        .nN..nNnnnN.  .ttttt.
        .nN..nNNNN..  ..TTT..
        .nnnnnN.....
        ..NNNnN.....
        .....nN.....
        ..tttttttt..
        ...TTTTTT...
        ...tttttt...
        """,
    ),
    "banana": Art(
        "#e8c96a",
        """
        .........T..  .....T.
        .........TT.  .....yy
        .........yy.  .....yy
        ........yyyy  ....yyY
        ........ywyY  TyyyyY.
        ........yyyY  .YYYY..
        .......ywyyY
        .....yyyyyY.
        Tyyyyyyyyyy.
        .yyyyyyyYY..
        ..YYYYYYY...
        ............
        """,
    ),
    "doom": Art(
        "#d94dff",
        """
        ...wwwwww...  .wwwww.
        .wwwwwwwwws.  wwwwwws
        wwwwwwwwwwss  wkrwrks
        wwwwwwwwwwss  wwwkwws
        wkkkkwwkkkks  .wwwws.
        wkkrkwwkrkks  .w.w.s.
        wwkkkwwkkkss
        .wwwwkkwwws.
        ..wwwkkwws..
        ..wwwwwwws..
        ..wkwkkwks..
        ...wwwwws...
        """,
    ),
    "alter": Art(
        "#f2b8ff",
        """
        .........y..  ....y..
        ...m....ywy.  ...ywy.
        ......yywwwy  ..p.y..
        ........ywy.  .P.....
        ......pp.y..  ww.mm.c
        .....pP....c  ww.mm.c
        ....pP......
        ...pP.......
        www.....ccc.
        www.mmm.ccc.
        www.mmm.ccc.
        sss.MMM.CCC.
        """,
    ),
    "dig": Art(
        "#d69a62",
        """
        ...tttttt...  ..ttt..
        ...t....T...  ...t...
        ....tttT....  ...t...
        .....tT.....  ..wsg..
        .....tT.....  t.wsg.t
        .....tT.....  TtTsTtT
        ...wwssgg...
        t..wsssgg..t
        ...wsssgg.t.
        .t.wsssgg...
        tttTssggTttt
        TTTTTsgTTTTT
        """,
    ),
    "swap": Art(
        "#2fc7a0",
        """
        ...n...www..  ..n.w..
        ..nnn..www..  .nn.w..
        .nnnnn.www..  nnn.w..
        nnnnnnnwww..  ..n.www
        ..nnn..www..  ..n.ww.
        ..nnn..www..  ..n.w..
        ..nnn..www..
        ..nnn..www..
        ..nnnwwwwwww
        ..nnn.wwwww.
        ..NNN..sss..
        ..NNN...s...
        """,
    ),
    "reverse": Art(
        "#66d9ff",
        """
        ...c........  ..cc...
        ..cc........  .ccccc.
        .cccccccc...  cccccbb
        cccccccccc..  .cc...b
        .cccccccccb.  ..c..bb
        ..cc....bbbb  .bbbbB.
        ...c.....bbb
        .........bbb
        ........bbbB
        .bbbbbbbbbB.
        .bbbbbbbbB..
        .BBBBBBBB...
        """,
    ),
    "flee": Art(
        "#b5f5cd",
        """
        .......ww...  ....ww.
        .......ww...  .wwww..
        ...wwwww....  n..wwww
        ..ww.wwww..w  ...ww..
        nn...www.www  nww..w.
        ....www.....  .....ww
        nnn.wwww....
        ....ww.ww...
        .wwww...ww..
        .w......ww..
        ........www.
        NNNNNNNNNNNN
        """,
    ),
    "snipe": Art(
        "#ff7043",
        """
        ....oooo....  ..ooo..
        ..ooowwooo..  .o.w.o.
        .oo..ww..oo.  owwrwwo
        .o...ww...o.  o..w..o
        oo........oo  .o...o.
        owww.rr.wwwo  ..ooo..
        owww.rr.wwwo
        oo........oo
        .o...ww...o.
        .oo..ww..oo.
        ..ooowwooo..
        ....oooo....
        """,
    ),
    "spy": Art(
        "#8c8cff",
        """
        ...ggg.gg...  ..ggg..
        ...gggggg...  ..rrr..
        ...rrrrrr...  ggggggg
        gggggggggggg  .kkwkk.
        ..ssssssss..  .swwws.
        .kkkkkkkkkk.  PPPwPPP
        ..kckwwkck..
        ..wkwwwwkw..
        P..wwwwww..P
        PPP.wwww.PPP
        PPPPPwwPPPPP
        .PPPPppPPPP.
        """,
    ),
    "rig": Art(
        "#ffb638",
        """
        .ssssssss...  sssss..
        .gggssggg...  ..g...y
        ....ss....y.  tttttyw
        ....ss...ywy  rrwrr.o
        tttttttttt.o  rrwrr.s
        rrrrwwrrrr.s  rrrrrs.
        rrrrwwrrrr.s
        rrrrwwrrrr.s
        rrrrrrrrrr.s
        rrrrwwrrrrs.
        rrrrrrrrrr..
        TTTTTTTTTT..
        """,
    ),
    "joker": Art(
        "#ff5cc0",
        """
        .....yy.....  ...y...
        .....nn.....  mm.n.pp
        .mm..nn..pp.  ymmnppy
        mmmm.nn.pppp  .yyyyy.
        m.mmnnnnpp.p  .wkwkw.
        y.mmmnnppp.y  ..wrw..
        ..yyyyyyyy..
        ..wkwwwwkw..
        ..wwwwwwww..
        ..wrrrrrrw..
        ..wwrrrrww..
        ...wwwwww...
        """,
    ),
}


def picture(card: Card, small: bool) -> str:
    return " ".join(row for row in ART[card].sheet.split() if (len(row) == 7) == small)
