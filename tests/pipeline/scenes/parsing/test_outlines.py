import pytest

from db.records import Outline
from pipeline.scenes.parsing.outlines import parse_outlines

BOTH = [Outline("Chat", "An inn", "He drinks."), Outline("Debate", "Bonn", "He argues at length.")]


@pytest.mark.parametrize(
    "text",
    [
        "Scene 1\nType: Chat\nLocation: An inn\nBackground: He drinks.\n\n"
        "Scene 2:\nType: Debate\nLocation: Bonn\nBackground: He argues at length.",
        "<think>Background: none.</think>Here you are:\n### Scene 1: Wine\n- **Type:** Chat\n"
        "- **Location:** An inn\n- **Background:** He drinks.\n- Characters: Two\n\n**Scene 2**\n"
        "**Type**: Debate\n**Location**: Bonn\n**Background**:\n\nHe argues\n at length.\nEnjoy!",
        "1. Type: Chat, Location: An inn, Background: He drinks.\n"
        "2. Type: Debate | Location: Bonn | Background: He argues at length.",
        "Type: Chat\nSetting: An inn\nStatus: He drinks.\n"
        "Type: Debate\nPlace: Bonn\nDescription: He argues at length.",
        '```json\n[{"type": "Chat", "location": "An inn", "background": "He drinks."},\n'
        '{"type": "Debate", "location": "Bonn", "background": "He argues at length."}]\n```',
    ],
)
def test_list_styles_read_alike(text):
    assert parse_outlines(text) == BOTH


@pytest.mark.parametrize(
    "text", ["", "I can't assist with that.", "Scene 1\nType: Chat\nLocation: ...\nBackground: ..."]
)
def test_no_outlines(text):
    assert parse_outlines(text) == []


def test_only_a_last_outline_that_was_cut_off_is_left_out():
    def backgrounds(*written):
        text = "\n".join(f"Location: Bonn\nBackground: {each}" for each in written)
        return [outline.background for outline in parse_outlines(text)]

    assert backgrounds("One.", "Two.", "Thr") == ["One.", "Two."]
    assert backgrounds("One", "Two", "Three") == ["One", "Two", "Three"]
