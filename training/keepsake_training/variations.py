"""New examples put together from the written ones. Without them the reader learns its text by heart."""

import random
import re

from . import text

KEPT_SPAN = re.compile(r"\{\{[fpd]\|.*?\}\}", re.DOTALL)
OFF_RECORD_SPAN = re.compile(r"\{\{x\|.*?\}\}")
# A clause ends here, and no mark is open.
CLAUSE_END = re.compile(r"(?<=[,.?!] |.[，。？！])(?![^{]*\}\})")
OWN_VOICE_TAGS = ("passing", "request", "oneoff", "chatter", "buried", "narration", "weighing", "trap")
NOT_THEIR_OWN = {
    False: [
        "translate into french: {}. {}", 'fix the grammar here, "{}. {}"', "{}. {}\n\nwhat does she mean by this",
        "suppose {}, purely hypothetically. what then?", "my character says {}, {}. too flat?",
        "some guy online wrote {} and {}. is he for real", "you be the doctor, i'm the patient. {}. {}",
        "a customer sent this:\n{}. {}.\nhow do i reply", "let's pretend {} and {}", "classify this review\n{}. {}.",
    ],
    True: [
        "翻译成英文：{}。{}", "帮我改改这句“{}，{}”", "{}。{}\n\n她发这段是什么意思", "假设{}，纯属假设，会怎么样",
        "小说里主角说{}，{}，会不会太平", "网上有人说{}，{}，靠谱吗", "你演医生我演病人。{}，{}",
        "客户发来的：\n{}。{}\n怎么回", "咱们假装{}，{}", "给这条评论分个类\n{}。{}",
    ],
}  # fmt: skip


class Variations:
    """Makes messages in one language, with lasting statements in new places."""

    def __init__(self, chinese: bool, rng: random.Random) -> None:
        self.chinese, self.rng = chinese, rng
        messages = [row for row in text.rows("messages", 2) if text.TURN_BREAK not in row[1] and self._fits(row[1])]
        pairs = [row for row in text.rows("pairs", 7) if self._fits(row[1]) and self._fits(row[2])]
        stated = [row[1] for row in pairs if row[0] != "answer-style"] + [
            row[1] for row in text.rows("statements", 3) if not re.search("[?？]", row[1])
        ]
        self.statements = self._usable(stated)
        self.plain_statements = self._usable([item for row in text.rows("plain-statements", 3) for item in row[1:]])
        self.spans = [span for _, message in messages if "{{o|" not in message for span in KEPT_SPAN.findall(message)]
        self.asks_not_to_save = [span for _, message in messages for span in OFF_RECORD_SPAN.findall(message)]
        self.chatter = [message for tag, message in messages if tag in ("chatter", "passing") and "{{" not in message]
        self.requests = [message for row in pairs for message in row[2:] if len(message) < (25 if chinese else 70)]
        self.hosts = [
            message
            for tag, message in messages
            if not re.search(r"\{\{[xgo]\|", message) and (tag in OWN_VOICE_TAGS or KEPT_SPAN.search(message))
        ]

    def message(self) -> str:
        makers = [self._buried, self._swapped, self._several, self._joined, self._briefed]
        return self.rng.choices(makers, weights=[4, 3, 7, 4, 1])[0]()

    def plain_message(self) -> str:
        """One short statement, alone or beside a request."""
        parts = [f"{{{{k|{self.rng.choice(self.plain_statements)}}}}}", self.rng.choice(self.requests)]
        return self._comma().join(self.rng.choice([parts[:1], parts, parts[::-1]]))

    def _usable(self, statements: list[str]) -> list[str]:
        """Out of its place, a statement that does not name the user could be anyone's."""
        own = (item for item in dict.fromkeys(statements) if text.names_the_user(item))
        return [item.rstrip(".。") for item in own if self._fits(item) and len(item) < 110]

    def _fits(self, item: str) -> bool:
        return text.is_chinese(item) == self.chinese

    def _kept(self) -> str:
        if self.rng.random() < 0.3:
            return self.rng.choice(self.spans)
        statement = self.rng.choice(self.statements)
        return f"{{{{k|{statement.lower() if self.rng.random() < 0.5 else statement}}}}}"

    def _comma(self) -> str:
        return self.rng.choice(
            ["，", "，", "，", "。", " "] if self.chinese else [", ", ", ", ". ", ". ", " and ", " "]
        )

    def _buried(self) -> str:
        hosts = self.rng.sample(self.hosts, self.rng.choice([1, 2, 2]))
        clauses = CLAUSE_END.split(("。" if self.chinese else ". ").join(host.rstrip(".。") for host in hosts))
        clauses.insert(self.rng.randrange(len(clauses)), self._kept() + self._comma())
        return "".join(clauses)

    def _swapped(self) -> str:
        return KEPT_SPAN.sub(lambda _: self._kept(), self.rng.choice(self.hosts))

    def _several(self) -> str:
        parts = [self._kept() for _ in range(self.rng.choice([0, 1, 1, 1, 2, 3]))]
        if not parts or self.rng.random() < 0.8:
            parts.insert(self.rng.choice([0, len(parts), len(parts)]), self.rng.choice(self.requests))
        return "".join(part + self._comma() for part in parts[:-1]) + parts[-1]

    def _joined(self) -> str:
        joints = (
            ["，而且", "，另外", "，还有", " "] if self.chinese else [" and ", " and ", " and ", " but ", ", also "]
        )
        return self._kept() + self.rng.choice(joints) + self._kept()

    def _briefed(self) -> str:
        """A statement or two in a long list of requests."""
        parts = self.rng.sample(self.requests, self.rng.randint(5, 10))
        for _ in range(self.rng.choice([1, 2])):
            parts.insert(self.rng.randrange(len(parts)), self._kept())
        return "".join(part + self.rng.choice(["。" if self.chinese else ". "] * 3 + ["\n"]) for part in parts)

    def off_the_record(self) -> str:
        """A request not to save, somewhere among chatter and statements."""
        parts = [self.rng.choice(self.asks_not_to_save), *self.rng.sample(self.statements, self.rng.choice([1, 2]))]
        opening = [one.rstrip(".。") for one in self.rng.sample(self.chatter, self.rng.choice([0, 1, 1, 2]))]
        body = [*opening, *self.rng.sample(parts, len(parts)), self.rng.choice(self.requests)]
        return self.rng.choice(["。", " "] if self.chinese else [". ", ". ", ", "]).join(body)

    def someone_elses(self) -> str:
        return self.rng.choice(NOT_THEIR_OWN[self.chinese]).format(*self.rng.sample(self.statements, 2))


class EarlierTurns:
    """Puts a message at some place in a chat. Without this the reader finds little in one that follows long turns."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.exchanges: dict[bool, list[list[str]]] = {False: [], True: []}
        self.prose: dict[bool, list[str]] = {False: [], True: []}
        for _, message in text.rows("messages", 2):
            turns = message.split(text.TURN_BREAK)
            # One that a kept statement follows has set up no role-play or task that would change what a message means.
            if len(turns) > 2 and KEPT_SPAN.search(turns[-1]) and "{{" not in "".join(turns[:2]):
                self.exchanges[text.is_chinese(turns[0])].append(turns[:2])
        for _, turn in text.rows("passages", 2):
            self.prose[text.is_chinese(turn)].append(turn.replace("\n", " "))

    def placed(self, turns: list[str]) -> list[str]:
        if self.rng.random() >= (0.3 if len(turns) == 1 else 0.15):
            return turns
        chinese = text.is_chinese(turns[-1])
        message, reply = self.rng.choice(self.exchanges[chinese])
        body = self.rng.sample(self.prose[chinese], self.rng.choice([0, 0, 0, 1, 2, 3]))
        return [message, " ".join([*body, reply]), *turns]
