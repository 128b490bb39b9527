"""Which size of paper a reader is likely to have."""

LETTER_COUNTRIES = ("US", "CA", "MX", "CL", "CO", "VE", "PH")
LETTER_LANGUAGES = ("en", "es", "fr")  # Schools in those countries teach in these.


def papers_for(language: str) -> tuple[str, ...]:
    """List the sizes of paper that a language is commonly printed on."""
    return ("a4", "letter") if language in LETTER_LANGUAGES else ("a4",)


def likely_paper(language: str, country: str) -> str:
    """Choose the paper for somebody who reads this language on a device set to this country."""
    is_letter = country.upper() in LETTER_COUNTRIES and language in LETTER_LANGUAGES
    return "letter" if is_letter else "a4"
