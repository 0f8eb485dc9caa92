#!/bin/sh
# Runs a bash script in a clone, with the changes not yet committed, on a new Debian of the host's
# release that has only make: bare.sh SCRIPT. It needs mmdebstrap.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
git clone --quiet . "$scratch/mineral"
git diff --binary HEAD | git -C "$scratch/mineral" apply --allow-empty
printf 'cd /mineral\n%s\n' "$1" >"$scratch/script"

# shellcheck disable=SC2016 # mmdebstrap gives each hook the root as $1
mmdebstrap --variant=apt --include=make --format=null \
    --aptopt='Dir::Cache::pkgcache ""' --aptopt='Dir::Cache::srcpkgcache ""' \
    --customize-hook="copy-in $scratch/mineral $scratch/script /" \
    --customize-hook='upload /etc/hosts /etc/hosts' \
    --customize-hook='chroot "$1" env -u APT_CONFIG -u LANGUAGE -u LC_ALL -u TMPDIR HOME=/root \
        PATH=/usr/sbin:/usr/bin:/sbin:/bin bash -euo pipefail /script' \
    "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" /dev/null
