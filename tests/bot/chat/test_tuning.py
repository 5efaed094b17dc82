import email
import io

import pytest

from bot.chat.tuning import WholeForm, from_json, to_json


@pytest.mark.parametrize("name", ["Zoé 🙂", "half a pair \ud83d"])
def test_any_name_survives_the_quicker_json(name):
    assert from_json(to_json({"name": name}).encode()) == {"name": name}


async def test_a_whole_form_reads_as_any_other():
    form, picture = WholeForm(quote_fields=False), bytes(range(256)) + b"\r\n--"
    form.add_field(name="payload_json", value='{"é": 1}')
    form.add_field(name="files[0]", value=io.BytesIO(picture), filename="a.png", content_type="image/png")
    payload = form()
    sent = f"Content-Type: {payload.content_type}\r\n\r\n".encode() + await payload.as_bytes()
    parts = [
        (part.get_param("name", header="content-disposition"), part.get_filename(), part.get_payload(decode=True))
        for part in email.message_from_bytes(sent).get_payload()
    ]
    assert parts == [("payload_json", None, '{"é": 1}'.encode()), ("files[0]", "a.png", picture)]
