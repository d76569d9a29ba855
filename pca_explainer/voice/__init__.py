"""Spoken narration: captions to words, words to sound, and films stretched to fit."""
