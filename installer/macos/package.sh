#!/usr/bin/env bash
# Makes build/dist/Assay-VERSION-macos-ARCH.dmg from build/bin. See docs/macos.md.
# This runs under macOS's bash 3.2, with the BSD tools.
set -euo pipefail
umask 022

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=installer/macos/libraries.sh
source installer/macos/libraries.sh
# shellcheck source=installer/macos/signing.sh
source installer/macos/signing.sh

version=$(sed -n 's/^project(Assay VERSION \([0-9.]*\) .*/\1/p' CMakeLists.txt)
work=$PWD/build/macos
volume=$work/volume
app=$volume/Assay.app
contents=$app/Contents
resources=$contents/Resources
image=Assay-$version-macos-$(uname -m).dmg

check_inputs() {
    local name
    for name in brew qmake macdeployqt rsvg-convert iconutil otool install_name_tool codesign hdiutil; do
        if ! command -v $name >/dev/null; then
            echo "$name is not on PATH. On a Mac, ./dev package installs what it needs." >&2
            exit 1
        fi
    done
    for name in assay assay-sandbox; do
        if [ ! -x build/bin/$name ]; then
            echo "build/bin/$name is missing. ./dev package builds it first." >&2
            exit 1
        fi
    done
}

# write_plist MINIMUM_SYSTEM
write_plist() {
    sed -e "s/@VERSION@/$version/" -e "s/@MINIMUM_SYSTEM@/$1/" installer/macos/Info.plist.in \
        >"$contents/Info.plist"
}

# render_icon PIXELS NAME
# The margin makes the icon as large as its neighbours in the Dock.
render_icon() {
    local margin=$(($1 / 16))
    rsvg-convert --page-width "$1" --page-height "$1" --left $margin --top $margin \
        --width $(($1 - 2 * margin)) --height $(($1 - 2 * margin)) \
        --output "$work/Assay.iconset/$2.png" resources/icons/app.svg
}

add_icon() {
    local size
    mkdir "$work/Assay.iconset"
    for size in 16 32 128 256 512; do
        render_icon $size "icon_${size}x$size"
        render_icon $((size * 2)) "icon_${size}x$size@2x"
    done
    iconutil --convert icns --output "$resources/Assay.icns" "$work/Assay.iconset"
}

add_python() {
    installer/bundle_python.sh "$resources/runtime"
    cp -R sandbox/python "$resources/python"
    cp -R installer/container "$resources/container"
    rm -f "$resources/python/requirements.in"
    find "$resources/python" \( -name __pycache__ -o -name '.*' \) -prune -exec rm -rf {} +
    # Nothing may write into a signed bundle, so the bytecode is made now.
    "$resources/runtime/bin/python" -I -B -m compileall -q --invalidation-mode unchecked-hash \
        -s "$resources" "$resources/python"
}

add_licences() {
    mkdir "$resources/licenses"
    cp LICENSE "$resources/licenses/LICENSE"
    mv "$resources/runtime/THIRD-PARTY.txt" "$resources/licenses"
    print_library_licences "$contents" >>"$resources/licenses/THIRD-PARTY.txt"
}

assemble_app() {
    local minimum
    rm -rf "$work"
    mkdir -p "$contents/MacOS" "$resources"
    cp build/bin/assay build/bin/assay-sandbox "$contents/MacOS"
    # macdeployqt reads the executable's name from here.
    write_plist 13.0
    # Before Python, whose libraries macdeployqt would rewrite too.
    deploy_libraries "$contents"
    add_icon
    cp -R build/reader "$resources"
    add_python
    add_licences
    minimum=$(minimum_system "$contents")
    write_plist "${minimum:?otool named no minimum system version}"
    plutil -lint "$contents/Info.plist"
}

# Runs the signed Python in the real sandbox.
try_app() {
    if ! ASSAY_HOME=$work/home "$contents/MacOS/assay" doctor; then
        echo "The signed app in $volume does not work, so no image was made." >&2
        exit 1
    fi
}

create_image() {
    local attempt
    ln -s /Applications "$volume/Applications"
    # hdiutil fails now and then with "Resource busy", while the system scans the new files.
    for attempt in 1 2 3; do
        hdiutil create -volname Assay -srcfolder "$volume" -fs HFS+ -format ULMO -ov "$work/$image" && return
        [ $attempt = 3 ] || sleep 5
    done
    return 1
}

if [ $# -gt 0 ]; then
    echo "On macOS, ./dev package takes no arguments. See docs/macos.md." >&2
    exit 2
fi
check_signing_settings
check_inputs
assemble_app
sign_app "$app" installer/macos/python.entitlements
try_app
notarise_app "$app"
create_image
sign_image "$work/$image"

mkdir -p build/dist
mv "$work/$image" build/dist
(cd build/dist && shasum -a 256 "$image" >"$image.sha256")
echo "Made build/dist/$image"
if [ -z "$notary_profile" ]; then
    echo "It is not notarised, so Gatekeeper will stop it on other Macs. See docs/macos.md."
fi
