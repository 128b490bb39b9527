"""The machine on a sheet, its answer key and its slides: reading them, and proving them."""
