# The Linux installation. All that Assay finds beside its executable lives in lib/assay.
# The component "portable", installed only on request, turns an installation into an AppDir.
include(GNUInstallDirs)

set(home lib/assay)
set(linux "${PROJECT_SOURCE_DIR}/installer/linux")

install(TARGETS assay assay-sandbox RUNTIME DESTINATION ${home}/bin)
install(TARGETS assay-reader LIBRARY DESTINATION ${home}/reader)
install(DIRECTORY sandbox/python DESTINATION ${home} MESSAGE_NEVER FILES_MATCHING
    PATTERN "*.py" PATTERN "*.mplstyle" PATTERN requirements.txt PATTERN "__pycache__" EXCLUDE)
install(FILES installer/container/Containerfile DESTINATION ${home}/container)
install(FILES LICENSE DESTINATION ${home}/licenses)
install(FILES "${linux}/assay.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${linux}/desktop.assay.Assay.metainfo.xml"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES "${linux}/assay-mime.xml" RENAME assay.xml
    DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES "${linux}/assay.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES resources/icons/app.svg RENAME assay.svg
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

# Header-only libraries leave no trace in the executables, so their headers stand for them.
set(libraries "$<TARGET_FILE:Qt6::Core>" "$<TARGET_FILE:Qt6::Svg>" "$<TARGET_FILE:Qt6::Charts>"
    "$<TARGET_FILE:qt6keychain>"
    "$<TARGET_FILE:md4c::md4c>" "${QScintilla_LIBRARY}" "${OPENSSL_CRYPTO_LIBRARY}"
    "${SECCOMP_LIBRARY}")
find_file(ASSAY_EXPECTED_HEADER tl/expected.hpp)
find_file(ASSAY_JSON_HEADER nlohmann/json.hpp)
find_file(ASSAY_HTTP_HEADER boost/beast/http.hpp)
list(APPEND libraries "${ASSAY_EXPECTED_HEADER}" "${ASSAY_JSON_HEADER}" "${ASSAY_HTTP_HEADER}"
    "${FAST_FLOAT_INCLUDE_DIR}/fast_float/fast_float.h")

set(settings "
    set(source [[${PROJECT_SOURCE_DIR}]])
    set(checkout_runtime [[${ASSAY_RUNTIME_DIR}]])
    set(libraries [[${libraries}]])
    set(qt_plugins [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}]])
    get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}/\" ABSOLUTE)
    set(prefix \"\$ENV{DESTDIR}\${prefix}\")
    set(home \"\${prefix}/${home}\")
    set(icons \"\${prefix}/${CMAKE_INSTALL_DATADIR}/icons/hicolor\")")
install(CODE "${settings}\ninclude([[${linux}/complete.cmake]])")
install(CODE "${settings}\ninclude([[${linux}/appdir.cmake]])" COMPONENT portable EXCLUDE_FROM_ALL)
