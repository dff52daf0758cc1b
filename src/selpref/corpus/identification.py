"""Whether a text is plainly in another language than the pipeline's."""

lazy import py3langid

from selpref.core.grammars import GRAMMARS, grammar_of

PIECES, PIECE = 10, 100  # a long text is judged by so many pieces, of so many characters
FEWEST_LETTERS = 80
MARGIN = 0.4  # of log probability for each byte, by which another language must lead
IDENTIFIER_CODES = {"nb": "no"}
NO_LANGUAGE = "zxx"


def other_language(text: str, language: str) -> str | None:
    """The code of that language. A short, mixed or doubtful text has none."""
    if len(text) > PIECES * PIECE:
        step = len(text) // PIECES
        text = " ".join(text[start : start + PIECE] for start in range(0, PIECES * step, step))
    # Names, numbers and codes belong to no language.
    words = " ".join(word for word in text.split() if _is_ordinary(word))
    if len(words) < FEWEST_LETTERS:
        return None

    scores = dict(py3langid.rank(words))
    best, own = max(scores, key=scores.__getitem__), IDENTIFIER_CODES.get(language, language)
    lead = (scores[best] - scores.get(own, scores[best])) / len(words.encode())
    codes = {theirs: ours for ours, theirs in IDENTIFIER_CODES.items()}
    return codes.get(best, best) if lead > MARGIN else None


def _is_ordinary(word: str) -> bool:
    return word[0].isalpha() and not word[0].isupper()


def wrong_language(found: str, language: str) -> ValueError:
    ours = grammar_of(language).name
    if found == NO_LANGUAGE:
        return ValueError(f"is not prose in {ours}; leave it out")
    option = f"--language {found}" if found in GRAMMARS else "a --pipeline for that --language"
    return ValueError(
        f"is in {grammar_of(found).name}, but the pipeline is for {ours}. Leave it out, or choose "
        f"{option} (in a study, parser.language)"
    )
