"""Which encoding a text file is in. Libraries judge, and are shown the bytes that matter."""

import io
import re

import charset_normalizer

_WESTERN = "cp1252"
_CODE_PAGES = {
    _WESTERN: "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "gb18030": "GBK",
    "cp932": "Shift-JIS",
    "cp949": "EUC-KR",
    "big5hkscs": "Big5",
}
# A header holds few words, so every score is low. "µg/l" leads as Korean by just under this.
_CLEAR_LEAD = 0.03


def find_encoding(data: bytes) -> tuple[str, list[str]]:
    """The encoding, and a remark if it is a guess. Western wins unless another clearly leads."""
    if unicode := charset_normalizer.from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "utf_32"],
        threshold=float("inf"),
        preemptive_behaviour=False,
    ).best():
        return unicode.encoding, []
    import chardet

    # Numbers would drown the few names that tell code pages apart.
    opening = b"".join(io.BytesIO(data).readlines(1_000_000))
    cells = dict.fromkeys(re.split(rb'[\r\n\t,;"]', opening))
    guesses = chardet.detect_all(
        b" ".join(cell for cell in cells if not cell.isascii()),
        ignore_threshold=True,
        include_encodings=_CODE_PAGES,
        compat_names=False,
    )
    scores = {g["encoding"]: g["confidence"] for g in guesses if g["encoding"] in _CODE_PAGES}
    best = str(next(iter(scores), _WESTERN))
    doubtful = _WESTERN in scores and scores[best] - scores[_WESTERN] < _CLEAR_LEAD
    chosen = _WESTERN if doubtful else best
    hint = "" if chosen == best else f" (perhaps {best})"
    return chosen, [
        f"The file is not Unicode, and was read as {_CODE_PAGES[chosen]}. If names look wrong, "
        f"save it as CSV UTF-8 or give --encoding{hint}."
    ]
