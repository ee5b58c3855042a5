"""Train the ranker of readings. Needs torch, and about ten minutes of one core.

usage: python -m training.disambiguator DATA OUT.npz [--hold-out FOLD]

On all the text, the network learns to tell a word from others by its context, summing over the word's readings.
On labelled words, it learns to pick among those readings. With --hold-out, it scores a quarter of the treebank.
"""

import argparse
import os
import pickle
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from training.morphology_examples import FOLDS, Kind, examples
from training.morphology_model import Disambiguator, Readings, log_sums

_RIVALS = 384


def guessing_loss(readings: Readings, expected: Tensor, priors: Tensor) -> Tensor:
    """How badly each context tells its own word from a sample of the batch's words."""
    count = len(expected)
    own = log_sums(priors + (expected[readings.owners] * readings.expected).sum(1), readings.owners, count)
    is_rival = (torch.rand(count, device=own.device) < _RIVALS / count)[readings.owners] & (priors.detach() > -7)
    rivals = torch.addmm(priors[is_rival], expected, readings.expected[is_rival].T).logsumexp(1)
    return (torch.logaddexp(own, rivals) - own).mean()


def judged(model: Disambiguator, rows: Tensor, readings: Readings, final: Tensor, english: Tensor) -> list[Tensor]:
    """The owners, scores, costs and marks of the readings of labelled words."""
    is_word = rows[..., 0] > 0
    starts = rows[..., 1][is_word][readings.owners]
    kept = (starts >= 0).nonzero()[:, 0]
    verdicts, owners = (starts + readings.places)[kept], readings.owners[kept]
    matches = model.data["matches"][verdicts] * english[:, None].expand_as(is_word)[is_word][owners]
    scores = readings.priors[kept] + (final[owners] * readings.expected[kept]).sum(1)
    scores = scores + functional.one_hot(matches, len(model.gloss_matches)).float() @ model.gloss_matches
    return [owners, scores, model.data["costs"][verdicts], model.data["marks"][verdicts]]


def train(model: Disambiguator, options: argparse.Namespace) -> None:
    kinds, _, folds = model.data["groups"].T
    pools = [
        ((kinds == kind) & ((kinds != Kind.TREEBANK) | (folds != options.hold_out))).nonzero()[:, 0] for kind in Kind
    ]
    weights = torch.tensor(options.weights).repeat_interleave(torch.tensor(options.rows)).to(kinds.device)
    biases = [model.tag_biases, model.flaws, model.gloss_matches, model.trust]
    rest = [each for each in model.parameters() if all(each is not b for b in (*biases, model.clues, model.lemmas))]
    groups = [
        {"params": rest, "lr": 4e-3, "weight_decay": 0.02},
        {"params": biases, "lr": 1e-2, "weight_decay": 0},
        {"params": [model.lemmas], "lr": 1e-2, "weight_decay": options.decay, "eps": 1e-6},
        {"params": [model.clues], "lr": 2e-2, "weight_decay": 0.02, "eps": 1e-5},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / 100, 1.01 - n / options.steps))
    for step in range(options.steps):
        chosen = torch.cat(
            [p[torch.randint(len(p), (n,), device=p.device)] for p, n in zip(pools, options.rows, strict=True)]
        )
        rows = model.data["rows"][chosen]
        readings, expected, final = model(rows[..., 0])
        priors = torch.lerp(readings.priors.detach(), readings.priors, options.self_teaching)
        guessing = guessing_loss(readings, expected, priors)
        owners, scores, costs, _ = judged(model, rows, readings, final, torch.rand_like(weights) < 0.5)
        labelled, owners = owners.unique_consecutive(return_inverse=True)
        losses = log_sums(scores, owners, len(labelled)) - log_sums(scores - costs, owners, len(labelled))
        picking = (losses * weights[:, None].expand(rows.shape[:2])[rows[..., 0] > 0][labelled]).sum() / len(final)
        optimiser.zero_grad()
        (guessing + picking).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 2.0)
        optimiser.step()
        schedule.step()
        if step % (options.steps // 5) == 0:
            print(f"{options.out.name} step {step}: guessing {guessing:.3f}, picking {picking:.3f}", flush=True)


@torch.no_grad()
def report(model: Disambiguator, options: argparse.Namespace) -> None:
    model.eval()
    for lexicon, name in enumerate(("built-in", "calima-msa-r13")):
        group = torch.tensor([Kind.TREEBANK, lexicon, options.hold_out], device=model.starts.device)
        rows = model.data["rows"][(model.data["groups"] == group).all(1)]
        readings, _, final = model(rows[..., 0])
        for english in (False, True):
            owners, scores, _, marks = judged(model, rows, readings, final, rows.new_full((len(rows),), english))
            order = scores.argsort().tolist()
            best = torch.tensor(list(dict(zip(owners[order].tolist(), marks[order].tolist(), strict=True)).values()))
            lemma, word_class = (100 * (best & bit > 0).float().mean() for bit in (1, 2))
            figures = f"lemma {lemma:.2f}, class {word_class:.2f} on {len(best)} words"
            print(f"{options.out.name} {name} {'with' if english else 'without'} English: {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--examples", type=Path, help="Keep the prepared examples here for the next run.")
    parser.add_argument("--hold-out", type=int, choices=range(FOLDS), default=-1)
    parser.add_argument("--steps", type=int, default=800)
    parser.add_argument("--rows", type=int, nargs=len(Kind), default=[12, 6, 8, 3], help="Of each kind in a batch.")
    parser.add_argument("--weights", type=float, nargs=len(Kind), default=[0, 1, 2, 3], help="Of each kind's labels.")
    parser.add_argument("--self-teaching", type=float, default=0.3, help="How far unlabelled text moves the priors.")
    parser.add_argument("--decay", type=float, default=0.1, help="Of the lemmas' vectors.")
    parser.add_argument("--dropout", type=float, default=0.3)
    options = parser.parse_args()
    if options.examples and options.examples.exists():
        data = pickle.loads(options.examples.read_bytes())
    else:
        data = examples(options.data, os.cpu_count() or 1)
        if options.examples:
            options.examples.write_bytes(pickle.dumps(data))
    torch.manual_seed(0)
    torch.set_float32_matmul_precision("high")
    model = Disambiguator(data, "cuda" if torch.cuda.is_available() else "cpu", options.dropout)
    train(model, options)
    model.export(options.out)
    if options.hold_out >= 0:
        report(model, options)


if __name__ == "__main__":
    main()
