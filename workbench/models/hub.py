"""Models from Hugging Face. Converting one needs torch and transformers, which only the `hub` extra installs."""

import json
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from workbench.errors import UserError
from workbench.models.families import PIECE_FILES
from workbench.progress import Progress

_KINDS = ("marian", "m2m_100", "t5", "mt5")
_SMALL_FILES = ("*.json", "*_vocabulary.txt", "README.md", "LICENSE", *PIECE_FILES)
# A repository often holds its weights in several formats, of which one is enough.
_WEIGHTS = ("model.bin", "model*.safetensors", "pytorch_model*.bin")


def fetch(name: str, folder: Path, progress: Progress) -> None:
    """Download what converting needs of a repository. Files that are already there are kept."""
    _require("huggingface_hub")
    import huggingface_hub
    from tqdm.auto import tqdm

    done = total = 0

    class Reporter(tqdm):  # type: ignore[misc]
        def __init__(self, *arguments: Any, **options: Any) -> None:
            self.so_far = options.get("initial", 0)
            super().__init__(disable=True)

        def update(self, n: int = 1) -> None:
            self.so_far += n
            progress(min(total, done + int(self.so_far)), total)

    try:
        sizes = {
            file.rfilename: file.size or 0 for file in huggingface_hub.model_info(name, files_metadata=True).siblings
        }
        files = [file for file in sizes if "/" not in file]
        weights = next(filter(None, ([file for file in files if fnmatch(file, form)] for form in _WEIGHTS)), [])
        wanted = [file for file in files if any(fnmatch(file, form) for form in _SMALL_FILES)] + weights
        total = sum(sizes[file] for file in wanted)
        for file in wanted:
            progress(done, total)
            if file in weights and file != "model.bin":
                _require_convertible(folder)
            huggingface_hub.hf_hub_download(name, file, local_dir=folder, tqdm_class=Reporter)
            done += sizes[file]
    except Exception as error:
        if not type(error).__module__.startswith(("huggingface_hub", "httpx", "httpcore")):
            raise
        raise UserError(
            "there is no such file, and Hugging Face gave no model of this name ({cause}).",
            cause=str(error).strip().partition("\n")[0],
        ) from error


def convert(origin: Path, folder: Path) -> None:
    _require_convertible(origin)
    import transformers
    from ctranslate2.converters import TransformersConverter

    class Converter(TransformersConverter):  # type: ignore[misc]
        def load_tokenizer(self, *arguments: Any, **options: Any) -> Any:
            tokenizer = super().load_tokenizer(*arguments, **options)
            # Under transformers 5, M2M100's language tokens are not where the converter looks for them.
            pieces = {**tokenizer.get_vocab(), **getattr(tokenizer, "lang_token_to_id", {})}
            tokenizer.get_vocab = lambda: pieces
            return tokenizer

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    Converter(str(origin), trust_remote_code=False).convert(str(folder), quantization="int8")


def _require_convertible(folder: Path) -> None:
    settings = folder / "config.json"
    kind = json.loads(settings.read_bytes()).get("model_type") if settings.is_file() else None
    if kind not in _KINDS:
        raise UserError("this model is of the kind {kind}, and not Marian, M2M100, NLLB or T5.", kind=kind)
    _require("torch", "transformers")


def _require(*modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise UserError("a model from Hugging Face needs the extra `hub`: install arabic-workbench[hub].")
