# %% [markdown]
# # Compressing handwritten digits
#
# How many numbers does it take to describe a handwritten digit? We find the principal components
# of small images with NumPy, choose how many to keep for a picture, for a target share and for a
# task, as in chapter 9, and then ask scikit-learn for a second opinion.
#
# To run this yourself, install `pca-explainer` as the Install page of the manual describes.
# The images are by E. Alpaydin and C. Kaynak, from the UCI Machine Learning Repository.

# %% alt="Ten coarse images of handwritten digits, from 0 to 9."
import matplotlib.pyplot as plt
import numpy as np
from sklearn.decomposition import PCA

import pca_math
from pca_math import datasets

table = datasets.digits()
images, labels = table.values, table.labels
n, d = images.shape
print(f"{n} images of {d} pixels")


def show(rows, titles, cmap="gray_r", vmin=0, vmax=16):
    """Draw rows of pixels as 8×8 images, five abreast."""
    lines = len(rows) // 5
    _, grid = plt.subplots(lines, 5, figsize=(5, 1.3 * lines), layout="constrained")
    for axes, row, title in zip(grid.flat, rows, titles, strict=True):
        axes.imshow(row.reshape(8, 8), cmap=cmap, vmin=vmin, vmax=vmax)
        axes.set(title=title, xticks=[], yticks=[])
    plt.show()


show(images[:10], labels[:10])

# %% [markdown]
# ## Find the components
#
# Every column is an amount of ink, so we centre and do not scale. The singular value decomposition
# of chapter 11 then gives the components, already sorted, with $\lambda = s^2 / n$. We make each
# component's largest entry positive, and keep them as the columns of $W$.


# %%
def fit(rows):
    """The mean, the eigenvalues and W."""
    mean = rows.mean(axis=0)
    _, s, Wt = np.linalg.svd(rows - mean, full_matrices=False)
    signs = np.sign(Wt[range(len(s)), np.abs(Wt).argmax(axis=1)])
    return mean, s**2 / len(rows), Wt.T * signs


mean, eigenvalues, W = fit(images)
print("largest eigenvalues:", eigenvalues[:4].round(1))

assert np.isclose(eigenvalues.sum(), images.var(axis=0).sum())

# %% [markdown]
# A component has a weight for each pixel, so it is an image too. With a positive score, it adds
# ink where it is blue and removes ink where it is red.

# %% alt="The first ten components are broad patterns of added and removed ink, not digits."
show(W.T[:10], [f"PC{j}" for j in range(1, 11)], cmap="RdBu", vmin=-0.45, vmax=0.45)

# %% [markdown]
# ## Look at two of them
#
# The labels played no part in the fit. We use them only to colour the scores.

# %% alt="On two components, images of the same digit gather in patches that partly overlap."
Z = (images - mean) @ W
cumulative = eigenvalues.cumsum() / eigenvalues.sum()
print(f"two components hold {cumulative[1]:.1%} of the variance")

figure, axes = plt.subplots(figsize=(5, 4), layout="constrained")
dots = axes.scatter(*Z[:, :2].T, c=labels, s=6, cmap="tab10", vmin=-0.5, vmax=9.5)
axes.set(aspect="equal", xlabel="score on PC1", ylabel="score on PC2")
figure.colorbar(dots, ticks=range(10), label="digit")
plt.show()

# %% [markdown]
# ## Count up to a target
#
# We want the smallest $k$ whose share reaches the target. `argmax` finds the first `True`, but it
# counts from 0, so add one. Look at how narrowly one component fewer can miss.

# %% alt="The share of variance kept rises steeply with k and then flattens towards one."
needed = {target: np.argmax(cumulative >= target) + 1 for target in (0.9, 0.95)}
for target, k in needed.items():
    print(f"{target:.0%} takes {k}: {cumulative[k - 1]:.3%}")
    print(f"    {k - 1} give only {cumulative[k - 2]:.3%}")

figure, axes = plt.subplots(figsize=(5, 3), layout="constrained")
axes.plot(range(1, d + 1), cumulative)
axes.plot(list(needed.values()), [cumulative[k - 1] for k in needed.values()], "o")
axes.set(xlabel="components kept, $k$", ylabel="share kept", ylim=(0, 1.05))
plt.show()

# %% [markdown]
# ## Rebuild the images
#
# Start from the mean, and add each of the first $k$ components times its score.


# %% alt="A 3 rebuilt from more and more components sharpens from a blur into the original."
def rebuild(k):
    return mean + Z[:, :k] @ W[:, :k].T


ks = [1, 2, 5, needed[0.9], d]
show([rebuild(k)[3] for k in ks], [f"k = {k}" for k in ks])

# %% [markdown]
# The mean squared distance from the originals should be the sum of the eigenvalues that we dropped.

# %%
print(" k     error   dropped")
for k in ks:
    error = ((images - rebuild(k)) ** 2).sum(axis=1).mean()
    print(f"{k:2} {error:9.3f} {eigenvalues[k:].sum():9.3f}")
    assert np.isclose(error, eigenvalues[k:].sum())

# %% [markdown]
# ## Let a task decide
#
# Hold back 30% of the images, and fit on the rest alone. Each held-back image takes the label of
# its nearest training image. Every extra component adds one more square to each squared distance,
# so one running sum serves for all $k$. We look for the fewest components that come within one
# percentage point of the full accuracy.

# %% alt="Test accuracy climbs steeply over the first ten components and then stays level."
train, test = table.split(test_share=0.3, seed=0)
train_mean, _, train_W = fit(train.values)
known = (train.values - train_mean) @ train_W
new = (test.values - train_mean) @ train_W

distances = np.zeros((test.n, train.n))
accuracies = np.zeros(d)
for j in range(d):
    distances += np.subtract.outer(new[:, j], known[:, j]) ** 2
    accuracies[j] = np.mean(train.labels[distances.argmin(axis=1)] == test.labels)

enough = np.argmax(accuracies >= accuracies[-1] - 0.01) + 1
print(f"all {d} components: {accuracies[-1]:.1%}")
print(f"just {enough} of them: {accuracies[enough - 1]:.1%}")

figure, axes = plt.subplots(figsize=(5, 3), layout="constrained")
axes.plot(range(1, d + 1), accuracies)
axes.plot(enough, accuracies[enough - 1], "o")
axes.set(xlabel="components kept, $k$", ylabel="test accuracy", ylim=(0, 1.05))
plt.show()

# %% [markdown]
# ## Confirm with scikit-learn
#
# Given a share in place of a count, scikit-learn chooses $k$ itself. It divides by $n - 1$, which
# changes its variances and nothing else here.

# %%
theirs = PCA(0.9, svd_solver="full").fit(images)
k = theirs.n_components_
print("scikit-learn keeps", k)

assert k == needed[0.9]
assert np.allclose(theirs.explained_variance_ * (n - 1) / n, eigenvalues[:k])
assert np.allclose(theirs.components_, W[:, :k].T)
assert np.allclose(theirs.inverse_transform(theirs.transform(images)), rebuild(k))

# %% [markdown]
# Last, `pca_math`, the module behind every number in the chapters and films.

# %%
ours = pca_math.fit(images)
assert np.allclose(ours.eigenvalues, eigenvalues)
assert all(ours.components_for(target) == count for target, count in needed.items())
assert np.allclose(ours.reconstruct(ours.transform(images, k)), rebuild(k))

kept = slice(enough)
guesses = pca_math.nearest_neighbour(known[:, kept], train.labels, new[:, kept])
assert np.isclose(pca_math.accuracy(guesses, test.labels), accuracies[enough - 1])
print("All three agree.")

# %% [markdown]
# ## Things to try
#
# 1. Find the image that ten components rebuild worst. What is unusual about it?
# 2. Fit on the 0s alone. How many components does 90% take now, and how well do they rebuild a 7?
# 3. Add random noise to an image, take its scores, and rebuild it from a few. What survives?
