import pytest

from pipeline.errors import StudioError
from pipeline.settings import ModelChoice, Settings, load_settings, save_settings


def test_saving_keeps_comments_and_reads_back(tmp_path):
    file = tmp_path / "studio.toml"
    file.write_text('[judge]\n# The one the lab pays for\nmodel = "old"\nkey_env = "OLD_KEY"\n')
    settings = Settings(judge=ModelChoice(model="new", input_price=0), base_model="gpt2")
    save_settings(file, settings)
    assert load_settings(file) == settings
    assert "# The one the lab pays for" in file.read_text()


def test_a_file_saved_on_windows_reads_like_a_clean_one(tmp_path):
    file = tmp_path / "studio.toml"
    file.write_bytes(b'\xef\xbb\xbf[writer]\r\nmodel = "m"\r\n')
    assert load_settings(file).writer.model == "m"


@pytest.mark.parametrize(
    ("text", "cause"), [("[writer\n", "line 1"), ('[writer]\nmodle = "m"\n', "writer.modle")]
)
def test_a_faulty_file_names_the_fault(tmp_path, text, cause):
    file = tmp_path / "studio.toml"
    file.write_text(text)
    with pytest.raises(StudioError, match=cause):
        load_settings(file)
