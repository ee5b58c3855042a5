"""A made-up Marian model that really translates: it writes each letter as the same letter of another alphabet."""

import io
import json
import shutil
import string

import numpy as np
import sentencepiece
import yaml
from ctranslate2.converters import MarianConverter

from workbench.models.weights import with_start_token

ALPHABETS = {
    "en": string.ascii_lowercase,
    "ar": "ابتثجحخدذرزسشصضطظعغفقكلمنه",
    "fr": string.ascii_lowercase[13:] + string.ascii_lowercase[:13],
}
_SLOTS = 32
# A place is known by its remainders after division by these two.
_CYCLES = {2 * _SLOTS: 23, 2 * _SLOTS + 23: 25}
_WIDTH = 2 * _SLOTS + 48
_SPACE = "\N{LOWER ONE EIGHTH BLOCK}"


def spelled(text, source="en", target="ar"):
    """What the model makes of a text."""
    return text.translate(str.maketrans(ALPHABETS[source], ALPHABETS[target]))


def write_release(path, source="en", target="ar", token="", card=None, weights=lambda weights: None):
    """An OPUS-MT release zip, with a SentencePiece model and a vocabulary for each side.

    With a `token` the model reads from the second piece on, and so loses a letter if it is not given one.
    """
    folder = path.with_name(f"{path.stem}-unpacked")
    folder.mkdir(parents=True)
    for side, language in (("source", source), ("target", target)):
        (folder / f"{side}.spm").write_bytes(_letter_pieces(ALPHABETS[language]))
        pieces = ["</s>", "<unk>", _SPACE, ".", *ALPHABETS[language], token if token and side == "source" else "<x>"]
        (folder / f"{side}.yml").write_text("".join(f'"{piece}": {at}\n' for at, piece in enumerate(pieces)), "utf-8")
    network = _network(len(pieces), shift=int(bool(token)))
    weights(network)
    np.savez(folder / "tiny.npz", **network)
    (folder / "decoder.yml").write_text(
        yaml.safe_dump({"models": ["tiny.npz"], "vocabs": ["source.yml", "target.yml"]})
    )
    (folder / "README.md").write_text(
        f"* source language(s): {source}\n* target language(s): {target}\n" if card is None else card
    )
    shutil.make_archive(str(path.with_suffix("")), "zip", folder)
    return path


def write_quickmt(folder):
    """The same model in the files that quickmt publishes: half-precision weights, and no word of its languages."""
    release = write_release(folder.with_name("release.zip")).with_name("release-unpacked")
    vocabularies = [str(release / f"{side}.yml") for side in ("source", "target")]
    MarianConverter(str(release / "tiny.npz"), vocabularies).convert(str(folder), quantization="float16")
    for name, data in with_start_token(folder).items():
        (folder / name).write_bytes(data)
    settings = json.loads((folder / "config.json").read_bytes())
    (folder / "config.json").write_text(json.dumps(settings | {"add_source_eos": False}))
    for side, name in (("source", "src"), ("target", "tgt")):
        shutil.copy(release / f"{side}.spm", folder / f"{name}.spm.model")
    return folder


def tunable(weights):
    """For `write_release`. The converter stores equal matrices once, and the tuner takes no model with such."""
    chance = np.random.default_rng(0)
    for name, values in weights.items():
        if "_l1_" in name and "_W" in name and "_ln_" not in name:
            weights[name] = values + chance.normal(0, 1e-3, values.shape).astype("f4")


def _letter_pieces(alphabet):
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter([" ".join(alphabet) + "."]),
        model_writer=model,
        model_type="char",
        vocab_size=31,
        minloglevel=2,
    )
    return model.getvalue()


def _network(words, shift):
    """Step n of the decoder attends to place n of the input, and writes the piece of the same number."""
    square, row = np.zeros((_WIDTH, _WIDTH)), np.zeros((1, _WIDTH))
    network = {}
    for block in ("encoder_l1_self", "decoder_l1_self", "decoder_l1_context"):
        network |= {f"{block}_W{part}": square.copy() for part in "qkvo"} | {f"{block}_b{part}": row for part in "qkvo"}
        network |= {f"{block}_Wo_ln_scale": row + 1, f"{block}_Wo_ln_bias": row}
    for block in ("encoder_l1_ffn", "decoder_l1_ffn"):
        network |= {f"{block}_W1": square, f"{block}_b1": row, f"{block}_W2": square, f"{block}_b2": row}
        network |= {f"{block}_ffn_ln_scale": row + 1, f"{block}_ffn_ln_bias": row}
    network["Wpos"] = np.zeros((512, _WIDTH))
    for start, cycle in _CYCLES.items():
        own = slice(start, start + cycle)
        network["Wpos"][range(512), start + np.arange(512) % cycle] = 1
        network["decoder_l1_context_Wq"][own, own] = 3 * np.roll(np.eye(cycle), shift, axis=1)
        network["decoder_l1_context_Wk"][own, own] = 3 * np.eye(cycle)
    network["decoder_l1_context_Wv"][:_SLOTS, _SLOTS : 2 * _SLOTS] = np.eye(_SLOTS)
    network["decoder_l1_context_Wo"] = np.eye(_WIDTH)
    network["encoder_Wemb"] = np.eye(words, _WIDTH) / _WIDTH**0.5
    network["decoder_Wemb"] = np.zeros((words, _WIDTH))
    network["decoder_ff_logit_out_Wt"] = 3 * np.eye(words, _WIDTH, _SLOTS)
    # A letter that it does not know, such as a capital, comes out as the first of the alphabet.
    network["decoder_ff_logit_out_Wt"][4, _SLOTS + 1] = 3
    # Else the beam fills up with unlikely hypotheses that have ended.
    network["decoder_ff_logit_out_b"] = -4 * np.eye(1, words)
    settings = {
        "type": "transformer", "enc-depth": 1, "dec-depth": 1, "transformer-heads": 1,
        "transformer-ffn-activation": "relu", "transformer-preprocess": "", "transformer-postprocess": "dan",
        "transformer-postprocess-emb": "d", "transformer-decoder-autoreg": "self-attention",
        "transformer-no-projection": False, "transformer-guided-alignment-layer": "last",
    }  # fmt: skip
    network = {name: values.astype("f4") for name, values in network.items()}
    return network | {"special:model.yml": np.frombuffer(yaml.safe_dump(settings).encode() + b"\0", "i1")}
