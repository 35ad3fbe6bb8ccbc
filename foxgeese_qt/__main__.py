"""Lets `python -m foxgeese_qt` open the window."""

import sys

from foxgeese_qt import main

sys.exit(main())
