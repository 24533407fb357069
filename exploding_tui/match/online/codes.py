"""A table's code: four short words, which are easy to say across a room."""

import re
import secrets

WORDS = """
    ant ape arm art axe bag band bank barn bat bath bay bead beak beam bed bee bell belt bike
    bird boat bolt bone book boot bowl box boy bud bug bulb bus bush cab cake camp cap car card
    cart cat cave chef chin chip city clam clay clip club coal coat cod coin cook cork corn cow
    crab crow cub cube cup dart dawn desk dice dish dock dog doll dome door dot dove drum dune
    dust ear egg elf elk elm fan farm fern fig film fin fire fish flag foam fog foot fork fox
    frog game gate gem gift glue goat gold golf gum ham hand harp hat hawk hen hill hive home
    hood hook horn hut ice ink iron ivy jam jar jaw jazz jet jug kid king kite kiwi lab lace
    lake lamp lark lava lawn leaf leg lid lily lime lion lip loaf lock log map mask mat milk
    mill mint mole moon mop moss moth mud mug mule nail neck nest net nose note nut oak oat oil
    oven owl pan park path pen pet pie pig pin pine pipe pond pony pool pot pub pup raft rake
    ram rat rib rice rock roof room rope ruby rug salt sand seal seed shed ship shoe shop silk
    sink ski sky sled snow soap soda sofa song soup star swan taco tank tape taxi tent tile tin
    toad top town toy tram tray tree tub tuna twig van vase vest vine wall wand wasp wave web
    wind wing wolf wood wool worm yak yard zinc zip zoo
""".split()  # noqa: SIM905
LENGTH = 4


def new_code() -> str:
    return "-".join(secrets.choice(WORDS) for _ in range(LENGTH))


def tidy_code(typed: str) -> str:
    """In any letter case, and with anything or nothing between the words."""
    letters = re.sub(r"[^a-z]+", "-", typed.casefold()).strip("-")[:100]
    word = f"({'|'.join(WORDS)})"
    words = re.fullmatch("-?".join([word] * LENGTH), letters)
    return "-".join(words.groups()) if words else letters


def resembles_a_code(typed: str) -> bool:
    """One with a word misspelt or missing is still most of the secret."""
    tidy = tidy_code(typed)
    word = f"(?:{'|'.join(WORDS)})-?"
    slips = (
        f"(?:{word}){{{n}}}[a-z]{{0,6}}-?(?:{word}){{{LENGTH - 1 - n}}}" for n in range(LENGTH)
    )
    return re.fullmatch("|".join(slips), tidy) is not None


def is_code(code: str) -> bool:
    words = code.split("-")
    return len(words) == LENGTH and all(word in WORDS for word in words)
