# Every screen at 80x24.
Output unused.txt
Source look.tape
Set Width 776
Set Height 500
Set Framerate 10

Type "exploding-tui" Enter
Wait+Screen /Quit/ Sleep 1s
Screenshot menu.png Sleep 300ms
Down 2 Enter Sleep 1s
Right 2 Down 2 Sleep 1s
Screenshot puzzles.png Sleep 300ms
Escape Sleep 1s
Down 2 Enter Sleep 1s
Screenshot daily.png Sleep 300ms
Escape Sleep 1s
Down 7 Enter
Wait+Screen@60s /simulated/
Screenshot setup.png Sleep 300ms
Escape Sleep 1s
Down Enter Sleep 1s
Screenshot history.png Sleep 300ms
Escape Sleep 1s
Down Enter Sleep 3s
Screenshot statistics.png Sleep 300ms
Escape Sleep 1s
Down Enter Sleep 1s
Screenshot settings.png Sleep 300ms
Ctrl+P Sleep 1s
Screenshot palette.png Sleep 300ms
Escape Sleep 1s
Type "q" Sleep 1s Type "clear" Enter

Type "exploding-tui play party --seats You,normal,easy,normal --seed 148" Enter
Wait+Screen /Quit/ Sleep 1s
Type "f" Sleep 1s
Screenshot party.png Sleep 300ms
Type "?" Sleep 1s
Screenshot help.png Sleep 300ms
Escape Sleep 1s
Type "d" Sleep 1s
Type "y" Sleep 2s
Type "5" Sleep 1s
Screenshot slot.png Sleep 300ms
Type "l" Sleep 1s
Screenshot log.png Sleep 300ms
Type "q" Sleep 1s Type "clear" Enter

Type "exploding-tui play party --seats Ann,Bo,Cy,Di --seed 148" Enter
Wait+Screen /Quit/ Sleep 1s
Screenshot curtain.png Sleep 300ms
Enter Sleep 1s Space Sleep 1s
Enter Sleep 1s Space Sleep 1s
Enter Sleep 1s Space Sleep 1s
Enter Sleep 1s
Type "a" Sleep 1s
Screenshot shared-nope.png Sleep 300ms
Type "q" Sleep 1s Type "clear" Enter

Type "exploding-tui play tactics --seed 1" Enter
Wait+Screen /Quit/ Sleep 1s
Type "ddfh" Sleep 2s
Screenshot tactics.png Sleep 300ms
Type "q" Sleep 1s Type "clear" Enter

Type "exploding-tui play tactics --seed 1" Enter
Wait+Screen /Quit/ Sleep 1s
Type@2300ms "ddddddddd" Sleep 2s
Screenshot result.png Sleep 300ms
Type "r" Sleep 1s
Screenshot review.png Sleep 300ms
Escape Sleep 1s
Type "w" Sleep 1s
Right 4 Type "v" Sleep 1s
Screenshot replay.png Sleep 300ms
Type "q" Sleep 1s Type "clear" Enter

Type "exploding-tui high-card --seed 1" Enter
Wait+Screen /Quit/ Sleep 1s
Screenshot high-card-deck.png Sleep 300ms
Type "a" Sleep 1s
Screenshot high-card.png Sleep 300ms
Type "q" Sleep 1s Type "clear" Enter

Type `echo 'theme = "light"' > $EXPLODING_TUI_HOME/settings.toml` Enter
Type "exploding-tui play party --seats You,normal,easy,normal --seed 148" Enter
Wait+Screen /Quit/ Sleep 1s
Right Sleep 1s
Screenshot light.png Sleep 300ms
Type "q" Sleep 1s Type "clear" Enter

Type `echo 'ascii = true' > $EXPLODING_TUI_HOME/settings.toml` Enter
Type "NO_COLOR=1 exploding-tui play party --seats You,normal,easy,normal --seed 148" Enter
Wait+Screen /Quit/ Sleep 1s
Right Sleep 1s
Screenshot ascii.png Sleep 300ms
Type "q" Sleep 1s Type "clear" Enter

Type `echo 'nope = "never"' > $EXPLODING_TUI_HOME/settings.toml` Enter
Type "exploding-tui play mayhem --seats You,normal,normal,easy --seed 5" Enter
Wait+Screen /Quit/ Sleep 1s
Type "d" Sleep 7s
Screenshot mayhem.png Sleep 300ms
Type "q" Sleep 1s Type "clear" Enter
