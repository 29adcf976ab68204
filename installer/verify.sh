#!/usr/bin/env bash
# Checks the installers in build/dist, and a fresh clone, the way a new user meets them.
set -euo pipefail
umask 022

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
dist=$checkout/build/dist
results=$checkout/build/verify
# shellcheck source=scripts/system_packages.sh
source "$checkout/scripts/system_packages.sh"
# shellcheck source=installer/linux/clean_root.sh
source "$checkout/installer/linux/clean_root.sh"

usage() {
    cat <<'TEXT'
usage: sudo installer/verify.sh [OPTION...] [PART...]

Parts (all by default):
  lint      checksums, lintian, desktop-file-validate and appstreamcli
  deb       install, launch the desktop entry, draw a chart offline, remove
  archive   the same from a path with spaces, with neither Qt nor Python
  source    clone the last commit, run ./dev test, then open ./dev run

Options for source:
  --ci                run .ci/run in place of ./dev test
  --command COMMAND   run this in place of ./dev test
  --repository PATH   clone this repository in place of the checkout
TEXT
}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# built PATTERN: the one such file in build/dist
built() {
    local files
    mapfile -t files < <(compgen -G "$dist/$1")
    [ ${#files[@]} -eq 1 ] || fail "build/dist should hold one $1. Run ./dev package."
    echo "${files[0]}"
}

offline() {
    unshare --net --pid --fork --kill-child --mount-proc bash -ec 'ip link set lo up; "$@"' bash "$@"
}

# drive_window open|chart NAME COMMAND...
drive_window() {
    offline "$checkout/installer/linux/drive_window.sh" "$1" "$results/$2.png" "${@:3}"
}

write_table() {
    printf 'city,amount\nLyon,120\nKöln,90\n東京,150\n北京,135\n' | as_user tee "$home/sales.csv" >/dev/null
}

# check_commands EXECUTABLE
check_commands() {
    offline as_user "$1" doctor
    offline as_user "$1" run - --data sales.csv <<'PYTHON'
import warnings, zoneinfo
import sklearn.linear_model, statsmodels.formula.api as smf

sales = sql("select *, row_number() over () as n from sales")
smf.ols("amount ~ n", sales).fit()
sklearn.linear_model.Ridge().fit(sales[["n"]], sales.amount)
sales.to_excel("sales.xlsx")
assert pd.read_excel("sales.xlsx", engine="calamine").amount.sum() == 495
zoneinfo.ZoneInfo("Asia/Tokyo")
# A missing glyph is a warning.
with warnings.catch_warnings():
    warnings.filterwarnings("error", "Glyph")
    sns.barplot(sales, x="city", y="amount").figure.canvas.draw()
plt.close()
print("The analysis packages and the CJK font work.")
PYTHON
}

project_checksums() {
    find "$root$home/.local/share/assay/projects" -type f -exec sha256sum {} + | sort
}

# check_removal COMMAND...
check_removal() {
    local before
    before=$(project_checksums)
    [[ $before == *project.db* ]] || fail "the window made no project."
    "$@" >/dev/null
    [ "$(project_checksums)" = "$before" ] || fail "removal changed the user's projects."
}

verify_lint() {
    local deb unpacked=$work/unpacked
    deb=$(built '*.deb')
    (cd "$dist" && sha256sum --check SHA256SUMS)
    rm -rf "$unpacked"
    mkdir "$unpacked"
    dpkg-deb --fsys-tarfile "$deb" | tar -x -C "$unpacked" ./usr/share
    desktop-file-validate "$unpacked/usr/share/applications/assay.desktop"
    appstreamcli validate-tree --no-net "$unpacked"
    rm -rf "$unpacked"
    lintian --allow-root --fail-on error,warning --tag-display-limit 0 "$deb"
}

verify_deb() {
    local deb
    deb=$(built '*.deb')
    new_root deb
    cp "$deb" "$root/tmp/assay.deb"
    install_in_root /tmp/assay.deb
    write_table
    check_commands assay
    # These stand for the desktop's file manager.
    install_in_root desktop-file-utils libglib2.0-bin shared-mime-info
    [[ $(as_user gio mime text/csv) == *assay.desktop* ]] || fail "Open With does not offer Assay."
    [[ $(as_user gio mime application/x-assay-recipe) == *assay.desktop* ]] || fail "Recipes do not open in Assay."
    drive_window chart deb gio launch /usr/share/applications/assay.desktop "$home/sales.csv"
    check_removal as_root apt-get purge -y -qq assay
    [ ! -e "$root/usr/lib/assay" ] || fail "removal left /usr/lib/assay."
}

verify_archive() {
    local archive folder="$home/My Programs/Assay (portable)"
    archive=$(built '*.tar.zst')
    new_root archive
    # What any desktop has. There is no bubblewrap and no CJK font.
    install_in_root libdbus-1-3 libfontconfig1 libglib2.0-0 libharfbuzz0b libx11-6 libx11-xcb1
    if as_root dpkg-query --show | grep -E '^(lib)?(qt|python)'; then
        fail "the root has Qt or Python."
    fi
    as_user mkdir -p "$folder"
    zstd -dc "$archive" | as_user tar -x --strip-components 1 -C "$folder"
    # ldd also sees the plugins that an X server does not exercise.
    if as_user find "$folder/usr/lib/assay/plugins" -name '*.so' -exec ldd {} + | grep 'not found'; then
        fail "a plugin lacks a library."
    fi
    write_table
    check_commands "$folder/assay"
    drive_window chart archive "$folder/assay" "$home/sales.csv"
    check_removal as_user rm -r "$folder"
}

verify_source() {
    local clone="$home/my projects/assay" started
    new_root source
    install_in_root git
    echo 'analyst ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/analyst"
    echo 'Defaults env_keep += "http_proxy https_proxy no_proxy"' >>"$root/etc/sudoers.d/analyst"
    git clone --quiet --bare --no-hardlinks "$repository" "$root/srv/assay.git"
    as_root chown -R analyst: /srv/assay.git
    as_user git clone --quiet file:///srv/assay.git "$clone"

    started=$SECONDS
    local status=0
    as_user env --chdir "$clone" bash -c "$command" || status=$?
    echo "$command took $((SECONDS - started)) s."
    [ $status -eq 0 ] || fail "$command ended with status $status. The clone is in $root$clone"
    # The window opens offline, so whatever the command did not fetch is fetched now.
    as_user "$clone/dev" build
    drive_window open source "$clone/dev" run
}

command='./dev test'
repository=$checkout
parts=()
while [ $# -gt 0 ]; do
    case $1 in
    lint | deb | archive | source) parts+=("$1") ;;
    --ci) command=.ci/run ;;
    --command) command=${2:?needs a command} && shift ;;
    --repository) repository=${2:?needs a path} && shift ;;
    -h | --help) usage && exit ;;
    *) usage >&2 && exit 2 ;;
    esac
    shift
done
[ ${#parts[@]} -gt 0 ] || parts=(lint deb archive source)
[ "$(id -u)" -eq 0 ] || fail "making a Debian root needs root. Run this with sudo."

ensure_system_packages verify
mkdir -p "$results"
# The roots hold set-uid programs, and files whose owner means someone else outside.
install -d -m 700 "$work"
chown --reference "$checkout" "$checkout/build" "$results"
for part in "${parts[@]}"; do
    echo "== $part"
    root=
    "verify_$part"
    # After a failure the root stays, to be looked into.
    [ -z "$root" ] || rm -rf --one-file-system "$root"
    echo "== $part passed"
done
