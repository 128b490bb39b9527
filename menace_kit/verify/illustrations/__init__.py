"""Boards, keys, tokens and worked examples, which are known by their looks on any sheet."""
