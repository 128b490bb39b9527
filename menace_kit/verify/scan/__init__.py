"""Check scans and photos of a printed kit against the kit's own PDF pages.

A picture goes through `finding`, `aligning` and `overlay`, and is then judged by `characters`,
`marks`, `colours` and `size`. All but `files`, `findings`, `retakes` and `report` need the
scan extra.
"""
