# The README's animation: a real game of Party.
Output demo.gif
Source look.tape
Set Width 956
Set Height 690
Set Framerate 25

Hide
Type "exploding-tui play party --seats You,normal,easy,normal --seed 148" Enter
Wait+Screen /Quit/ Sleep 1s
Show
Sleep 1s
Right Sleep 800ms
Enter Sleep 2s
Type "h" Sleep 2s
Type "a" Sleep 8s
