"""Films as decks with a slide for each beat: PowerPoint, an HTML presenter and a PDF handout."""

CREDIT = "pca-explainer. CC BY 4.0; any pictures of MNIST digits (LeCun and Cortes) CC BY-SA 3.0."
