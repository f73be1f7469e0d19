"""The terminal screens of `bidsys play`. They need Textual, so only that command imports them."""
