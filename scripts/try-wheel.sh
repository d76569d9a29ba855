#!/bin/sh
# Builds the wheel, installs it, and builds the site with it in an empty folder at draft quality.
set -eu

python=$PWD/.venv/bin/python
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$python" -m build --outdir "$scratch/dist" . >/dev/null
# A new environment, so that a dependency that the wheel does not declare is found out.
"$python" -m venv "$scratch/venv"
"$scratch/venv/bin/pip" install --quiet --constraint constraints.txt "$scratch"/dist/*.whl

mkdir "$scratch/empty"
cd "$scratch/empty"
touch "$scratch/installed"
PCA_EXPLAINER_CACHE=$scratch/cache "$scratch/venv/bin/pca-explainer" build --quality draft
test -s site/index.html

written=$(find "$scratch/venv" -type f -newer "$scratch/installed" ! -name '*.pyc')
if [ -n "$written" ]; then
    echo "The build wrote into the installation: $written" >&2
    exit 1
fi
echo "The wheel builds the site."
