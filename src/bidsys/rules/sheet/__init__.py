"""One YAML file as data, and where such files are found."""
