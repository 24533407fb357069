"""The characters' portraits, by name."""

from exploding_tui.art.portraits.figures import Figure

RIVALS = {
    "Pip": Figure(
        "#2f7fd8",
        """
        .....y.y....  ...y.y.
        ......y.....  ..yyy..
        ....yyyy....  .yyyyy.
        ...yyyyyy...  .yyyyy.
        ..yyyyyyyy..  .yyoyy.
        ..yyyyyyyy..  wyyyyyw
        ..yyyyyyyy..
        .ymyyooyymy.
        .yyyyyyyyyy.
        wyyyyyyyyyyw
        wwywyyyywyww
        .wwwwwwwwww.
        """,
    ),
    "Tilly": Figure(
        "#c93fa0",
        """
        ..ww....www.  .w...w.
        .wmw....wmww  .m...m.
        .wmw....wm.w  .wwwww.
        ..wwwwwwww..  .wwwww.
        ..wwwwwwww..  wwwmwww
        .wwwwwwwwww.  .wwwww.
        .wwwwwwwwww.
        .wmwwmmwwmw.
        .wwwwwwwwww.
        ..wwwwwwww..
        ...wwwwww...
        ..yyyooyyy..
        """,
    ),
    "Bram": Figure(
        "#1f9c54",
        """
        ............  tt...tt
        .tt......tt.  ttttttt
        tFtt....ttFt  .ttttt.
        tttttttttttt  ttttttt
        .tttttttttt.  tteTett
        .tttttttttt.  .teeet.
        tttttttttttt
        tttteTTetttt
        ttteeeeeettt
        .tteeeeeett.
        ..tteeeett..
        .rrrrrrrrrr.
        """,
    ),
    "Otto": Figure(
        "#b03058",
        """
        ............  ..ddd..
        ....dddd....  .drrrd.
        ....rrrr....  .nnnnn.
        ..dddddddd..  NnnnnnN
        ...nnnnnn...  NnnnnnN
        .NnnnnnnnnN.  YNnnnNY
        NNnnnnnnnnNN
        NYnnnnnnnnYN
        NNnnnnnnnnNN
        YNNnnnnnnNNY
        NNYNnnnnNYNN
        YYYYnnnnYYYY
        """,
    ),
    "Juno": Figure(
        "#169aa6",
        """
        ..O.OOOO.O..  .O.O.O.
        .OOOOOOOOOO.  OOOOOOO
        OOyyOOOOyyOO  OyyyyyO
        .OyyyyyyyyO.  OyyyyyO
        OOyyyyyyyyOO  OyyTyyO
        OOyyyyyyyyOO  .OeeeO.
        .OyyyyyyyyO.
        OOyyeTTeyyOO
        OOyeeeeeeyOO
        .OOeeeeeeOO.
        .OOOeeeeOOO.
        ...OOOOOO...
        """,
    ),
    "Wren": Figure(
        "#d8b020",
        """
        .......BB.B.  ....BB.
        .....BBBBB..  ..BBB..
        ....BBbbB...  .bbbbb.
        ...bbbbbb...  .bbbbb.
        ..bbbbbbbb..  .wwyww.
        ..bwwbbwwb..  BwwwwwB
        ..wwwbbwww..
        .BwwwyywwwB.
        .BwwwwwwwwB.
        BBbwwwwwwbBB
        BBbbwwwwbbBB
        B.BbbwwbbB.B
        """,
    ),
    "Hugo": Figure(
        "#7436c4",
        """
        ............  .......
        .....rr.....  gg.r.gg
        .gg..rry.gg.  gsssssg
        gggssssssggg  msssssm
        gmssssssssmg  gssgssg
        gmssssssssmg  ..sss..
        gmssssssssmg
        ggsssggsssgg
        .gsssggsssg.
        ..ssssssss..
        ..w.sggs.wg.
        .....ggggg..
        """,
    ),
    "Nell": Figure(
        "#25953f",
        """
        ....wwww....  ..www..
        ..wwwwwwww..  wwwwwww
        .wwswwwwsww.  wfwfwfw
        .wwwwswwwww.  FfffffF
        wwwfwffwfwww  wffmffw
        FFffffffffFF  .wfffw.
        .wffffffffw.
        wwfffmmfffww
        wwffffffffww
        .wwffffffww.
        .wwwffffwww.
        ..pppyyppp..
        """,
    ),
    "Arlo": Figure(
        "#2a49b8",
        """
        .e........e.  e..o..e
        .ee..oo..ee.  errorre
        ..errooree..  .rrrrr.
        ..rrrrrrrr..  orrrrro
        o.rrrrrrrr.o  .rRrRr.
        oorrrrrrrroo  .ooooo.
        .orrrrrrrro.
        ..rrRrrRrr..
        .rroooooorr.
        .rroooooorr.
        ..rroooorr..
        R.RrryyrrR.R
        """,
    ),
    "Suki": Figure(
        "#22a05a",
        """
        ............  dd...dm
        .dd......mm.  dwwwwwd
        ddd.....mymm  .wwwww.
        ddwwwwwwwmmd  wggwggw
        .wwwwwwwwww.  wwwdwww
        .wgggwwgggw.  .wwwww.
        wwgggwwgggww
        wwggwddwggww
        wwwwwwwwwwww
        .wwwwwwwwww.
        ..wwwwwwww..
        .dddrrrrddd.
        """,
    ),
    "Ravi": Figure(
        "#c77a14",
        """
        .g........g.  g.....g
        .sg......gs.  sgggggs
        .ssggggggss.  .gsgsg.
        .gggggggggg.  ddddddd
        .gsssggsssg.  swwkwws
        dddddddddddd  ..www..
        dddddggddddd
        sswwwkkwwwss
        .swwwwwwwws.
        ..wwwwwwww..
        ...wwwwww...
        ..dwdwdwdw..
        """,
    ),
    "Edda": Figure(
        "#1592a0",
        """
        e..........e  e.....e
        e....ss....e  eessgee
        ee.ssssgg.ee  .YYYYY.
        .eYYYYYYYYe.  ymmmmmy
        ..mmmmmmmm..  ymMMMmy
        .ymmmmmmmmy.  y.mmm.y
        .ymmmmmmmmy.
        yymmMMMMmmyy
        yymmmmmmmmyy
        .ymmmmmmmmy.
        .r.mmmmmm.r.
        yy.tttttt.yy
        """,
    ),
    "Mira": Figure(
        "#263ca8",
        """
        t..........t  t.....t
        tt........tt  ttttttt
        .tttttttttt.  teeteet
        .tteetteett.  teeteet
        teeeetteeeet  tteoett
        teyyeeeeyyet  TteeetT
        teyyeeeeyyet
        tteeeooeeett
        TtteeeeeettT
        TTteeeeeetTT
        TTtteeeettTT
        .TteTeeTetT.
        """,
    ),
    "Vesper": Figure(
        "#a81c34",
        """
        .P........P.  P.....P
        .PP......PP.  PP...PP
        .PmP....PmP.  .ppppp.
        .PmppPPppmP.  .ppppp.
        ..pppPPppp..  kppPppk
        ..pppppppp..  kkpppkk
        k.pppppppp.k
        kkpppPPpppkk
        kkppppppppkk
        kkkppppppkkk
        kkkkwppwkkkk
        k.kkkrrkkk.k
        """,
    ),
    "Kato": Figure(
        "#0f8794",
        """
        .d........d.  d.....d
        .od......do.  oo...oo
        .oeo....oeo.  .ooooo.
        .oooooooooo.  .ooooo.
        .oooooooooo.  wwwkwww
        .oooooooooo.  ..www..
        oooooooooooo
        wwwwokkowwww
        .wwwwwwwwww.
        ..wwwwwwww..
        ....wwww....
        ..BBBBBBBBB.
        """,
    ),
    "Dice": Figure(
        "#168a3c",
        """
        ............  .......
        .wwwwwwwwww.  wwwwwww
        wwrrwwwwrrwg  wrwwwrg
        wwrrwwwwrrwg  wwwwwwg
        wwwwwwwwwwwg  wwwrwwg
        wwwwwwwwwwwg  .wwwww.
        wwwwwwwwwwwg
        wwwwwrrwwwwg
        wwwwwwwwwwwg
        wrrwwwwwwrrg
        wrrwwwwwwrrg
        .gggggggggg.
        """,
    ),
    "Fizz": Figure(
        "#9a2cb8",
        """
        .w...rrr..c.  w..rr..
        .....w......  ...w..c
        c..sswsss..w  .sssss.
        ..cccccccc..  .ccccc.
        ..cwcccccc..  .ccccc.
        ..cccccccc..  .CcccC.
        ..cccccccc..
        ..cccccccc..
        ..cccccccc..
        ..Cccccccc..
        ..CCccccCC..
        ...ssssss...
        """,
    ),
}
