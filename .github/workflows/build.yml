name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: build-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  ubuntu:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The remedy that Assay gives its users. The restriction stays on for every other program.
      - name: Let bubblewrap create user namespaces
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq apparmor-profiles bubblewrap
          sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
          sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict
          bwrap --unshare-all --unshare-user --ro-bind / / true
      - name: Build and test
        run: ./dev test
      - name: Lint
        run: ./dev lint
      - name: Package
        run: ./dev package
      - uses: actions/upload-artifact@v5
        with:
          name: assay-linux
          path: build/dist
          if-no-files-found: error
          compression-level: 0

  macos:
    runs-on: macos-15
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Without CI set, warnings are not errors: Homebrew's Qt changes under a fixed commit.
      - name: Build and test
        run: env -u CI ./dev test
      - name: Import the signing identity, if there is one
        if: github.event_name != 'pull_request'
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          MACOS_NOTARY_KEY: ${{ secrets.MACOS_NOTARY_KEY }}
          MACOS_NOTARY_KEY_ID: ${{ secrets.MACOS_NOTARY_KEY_ID }}
          MACOS_NOTARY_ISSUER: ${{ secrets.MACOS_NOTARY_ISSUER }}
        run: installer/macos/import_identity.sh "$RUNNER_TEMP/signing.keychain-db" >>"$GITHUB_ENV"
      - name: Package
        run: env -u CI ./dev package
      - name: Delete the signing identity
        if: always()
        run: |
          if [ -e "$RUNNER_TEMP/signing.keychain-db" ]; then
            security delete-keychain "$RUNNER_TEMP/signing.keychain-db"
          fi
      - uses: actions/upload-artifact@v5
        with:
          name: assay-macos
          path: build/dist
          if-no-files-found: error
          compression-level: 0
