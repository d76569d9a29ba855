#!/bin/sh
# Installs the Debian or Ubuntu packages that are missing for `build`, `test` or `lint`.
set -eu

missing=""
need() { # need PACKAGES COMMAND...: note the packages unless the command succeeds
    packages=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $packages"
}

python=${PYTHON:-python3}
case $1 in
build)
    need build-essential command -v cc
    need pkg-config command -v pkg-config
    need libcairo2-dev pkg-config --exists cairo
    need libpango1.0-dev pkg-config --exists pangocairo
    need python3-venv "$python" -c "import ensurepip"
    need python3-dev "$python" -c "import sysconfig; open(sysconfig.get_path('include') + '/Python.h')"
    ;;
test)
    need chromium sh -c "command -v chromium || command -v chromium-browser || command -v google-chrome"
    need "fontconfig fonts-noto-cjk" sh -c "fc-list :lang=zh | grep -q ."
    ;;
lint)
    need "nodejs npm" command -v npm
    ;;
esac
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "Install the equivalents of these Debian packages, then run this again:$missing" >&2
    exit 1
fi
as_root=""
[ "$(id -u)" = 0 ] || as_root=sudo
echo "These system packages are missing and will now be installed with ${as_root:+sudo }apt-get:$missing"
$as_root apt-get update -qq
# shellcheck disable=SC2086 # one word per package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
