# The README's animation: two friends and two bots at one table. Ctrl+B o turns to the other friend.
Output demo.gif
Source look.tape
Set FontSize 14
Set Width 1290
Set Height 580
Set Framerate 15

Hide
Type "./two-friends" Enter
Wait+Screen /Leave/
Show
Sleep 6s
Enter Sleep 2s
Type "f" Sleep 1s
Ctrl+B Type "o " Sleep 2s
Ctrl+B Type "oa" Sleep 1500ms
Ctrl+B Type "on" Sleep 1500ms
Ctrl+B Type "on" Sleep 1500ms
Ctrl+B Type "o " Sleep 1500ms
Type@70ms "mwhat did you see?" Enter Sleep 1s
Ctrl+B Type "o" Type@70ms "mnothing at all" Enter Sleep 1s
Ctrl+B Type "od" Sleep 3500ms
Type "2" Sleep 1s Enter Sleep 1500ms
Type "d" Sleep 6s
