"""What someone who has never played is told in their first run, each thing when it is needed."""

from exploding_tui.common.errors import in_words
from exploding_tui.play.campaign import content
from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.run import Run

BASICS = (
    "You and a rival take turns to draw from a small pile. Whoever draws an explosive is out.",
    "A Defuse saves you once, and then you hide the explosive back in the pile, as a trap.",
    "Before you draw, you may play cards: to look at the pile, or to get out of drawing.",
    f"Beat the bosses of all {in_words(content.ACTS)} acts before your lives run out. "
    "Each win lets you add to your deck, or to the charms that bend the rules for you.",
)
"""Before the first duel."""

_BEFORE_EACH_DUEL = (
    "Whoever draws an explosive without a Defuse loses. Play cards to see it coming, or to "
    "dodge the draw. Either rival is a gentle start.",
    f"Each duel deals you a Defuse and {in_words(content.CARDS_DEALT)} cards of your deck, and "
    "all come back afterwards. A rival's habit never fails, so plan around it.",
)


def teaching(run: Run) -> str:
    """Empty once this kind of stage is familiar."""
    duels = [step for step in run.path if step.what in ("rival", "elite", "boss")]
    wins, doors = sum(bool(step.won) for step in duels), [step.what for step in run.path]
    match run.stage:
        case at.Meeting(matchups=(at.Matchup(rank="boss"),)) if "boss" not in doors:
            return "A boss changes one rule, so read it first. Beat the boss to end the act."
        case at.Meeting(matchups=(_, _, *_)) if len(duels) < len(_BEFORE_EACH_DUEL):
            return _BEFORE_EACH_DUEL[len(duels)]
        case at.Rewards() if wins == 1:
            return (
                f"A charm works by itself in every duel, and you can hold "
                f"{in_words(content.CHARM_SLOTS)}. A card joins your deck, and may be dealt to you."
            )
        case at.Rewards() if wins == 2:
            return "Charms feed each other. Look for one that is set off by what yours already do."
        case at.Defeat() if len(duels) - wins == 1:
            return "Look before you draw, and keep a Skip or an Attack for when the risk is high."
        case at.Doors() if len(duels) == 1:
            return "Only an elite can cost you a life. A shop is always on offer before a boss."
        case at.Shop() if doors.count("shop") == 1:
            return "Buy as much as you like. Coins that you keep stay with you until the run ends."
    return ""
