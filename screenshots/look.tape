Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LineHeight 1.0
Set LetterSpacing 0
Set Padding 12
Set Theme { "background": "#15131f" }
Set TypingSpeed 1ms
