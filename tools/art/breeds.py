"""Sequence's 42 cats, in the order of the cards."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Breed:
    """A colour left empty means that the cat does not have that marking."""

    name: str
    coat: str
    eyes: str  # one colour, or left and right
    head: Literal["round", "wide", "flat", "wedge", "heart", "narrow"] = "round"
    ears: Literal["plain", "small", "tall", "high", "bat", "lynx", "curled", "folded"] = "plain"
    build: Literal["medium", "slim", "stocky", "short"] = "medium"
    tail: Literal["long", "whip", "hook", "wrap", "plume", "bob", "none"] = "long"
    fur: Literal["short", "long", "shaggy", "curly", "wavy", "bare"] = "short"
    look: Literal["round", "almond", "happy"] = "round"
    pattern: Literal["", "stripes", "swirls", "spots", "rosettes", "ticked", "points"] = ""
    marks: str = ""  # the colour of the pattern, or of curls and waves
    patches: str = ""  # left and right; a dot for none
    cap: str = ""  # the ears, crown and tail of a Van
    ear_backs: str = ""
    jaw: str = ""  # the cheeks and chin
    blaze: str = ""
    muzzle: str = ""
    bib: str = ""
    socks: str = ""
    tip: str = ""
    waving: bool = False

    @property
    def fluffy(self) -> bool:
        return self.fur in ("long", "shaggy")

    @property
    def points(self) -> str:
        return self.marks if self.pattern == "points" else ""


# fmt: off
BREEDS = (
    Breed("Abyssinian", "u", "e", "wedge", "tall", "slim", "whip", "short", "almond", "ticked", "b",
          muzzle="o", tip="b"),
    Breed("American-Curl", "o", "a", "round", "curled", "medium", "plume", "long",
          blaze="c", bib="w", socks="w"),
    Breed("American-Shorthair", "l", "e", "wide", "plain", "medium", "long", "short", "round",
          "swirls", "k", muzzle="w"),
    Breed("Balinese", "w", "a", "wedge", "tall", "slim", "plume", "long", "almond", "points", "g"),
    Breed("Bengal", "o", "e", "round", "small", "medium", "hook", "short", "round", "rosettes", "#",
          ear_backs="b", muzzle="w", bib="w"),
    Breed("Birman", "c", "a", "wide", "plain", "stocky", "plume", "long", "round", "points", "b",
          bib="w", socks="w"),
    Breed("Bombay", "k", "o", tail="hook"),
    Breed("British-Shorthair", "g", "o", "flat", "small", "stocky", "wrap", "short", "happy",
          muzzle="l"),
    Breed("Burmese", "b", "y"),
    Breed("Chartreux", "s", "o", "wide", "plain", "stocky", muzzle="g"),
    Breed("Cornish-Rex", "w", "y", "narrow", "high", "slim", "whip", "wavy", marks="l",
          patches=".s"),
    Breed("Devon-Rex", "t", "e", "heart", "bat", "slim", "hook", "wavy", marks="u", muzzle="c"),
    Breed("Egyptian-Mau", "l", "e", "wedge", "tall", "slim", "long", "short", "almond", "spots",
          "k", ear_backs="s"),
    Breed("Exotic-Shorthair", "o", "o", "flat", "small", "stocky", "wrap", "short", "round",
          "stripes", "u", blaze="w", bib="w", socks="w"),
    Breed("Himalayan", "w", "a", "flat", "small", "stocky", "plume", "shaggy", "round", "points",
          "t"),
    Breed("Japanese-Bobtail", "w", "y", tail="bob", patches="ok", waving=True),
    Breed("Korat", "s", "e", "heart", "tall", "slim", "long", tip="g"),
    Breed("LaPerm", "b", "y", "round", "plain", "medium", "plume", "curly", marks="o", muzzle="o",
          bib="c", socks="o"),
    Breed("Maine-Coon", "u", "y", "round", "lynx", "stocky", "plume", "shaggy", "almond", "stripes",
          "b", muzzle="w", bib="w", socks="c"),
    Breed("Manx", "w", "y", "wide", "plain", "stocky", "none", patches="kk", blaze="w"),
    Breed("Munchkin", "c", "e", "round", "plain", "short", "long", "short", "round", "stripes", "o",
          bib="w", socks="w"),
    Breed("Nebelung", "g", "e", "round", "plain", "medium", "plume", "shaggy", bib="l", tip="l"),
    Breed("Norwegian-Forest-Cat", "s", "e", "wedge", "lynx", "stocky", "plume", "shaggy", "almond",
          "stripes", "k", blaze="w", bib="w", socks="w"),
    Breed("Ocicat", "t", "y", "round", "plain", "medium", "long", "short", "almond", "spots", "b",
          muzzle="c"),
    Breed("Oriental", "k", "e", "heart", "bat", "slim", "whip", "short", "almond"),
    Breed("Persian", "c", "o", "flat", "small", "stocky", "plume", "shaggy", muzzle="w", bib="w"),
    Breed("Ragamuffin", "t", "e", "wide", "plain", "stocky", "plume", "long",
          blaze="w", bib="w", socks="w"),
    Breed("Ragdoll", "w", "a", "wide", "plain", "stocky", "plume", "long", "round", "points", "s",
          blaze="w", socks="w"),
    Breed("Russian-Blue", "g", "e", "wedge", "tall", "slim", "hook"),
    Breed("Savannah", "c", "e", "narrow", "high", "slim", "long", "short", "almond", "spots", "#",
          muzzle="w"),
    Breed("Scottish-Fold", "l", "o", "wide", "folded", "medium", "wrap", "short", "round",
          "stripes", "g", muzzle="w", bib="w", socks="w"),
    Breed("Selkirk-Rex", "w", "y", "wide", "small", "stocky", "plume", "curly", marks="g"),
    Breed("Siamese", "c", "a", "wedge", "tall", "slim", "whip", "short", "almond", "points", "b"),
    Breed("Siberian", "b", "e", "wide", "plain", "stocky", "plume", "shaggy", "round", "stripes",
          "#", muzzle="c", bib="c", socks="c"),
    Breed("Singapura", "c", "y", "heart", "tall", "slim", "wrap", "short", "round", "ticked", "t",
          muzzle="w", tip="b"),
    Breed("Snowshoe", "t", "a", "round", "plain", "medium", "long", "short", "round", "points", "b",
          patches="bb", blaze="w", bib="w", socks="w"),
    Breed("Somali", "u", "e", "wedge", "tall", "medium", "plume", "shaggy", "almond", "ticked", "b",
          ear_backs="b", jaw="c", bib="c", tip="b"),
    Breed("Sphynx", "p", "a", "heart", "bat", "slim", "whip", "bare", "almond"),
    Breed("Tabby", "o", "e", pattern="stripes", marks="u", muzzle="c", bib="w", socks="w"),
    Breed("Tonkinese", "t", "a", tail="hook", pattern="points", marks="b"),
    Breed("Turkish-Angora", "w", "ay", "wedge", "tall", "slim", "plume", "long", "almond"),
    Breed("Turkish-Van", "w", "o", "round", "plain", "medium", "plume", "long", cap="o"),
)
# fmt: on
