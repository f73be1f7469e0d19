"""The screens of `bidsys play`. Only that command imports them, since they need Textual."""
