#!/usr/bin/env bash
# usage: installer/macos/import_identity.sh KEYCHAIN
# For a CI runner: makes a keychain from the secrets that docs/macos.md lists, and prints the
# settings for package.sh as NAME=value lines. Without a certificate it does nothing.
set -euo pipefail
umask 077

keychain=${1:?usage: installer/macos/import_identity.sh KEYCHAIN}
[ -n "${MACOS_CERTIFICATE:-}" ] || exit 0

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
password=$(uuidgen)
base64 --decode <<<"$MACOS_CERTIFICATE" >"$scratch/identity.p12"
{
    security create-keychain -p "$password" "$keychain"
    security set-keychain-settings -lut 21600 "$keychain"
    security unlock-keychain -p "$password" "$keychain"
    security import "$scratch/identity.p12" -k "$keychain" -P "${MACOS_CERTIFICATE_PASSWORD:-}" \
        -T /usr/bin/codesign
    security set-key-partition-list -S apple-tool:,apple: -s -k "$password" "$keychain"
    # codesign builds the certificate's chain only from keychains on the search list.
    security list-keychains -d user -s "$keychain" login.keychain-db
} >/dev/null

identity=$(security find-identity -v -p codesigning "$keychain" |
    awk '/"Developer ID Application/ && !found++ { print $2 }')
if [ -z "$identity" ]; then
    echo "MACOS_CERTIFICATE holds no valid Developer ID Application identity." >&2
    exit 1
fi
echo "ASSAY_SIGN_IDENTITY=$identity"
echo "ASSAY_SIGN_KEYCHAIN=$keychain"

if [ -n "${MACOS_NOTARY_KEY:-}" ]; then
    printf '%s\n' "$MACOS_NOTARY_KEY" >"$scratch/key.p8"
    xcrun notarytool store-credentials assay --keychain "$keychain" --key "$scratch/key.p8" \
        --key-id "${MACOS_NOTARY_KEY_ID:?}" --issuer "${MACOS_NOTARY_ISSUER:?}" >&2
    echo "ASSAY_NOTARY_PROFILE=assay"
fi
