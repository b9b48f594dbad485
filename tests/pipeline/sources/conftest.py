import pytest

from tests.pipeline.sources.fake_wiki import default_wiki_of


@pytest.fixture
def wiki(workspace):
    with default_wiki_of(workspace) as wiki:
        yield wiki
