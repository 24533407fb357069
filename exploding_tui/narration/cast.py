"""The characters, in the order that each level seats them. docs/rivals.md lists them too."""

from typing import Literal

from msgspec import Struct

from exploding_tui.bots.habits import Habit

Cue = Literal[
    "played", "defused", "hid", "exploded", "robbed", "took", "noped", "peeked", "attacked", "won"
]


class DuelLines(Struct, frozen=True):
    """What a character says to you before a campaign's duel, and after winning or losing it."""

    meeting: str
    winning: str
    losing: str


class Character(Struct, frozen=True):
    name: str
    level: str
    """The one that seats them first."""
    about: str
    lines: dict[Cue, str]
    duel: DuelLines
    habit: Habit | None = None
    advice: str = ""
    """What the habit is, and how to use it."""
    hints: dict[Cue, str] = {}
    """Lines that give the habit away. Where it applies, they come before `lines`."""


_CHARACTERS = (
    Character(
        name="Pip",
        level="easy",
        about="A chick, hatched this morning.",
        habit="attacks at once",
        advice="Plays an Attack as soon as there is one to play. Keep yours, and answer with it.",
        hints={"attacked": "Got an Attack, played an Attack. I can't wait!"},
        lines={
            "played": "Ooh, what does this one do?",
            "defused": "Was that the bang one?",
            "hid": "I did a secret!",
            "exploded": "Back in the egg, then.",
            "robbed": "Hey! I was chewing that.",
            "took": "Is this for me?",
            "noped": "Peep! That means no.",
            "peeked": "Ooh. Ooh!",
            "attacked": "Tag!",
            "won": "Did I win? What's winning?",
        },
        duel=DuelLines(
            meeting="Are you my mum? No? Let's fight!",
            winning="I did it! Whatever it was!",
            losing="Again! Again! After my nap.",
        ),
    ),
    Character(
        name="Tilly",
        level="easy",
        about="A rabbit who thinks the best of everyone.",
        habit="gives good gifts",
        advice="Answers a Favor with her best card, short of a Defuse. Ask her often.",
        hints={"robbed": "If you ask nicely, I give the best one."},
        lines={
            "played": "I like the ones with ducks.",
            "defused": "Oh, my ears and whiskers.",
            "hid": "I tucked it in for a nap.",
            "exploded": "That wasn't a duck.",
            "robbed": "Do take care of it.",
            "took": "You shouldn't have!",
            "noped": "Sorry! So sorry. But no.",
            "peeked": "I only had a little look.",
            "attacked": "Have two goes! My treat.",
            "won": "Can't we all have won?",
        },
        duel=DuelLines(
            meeting="A visitor! I do hope we both win.",
            winning="Oh no. Was that my fault?",
            losing="Well done you! Take a carrot for the road.",
        ),
    ),
    Character(
        name="Bram",
        level="easy",
        about="A bear who should be hibernating.",
        habit="never Nopes",
        advice="Sleeps through every play, so nothing that you aim at him is stopped by him.",
        hints={
            "robbed": "Could've said Nope. Too sleepy.",
            "played": "Nopes are such a lot of effort.",
        },
        lines={
            "played": "Is it me? It's me.",
            "defused": "Who set that alarm?",
            "hid": "Saving that for spring.",
            "exploded": "Oh good. A lie-down.",
            "robbed": "Had I one more just now?",
            "took": "Is it edible?",
            "noped": "Mm. No.",
            "peeked": "I looked. Then I yawned.",
            "attacked": "You go. I'm resting my eyes.",
            "won": "What did I miss?",
        },
        duel=DuelLines(
            meeting="Is it spring? No? Then make it quick.",
            winning="Shut the cave on your way out.",
            losing="You win. Wake me in April.",
        ),
    ),
    Character(
        name="Otto",
        level="normal",
        about="A tortoise in his good hat.",
        habit="dodges only when sure",
        advice="Never dodges on a hunch, so he walks into traps that he has not seen. If he does "
        "dodge, the top card is deadly.",
        hints={
            "defused": "I don't duck until I've seen it.",
            "attacked": "I never hurry without a reason.",
            "peeked": "I believe what I see. Nothing else.",
        },
        lines={
            "played": "Slow and unexploded wins the race.",
            "defused": "This is what the shell is for.",
            "hid": "All in good time.",
            "exploded": "Mind the hat.",
            "robbed": "In my day we asked twice.",
            "took": "I've been reaching for that since noon.",
            "noped": "Not so fast.",
            "peeked": "Let me find my glasses.",
            "attacked": "After you. I insist.",
            "won": "Told you. Slow.",
        },
        duel=DuelLines(
            meeting="I set out on Monday to meet you.",
            winning="You were in such a hurry, too.",
            losing="My hat is off to you. Give it a minute.",
        ),
    ),
    Character(
        name="Juno",
        level="normal",
        about="A lion who is used to being obeyed.",
        habit="Nopes the first thing",
        advice="Nopes the first play that she can, whatever it is. Spend a cheap card before the "
        "one that matters.",
        hints={"noped": "No. Whatever it was, no."},
        lines={
            "played": "Another day, another card.",
            "defused": "Not the mane!",
            "hid": "A gift from the crown.",
            "exploded": "I abdicate.",
            "robbed": "That is treason.",
            "took": "Call it a tax.",
            "noped": "Denied, by royal decree.",
            "peeked": "I survey my kingdom.",
            "attacked": "Run along. Twice.",
            "won": "Long live me.",
        },
        duel=DuelLines(
            meeting="You may approach. You may not win.",
            winning="You are dismissed.",
            losing="I have decided to let you pass.",
        ),
    ),
    Character(
        name="Wren",
        level="normal",
        about="A small bird with a large theory.",
        habit="hides it at the bottom",
        advice="Puts every explosive back at the very bottom. Draw calmly after her, and do not "
        "Dig.",
        hints={"hid": "Deep down, with the worms. That's the system."},
        lines={
            "played": "I have a system. Mostly.",
            "defused": "That was in the margin of error.",
            "hid": "Filed.",
            "exploded": "The system needs work.",
            "robbed": "That was my control group!",
            "took": "For research.",
            "noped": "Objection: unscientific.",
            "peeked": "As the model predicted.",
            "attacked": "Your turn to be the experiment.",
            "won": "The system works!",
        },
        duel=DuelLines(
            meeting="Hold still. You're my whole sample.",
            winning="May I cite you as a crater?",
            losing="An outlier. I shall leave you out.",
        ),
    ),
    Character(
        name="Hugo",
        level="normal",
        about="A nervous elephant.",
        habit="hides it on top",
        advice="Puts every explosive back on top, or just under his own next draws. Never draw "
        "straight after him.",
        hints={"hid": "I can't reach any further in. Sorry."},
        lines={
            "played": "Nobody make any sudden moves.",
            "defused": "Was that a mouse? Oh, only a bomb.",
            "hid": "Don't look at me like that.",
            "exploded": "I knew it. I always knew it.",
            "robbed": "I shan't forget this. I can't.",
            "took": "My trunk slipped.",
            "noped": "Please don't.",
            "peeked": "I wish I hadn't looked.",
            "attacked": "You first! You first!",
            "won": "Is it over? Can I look?",
        },
        duel=DuelLines(
            meeting="Oh no. I was hoping you'd get lost.",
            winning="That was you? I thought it was me!",
            losing="Oh, thank goodness. It's happened.",
        ),
    ),
    Character(
        name="Nell",
        level="normal",
        about="A sheep who has seen it all.",
        habit="never peeks",
        advice="Never plays a See the Future, so she cannot see a trap coming. Hide yours on top.",
        hints={
            "played": "I never peek, dear. It spoils the ending.",
            "defused": "No, I didn't look first. I never do.",
        },
        lines={
            "played": "I've had worse Tuesdays.",
            "defused": "Knitting needles. Never fail.",
            "hid": "A stitch in time.",
            "exploded": "Well, that's me sheared.",
            "robbed": "Fleeced again.",
            "took": "That'll do for the jumble sale.",
            "noped": "Not in my house.",
            "peeked": "Well I never.",
            "attacked": "Off you trot, dear.",
            "won": "Now, who's for tea?",
        },
        duel=DuelLines(
            meeting="Wipe your feet, dear, and cut the cards.",
            winning="There, there. It'll wash out.",
            losing="Go on, then. And take a scarf.",
        ),
    ),
    Character(
        name="Arlo",
        level="normal",
        about="A young dragon with a short fuse.",
        habit="attacks back",
        advice="Answers an Attack with an Attack whenever he has one. Attack him when you hold a "
        "second, and the turns pile up on him.",
        hints={"attacked": "Hit me and I hit back. Every time."},
        lines={
            "played": "Is it hot in here?",
            "defused": "I've sneezed worse.",
            "hid": "Left you something warm.",
            "exploded": "For once it wasn't me.",
            "robbed": "My hoard!",
            "took": "Shiny. Mine.",
            "noped": "Burned it.",
            "peeked": "I smell smoke.",
            "attacked": "Catch!",
            "won": "I'm on fire! The good way!",
        },
        duel=DuelLines(
            meeting="You look flammable.",
            winning="Toasted! And I didn't even breathe.",
            losing="I'm not sulking. It's just smoke.",
        ),
    ),
    Character(
        name="Suki",
        level="normal",
        about="A panda with perfect manners.",
        habit="never Nopes a theft",
        advice="Is too polite to Nope a Favor, a pair or a triple. Aim your best theft at her.",
        hints={"robbed": "It would be rude to say Nope."},
        lines={
            "played": "Let's keep this civil.",
            "defused": "Breathe in. Snip. Breathe out.",
            "hid": "Everything in its place.",
            "exploded": "How very abrupt.",
            "robbed": "I shall write you a stiff note.",
            "took": "I'll send a thank-you card.",
            "noped": "I must respectfully decline.",
            "peeked": "Pardon my glance.",
            "attacked": "Please, be my guest.",
            "won": "You all played beautifully.",
        },
        duel=DuelLines(
            meeting="Welcome. I apologise in advance.",
            winning="Thank you so much for exploding.",
            losing="An honour. Do mind the step.",
        ),
    ),
    Character(
        name="Ravi",
        level="normal",
        about="A raccoon. The mask is a coincidence.",
        habit="robs the biggest hand",
        advice="Robs whoever holds the most cards, as soon as he can. Keep your hand smaller than "
        "someone else's.",
        hints={"took": "I only take from those with the most."},
        lines={
            "played": "One card at a time.",
            "defused": "Nimble fingers.",
            "hid": "I was never here.",
            "exploded": "It's a fair cop.",
            "robbed": "Robbed! Me! The cheek.",
            "took": "It fell off a wagon.",
            "noped": "You saw nothing.",
            "peeked": "Just casing the joint.",
            "attacked": "Look, over there!",
            "won": "Stole that one too.",
        },
        duel=DuelLines(
            meeting="Nice cards. Had them long?",
            winning="No hard feelings. Here's your watch.",
            losing="Take the coins. They weren't mine.",
        ),
    ),
    Character(
        name="Edda",
        level="normal",
        about="A pig from a long line of raiders.",
        habit="steals back",
        advice="Robs anyone who has robbed her, at the first chance. Rob her only when you hold "
        "nothing that you would miss.",
        hints={"robbed": "I shall be coming for that."},
        lines={
            "played": "My aunt taught me this one.",
            "defused": "Ha! It tickles!",
            "hid": "Buried, like treasure.",
            "exploded": "Sing of me!",
            "robbed": "The sagas will name you.",
            "took": "Plunder!",
            "noped": "Shield wall!",
            "peeked": "I have read the runes.",
            "attacked": "To the boats!",
            "won": "A feast! No bacon.",
        },
        duel=DuelLines(
            meeting="Name yourself, so I can spell it in the saga!",
            winning="You'll get a verse. A short one.",
            losing="Well fought! My cousins will hear of this.",
        ),
    ),
    Character(
        name="Mira",
        level="hard",
        about="An owl who counts.",
        lines={
            "played": "I count. It passes the time.",
            "defused": "Within tolerance.",
            "hid": "I know exactly where that is.",
            "exploded": "One chance in several. Noted.",
            "robbed": "I know which one you have.",
            "took": "That balances the books.",
            "noped": "Incorrect.",
            "peeked": "Hm. As I had it.",
            "attacked": "The arithmetic says you.",
            "won": "Which was to be shown.",
        },
        duel=DuelLines(
            meeting="I have worked out your chances. Do sit.",
            winning="You were within my estimate.",
            losing="I must have dropped a feather somewhere.",
        ),
    ),
    Character(
        name="Vesper",
        level="hard",
        about="A bat who hears everything.",
        lines={
            "played": "Do go on. I'm taking notes.",
            "defused": "I've been dead before. Overrated.",
            "hid": "Sleep well, everyone.",
            "exploded": "Ugh. Daylight.",
            "robbed": "I know where you roost.",
            "took": "Just a sip.",
            "noped": "I think not, darling.",
            "peeked": "My face says nothing.",
            "attacked": "You looked rested.",
            "won": "What a delicious evening.",
        },
        duel=DuelLines(
            meeting="I heard your heart from the stairs.",
            winning="Leaving so soon, darling?",
            losing="Enjoy it. The nights are long.",
        ),
    ),
    Character(
        name="Kato",
        level="hard",
        about="A fox who leaves nothing to chance.",
        lines={
            "played": "Luck is what the others rely on.",
            "defused": "All part of the plan.",
            "hid": "Top? Bottom? Do guess.",
            "exploded": "Outfoxed. How novel.",
            "robbed": "I meant you to have that.",
            "took": "You weren't using that.",
            "noped": "Nice try.",
            "peeked": "Well, those are certainly cards.",
            "attacked": "Nothing personal.",
            "won": "Same again?",
        },
        duel=DuelLines(
            meeting="There you are. Right on my schedule.",
            winning="It was over when you sat down.",
            losing="I had a plan for everything but you.",
        ),
    ),
    Character(
        name="Dice",
        level="random",
        about="A die with no plan at all.",
        lines={
            "played": "Eeny, meeny, this one.",
            "defused": "Rolled a six!",
            "hid": "Now where did I put that?",
            "exploded": "Snake eyes.",
            "robbed": "Easy come, easy go.",
            "took": "Lucky dip!",
            "noped": "Odds say yes. Evens say no.",
            "peeked": "Forgot them already.",
            "attacked": "Your roll!",
            "won": "What were the odds?",
        },
        duel=DuelLines(
            meeting="Pick a number! No, I don't know why.",
            winning="I'm as surprised as you are!",
            losing="Best of six?",
        ),
    ),
    Character(
        name="Fizz",
        level="random",
        about="A bottle of pop, well shaken.",
        lines={
            "played": "Plans are for cowards.",
            "defused": "Nearly blew my cap!",
            "hid": "Shake well before opening.",
            "exploded": "Pop.",
            "robbed": "I feel a bit flat.",
            "took": "Slurp!",
            "noped": "Pffft.",
            "peeked": "It's all bubbles to me.",
            "attacked": "Wheee!",
            "won": "Spray me at the crowd!",
        },
        duel=DuelLines(
            meeting="I've been rolling downhill all day. Open me!",
            winning="You popped first! You popped first!",
            losing="Is there money back on the bottle?",
        ),
    ),
)
CAST = {character.name: character for character in _CHARACTERS}
