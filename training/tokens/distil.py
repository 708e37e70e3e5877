"""Writes the table of token vectors that the type model reads other languages with.

    pip install numpy safetensors huggingface_hub
    python training/tokens/distil.py internal/engine/meaning/tokens.table

Each token goes through the sentence model alone. The vectors are reduced to their whitened
principal components, and a common token's is made shorter. The layout is in meaning/table.go.
"""

import json
import struct
import sys
import unicodedata

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WIDTH = 96
# How many of each script's commonest tokens are kept.
QUOTAS = {"LATIN": 32000, "CJK": 12000, "CYRILLIC": 5000, "HANGUL": 3500, "HIRAGANA": 1600, "KATAKANA": 1000}
LONGEST = 16


def script_of(piece):
    return unicodedata.name(piece.lstrip("▁")[0], "").split(" ")[0].split("-")[0]


def choose(vocabulary):
    """Returns the id and the log-probability of each lower-case piece that is kept."""
    chosen, left = {}, dict(QUOTAS)
    for index, (piece, score) in sorted(enumerate(vocabulary), key=lambda entry: -entry[1][1]):
        letters = piece.lstrip("▁")
        if not letters or len(piece) > LONGEST or piece != piece.lower():
            continue
        if not all(unicodedata.category(c)[0] in "LM" for c in letters) and piece not in "?!":
            continue
        script = script_of(piece)
        if left.get(script, 0) > 0 or piece in "?!":
            left[script] = left.get(script, 0) - 1
            chosen[piece] = (index, score)
    return chosen


def encode(weights, ids):
    """Runs BERT on <s> token </s> for each id, and averages the three outputs."""
    def dense(x, name):
        return x @ weights[name + ".weight"].T + weights[name + ".bias"]

    def norm(x, name):
        x = x - x.mean(-1, keepdims=True)
        return x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-12) * weights[name + ".weight"] + weights[name + ".bias"]

    x = weights["embeddings.word_embeddings.weight"][np.array([[0, i, 2] for i in ids])]
    x = x + weights["embeddings.position_embeddings.weight"][:3] + weights["embeddings.token_type_embeddings.weight"][0]
    x = norm(x.reshape(-1, 384), "embeddings.LayerNorm")
    for layer in range(12):
        at = f"encoder.layer.{layer}."
        q, k, v = (dense(x, at + "attention.self." + n).reshape(-1, 3, 12, 32).swapaxes(1, 2) for n in ("query", "key", "value"))
        scores = q @ k.swapaxes(2, 3) / 32**0.5
        scores = np.exp(scores - scores.max(-1, keepdims=True))
        mixed = (scores / scores.sum(-1, keepdims=True) @ v).swapaxes(1, 2).reshape(-1, 384)
        x = norm(x + dense(mixed, at + "attention.output.dense"), at + "attention.output.LayerNorm")
        h = dense(x, at + "intermediate.dense")
        for part in np.array_split(h, 16):  # GELU, in parts that fit the cache
            part *= 0.5 + 0.5 * np.tanh(part * (0.7978846 + 0.0356774 * part * part))
        x = norm(x + dense(h, at + "output.dense"), at + "output.LayerNorm")
    return x.reshape(-1, 3, 384).mean(1)


def reduce(pieces, vectors, scores):
    vectors = vectors - vectors.mean(0)
    spreads, axes = np.linalg.eigh(vectors.T @ vectors)
    vectors = vectors @ axes[:, -WIDTH:] / np.sqrt(spreads[-WIDTH:])
    weights = 3e-4 / (3e-4 + np.exp(scores))
    # What all the text in a script shares says which language it is, and nothing of its meaning.
    scripts = np.array([script_of(piece) for piece in pieces])
    for script in QUOTAS:
        own = scripts == script
        vectors[own] -= np.average(vectors[own], axis=0, weights=(weights * np.exp(scores))[own])
    return vectors * weights[:, None]


def fnv(piece):
    value = 2166136261
    for c in piece:
        value = (value ^ ord(c)) * 16777619 & 0xFFFFFFFF
    return value


def write(path, pieces, vectors):
    rows = {fnv(piece): vector for piece, vector in reversed(list(zip(pieces, vectors)))}
    keys = sorted(rows)
    table = np.array([rows[key] for key in keys])
    scales = np.abs(table).max(1) / 127
    with open(path, "wb") as out:
        out.write(struct.pack("<II", len(keys), WIDTH))
        out.write(np.searchsorted(np.array(keys) >> 16, np.arange(2**16 + 1)).astype("<u4").tobytes())
        out.write(np.array(keys, "<u4").tobytes())
        out.write(scales.astype("<f4").tobytes())
        out.write(np.round(table / scales[:, None]).astype("i1").tobytes())


def main(path):
    with open(hf_hub_download(MODEL, "tokenizer.json"), encoding="utf-8") as file:
        chosen = choose(json.load(file)["model"]["vocab"])
    weights = load_file(hf_hub_download(MODEL, "model.safetensors"))
    ids, scores = zip(*chosen.values())
    vectors = np.concatenate([encode(weights, ids[i:i + 128]) for i in range(0, len(ids), 128)])
    write(path, list(chosen), reduce(list(chosen), vectors, np.array(scores)))


if __name__ == "__main__":
    main(sys.argv[1])
