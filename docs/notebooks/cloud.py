# %% [markdown]
# # The cloud from scratch
#
# How little code does PCA take? Here we find the principal components of the course's running
# cloud with NumPy alone, a step at a time. We test the main claims of chapters 4 to 8 on the way,
# and end by asking scikit-learn for a second opinion.
#
# To run this yourself, install `pca-explainer` as the Install page of the manual describes. That
# brings the data and every library used here. Then open the notebook in Jupyter or an editor.

# %%
import matplotlib.pyplot as plt
import numpy as np
from sklearn.decomposition import PCA

import pca_math
from pca_math.datasets import running_cloud

np.set_printoptions(precision=4, suppress=True)

points = running_cloud().points
n, d = points.shape
print(f"{n} rows and {d} columns, beginning")
print(points[:3])

# %% [markdown]
# ## Centre
#
# Each row is a point. PCA is about spread, and spread is measured from the middle, so we first
# slide the cloud until its mean is at the origin.

# %% alt="The cloud before and after centring: the same long, thin shape, moved to the origin."
mean = points.mean(axis=0)
X = points - mean
print("mean:", mean)

figure, axes = plt.subplots(figsize=(4, 4.5), layout="constrained")
axes.scatter(*points.T, s=10, color="grey", label="as given")
axes.scatter(*X.T, s=10, label="centred")
axes.set(aspect="equal", xlim=(-8, 10), xlabel="$x_1$", ylabel="$x_2$")
axes.legend(loc="lower right")
plt.show()

# %% [markdown]
# ## Build the covariance matrix
#
# Entry $(a, b)$ of $\Sigma$ is the mean product of columns $a$ and $b$. One matrix product makes
# all four entries at once:
#
# $$\Sigma = \frac{1}{n} X^\mathsf{T} X.$$
#
# NumPy's own function agrees, once we tell it that our points are rows and that we divide by $n$.
# Here and below, `assert np.allclose(a, b)` stops with an error unless the two agree.

# %%
S = X.T @ X / n
print(S)

assert np.allclose(S, np.cov(points, rowvar=False, bias=True))

# %% [markdown]
# ## Try every direction
#
# Before any theory, brute force. For each unit vector $e$ around half a circle, take the scores
# $x_i \cdot e$ and measure their variance. The same number should come from $\Sigma$ alone, as
# $e^\mathsf{T} \Sigma e$.

# %% alt="Variance against angle is one smooth wave, with its peak and trough a quarter turn apart."
angles = np.linspace(0, 180, 3601)
radians = np.radians(angles)
directions = np.column_stack([np.cos(radians), np.sin(radians)])
variances = (X @ directions.T).var(axis=0)
assert np.allclose(variances, [e @ S @ e for e in directions])

best = variances.argmax()
print(f"widest shadow: variance {variances[best]:.4f} at {angles[best]:.2f}°")

figure, axes = plt.subplots(figsize=(5, 3), layout="constrained")
axes.plot(angles, variances)
axes.plot(angles[best], variances[best], "o")
axes.set(xlabel="angle, in degrees", ylabel="$V(e)$", xticks=range(0, 181, 45))
plt.show()

# %% [markdown]
# ## Let the matrix find it
#
# A search like that is hopeless with many columns. Instead, take almost any arrow, multiply it by
# $\Sigma$, rescale it to length one, and repeat. Watch the angle and the stretch settle.

# %%
arrow = np.array([1.0, 0.0])
for step in range(1, 6):
    stretched = S @ arrow
    stretch = np.linalg.norm(stretched)
    arrow = stretched / stretch
    angle = np.degrees(np.arctan2(arrow[1], arrow[0]))
    print(f"step {step}: angle {angle:.4f}°, stretch {stretch:7.4f}")

# %% [markdown]
# It has stopped turning, at the angle that the search found, and the stretch is the variance that
# the search found. An arrow that $\Sigma$ stretches without turning is an eigenvector:
# $\Sigma e = \lambda e$.
#
# ## Get all the eigenvectors
#
# `np.linalg.eigh` solves that equation for a symmetric matrix. It has two habits to allow for. It
# puts the *smallest* eigenvalue first, and it may return $e$ or $-e$. We sort, and make each
# vector's largest entry positive.

# %%
eigenvalues, W = np.linalg.eigh(S)
eigenvalues, W = eigenvalues[::-1], W[:, ::-1]
largest = W[np.abs(W).argmax(axis=0), range(d)]  # one entry from each column
W = W * np.sign(largest)

for j in range(d):
    share = eigenvalues[j] / eigenvalues.sum()
    print(f"PC{j + 1} = {W[:, j]}, variance {eigenvalues[j]:.4f} ({share:.2%})")

assert np.allclose(S @ W, W * eigenvalues)  # each column times its own eigenvalue
assert np.allclose(W[:, 0], arrow)

# %% [markdown]
# ## Take the scores
#
# The scores $Z = XW$ are the same points, measured along the components. Their covariance matrix
# is diagonal, so they are uncorrelated, and on its diagonal are the eigenvalues.

# %% alt="In the coordinates of its components, the cloud lies flat along the PC1 axis."
Z = X @ W
print(Z.T @ Z / n)
assert np.allclose(Z.T @ Z / n, np.diag(eigenvalues))

figure, axes = plt.subplots(figsize=(5, 2), layout="constrained")
axes.scatter(*Z.T, s=10)
axes.set(aspect="equal", ylim=(-2, 2), xlabel="score on PC1", ylabel="score on PC2")
plt.show()

# %% [markdown]
# ## Keep one number for each point
#
# Throw the second score away and rebuild each point from the first. The mean squared distance
# from the truth is exactly the eigenvalue that we dropped.

# %%
rebuilt = mean + Z[:, :1] @ W[:, :1].T
error = ((points - rebuilt) ** 2).sum(axis=1).mean()
print(f"mean squared error {error:.6f}")
print(f"second eigenvalue  {eigenvalues[1]:.6f}")

assert np.isclose(error, eigenvalues[1])

# %% [markdown]
# ## Confirm with scikit-learn
#
# scikit-learn keeps its components as rows, and divides by $n - 1$. That makes its variances a
# little larger, and changes neither the directions nor the shares.

# %%
theirs = PCA(svd_solver="full").fit(points)
print("their variances:", theirs.explained_variance_)
print("times (n - 1)/n:", theirs.explained_variance_ * (n - 1) / n)

assert np.allclose(theirs.explained_variance_ * (n - 1) / n, eigenvalues)
assert np.allclose(theirs.components_, W.T)
assert np.allclose(theirs.transform(points), Z)

# %% [markdown]
# Last, `pca_math`, the module behind every number in the chapters and films. This notebook runs
# whenever the site is built, and the build stops if any `assert` fails.

# %%
ours = pca_math.fit(points)
assert np.allclose(ours.eigenvalues, eigenvalues)
assert np.allclose(ours.components, W.T)
assert np.allclose(ours.reconstruct(ours.transform(points, 1)), rebuilt)
print("All three agree.")

# %% [markdown]
# ## Things to try
#
# 1. Start the arrow at `W[:, 1]` and take twenty steps. Should it move? Does it?
# 2. Skip the centring, after adding `[20, 0]` to every point. Where does the first direction point?
# 3. Multiply the first column by ten, as a change of units would. What happens to PC1?
