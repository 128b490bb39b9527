"""A translation must not outlive the English that it was made from."""

import json

from tests.words.english_sources import RECORD, changed_since, present_digests


def test_no_english_has_changed_since_it_was_translated():
    changed = changed_since(json.loads(RECORD.read_text("utf-8")))
    assert not changed, "Translate these again, then run: python -m tests.words.english_sources"


def test_a_change_of_english_is_noticed():
    assert changed_since(present_digests() | {"audit.title": "earlier"}) == ["audit.title"]
