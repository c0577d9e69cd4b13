"""Signing a report and verifying one."""

import logging
import warnings

# pyHanko logs each failed check with a traceback. The facts say the same in plain words.
logging.getLogger("pyhanko").addHandler(logging.NullHandler())
logging.getLogger("pyhanko_certvalidator").addHandler(logging.NullHandler())
# Merely importing pyHanko warns of this, which a signer would take to be about their own key.
warnings.filterwarnings("ignore", "DSA is deprecated", module="pyhanko")
