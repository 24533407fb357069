"""Each card's picture, at 7x6 pixels and at 12x12. The letters are colours in `sprites`."""

from exploding_tui.engine import Card

_SHEETS: dict[Card, str] = {
    "explosive": """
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
    "blank": """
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
    "defuse": """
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
    "future": """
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
    "skip": """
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
    "attack": """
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
    "shuffle": """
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
    "favor": """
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
    "nope": """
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
    "sock": """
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
    "duck": """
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
    "spoon": """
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
    "cactus": """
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
    "banana": """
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
}


def picture(card: Card, small: bool) -> str:
    """A sheet holds both pictures, side by side."""
    return " ".join(row for row in _SHEETS[card].split() if (len(row) == 7) == small)
