"""The command line, and what turns scenes and docs into videos, decks and a site."""
