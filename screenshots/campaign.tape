# The README's first animation: choosing a rival, a duel, and a reward.
Output campaign.gif
Source look.tape
Set FontSize 14
Set Width 980
Set Height 580
Set Framerate 12

Hide
Type `export EXPLODING_TUI_HOME=$EXPLODING_TUI_HOME/run` Enter
Type "exploding-tui campaign --new --kit seer --seed gif" Enter
Wait+Screen /Begin/ Sleep 1s Enter
Wait+Screen /Choose a rival/
Show
Sleep 2s Right Sleep 1s Left Sleep 1s Enter
Wait+Screen /YOUR TURN/ Sleep 1500ms Type "f" Sleep 1500ms
Wait+Screen /YOUR TURN/ Sleep 700ms Type "d" Sleep 1500ms
Wait+Screen /YOUR TURN/ Sleep 700ms Type "d" Sleep 1500ms
Wait+Screen /YOUR TURN/ Sleep 700ms Type "d" Sleep 1500ms
Wait+Screen /YOUR TURN/ Sleep 700ms Type "f" Sleep 1500ms
Wait+Screen /YOUR TURN/ Sleep 700ms Type "f" Sleep 1500ms
Wait+Screen /YOUR TURN/ Sleep 700ms Type "d" Sleep 1500ms
Wait+Screen /YOUR TURN/ Sleep 700ms Type "s" Sleep 1500ms
Wait+Screen /YOUR TURN/ Sleep 700ms Type "f" Sleep 1500ms
Wait+Screen /YOUR TURN/ Sleep 700ms Type "d"
Wait+Screen /Take one reward/ Sleep 2s Right Sleep 2s Enter Sleep 3s
