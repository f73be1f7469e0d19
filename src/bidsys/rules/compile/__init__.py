"""From the files of a system to its program: layers, options, definitions and checked rules."""
