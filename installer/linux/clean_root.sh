# shellcheck shell=bash
# Clean Debian 12 roots for verify.sh. Each mount is made in a mount namespace that ends with
# its command, and /dev is the root's own, so deleting a root cannot reach the host.

export work=${ASSAY_VERIFY_DIR:-/var/cache/assay-verify}
export root
export home=/home/analyst

# This machine's sources of Debian 12, if it has any.
host_sources() {
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' \
        'Origin: Debian' 'Identifier: Packages' | { grep ' bookworm' || true; } | sort -u
}

make_base() {
    local mirror
    [ ! -f "$work/base.complete" ] || return 0
    echo "Making a Debian 12 root in $work/base"
    mirror=$(host_sources | awk '$3 == "bookworm" && !found++ { print $2 }')
    rm -rf --one-file-system "$work/base"
    unshare --mount --propagation private debootstrap --variant=minbase \
        --include=ca-certificates,sudo bookworm "$work/base" ${mirror:+"$mirror"} >/dev/null
    touch "$work/base.complete"
}

# So that apt and pip reach in the root whatever they reach outside it.
copy_host_settings() {
    local path sources
    sources=$(host_sources)
    [ -z "$sources" ] || echo "$sources" >"$root/etc/apt/sources.list"
    apt-config dump | { grep -E '^Acquire::(https?::|Check-)' || true; } >"$root/etc/apt/apt.conf.d/50host"
    for path in /etc/hosts /etc/resolv.conf /etc/pip.conf /usr/local/share/ca-certificates; do
        [ ! -e $path ] || cp -RL --parents --remove-destination $path "$root"
    done
    echo "127.0.1.1 $(uname -n)" >>"$root/etc/hosts"
}

# new_root NAME: sets $root to a fresh copy of the base, with the ordinary user "analyst".
new_root() {
    make_base
    root=$work/$1
    rm -rf --one-file-system "$root"
    cp -a "$work/base" "$root"
    mkdir -p "$work/downloads"
    copy_host_settings
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/unsafe-io"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
    as_root sh -ec 'update-ca-certificates 2>&1; useradd --create-home analyst; apt-get update' >/dev/null
}

mount_devices() {
    local device
    mount -t tmpfs -o mode=755 tmpfs dev
    for device in full null random tty urandom zero; do
        cp -a /dev/$device dev
    done
    mkdir dev/pts dev/shm
    mount -t devpts -o newinstance,ptmxmode=666 devpts dev/pts
    mount -t tmpfs tmpfs dev/shm
    ln -s pts/ptmx /proc/self/fd dev
    ln -s fd/0 dev/stdin
    ln -s fd/1 dev/stdout
    ln -s fd/2 dev/stderr
}

# The kernel refuses user namespaces, and so the sandbox, to a process in a plain chroot.
pivot_and_run() {
    local name passed=()
    for name in DISPLAY http_proxy https_proxy no_proxy PIP_INDEX_URL PIP_DEFAULT_TIMEOUT; do
        [ -z "${!name:-}" ] || passed+=("$name=${!name}")
    done
    mount --bind "$root" "$root"
    cd "$root" || return
    mount -t proc proc proc
    mount -t sysfs -o ro sysfs sys
    mount --bind "$work/downloads" var/cache/apt/archives
    mount_devices
    pivot_root . mnt
    export PATH=/usr/sbin:/usr/bin
    umount --lazy /mnt
    env -i PATH=$PATH LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "${passed[@]}" "$@"
}

# Whatever the command leaves running ends with it.
as_root() {
    unshare --mount --propagation private --pid --fork --kill-child \
        bash -ec 'pivot_and_run "$@"; exit' bash "$@"
}

as_user() {
    as_root setpriv --reuid analyst --regid analyst --init-groups \
        env --chdir "$home" HOME="$home" USER=analyst PATH=/usr/bin "$@"
}

install_in_root() {
    as_root apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

export -f mount_devices pivot_and_run as_root as_user
