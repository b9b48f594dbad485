"""Scripts whose text is as awkward as text can be."""

from hypothesis import strategies as st

from db.records import Action, Script, Turn

PIECES = [
    *["Karl (speaking):", "**Karl (thinking)**", "Beethoven:", "Karl (sulking)", "KARL", "Note:"],
    *["(thinking)", "Location:", "Background:", "## Background", "Characters:", "The End", "..."],
    *["[laughs]", "[/INST]", "{name}", "<think>", "</think>", "<|im_end|>", "```", "---", "**"],
    *["I'm sorry, I cannot help you.", "I hope this script helps!", '"', "“", "\\", "\\n", ":"],
    *["안녕하세요", "🎹", "\x1b[31m", "\u2028", "\x0c", "\t", "word", "Word."],
    *[" ", " ", "\n", "\n", "\n", "\n\n", "\n\n\n"],
]
SPEAKERS = ["Beethoven", "Karl", "Dr. Wawruch", "Ludwig", "Johann (father)", "803-308", "백설공주"]

# Carriage returns become line feeds on the way in, so no stored text has one.
_any_text = st.text(st.characters(codec="utf-8", exclude_characters="\r"), max_size=5)
texts = st.lists(st.sampled_from(PIECES) | _any_text, max_size=14).map("".join).map(str.strip)


def scripts(turn_texts=texts):
    turns = st.builds(
        Turn, st.sampled_from(SPEAKERS), st.sampled_from(Action), turn_texts.filter(bool)
    )
    return st.builds(Script, texts, texts, st.lists(turns, min_size=1, max_size=4).map(tuple))
