"""Plain statements made by filling frames. They teach that the frame decides a relation, and not the name in it."""

import random
from dataclasses import dataclass

from . import text


@dataclass
class Attribute:
    """`count` is how many values a person has of it: `one` at a time, `many`, or one that is `fixed` while it lasts."""

    count: str
    kind: str
    states: list[str]
    ends: list[str]
    fillers: list[str]


class Frames:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        fillers = {name: items.split("|") for name, items in text.rows("frames", 2)}
        self.attributes: dict[str, list[Attribute]] = {"en": [], "zh": []}
        for _, count, kind, states, ends in text.rows("frames", 5):
            language = "zh" if text.is_chinese(states) else "en"
            endings = [] if ends == "-" else ends.split("|")
            attribute = Attribute(count, kind, states.split("|"), endings, fillers[f"{language} {kind}"])
            self.attributes[language].append(attribute)

    def _draw(self, among: list[Attribute]) -> Attribute:
        return self.rng.choices(among, [len(one.states) + len(one.ends) for one in among])[0]

    def _said(self, frames: list[str], filler: str) -> str:
        return self.rng.choice(frames).format(filler)

    def pair(self) -> tuple[str, str, str]:
        attributes = self.attributes[self.rng.choice(["en", "zh"])]
        attribute = self._draw(attributes)
        value, other_value = self.rng.sample(attribute.fillers, 2)
        earlier = self._said(attribute.states, value)
        way = self.rng.choices(["same value", "other value", "ended", "other attribute"], [0.7, 5, 3, 4])[0]
        if way == "same value" and attribute.count != "fixed":
            return "duplicate", earlier, self._said(attribute.states, value)
        if way == "ended" and attribute.ends:
            if attribute.count == "many" and self.rng.random() < 0.3:
                return "coexist", earlier, self._said(attribute.ends, other_value)
            return "conflict", earlier, self._said(attribute.ends, value)
        # One tool may or may not take another's place.
        if way == "other value" and attribute.count != "fixed" and attribute.kind != "tool":
            later = self._said(attribute.states, other_value)
            return "conflict" if attribute.count == "one" else "coexist", earlier, later
        others = [one for one in attributes if one is not attribute]
        alike = [one for one in others if one.kind in (attribute.kind, "tool")]
        other = self._draw(self.rng.choice([others, alike or others]))
        filler = self.rng.choice([one for one in other.fillers if one != value])
        return "coexist", earlier, self._said(other.states, filler)
