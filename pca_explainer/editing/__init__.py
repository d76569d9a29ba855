"""New films and files from cached ones: excerpts, clips, WebM and GIF. Nothing is rendered here."""
