import pytest

from bot.chat.tuning import from_json, to_json


@pytest.mark.parametrize("name", ["Zoé 🙂", "half a pair \ud83d"])
def test_any_name_survives_the_quicker_json(name):
    assert from_json(to_json({"name": name}).encode()) == {"name": name}
