# Runs at install time, after an installation into APPDIR/usr: adds Qt and makes it an AppDir.
# Libraries are found by RUNPATH and qt.conf. No variable is set, so child processes inherit none.
cmake_policy(VERSION 3.25)

if(NOT prefix MATCHES "/usr$" OR prefix STREQUAL "/usr" OR NOT EXISTS "${home}/bin/assay")
    message(FATAL_ERROR "Install Assay into APPDIR/usr first, then this component into the same.")
endif()
find_program(patchelf patchelf REQUIRED)
find_program(bubblewrap bwrap REQUIRED)
find_file(cjk_font NotoSansCJK-Regular.ttc PATHS /usr/share/fonts
    PATH_SUFFIXES opentype/noto noto-cjk google-noto-sans-cjk-fonts REQUIRED)

# No OpenGL plugin is among them: a graphics driver must never meet the bundled libraries.
set(plugins
    iconengines/libqsvgicon.so
    imageformats/libqgif.so
    imageformats/libqjpeg.so
    imageformats/libqsvg.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    platforms/libqoffscreen.so
    platforms/libqwayland-generic.so
    platforms/libqxcb.so
    platformthemes/libqxdgdesktopportal.so
    sqldrivers/libqsqlite.so
    tls/libqopensslbackend.so
    wayland-decoration-client/libbradient.so
    wayland-shell-integration/libxdg-shell.so)

# Every desktop has these, and they must match its configuration, modules or security updates.
set(from_the_host ld-linux.* libc libdl libm libpthread libresolv librt libgcc_s "libstdc[+][+]"
    libcrypto libssl libdbus-1 libffi libglib-2.0 libz libzstd libpng16
    libfontconfig libfreetype libharfbuzz libX11 libX11-xcb libxcb)
list(TRANSFORM from_the_host REPLACE "(.+)" "^\\1[.]so")

function(set_runpath file path)
    execute_process(COMMAND "${patchelf}" --set-rpath "${path}" "${file}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(bundle original copy runpath)
    get_filename_component(folder "${copy}" DIRECTORY)
    file(MAKE_DIRECTORY "${folder}")
    file(REAL_PATH "${original}" original)
    file(COPY_FILE "${original}" "${copy}")
    set_runpath("${copy}" "${runpath}")
endfunction()

set(programs "${home}/bin/assay" "${home}/bin/assay-sandbox")
list(TRANSFORM plugins PREPEND "${qt_plugins}/" OUTPUT_VARIABLE plugin_files)
file(REMOVE_RECURSE "${home}/lib")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} "${bubblewrap}" MODULES ${plugin_files}
    PRE_EXCLUDE_REGEXES ${from_the_host} RESOLVED_DEPENDENCIES_VAR needed)

foreach(library IN LISTS needed)
    get_filename_component(name "${library}" NAME)
    bundle("${library}" "${home}/lib/${name}" "$ORIGIN")
endforeach()
foreach(plugin IN LISTS plugins)
    bundle("${qt_plugins}/${plugin}" "${home}/plugins/${plugin}" "$ORIGIN/../../lib")
endforeach()
foreach(program IN LISTS programs)
    set_runpath("${program}" "$ORIGIN/../lib")
endforeach()
file(WRITE "${home}/bin/qt.conf" "[Paths]\nPrefix = ..\nPlugins = plugins\n")

# Both are used only on a host that has none of its own.
bundle("${bubblewrap}" "${home}/bin/bwrap" "$ORIGIN/../lib")
file(CHMOD "${home}/bin/bwrap" PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
file(COPY "${cjk_font}" DESTINATION "${home}/runtime/share/fonts")

include("${CMAKE_CURRENT_LIST_DIR}/licences.cmake")
write_licences(${libraries} ${needed} ${plugin_files} "${bubblewrap}" "${cjk_font}")

function(link_from_top name target)
    get_filename_component(top "${prefix}" DIRECTORY)
    file(RELATIVE_PATH target "${top}" "${target}")
    file(CREATE_LINK "${target}" "${top}/${name}" SYMBOLIC)
endfunction()
link_from_top(AppRun "${home}/bin/assay")
link_from_top(assay "${home}/bin/assay")
link_from_top(assay.desktop "${prefix}/share/applications/assay.desktop")
link_from_top(assay.png "${icons}/256x256/apps/assay.png")
link_from_top(.DirIcon "${icons}/256x256/apps/assay.png")
