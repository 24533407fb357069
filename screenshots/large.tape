# The table and the menu at 140x45.
Output unused.txt
Source look.tape
Set Width 1316
Set Height 900
Set Framerate 10

Type "exploding-tui" Enter
Wait+Screen /Quit/ Sleep 1s
Screenshot menu-large.png Sleep 300ms
Type "q" Sleep 1s Type "clear" Enter

Type "exploding-tui play party --seats You,normal,easy,normal --seed 148" Enter
Wait+Screen /Quit/ Sleep 1s
Type "f" Sleep 1s
Screenshot party-large.png Sleep 300ms
Type "q" Sleep 1s Type "clear" Enter
