"""The computer opponents of Fox and Geese, one module each. Each plays either side."""
