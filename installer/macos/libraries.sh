# shellcheck shell=bash
# Puts Qt and the other Homebrew libraries into a bundle. Each function takes its Contents folder.

# macdeployqt's own choice includes plugins whose frameworks it then fails to find.
qt_plugins="platforms/libqcocoa sqldrivers/libqsqlite tls/libqsecuretransportbackend
    tls/libqopensslbackend iconengines/libqsvgicon imageformats/libqsvg imageformats/libqjpeg
    imageformats/libqgif platforms/libqoffscreen"

# The programs and libraries under these folders, one a line.
mach_o_files() {
    local file
    find "$@" -type f \( -name '*.dylib' -o -name '*.so' -o ! -name '*.*' -o -perm -100 \) | sort |
        while IFS= read -r file; do
            case $(od -An -N4 -tx1 "$file" | tr -d ' \n') in
            cffaedfe | cafebabe) echo "$file" ;;
            esac
        done
}

# load_commands FILE COMMAND_PATTERN FIELD
load_commands() {
    otool -l "$1" | awk -v pattern="^($2)\$" -v field="$3" '
        $1 == "cmd" { wanted = $2 ~ pattern }
        wanted && $1 == field { sub(/^ *[a-z]+ /, ""); sub(/ \(offset [0-9]+\)$/, ""); print }' |
        sort -u
}

# macdeployqt leaves some references to Homebrew, and reports success. Those would work on the
# builder's machine and nowhere else.
point_into_bundle() {
    local contents=$1 file=$2 paths path name
    paths=$(load_commands "$file" 'LC_LOAD_DYLIB|LC_LOAD_WEAK_DYLIB|LC_REEXPORT_DYLIB' name)
    while IFS= read -r path; do
        case $path in
        '' | /usr/lib/* | /System/*) continue ;;
        *.framework/*) name=$(basename "${path%%.framework/*}").framework/${path#*.framework/} ;;
        *) name=${path##*/} ;;
        esac
        if [ ! -f "$contents/Frameworks/$name" ]; then
            echo "${file#"$contents/"} needs $path, which macdeployqt did not copy." >&2
            return 1
        fi
        if [ "$path" != "@executable_path/../Frameworks/$name" ]; then
            install_name_tool -change "$path" "@executable_path/../Frameworks/$name" "$file"
        fi
    done <<<"$paths"

    paths=$(load_commands "$file" LC_RPATH path)
    while IFS= read -r path; do
        [ -z "$path" ] || install_name_tool -delete_rpath "$path" "$file"
    done <<<"$paths"
}

deploy_libraries() {
    local contents=$1 plugins plugin files file
    plugins=$(qmake -query QT_INSTALL_PLUGINS)
    for plugin in $qt_plugins; do
        mkdir -p "$contents/PlugIns/${plugin%/*}"
        install -m 755 "$plugins/$plugin.dylib" "$contents/PlugIns/$plugin.dylib"
    done
    printf '[Paths]\nPlugins = PlugIns\n' >"$contents/Resources/qt.conf"
    macdeployqt "${contents%/*}" -no-plugins "-libpath=$(brew --prefix)/lib"

    chmod -R u+w "$contents"
    files=$(mach_o_files "$contents")
    while IFS= read -r file; do
        point_into_bundle "$contents" "$file"
    done <<<"$files"
}

# Homebrew builds for the system that it runs on, so only the binaries know what they need.
minimum_system() {
    local file
    mach_o_files "$1" | while IFS= read -r file; do
        load_commands "$file" LC_BUILD_VERSION minos
    done | sort -t . -k 1,1n -k 2,2n | tail -n 1
}

print_library_licences() {
    local prefix library found keg
    prefix=$(brew --prefix)
    for library in "$1"/Frameworks/*; do
        for found in "$prefix"/opt/*/lib/"${library##*/}"; do
            if [ -e "$found" ]; then (cd "${found%/lib/*}" && pwd -P); fi
        done
    done | sort -u | while IFS= read -r keg; do
        printf '%078d\n%s %s\n%078d\n\n' 0 "$(basename "${keg%/*}")" "${keg##*/}" 0 |
            sed '/^0*$/y/0/=/'
        brew info --formula "$(basename "${keg%/*}")" </dev/null | sed -n '/^License:/p'
        find "$keg" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' \
            -o -iname 'notice*' \) -exec cat {} +
        echo
    done
}
