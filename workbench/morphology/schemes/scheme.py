"""What a scheme is, and the line that declares one."""

from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from workbench.errors import UserError
from workbench.shipped import RESOURCES
from workbench.storage.files import decode, naming, read_file, write_file
from workbench.storage.home import Home
from workbench.text.buckwalter import to_arabic

Tokens = tuple[str, ...]

USER_FILE = "schemes.txt"
_PROCLITICS = frozenset(to_arabic("> w f b k l s Al mA lA yA").split())


class Technique(Enum):
    REGEX = "regex"
    BAMA = "bama"
    MADA = "mada"


class Core(Enum):
    """What is written for a word once its clitics are off."""

    WRITTEN = "WRITTEN"
    REST = "REST"
    MORPHEMES = "MORPHEMES"
    LEXEME = "LEXEME"


class Keyword(Enum):
    POSSESSIVE = "+P:"
    OBJECT = "+O:"
    SUBJECT = "+S:"
    ARABIC_TAG = "POS"
    ENGLISH_TAG = "BIESPOS"
    JOIN = "JOIN"
    FEATURES = "FEATURES"


_NEED_AN_ANALYSIS = frozenset({Keyword.SUBJECT, Keyword.ARABIC_TAG, Keyword.ENGLISH_TAG, Keyword.FEATURES})


@dataclass(frozen=True)
class Scheme:
    name: str
    other_names: tuple[str, ...]
    core: Core
    proclitics: frozenset[str]
    keywords: frozenset[Keyword]
    declaration: str

    @property
    def techniques(self) -> tuple[Technique, ...]:
        """Those that can produce this scheme. Matching letters finds no morphemes, lemmas or tags."""
        is_plain = self.core in (Core.WRITTEN, Core.REST) and not self.keywords & _NEED_AN_ANALYSIS
        return tuple(Technique) if is_plain else (Technique.BAMA, Technique.MADA)

    def needs_lexicon(self, technique: Technique) -> bool:
        return technique is not Technique.REGEX and self.core is not Core.WRITTEN

    @property
    def is_reversible(self) -> bool:
        """Whether its tokens still hold the word's inflection, so that they can be joined again."""
        return self.core is not Core.LEXEME and not self.keywords & _NEED_AN_ANALYSIS


@dataclass(frozen=True)
class SegmentedWord:
    """A word's tokens in one scheme, by each technique that can produce the scheme."""

    tokens: dict[Technique, Tokens]

    def __hash__(self) -> int:
        return hash(tuple(self.tokens.values()))

    @property
    def is_disputed(self) -> bool:
        return len(set(self.tokens.values())) > 1


def parse_scheme(line: str) -> Scheme:
    """A line such as `D1 w+ f+ REST`. Clitics are in Buckwalter or in Arabic, and keywords in any letter case."""
    names, *items = line.replace(",", " ").split() or [""]
    name, *other_names = names.rstrip(":=").split("/")
    cores: list[Core] = []
    proclitics, keywords = set(), set()
    for item in items:
        if item.upper() in Core.__members__:
            cores.append(Core[item.upper()])
        elif keyword := next((each for each in Keyword if each.value.rstrip(":") == item.upper().rstrip(":")), None):
            keywords.add(keyword)
        elif item.endswith("+") and to_arabic(item[:-1]) in _PROCLITICS:
            proclitics.add(to_arabic(item[:-1]))
        elif item != "+":
            raise UserError("{item} is neither a clitic, such as w+, nor a keyword, such as REST.", item=item)
    if not name or "+" in names or names.upper() in Core.__members__:
        raise UserError("a scheme starts with its name, as in: D1 w+ f+ REST")
    if len(cores) != 1:
        raise UserError("a scheme needs exactly one of WRITTEN, REST, MORPHEMES and LEXEME.")
    if cores[0] is Core.WRITTEN and (proclitics or keywords):
        raise UserError("WRITTEN leaves a word whole; use REST to split it.")
    return Scheme(name, tuple(other_names), cores[0], frozenset(proclitics), frozenset(keywords), " ".join(items))


def built_in_schemes() -> list[Scheme]:
    return _parsed((RESOURCES / "morphology/schemes.txt").read_text("utf-8"))


def load_schemes(home: Home) -> list[Scheme]:
    """The built-in schemes and then the user's. One of the user's replaces any of the same name."""
    schemes = built_in_schemes()
    if (path := home.root / USER_FILE).exists():
        data = read_file(path)
        with naming(path):
            schemes += _parsed(decode(data))
    return list({scheme.name.upper(): scheme for scheme in schemes}.values())


def user_file(home: Home) -> Path:
    """The file of the user's schemes. If there is none yet, it is made with an example in a comment."""
    path = home.folder(".") / USER_FILE
    if not path.exists():
        write_file(path, b"# One scheme a line. Remove the # below to add this one.\n# PR  w+ f+ REST +P: +O:\n")
    return path


def find_scheme(name: str, schemes: list[Scheme] | None = None) -> Scheme:
    """The scheme of this name, in any letter case, among `schemes` or else the built-in ones."""
    schemes = schemes or built_in_schemes()
    for scheme in reversed(schemes):
        if name.upper() in map(str.upper, (scheme.name, *scheme.other_names)):
            return scheme
    names = ", ".join(scheme.name for scheme in schemes)
    raise UserError("There is no scheme named {name}. The schemes are {names}.", name=name, names=names)


def _parsed(text: str) -> list[Scheme]:
    schemes = []
    for number, line in enumerate(text.splitlines(), 1):
        if declaration := line.partition("#")[0].replace(",", " ").strip():
            try:
                schemes.append(parse_scheme(declaration))
            except UserError as error:
                raise UserError("line {number}: {problem}", number=number, problem=error) from error
    return schemes
