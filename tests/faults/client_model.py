"""Random work for several clients, beside a model of who owns which marker word.

Every job, and each client's imports, has words of its own. The model follows them as jobs change client and clients
are erased, and the product is checked against it: in what it offers and writes, and in the bytes of the data folder.
"""

import json
import random
import zipfile
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field

from workbench.clients import DEFAULT_NAME, Owner, is_named
from workbench.documents.document import State
from workbench.jobs.assignment import Assignment
from workbench.jobs.editing import Editing
from workbench.jobs.source_file import SourceFile
from workbench.memory.terms.term import Term, Termbase
from workbench.memory.units import text_key
from workbench.morphology.picks import picks_of
from workbench.progress import finished, unreported
from workbench.service.memory_queue import MemoryQueue
from workbench.service.requests import analyses, checks, dialect, drafts, export, jobs, memories, terms
from workbench.storage.choices import Kind
from workbench.storage.client_folders import name_of
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

CLIENTS = (DEFAULT_NAME, "Acme", "Bolt", "Cedar")
PAIR = LanguagePair()
STOCK = ["the company pays the rent.", "the buyer signs the deed.", "the clerk keeps the key."]
OWN = ["the firm {} sells a ship.", "a man from {} reads the book.", "we wrote to {} at noon."]
ARABIC = "تدفع شركة {} الإيجار كل شهر."  # The … company pays the rent each month.
DIALECT = "انا عايز كتاب دلوقتي"  # I want a book now
NOUNS = ["company", "buyer", "clerk", "ship", "book"]
# None of these is a clitic or has another spelling, so a marker comes whole through tokenising and stemming.
_LETTERS = {"ar": "ثجحخدذرزشصضطظعغق", "en": "bcfghjkmpqvwxz"}


@dataclass
class ModelJob:
    path: object
    client: str
    lines: list
    borrowed: set = field(default_factory=set)
    """Markers of others' matches that it confirmed as they were. They stay behind when it moves."""
    adopted: set = field(default_factory=set)
    """Borrowed markers whose own job has left since, or that came with no client."""


class Model:
    def __init__(self, workspace, folder, seed):
        self.workspace, self.folder, self.chance = workspace, folder, random.Random(seed)
        self.jobs, self.done = {}, Counter()
        self.markers = {}
        """For each marker, the id of its job, or the client that imported it. None once it is erased."""
        self.kept = {}
        """How to ask for each marker that must not be lost."""
        self.in_text = set()
        """The markers that were typed into a target, whose source has nothing like them."""
        self.queue = MemoryQueue.answered_by(self.ask)
        for client in CLIENTS:
            self.ask(jobs.client_for_job(client))

    def ask(self, request):
        return request.answer(self.workspace)

    def run(self, steps):
        weights = {self.open: 4, self.sit: 8, self.add: 6, self.revise: 2, self.take_import: 1, self.back_up: 2}
        weights |= {self.learn: 2, self.damage: 1, self.change_client: 4, self.erase: 1}
        for _ in range(steps):
            [step] = self.chance.choices(list(weights), list(weights.values())) if self.jobs else [self.open]
            step()
            self.done[step.__name__] += 1
            self.check_bytes()
            if step in (self.change_client, self.erase):
                self.check_offers()
        self.check_offers()
        for client in CLIENTS:
            self.erase(client)
            self.check_bytes()

    def marker(self, owner, language="ar"):
        self.markers[word := "".join(self.chance.sample(_LETTERS[language], 8))] = owner
        return word

    def any_job(self):
        return self.chance.choice(list(self.jobs.items()))

    def open(self):
        """Documents replace one another under two names, and share their stock sentences."""
        client, word = self.chance.choice([None, *CLIENTS[1:]]), self.marker(None, "en")
        lines = [*self.chance.sample(STOCK, 2), *(each.format(word) for each in OWN)]
        (file := self.folder / self.chance.choice(["deed.txt", "lease.txt"])).write_text("\n".join(lines))
        path = self.ask(jobs.prepare(Assignment([SourceFile.at(file)], "en", "ar", client))).path
        assert client or path.stem not in self.jobs, "a document took a job from its path"
        job = self.jobs.setdefault(path.stem, ModelJob(path, client or DEFAULT_NAME, lines))
        assert job.client == (client or DEFAULT_NAME) and self.workspace.jobs.summary(path).is_for(client)
        self.markers[word], job.lines = path.stem, lines

    def revise(self):
        key, job = self.any_job()
        job.lines[self.chance.randrange(2, 5)] = self.chance.choice(OWN).format(self.marker(key, "en"))
        self.ask(jobs.revise(job.path, 0, SourceFile("revised.txt", "\n".join(job.lines).encode())))

    def sit(self):
        """Type, confirm and undo."""
        key, model = self.any_job()
        with closing(self.workspace.jobs.open(model.path)) as job:
            job.save(self.workspace.drafter(PAIR, job.client, None, key).drafted(job.segments))
            editing = Editing(job, self.queue)
            for action in self.chance.choices(["confirm", "type", "accept", "undo"], [5, 1, 2, 2], k=6):
                segment = self.chance.choice(job.segments)
                if action in ("confirm", "type"):
                    self.in_text.add(word := self.marker(key))
                    editing.type(segment, TaggedText(ARABIC.format(word)))
                if action == "accept" and segment.origin != "memory":
                    continue
                if action in ("confirm", "accept"):
                    finished(editing.confirm([segment := job.find(segment.key)]))
                    model.borrowed |= {each for each in self.found(segment.target.text) if self.markers[each] != key}
                if action == "undo" and editing._done:
                    finished(editing.undo())

    def add(self):
        key, job = self.any_job()
        owner, word, workspace = Owner(job.client, key), self.marker(key), self.workspace
        noun, other = self.chance.choice(NOUNS), self.marker(key, "en")
        kind = self.chance.choice(["term", "name", "pick", "dialect word", "spelling", "word", "standard version"])
        self.done[kind] += 1
        if kind == "term":
            self.ask(terms.change([Term(noun, word, PAIR, termbase=Termbase(client=job.client), job=key)]))
            self.kept[word] = lambda client: workspace.termbases.find(client, noun, PAIR)
        elif kind == "name":
            workspace.choices.keep(owner, Kind.NAME, {other: word})
            self.kept[word] = lambda client: workspace.choices.of(client, Kind.NAME)
        elif kind == "pick":
            self.ask(analyses.remember_pick(workspace.morphology.readings(word)[0], "", owner))
            self.kept[word] = lambda client: picks_of(workspace.choices, client)
        elif kind == "dialect word":
            self.ask(dialect.add_word(said := self.marker(key), word, owner))
            self.kept[word] = lambda client: self.changes(f"هذا {said}", client)
        elif kind == "spelling":
            self.ask(dialect.prefer_spelling(other, word, owner))
            self.kept[word] = lambda client: workspace.pivot.corrections(client).counts(other)
        elif kind == "word":
            self.ask(checks.change_word_list(owner, [word]))
            self.kept[word] = lambda client: self.ask(checks.word_list(client))
        else:
            said = TaggedText(f"{DIALECT} {self.marker(key)}")
            self.ask(dialect.confirm_standard(self.ask(dialect.versions(said, job.client)), f"أريد {word}", owner))
            self.kept[word] = lambda client: self.changes(said.text, client)

    def changes(self, said, client):
        """What the Standard version has that the source lacks."""
        return set(self.ask(dialect.versions(TaggedText(said), client)).standard.text.split()) - set(said.split())

    def take_import(self):
        """Enough units for an index block."""
        client = self.chance.choice(CLIENTS[1:])
        word, rows = self.marker(client), [f"line {number} is here.,هذا السطر {number}." for number in range(55)]
        rows.append(f"{self.chance.choice(STOCK)},{ARABIC.format(word)}")
        (file := self.folder / "memory.csv").write_text("\n".join(["en,ar", *rows]), "utf-8")
        self.ask(memories.import_file(client, file))
        self.kept[word] = lambda owner: list(self.workspace.memories.open(owner).units())

    def back_up(self):
        self.ask(memories.back_up(self.any_job()[1].client))

    def learn(self):
        client, workspace = self.any_job()[1].client, self.workspace
        if workspace.learning.cache(client, PAIR).count():
            workspace.adaptation.replacements(client, PAIR, unreported)
            workspace.learning.train(client, PAIR)
            self.done["tuned units"] += len(workspace.tuning.tune(client, PAIR).learned)

    def damage(self):
        path = self.any_job()[1].path
        before = self.segments(path)
        path.write_bytes(self.chance.randbytes(200) + path.read_bytes()[200:])
        self.check_bytes()
        self.ask(jobs.mend(path))
        assert self.segments(path) == before

    def change_client(self):
        key, job = self.any_job()
        client = self.chance.choice([each for each in CLIENTS if each != job.client])
        own = [each for each in self.segments(job.path) if not each.is_untouched and self.is_own(each, key)]
        self.ask(jobs.change_client(job.path, client))
        now = {each.key: each for each in self.segments(job.path)}
        for each in own:
            # An edit of the former client's match may keep their wording, and is then a draft to read again.
            states = (each.state, State.DRAFT) if each.score and is_named(job.client) else (each.state,)
            assert now[each.key].target == each.target and now[each.key].state in states
        job.adopted |= set() if is_named(job.client) else job.borrowed
        job.client, job.borrowed = client, set()
        for other in self.jobs.values():
            other.adopted |= {each for each in other.borrowed if self.markers[each] == key or each in job.adopted}

    def erase(self, client=None):
        client = client or self.chance.choice(CLIENTS)
        self.ask(memories.erase(client))
        self.markers = {word: None if self.client_of(word) == client else by for word, by in self.markers.items()}
        self.jobs = {key: job for key, job in self.jobs.items() if job.client != client}
        listed = self.workspace.jobs.recent()
        assert {each.copy_of or each.path.stem for each in listed} == self.jobs.keys(), "the wrong jobs were erased"
        self.ask(jobs.client_for_job(client))

    def segments(self, path):
        with self.workspace.jobs.reading(path) as job:
            return job.segments

    def is_own(self, segment, key):
        return [self.markers[each] for each in self.found(segment.target.text)] == [key]

    def client_of(self, word):
        owner = self.markers[word]
        return self.jobs[owner].client if owner in self.jobs else owner

    def found(self, text):
        return {word for word in self.markers if word in text}

    def refuse_others(self, words, client, where):
        taken = {word for job in self.jobs.values() if job.client == client for word in job.borrowed | job.adopted}
        strays = {word: self.client_of(word) for word in words - taken if not client or self.client_of(word) != client}
        assert not strays, f"{strays} in {where}, which is for {client}"

    def check_bytes(self):
        """Every file as it lies on the disk, with its logs, free pages and backups, and the insides of archives."""
        root = self.workspace.home.root
        clients = {
            each.path.stem: self.jobs[each.copy_of or each.path.stem].client for each in self.workspace.jobs.recent()
        }
        forms = {
            word: {word.encode(), word.encode("utf-16-le"), json.dumps(word)[1:-1].encode()} for word in self.markers
        }
        for path in root.rglob("*"):
            top, *rest = path.relative_to(root).parts
            if not path.is_file() or path.name == "model.bin" or top == "models" or path.suffix == ".lexicon":
                continue
            data = path.read_bytes()
            if path.suffix == ".npz" and path.name != "state.npz":
                with zipfile.ZipFile(path) as arrays:
                    data += b"".join(map(arrays.read, arrays.namelist()))
            job = rest and (rest[1] if rest[0] == "backups" and rest[1:] else rest[0].partition(".")[0])
            client = {"memories": lambda: name_of(rest[0]), "jobs": lambda: clients.get(job)}.get(top, lambda: None)()  # noqa: B023
            words = {word for word, spellings in forms.items() if any(each in data for each in spellings)}
            self.refuse_others(words, client, path.relative_to(root))
            self.done[f"markers seen in {_kind(path)}"] += len(words)
            if path.name == "record.json":
                learned = json.loads(data)["learned"]
                gone = [each for each in learned if each in self._unit_keys(other_than=client)]
                assert self.workspace.memories.open(client).feed.holds(gone), f"{path} has learned another's unit"

    def _unit_keys(self, other_than):
        units = (
            unit for client in CLIENTS if client != other_than for unit in self.workspace.memories.open(client).units()
        )
        return [[text_key(unit.source.text), text_key(unit.target.text)] for unit in units]

    def check_offers(self):
        """Drafts, matches, terms and exports have no one else's markers, and nobody's own work is lost."""
        for key, model in self.jobs.items():
            with self.workspace.jobs.reading(model.path) as job:
                setup, segments = job.setup, job.segments
            drafted = self.ask(drafts.pretranslate(setup, [(each.emptied(), "") for each in segments]))
            offers = [self.ask(drafts.matches(setup, [each.source], "")) for each in segments]
            offers += [self.ask(terms.find(setup, each)) for each in segments]
            self.ask(export.translations(model.path, {0: (out := self.folder / "out.txt")}, False))
            self.refuse_others(self.found(f"{drafted}{offers}{out.read_text('utf-8')}"), model.client, f"job {key}")
            if not is_named(model.client):
                others = {word for word in self.found(str(drafted)) & self.in_text if self.markers[word] != key}
                assert others <= model.borrowed | model.adopted, f"{others} came from another job with no client"
            self.done["markers seen in drafts"] += len(self.found(str(drafted)))
            memory = self.workspace.memories.open(model.client)
            for each in segments:
                if each.state.is_confirmed and self.is_own(each, key):
                    assert each.target in [unit.target for unit in memory.history(each.source.text, PAIR)], "lost"
        for word, ask in self.kept.items():
            for client in CLIENTS:
                answer = self.found(str(ask(client)))
                self.refuse_others(answer, client, "a suggestion")
                assert word in answer or self.client_of(word) != client, f"{word} did not follow its job"


def _kind(path):
    kinds = {
        "backups": "backups" in path.parts,
        "logs": path.name.endswith("-wal"),
        "learned files": path.suffix == ".npz",
    }
    return next((kind for kind, is_it in kinds.items() if is_it), "other files")
