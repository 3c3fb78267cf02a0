"""For USING streaming_python: Python 3."""

from typing import Optional

from pig_util import outputSchema


@outputSchema("initials:chararray")
def initials(name: Optional[str]) -> Optional[str]:
    if name is None:
        return None
    return "".join(word[0].upper() for word in name.split())
