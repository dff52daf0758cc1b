"""Write network/, the demo's tiny encoder and language model: `python write_network.py`."""

import runpy
from collections.abc import Iterable
from pathlib import Path

import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, trainers
from transformers import GPT2Config, GPT2LMHeadModel, PreTrainedTokenizerFast

from selpref.models.language_model import NEUTRAL, sentences

HERE = Path(__file__).parent


def write_network(pairs: Iterable[tuple[str, str, str]], folder: Path, others: str = "") -> None:
    """It learns the language model's sentences for these pairs, and knows the `others` words."""
    texts = [
        text
        for pair in pairs
        for text in [*(start + end for start, end, _ in sentences(*pair)), f"{NEUTRAL} {pair[2]}"]
    ]
    words = Tokenizer(models.WordLevel(unk_token="?"))
    words.normalizer, words.pre_tokenizer = normalizers.Lowercase(), pre_tokenizers.Whitespace()
    words.train_from_iterator([*texts, others], trainers.WordLevelTrainer(special_tokens=["?"]))
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=words, unk_token="?", pad_token="?", model_max_length=48
    )
    torch.manual_seed(0)
    sizes = {"n_embd": 32, "n_inner": 64, "n_layer": 1, "n_head": 2, "n_positions": 48}
    sizes["initializer_range"] = 0.15  # with the usual one, it is slow to heed the verb
    config = GPT2Config(vocab_size=len(tokenizer), bos_token_id=0, eos_token_id=0, **sizes)
    network = GPT2LMHeadModel(config)
    pieces = tokenizer(texts, padding=True, return_tensors="pt")["input_ids"]
    optimiser = torch.optim.AdamW(network.parameters(), 0.005)
    for _ in range(len(texts) // 4 + 100):
        batch = pieces[torch.randint(len(pieces), (64,))]
        optimiser.zero_grad()
        network(batch, labels=batch.masked_fill(batch == 0, -100)).loss.backward()
        optimiser.step()
    tokenizer.save_pretrained(folder)
    network.save_pretrained(folder)


if __name__ == "__main__":
    demo = runpy.run_path(str(HERE / "write.py"))
    planted = [
        (relation, verb, noun)
        for verb, slots in demo["VERBS"].items()
        for relation in ("subject", "object")
        for kind in slots.get(relation, [])
        for noun in demo["CLASSES"][kind]
    ]
    write_network(planted, HERE / "network", (HERE / "held-out.txt").read_text("utf-8"))
