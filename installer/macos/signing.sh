# shellcheck shell=bash
# Signs with ASSAY_SIGN_IDENTITY, or ad hoc without one, and notarises with ASSAY_NOTARY_PROFILE.

identity=${ASSAY_SIGN_IDENTITY:--}
notary_profile=${ASSAY_NOTARY_PROFILE:-}
keychain=${ASSAY_SIGN_KEYCHAIN:-}

is_ad_hoc() {
    [ "$identity" = - ]
}

check_signing_settings() {
    if is_ad_hoc && [ -n "$notary_profile" ]; then
        echo "Notarising needs a Developer ID: set ASSAY_SIGN_IDENTITY, or unset ASSAY_NOTARY_PROFILE." >&2
        exit 2
    fi
}

# sign [OPTION...] PATH
sign() {
    if is_ad_hoc; then
        codesign --force --sign - --timestamp=none "$@"
    else
        codesign --force --sign "$identity" --timestamp ${keychain:+--keychain "$keychain"} "$@"
    fi
}

# The hardened runtime loads only libraries of the same team, and an ad-hoc signature has none.
sign_program() {
    if is_ad_hoc; then sign "$1"; else sign --options runtime "$1"; fi
}

# sign_app APP PYTHON_ENTITLEMENTS
# From the inside out, since each signature seals those within it.
sign_app() {
    local contents=$1/Contents files file
    local python=$contents/Resources/runtime/bin/python
    xattr -cr "$1"
    files=$(mach_o_files "$contents")
    while IFS= read -r file; do
        case $file in
        "$python" | "$contents"/MacOS/* | "$contents"/Frameworks/*.framework/*) ;;
        *) sign_program "$file" ;;
        esac
    done <<<"$files"
    for file in "$contents"/Frameworks/*.framework; do
        sign_program "$file"
    done
    sign --options runtime --entitlements "$2" "$python"
    sign_program "$contents/MacOS/assay-sandbox"
    sign_program "$1"
    codesign --verify --deep --strict "$1"
}

notarytool() {
    xcrun notarytool "$@" --keychain-profile "$notary_profile" ${keychain:+--keychain "$keychain"}
}

# notarise UPLOAD STAPLED
notarise() {
    local answer
    # notarytool can succeed though Apple refuses the upload, so its answer decides.
    answer=$(notarytool submit "$1" --wait --output-format json) || true
    if [ "$(json_field status <<<"$answer")" != Accepted ]; then
        echo "Apple did not notarise ${2##*/}: $answer" >&2
        answer=$(json_field id <<<"$answer")
        [ -z "$answer" ] || notarytool log "$answer" >&2
        return 1
    fi
    xcrun stapler staple "$2"
}

json_field() {
    sed -n "s/.*\"$1\" *: *\"\([^\"]*\)\".*/\1/p"
}

# With a ticket of its own, the app opens offline after it has left the image.
notarise_app() {
    [ -n "$notary_profile" ] || return 0
    ditto -c -k --keepParent "$1" "$1.zip"
    notarise "$1.zip" "$1"
    rm "$1.zip"
}

sign_image() {
    is_ad_hoc || sign "$1"
    [ -z "$notary_profile" ] || notarise "$1" "$1"
}
