"""What turns docs/ into the course site. Only `plugin` and `builder` know about MkDocs."""
