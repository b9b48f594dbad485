from collections import Counter

import numpy as np
import pytest

from pipeline.models.interface import Finish, Sampling
from pipeline.models.local.reply import Ending, Reply
from pipeline.models.local.sampling import Sampler


@pytest.fixture
def dictate(tokenizer):
    """Has a model that prefers the tokens of `text`, and failing that "x", write a reply."""

    def run(text, *, stop=(), min_tokens=0, max_tokens=None):
        tokens, pieces = tokenizer.encode(text), []
        ending = Ending(min_tokens, max_tokens or len(tokens), {tokenizer.eos_token_id}, stop)
        prompt = tokenizer.encode("Say:")
        sampler = Sampler(Sampling(ending.max_tokens, temperature=0), prompt, ending.tokens)
        reply = Reply(prompt, sampler, ending, tokenizer.decode, pieces.append)
        for token in tokens:
            logits = np.zeros(len(tokenizer), np.float32)
            logits[[*tokenizer.encode("x"), token]] = 1, 2
            if reply.advance(logits) is None:
                break
        assert "".join(pieces) == reply.completion.text
        return reply.completion.text, reply.completion.finish

    return run


def test_ends_at_an_end_token(dictate):
    assert dictate(" Good day<|im_end|> more") == (" Good day", Finish.STOP)


def test_ends_at_the_limit(dictate):
    assert dictate(" one two three", max_tokens=2) == (" one two", Finish.LENGTH)


def test_no_part_of_a_stop_string_is_streamed(dictate):
    assert dictate("Yes.\nVisitor: And?", stop=["And", ".\nVisitor:"]) == ("Yes", Finish.STOP)


@pytest.mark.parametrize("text", ["Yes.\nVisit me.", "Yes.\nVisit"])
def test_text_that_only_began_like_a_stop_string_is_kept(dictate, text):
    assert dictate(text, stop=["\nVisitor:"]) == (text, Finish.LENGTH)


def test_characters_that_span_tokens_arrive_whole(dictate):
    assert dictate("베토벤 🎹") == ("베토벤 🎹", Finish.LENGTH)


@pytest.mark.parametrize("end", ["\n", "<|im_end|>"])
def test_nothing_ends_a_reply_before_its_minimum(dictate, end):
    assert dictate(f"A{end}B{end}C", stop=["\n"], min_tokens=3) == ("AxB", Finish.STOP)


@pytest.mark.parametrize(
    ("temperature", "top_p", "expected"),
    [
        (1, 1, [0.1, 0.5, 0.1, 0.3]),
        (1, 0.7, [0, 0.625, 0, 0.375]),
        (0.5, 1, [1 / 36, 25 / 36, 1 / 36, 9 / 36]),
        (0, 1, [0, 1, 0, 0]),
    ],
)
def test_draws_follow_temperature_and_top_p(temperature, top_p, expected):
    sampler = Sampler(Sampling(1, temperature, top_p, seed=0), [0], spared=())
    logits = np.log(np.array([0.1, 0.5, 0.1, 0.3], np.float32))

    draws = Counter(sampler.draw(logits) for _ in range(4000))

    assert [draws[token] / 4000 for token in range(4)] == pytest.approx(expected, abs=0.025)


def test_the_penalty_spares_the_early_prompt_and_end_tokens():
    early, recent, end, generated = range(4)
    sampler = Sampler(Sampling(1, repetition_penalty=2), [early, *[recent] * 100, end], {end})
    logits = np.array([4, 4, 4, -4, 4], np.float32)

    sampler.penalise(logits, [generated])

    assert logits.tolist() == [4, 2, 4, -8, 4]
