"""Lets `python -m qubic_qt` open the window."""

import sys

from qubic_qt import main

sys.exit(main())
