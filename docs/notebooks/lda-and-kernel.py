# %% [markdown]
# # LDA and kernel PCA
#
# Both of PCA's relatives come down to one call of `np.linalg.eigh`, on a different matrix. Here we
# build each matrix with NumPy, following chapters 13 and 14, and then ask scikit-learn for a second
# opinion.
#
# To run this yourself, install `pca-explainer` as the Install page of the manual describes. That
# brings the data and every library used here. Then open the notebook in Jupyter or an editor.

# %%
import matplotlib.pyplot as plt
import numpy as np
from sklearn.decomposition import KernelPCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

import pca_math
from pca_math import datasets

np.set_printoptions(precision=4, suppress=True)


def leading(matrix, k):
    """A symmetric matrix's k largest eigenvalues, and their vectors as columns."""
    values, vectors = np.linalg.eigh(matrix)
    return values[::-1][:k], vectors[:, ::-1][:, :k]


def tidy(columns):
    """Each column at length one, with its (first) largest entry positive."""
    rows = np.abs(columns).round(9).argmax(axis=0)
    largest = columns[rows, range(columns.shape[1])]
    return columns * np.sign(largest) / np.linalg.norm(columns, axis=0)


def by_class(axes, points, labels):
    for label, marker in zip(np.unique(labels), "os^", strict=False):
        axes.scatter(*points[labels == label].T, s=12, marker=marker)


# %% [markdown]
# ## LDA: two scatter matrices
#
# We standardise the wine with the training rows' mean and standard deviation. The overall mean is
# then zero, and the scatters between and within the classes are
#
# $$S_B = \sum_c n_c \, m_c m_c^\mathsf{T},$$
#
# $$S_W = \sum_c \sum_{i \in c} (x_i - m_c)(x_i - m_c)^\mathsf{T}.$$
#
# Together they should account for all the scatter there is.

# %%
train, test = datasets.wine_split()
mean, scale = train.values.mean(axis=0), train.values.std(axis=0)
X, X_test = (train.values - mean) / scale, (test.values - mean) / scale

groups = [X[train.labels == label] for label in np.unique(train.labels)]
means = np.array([group.mean(axis=0) for group in groups])
classes = list(zip(groups, means, strict=True))
S_B = sum(len(group) * np.outer(m, m) for group, m in classes)
S_W = sum((group - m).T @ (group - m) for group, m in classes)

print("class sizes:", [len(group) for group in groups])
assert np.allclose(S_B + S_W, X.T @ X)

# %% [markdown]
# ## Make the classes round, and solve
#
# We want $S_B e = \lambda S_W e$. Do not hand $S_W^{-1} S_B$ to `eigh`: that product is not
# symmetric, and `eigh` would give a wrong answer without complaint. Stretch by $A = S_W^{-1/2}$,
# solve the symmetric problem for $A S_B A$, and come back with $e = Au$.

# %%
scatters, axes_within = np.linalg.eigh(S_W)
# Turn, scale, and turn back.
A = axes_within @ np.diag(1 / np.sqrt(scatters)) @ axes_within.T
assert np.allclose(A @ S_W @ A, np.eye(train.d))

values, U = leading(A @ S_B @ A, 4)
print("largest eigenvalues:", values)

# %% [markdown]
# Three classes leave only two eigenvalues above zero. Each should be the Fisher ratio along its own
# direction. Notice that the directions are not quite perpendicular.

# %%
fisher, W = values[:2], tidy(A @ U[:, :2])
assert np.allclose(S_B @ W, S_W @ W * fisher)
assert np.allclose(fisher, [(e @ S_B @ e) / (e @ S_W @ e) for e in W.T])

print("shares:", fisher / fisher.sum())
print(f"angle between them: {np.degrees(np.arccos(abs(W[:, 0] @ W[:, 1]))):.1f}°")

# %% [markdown]
# ## Try it on wines that it has not seen
#
# Project the test wines, and give each the cultivar whose mean score is nearest.

# %% alt="On two discriminants, the test wines fall into a separate group for each cultivar."
Z_test = X_test @ W
distances = np.linalg.norm(Z_test[:, None] - means @ W, axis=2)
right = distances.argmin(axis=1) == test.codes  # the labels, counted from 0
print(f"{right.sum()} of {test.n} test wines right")

figure, axes = plt.subplots(figsize=(4.5, 3.5), layout="constrained")
by_class(axes, Z_test, test.labels)
axes.set(xlabel="score on LD1", ylabel="score on LD2")
plt.show()

# %% [markdown]
# ## Confirm LDA
#
# scikit-learn gives its directions other lengths and signs, so we tidy them before comparing.

# %%
theirs = LinearDiscriminantAnalysis(solver="eigen").fit(X, train.labels)
assert np.allclose(theirs.explained_variance_ratio_, fisher / fisher.sum())
assert np.allclose(tidy(theirs.scalings_[:, :2]), W)

ours = pca_math.fit_lda(X, train.labels)
assert np.allclose(ours.eigenvalues, fisher)
assert np.allclose(ours.transform(X_test), Z_test)
print("All three agree.")

# %% [markdown]
# ## Kernel PCA: the Gram matrix
#
# Now the two moons. Compare every point with every other, using the kernel
#
# $$\kappa(a, b) = \exp(-\gamma \|a - b\|^2).$$
#
# To centre the lifted points, subtract the mean of each row and of each column, and add back the
# mean of all. The same function will serve for new points, as long as the last two means come from
# the training rows.

# %%
moons, gamma = datasets.moons(), 15
points = moons.values


def similarities(rows):
    return np.exp(-gamma * ((rows[:, None] - points) ** 2).sum(axis=2))


K = similarities(points)


def centred(rows_of_K):
    row_means = rows_of_K.mean(axis=1, keepdims=True)
    return rows_of_K - row_means - K.mean(axis=0) + K.mean()


print("shape:", K.shape)
assert np.allclose(centred(K).sum(axis=0), 0)

# %% [markdown]
# ## The eigenvectors are the scores
#
# There is nothing to project. Each unit eigenvector $u$, times the square root of its eigenvalue
# $\mu$, is already a list of scores.

# %% alt="The moons interlock in the plane, but their first kernel scores have opposite signs."
mu, U = leading(centred(K), 2)
U = tidy(U)
Z = U * np.sqrt(mu)
print("eigenvalues:", mu)
print("variances:  ", Z.var(axis=0))
assert np.allclose(Z.var(axis=0), mu / moons.n)

side = Z[:, 0] > 0
assert np.array_equal(side == side[0], moons.labels == moons.labels[0])

figure, (before, after) = plt.subplots(2, figsize=(4.5, 5), layout="constrained")
by_class(before, points, moons.labels)
by_class(after, Z, moons.labels)
before.set(aspect="equal", xlabel="$x_1$", ylabel="$x_2$")
after.set(xlabel="first kernel score", ylabel="second kernel score")
after.axvline(0, color="grey", linewidth=1)
plt.show()

# %% [markdown]
# ## Place a new point
#
# Measure its similarity to the training points, centre, and weight by $u / \sqrt{\mu}$. A good test
# of the formula is that a training point, treated as new, gets the score that it already has.

# %%
weights = U / np.sqrt(mu)
assert np.allclose(centred(similarities(points)) @ weights, Z)

new = np.array([[-0.3, 0.9]])
new_scores = centred(similarities(new)) @ weights
print("the new point:    ", new_scores[0])
print("its nearest point:", Z[similarities(new).argmax()])

# %% [markdown]
# ## Confirm kernel PCA
#
# The moons are symmetric, so an eigenvector's largest positive and negative entries can tie, and
# rounding may then decide scikit-learn's sign. We line the signs up before comparing. This notebook
# runs whenever the site is built, and the build stops if any `assert` fails.

# %%
theirs = KernelPCA(2, kernel="rbf", gamma=gamma, eigen_solver="dense").fit(points)
signs = np.sign((theirs.transform(points) * Z).sum(axis=0))
assert np.allclose(theirs.eigenvalues_, mu)
assert np.allclose(theirs.transform(points) * signs, Z)
assert np.allclose(theirs.transform(new) * signs, new_scores)

ours = pca_math.fit_kernel_pca(points, gamma)
assert np.allclose(ours.scores, Z)
assert np.allclose(ours.transform(new), new_scores)
print("All three agree.")

# %% [markdown]
# ## Things to try
#
# 1. Leave out the standardising of the wine, but keep the centring. Which results change?
# 2. Shuffle the training labels. How large are the Fisher ratios that luck alone gives?
# 3. Set `gamma` to 1. Which `assert` fails, and what does the picture look like without it?
# 4. Swap the moons for `datasets.circles()`, and find a `gamma` that parts the rings.
