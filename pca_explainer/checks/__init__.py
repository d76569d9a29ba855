"""The independent checks behind "How we know".

Each topic of `pca_math.examples` has a module of the same name here, with one generator. It gets
the worked example, reads only its stated inputs, and says what every other field should be:

    def confirm(given):
        yield stated("points")
        yield by("scikit-learn's full SVD", eigenvalues=..., ratios=...)

Nothing here may use the algorithms of `pca_math`, only its data sets.
"""

from pca_explainer.checks._running import Outcome, checked_names, run_checks, topics

__all__ = ["Outcome", "checked_names", "run_checks", "topics"]
