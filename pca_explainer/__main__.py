"""`python -m pca_explainer`, the same as `pca-explainer`."""

from pca_explainer.cli import main

raise SystemExit(main())
