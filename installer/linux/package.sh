#!/usr/bin/env bash
# usage: installer/linux/package.sh [deb] [archive]
# Packs the programs in build/ into build/dist. `./dev package` builds them first.
set -euo pipefail
umask 022

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cd "$here/../.."
dist=$PWD/build/dist
stage=$PWD/build/stage
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build/CMakeCache.txt)
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}

# install_into FOLDER [OPTION...]
install_into() {
    local folder=$1
    shift
    DESTDIR=$folder cmake --install build --prefix /usr --strip "$@" >/dev/null
}

write_changelog() {
    printf 'assay (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
        "$version" "$version" "$(sed -n 's/^Maintainer: //p' "$here/debian/control")" \
        "$(date -uR -d "@$SOURCE_DATE_EPOCH")"
}

# Debian's tools expect debian/control and the package's files in debian/assay.
build_deb() (
    local tree=debian/assay
    install_into "$stage/$tree"
    cd "$stage"
    cp "$here/debian/control" debian
    write_changelog >debian/changelog

    install -Dm644 "$here/debian/apparmor" $tree/usr/share/assay/apparmor/assay-sandbox
    install -Dm644 "$here/debian/lintian-overrides" $tree/usr/share/lintian/overrides/assay
    install -Dm644 -t $tree/usr/share/doc/assay "$here/debian/copyright" debian/changelog
    gzip -9n $tree/usr/share/doc/assay/changelog $tree/usr/share/man/man1/assay.1
    install -Dm755 -t $tree/DEBIAN "$here/debian/postinst" "$here/debian/prerm"
    install -m644 "$here/debian/triggers" $tree/DEBIAN
    (cd $tree && find usr -type f -print0 | LC_ALL=C sort -z | xargs -0 md5sum >DEBIAN/md5sums)

    # Of the system, the runtime needs only the C and C++ libraries and zlib, as Qt does.
    dpkg-shlibdeps --warnings=0 $tree/usr/lib/assay/bin/* $tree/usr/lib/assay/reader/*
    dpkg-gencontrol -P$tree
    # Debian 12's lintian rejects zstd, so this is xz at a quick level.
    dpkg-deb --root-owner-group -Zxz -z1 --build $tree "$dist" >/dev/null
)

build_archive() {
    local name
    name=Assay-$version-$(uname -m)
    install_into "$stage/$name"
    install_into "$stage/$name" --component portable
    tar --create --directory "$stage" --sort=name --owner=0 --group=0 --numeric-owner \
        --mtime="@$SOURCE_DATE_EPOCH" "$name" | zstd -qf -T0 -9 -o "$dist/$name.tar.zst"

    if command -v appimagetool >/dev/null; then
        # Its own AppStream check insists on a home page.
        ARCH=$(uname -m) appimagetool --no-appstream "$stage/$name" "$dist/$name.AppImage"
    else
        echo "There is no appimagetool on PATH, so no AppImage is made."
    fi
}

if [ $# -eq 0 ]; then
    rm -rf "$dist"
    set -- archive
    ! command -v dpkg-shlibdeps >/dev/null || set -- deb archive
fi
for part in "$@"; do
    if [ "$part" != deb ] && [ "$part" != archive ]; then
        echo "usage: installer/linux/package.sh [deb] [archive]" >&2
        exit 2
    fi
done

installer/bundle_python.sh
rm -rf "$stage"
mkdir -p "$dist" "$stage"
for part in "$@"; do
    echo "Packing the $part"
    "build_$part"
done
rm -rf "$stage"

cd "$dist"
sha256sum [Aa]ssay* >SHA256SUMS
du -h -- "$dist"/*
