"""The HTML that exports of tickets and surveys leave in a text: `didn&#39;t<br>pass`."""

import html
import re

MARKUP = re.compile(
    r"&(?:\#\d{1,7}|\#x[\da-f]{1,6}|[a-z]{2,8});"
    r"|(?P<tag></?(?:br|p|div|span|b|i|u|em|strong|li|ul|ol)/?>|<br$|^/>)",
    re.IGNORECASE,
)


def without_markup(chunk: str) -> tuple[str, list[int]]:
    """Return `chunk` as a browser shows it, and where each character and its end stood before."""
    shown: list[str] = []
    places: list[int] = []
    done = 0
    for match in MARKUP.finditer(chunk):
        meant = " " if match["tag"] else html.unescape(match[0])
        if len(meant) == 1:
            shown += chunk[done : match.start()], meant
            places += range(done, match.start() + 1)
            done = match.end()
    return "".join(shown) + chunk[done:], [*places, *range(done, len(chunk) + 1)]
