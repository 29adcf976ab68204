# shellcheck shell=bash
# Installs the system packages that a command of ./dev needs.

apt_packages() {
    case $1 in
    build)
        echo g++ cmake ninja-build ccache mold pkgconf python3 python3-venv bubblewrap \
            qt6-base-dev qt6-svg-dev qt6-qpa-plugins libqt6sql6-sqlite libgl-dev libxkbcommon-dev \
            qt6-l10n-tools qt6-tools-dev qt6-translations-l10n \
            libqscintilla2-qt6-dev qtkeychain-qt6-dev libssl-dev libseccomp-dev libexpected-dev \
            qt6-charts-dev libqt6opengl6-dev \
            libmd4c-dev libmd4c-html0-dev nlohmann-json3-dev libfast-float-dev libboost-dev \
            ca-certificates tzdata fontconfig fonts-dejavu-core fonts-inter \
            fonts-jetbrains-mono fonts-noto-cjk
        ;;
    test)
        echo appstream apparmor dbus desktop-file-utils gnome-keyring openssl poppler-utils shared-mime-info
        echo git openssh-client openssh-server podman runc uidmap ripgrep fd-find jq
        [ -x /usr/bin/node ] || echo nodejs
        [ "$(uname -m)" != x86_64 ] || echo g++-aarch64-linux-gnu qemu-user
        ;;
    fuzz) echo clang-19 libclang-rt-19-dev ;;
    lint) echo git clang-format-19 clang-tidy-19 shellcheck ;;
    bench) echo xvfb ;;
    package) echo dpkg-dev file librsvg2-bin patchelf zstd qt6-wayland qt6-xdgdesktopportal-platformtheme ;;
    verify) echo appstream debootstrap desktop-file-utils git imagemagick iproute2 lintian xdotool xvfb zstd ;;
    esac
}

brew_packages() {
    case $1 in
    build)
        echo cmake ninja ccache python@3.13 qtbase qtcharts qtsvg qttools qttranslations qscintilla2 \
            qtkeychain openssl@3 tl-expected nlohmann-json md4c fast_float boost
        ;;
    lint) echo llvm@19 shellcheck actionlint ;;
    package) echo librsvg micromamba ;;
    esac
}

install_with_apt() {
    local missing=() package group as_root=(env DEBIAN_FRONTEND=noninteractive)
    for group in "$@"; do
        for package in $(apt_packages "$group"); do
            [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == ?i* ]] || missing+=("$package")
        done
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Assay needs these system packages, and will now install them with apt:"
    echo "  ${missing[*]}"
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. Ask an administrator to run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    # One broken source fails the update, though the packages may well be in another.
    "${as_root[@]}" apt-get update -qq || echo "Some package lists could not be refreshed." >&2
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_with_brew() {
    local missing=() package group
    if ! command -v brew >/dev/null; then
        echo "Assay's build on macOS needs Homebrew. Install it, then run this command again." >&2
        return 1
    fi
    for group in "$@"; do
        for package in $(brew_packages "$group"); do
            brew list --versions "$package" >/dev/null || missing+=("$package")
        done
    done
    if [ ${#missing[@]} -gt 0 ]; then
        echo "Assay needs these packages, and will now install them with Homebrew: ${missing[*]}"
        brew install "${missing[@]}"
    fi
    CMAKE_PREFIX_PATH="$(brew --prefix):$(brew --prefix openssl@3)${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}"
    PATH="$PATH:$(brew --prefix)/opt/llvm@19/bin"
    export CMAKE_PREFIX_PATH PATH
}

list_requirements() {
    [ ! -f build/build.ninja ] || return 0
    cat >&2 <<'TEXT'
This system has neither apt nor Homebrew, so nothing is installed for you. The build needs:
  a C++20 compiler, CMake 3.25, Ninja, pkg-config
  Qt 6.4 or later (base, Charts, SVG, Linguist tools and the SQLite driver), QScintilla and QtKeychain for Qt 6
  OpenSSL 3, libseccomp, tl-expected, md4c, fast_float, Boost 1.74 and nlohmann-json, with their headers
  bubblewrap, Python 3.11 or later with venv, and Noto CJK fonts for charts
./dev lint also needs clang-format 19, clang-tidy 19 and ShellCheck; ./dev bench needs Xvfb.
TEXT
}

# ensure_system_packages GROUP...
ensure_system_packages() {
    if [ "$(uname)" = Darwin ]; then
        install_with_brew "$@"
    elif command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        install_with_apt "$@"
    else
        list_requirements
    fi
}
