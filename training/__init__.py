"""Makes what Qubic's engine has learned: its guide, and the weights of its estimates."""
