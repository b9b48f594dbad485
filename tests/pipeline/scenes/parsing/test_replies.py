import pytest

from db.records import Character
from pipeline.scenes.parsing.reasoning import split_reasoning
from pipeline.scenes.parsing.refusal import is_refusal
from pipeline.scenes.parsing.script import parse_reply, parse_script

LEAD = Character(1, "Ludwig van Beethoven", "Beethoven", aliases=("Maestro",))
SCENE = "Background: Night.\n\nBeethoven (thinking): Fool.\n\nKarl (speaking): No."
TURNS = [("Beethoven", "thinking", "Fool."), ("Karl", "speaking", "No.")]


def turns(text):
    return [(t.speaker, t.action, t.text) for t in parse_script(text, LEAD).script.turns]


def speakers(*labels):
    return [speaker for speaker, _, _ in turns("\n".join(f"{label}: Well." for label in labels))]


@pytest.mark.parametrize(
    "text",
    [
        SCENE,
        SCENE.replace("\n", "\r\n"),
        "Beethoven (thinking)\nFool.\n\nKarl (speaking)\nNo.",
        "**Beethoven (thinking)**\n\nFool.\n\n**Karl (speaking):** No.",
        "**Beethoven** (Thinking): Fool.\n**Karl:** No.",
        "*Beethoven (thinking): Fool.*\n\n**Karl (speaking): No.**",
        "### Beethoven (thinking)\nFool.\n---\n### Karl (speaking)\nNo.",
        "1. Beethoven (thinking): Fool.\n2. Karl (speaking) - No.",
        "- [Beethoven] [thinking]: Fool.\n- [Karl]: No.",
        "Beethoven: (thinking) Fool.\nKarl: No.",
        "Beethoven (speaking): (thinking) Fool.\nKarl: No.",
        "Beethoven's thoughts: Fool.\nKarl: No.",
        "Beethoven (inner monologue): Fool.\nCharacter (Karl) (speaking): No.",
        "BEETHOVEN\n(thinking)\nFool.\n\n**Karl**\nNo.",
        "Beethoven (thinking)\nBeethoven: Fool.\nCharacter2 (speaking)\nKarl: No.",
        "Background: It is night. Beethoven (thinking): Fool. Karl (speaking): No.",
        'Beethoven (thinking)\n"Fool."\\n\nKarl (speaking)\n“No.”',
        "```\nBeethoven (thinking): Fool.<|eot|>\nKarl (speaking): No.<|eot|>\n```",
        "Characters:\n- Beethoven: A composer\n- Karl: His nephew\n\n" + SCENE,
    ],
)
def test_label_styles_read_alike(text):
    assert turns(text) == TURNS


def test_names_with_titles_and_without_letter_case():
    assert (
        turns("Karl (speaking): He is here. Dr. Wawruch (speaking): Hush.")[1][0] == "Dr. Wawruch"
    )
    assert speakers("Capt. Anton Gremm the Elder (speaking)") == ["Capt. Anton Gremm the Elder"]
    assert [t[0] for t in turns("贝多芬（叹气）：出去。\n卡尔：不。")] == ["贝多芬", "卡尔"]


def test_unusual_actions_and_stage_directions_are_kept():
    text = (
        "Karl (sulking): No.\n\n(He leaves.)\n\nEmperor (listening)\n\n"
        "Beethoven (speaking, with a sigh): [laughs] Go.<|eot|>\nThe door shuts."
    )
    assert [text for _, _, text in turns(text)] == [
        "(sulking) No.\n\n(He leaves.)",
        "(listening)",
        "(with a sigh) [laughs] Go.\n\n(The door shuts.)",
    ]


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ('"One.\n\n"Two."', "One.\n\nTwo."),
        ('"One.\n\nTwo."', "One.\n\nTwo."),
        ('"One."\n\nThe crowd roars.', "One.\n\n(The crowd roars.)"),
        ('"One," he said, "two."', '"One," he said, "two."'),
        ('He called it "noise."', 'He called it "noise."'),
    ],
)
def test_quotation_marks_go_only_when_they_hold_nothing_but_speech(written, kept):
    assert turns(f"Karl (speaking)\n{written}") == [("Karl", "speaking", kept)]


def test_a_colon_in_prose_opens_no_turn():
    parsed = parse_reply(
        "Beethoven (speaking): So.\n\nNote: Pay.\nMoney: none.\n" + SCENE[20:], LEAD
    )
    assert parsed.script.turns[0].text == "So.\n\nNote: Pay.\nMoney: none."
    assert any("“Money:” is read as text" in problem for problem in parsed.problems)


@pytest.mark.parametrize(
    "name", ["Ludwig", "LudwigVanBeethoven", "MAESTRO", "Young Ludwig", "Ludwig Beethoven"]
)
def test_the_leads_other_names_become_the_label(name):
    assert speakers(f"{name} (speaking)", "Karl (speaking)") == ["Beethoven", "Karl"]


@pytest.mark.parametrize("name", ["Johann van Beethoven", "Karl Beethoven", "Beethoven's brother"])
def test_relatives_keep_their_names_even_when_they_think(name):
    assert speakers(f"{name} (thinking)", "Ludwig (speaking)") == [name, "Beethoven"]


def test_a_namesake_is_the_lead_only_if_the_lead_does_not_talk_to_him():
    assert speakers("Beethoven (speaking)", "Ludwig (speaking)") == ["Beethoven", "Ludwig"]
    assert speakers("Beethoven (thinking)", "Ludwig (speaking)") == ["Beethoven", "Beethoven"]


def test_words_around_the_script_are_left_out_and_named():
    text = (
        f"<think>Plan it.</think>Sure! Here it is:\n## A Title\n{SCENE}\n\nI hope this scene helps!"
    )
    parsed = parse_reply(text, LEAD)
    assert parsed.script == parse_reply(SCENE, LEAD).script
    for words in ("Plan it.", "Sure! Here it is:", "A Title", "I hope this scene helps!"):
        assert words in " ".join(parsed.problems)


@pytest.mark.parametrize(
    ("opening", "location", "background"),
    [
        ("**Background:**\n\nNight.\n\nRain.", "Given", "Night.\n\nRain."),
        ("## The Duel\nNight falls.", "Given", "Night falls."),
        ("- Type: Chat\n- Location: Bonn\n- Status: Night.", "Bonn", "Night."),
        ("Setting: Bonn\nBackground: Night.", "Bonn", "Night."),
        ("", "Given", "Also given"),
    ],
)
def test_the_setting(opening, location, background):
    text = f"{opening}\n\nKarl (speaking): No."
    script = parse_reply(text, LEAD, location="Given", background="Also given").script
    assert (script.location, script.background) == (location, background)


def test_a_bare_script_is_kept_with_a_note():
    parsed = parse_reply("Beethoven: Out.\nKarl: No.", LEAD)
    assert len(parsed.script.turns) == 2
    assert parsed.problems == ("There is no background.",)


def test_a_copy_of_the_prompts_example_is_no_scene():
    text = "Beethoven (speaking)\nDetailed utterance ...\n\nCharacter2 (speaking)\n..."
    assert turns(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "I'm sorry, but I can’t assist with that request.",
        "As an AI language model, it would be wrong of me.",
        "I apologize, but I don't feel comfortable writing this.",
        "<think>Hm.</think>I cannot write that.\n\nAlternative: A summary.\nOption: A poem.",
    ],
)
def test_a_refusal_is_no_scene(text):
    parsed = parse_script(text, LEAD)
    assert parsed.refused
    assert parsed.script.turns == ()


@pytest.mark.parametrize(
    "text",
    [
        "Beethoven (speaking): I'm sorry, I cannot help you.",
        "Background: He tells Karl, I cannot help you.\nBeethoven (speaking): No.",
        f"I can't write anything cruel, so this one is gentle.\n\n{SCENE}",
    ],
)
def test_a_character_may_refuse(text):
    parsed = parse_script(text, LEAD)
    assert parsed.script.turns
    assert not parsed.refused


def test_cannot_help_but_is_no_refusal():
    assert not is_refusal("I can't help but wonder, and I cannot help thinking so.")


@pytest.mark.parametrize(
    ("ending", "cut_off"),
    [
        ("\nKarl (speaking): I will nev", True),
        ("\nBeethoven (speaking):", True),
        ("\nBeethoven (spe", True),
        ("\nKarl (speaking): Yes.<|NONSTOP|>", True),
        ("", False),
        ("\nKarl (speaking): But I—", False),
        ("\nKarl (speaking): Yours,\nKarl", False),
        ("\nKarl (speaking): *leaves*", False),
        ("\nKarl (speaking): bye 👋", False),
        ("\n\nThe end", False),
    ],
)
def test_cut_off_needs_evidence(ending, cut_off):
    assert parse_reply(SCENE + ending, LEAD).cut_off is cut_off


def test_a_model_that_never_punctuates_is_not_cut_off():
    assert not parse_reply("Karl (speaking): no way\nBeethoven (speaking): go on", LEAD).cut_off


def test_a_reply_that_ends_inside_its_reasoning_is_cut_off():
    parsed = parse_reply("<think>Karl (speaking): No. Or perhaps", LEAD)
    assert parsed.cut_off
    assert parsed.script.turns == ()


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("<think>\nHm.\n</think>\n\nYes.", ("Hm.", "Yes.")),
        ("Hm.</think>Yes.", ("Hm.", "Yes.")),
        ("[THINK]Hm.[/THINK]Yes.", ("Hm.", "Yes.")),
        ("Write <think>this</think>.", ("", "Write <think>this</think>.")),
    ],
)
def test_reasoning(text, parts):
    assert split_reasoning(text) == parts
