# %% [markdown]
# # The recipe on wine
#
# Can chemistry alone tell three kinds of wine apart? We follow the seven steps of chapter 10 in
# NumPy, see what happens without scaling, and then repeat it all in a few lines of scikit-learn.
#
# To run this yourself, install `pca-explainer` as the Install page of the manual describes.
# The measurements are by M. Forina and others, from the UCI Machine Learning Repository.
#
# Split first, keeping the cultivars in proportion. Everything is learnt from the training rows.

# %%
import matplotlib.pyplot as plt
import numpy as np
from sklearn.decomposition import PCA
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import pca_math
from pca_math import datasets

np.set_printoptions(precision=4, suppress=True)

wine = datasets.wine()
train, test, train_labels, test_labels = train_test_split(
    wine.values, wine.labels, test_size=0.3, stratify=wine.labels, random_state=0
)
n, d = train.shape
print(f"{n} training wines, {len(test)} test wines, {d} columns")

# %% [markdown]
# ## 1. Standardise
#
# The columns' spreads differ more than a thousandfold, mostly because of their units. Give each a
# mean of 0 and a variance of 1.

# %%
mean, scale = train.mean(axis=0), train.std(axis=0)
X = (train - mean) / scale

print(f"{'':20} {'mean':>7} {'scale':>7}")
for name, middle, spread in zip(wine.names, mean, scale, strict=True):
    print(f"{name:20} {middle:7.2f} {spread:7.2f}")

# %% [markdown]
# ## 2. Form the covariance matrix
#
# For standardised columns, $\Sigma = X^\mathsf{T} X / n$ is the correlation matrix.

# %%
S = X.T @ X / n
print(S[:3, :3])

assert np.allclose(S, np.corrcoef(train, rowvar=False))

# %% [markdown]
# ## 3. Find its eigenpairs
#
# The eigenvectors are the columns of `vectors`. Check that each obeys $\Sigma e = \lambda e$.

# %%
eigenvalues, vectors = np.linalg.eigh(S)

assert np.allclose(S @ vectors, vectors * eigenvalues)

# %% [markdown]
# ## 4. Sort them
#
# Put the largest first, and make each vector's largest entry positive. The eigenvalues add up to
# one for each column.

# %%
eigenvalues, vectors = eigenvalues[::-1], vectors[:, ::-1]
largest = vectors[np.abs(vectors).argmax(axis=0), range(d)]  # one from each column
vectors = vectors * np.sign(largest)
print(eigenvalues[:4])

assert np.isclose(eigenvalues.sum(), d)

# %% [markdown]
# ## 5. Choose k
#
# We keep two, for a picture. That is a choice, so we say what it costs.

# %% alt="The first two components are the largest, but hold only a little over half the variance."
ratios = eigenvalues / eigenvalues.sum()
cumulative = ratios.cumsum()
k = 2
print(f"{k} components hold {cumulative[k - 1]:.2%}")
for target in (0.6, 0.9, 0.95):
    print(f"{target:.0%} would take {np.argmax(cumulative >= target) + 1}")

figure, axes = plt.subplots(figsize=(5, 3), layout="constrained")
axes.bar(range(1, d + 1), ratios, color="grey", label="own share")
axes.plot(range(1, d + 1), cumulative, "o-", label="running total")
axes.set(xlabel="component", ylabel="share of the variance", xticks=range(1, d + 1))
axes.legend(loc="center right")
plt.show()

# %% [markdown]
# ## 6. Build W
#
# $W$ has a row for each measurement and a column for each kept component.

# %%
W = vectors[:, :k]
print(W.shape)

assert np.allclose(W.T @ W, np.eye(k))

# %% [markdown]
# ## 7. Project
#
# First one row, $x' = xW$, and then all of them. The test wines reuse the training mean, scale
# and $W$.

# %% alt="The three cultivars form three groups, and the test wines land in the same places."
print("the first wine's scores:", X[0] @ W)
Z = X @ W
Z_test = (test - mean) / scale @ W

figure, axes = plt.subplots(figsize=(5, 4), layout="constrained")
for cultivar, marker in zip((1, 2, 3), "os^", strict=True):
    look = {"color": f"C{cultivar - 1}", "marker": marker, "s": 22}
    axes.scatter(*Z[train_labels == cultivar].T, label=cultivar, **look)
    axes.scatter(*Z_test[test_labels == cultivar].T, facecolor="none", **look)
axes.set(aspect="equal", xlabel="score on PC1", ylabel="score on PC2")
axes.set_title("Test wines are hollow")
axes.legend(title="cultivar", loc="lower left")
plt.show()

# %% [markdown]
# ## Read the loadings
#
# A loading is a weight times $\sqrt{\lambda}$. Since we standardised, it should also be the
# correlation between a measurement and a score.

# %%
loadings = W * np.sqrt(eigenvalues[:k])
print(f"{'':20} {'PC1':>6} {'PC2':>6}")
for name, (first, second) in zip(wine.names, loadings, strict=True):
    print(f"{name:20} {first:6.2f} {second:6.2f}")

assert np.allclose(loadings, np.corrcoef(train, Z, rowvar=False)[:d, d:])

# %% [markdown]
# ## Skip the scaling
#
# Centre only, and one column takes over. To see what that costs, give each test wine the cultivar
# whose mean score is nearest.


# %%
def accuracy(known, new):
    centres = np.array([known[train_labels == c].mean(axis=0) for c in (1, 2, 3)])
    distances = np.linalg.norm(new[:, None] - centres, axis=2)
    return np.mean(distances.argmin(axis=1) + 1 == test_labels)


raw_values, raw_vectors = np.linalg.eigh(np.cov(train, rowvar=False, bias=True))
raw_W = raw_vectors[:, ::-1][:, :k]
weights = np.abs(raw_W[:, 0])
print(f"unscaled PC1 holds {raw_values[-1] / raw_values.sum():.2%}")
print(f"its weight on {wine.names[weights.argmax()]} is {weights.max():.4f}")
unscaled = accuracy((train - mean) @ raw_W, (test - mean) @ raw_W)
print(f"accuracy, unscaled: {unscaled:.1%}")
print(f"accuracy, scaled:   {accuracy(Z, Z_test):.1%}")

# %% [markdown]
# ## Confirm with scikit-learn
#
# A pipeline learns the mean, the scale and $W$ in `fit`, and only applies them in `transform`. Its
# scores are ours. Its eigenvalues are the slightly larger ones that textbooks print, because
# `StandardScaler` divides by $n$ and `PCA` by $n - 1$.

# %%
pipeline = make_pipeline(StandardScaler(), PCA(k, svd_solver="full")).fit(train)
theirs = pipeline[-1]
print("their eigenvalues:", theirs.explained_variance_)
print("times (n - 1)/n:  ", theirs.explained_variance_ * (n - 1) / n)

assert np.allclose(theirs.explained_variance_ * (n - 1) / n, eigenvalues[:k])
assert np.allclose(theirs.components_, W.T)
assert np.allclose(pipeline.transform(test), Z_test)

# %% [markdown]
# Last, `pca_math`, the module behind every number in the chapters and films.

# %%
ours = pca_math.fit(train, standardize=True)
assert np.allclose(ours.eigenvalues, eigenvalues)
assert np.allclose(ours.loadings[:, :k], loadings)
assert np.allclose(ours.transform(test, k), Z_test)
print("All three agree.")

# %% [markdown]
# ## Things to try
#
# 1. Change `random_state`. Which column of `vectors` moves more, the first or the fifth? Look at
#    the gaps between the eigenvalues.
# 2. Divide the proline column by a thousand. What happens with scaling, and without?
# 3. Fit afresh on the test wines, and compare their new scores with `Z_test`.
