"""Statistics version 1, frozen. Reports were signed with this arithmetic, so it never changes, even to mend a fault.

It reads `results.json` of format 1 as plain JSON, and imports nothing from the rest of the package.
"""

from typing import Any

Json = dict[str, Any]
