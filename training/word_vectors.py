"""Distils `models/terms/vectors.npz` from a sentence encoder, which is given each word alone. Needs the `hub` extra."""

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from workbench.language.english_stems import bases, spelling
from workbench.language.usage import counts
from workbench.language.word_vectors import VECTORS
from workbench.storage.arrays import write_arrays

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_DIMENSIONS, _BATCH = 96, 512


def main() -> None:
    tokenizer, encoder = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER)
    known = {spelling(word) for word in (*tokenizer.vocab, *counts("english")) if word.isascii() and word.isalpha()}
    # An inflected form is looked up by its base.
    words = [word for word in known if len(word) > 2 and len(bases(word) & known) == 1]
    words.sort(key=lambda word: (len(tokenizer.tokenize(word)), word))
    encoded = []
    for start in range(0, len(words), _BATCH):
        batch = tokenizer(words[start : start + _BATCH], padding=True, return_tensors="pt")
        with torch.inference_mode():
            encoded.append((encoder(**batch).last_hidden_state * batch.attention_mask[..., None]).sum(1))
    vectors = torch.nn.functional.normalize(torch.cat(encoded))
    vectors -= vectors.mean(0)
    vectors = torch.nn.functional.normalize(vectors @ torch.linalg.svd(vectors, full_matrices=False).Vh[:_DIMENSIONS].T)
    listed = np.frombuffer(" ".join(words).encode(), np.uint8)
    write_arrays(VECTORS, [("words", listed), ("vectors", (vectors * 127).round().to(torch.int8))], compressed=True)


if __name__ == "__main__":
    main()
