# Compiles Assay's translations and Qt's own into a target's resources, under :/translations.
# The build only reads the .ts files; ./dev translate is what updates them.

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

function(assay_add_translations target)
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/translations")
    file(MAKE_DIRECTORY "${compiled}")
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY "${QT6_INSTALL_PREFIX}"
        NORMALIZE OUTPUT_VARIABLE from_qt)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/assay_*.ts")
    foreach(source IN LISTS sources)
        string(REGEX REPLACE ".*/assay_(.+)[.]ts$" "\\1" code "${source}")
        add_custom_command(OUTPUT "${compiled}/assay_${code}.qm" DEPENDS "${source}" VERBATIM
            COMMAND Qt6::lrelease -silent -nounfinished "${source}" -qm "${compiled}/assay_${code}.qm")
        list(APPEND ours "${compiled}/assay_${code}.qm")
        if(EXISTS "${from_qt}/qtbase_${code}.qm")
            list(APPEND theirs "${from_qt}/qtbase_${code}.qm")
        else()
            message(WARNING "${from_qt} has no qtbase_${code}.qm: Qt's dialogs will be in English.")
        endif()
    endforeach()
    # Uncompressed, a catalogue is used where it lies in the executable.
    qt_add_resources(${target} translations PREFIX /translations BASE "${compiled}"
        OPTIONS -no-compress FILES ${ours})
    if(theirs)
        qt_add_resources(${target} qt_translations PREFIX /translations BASE "${from_qt}"
            OPTIONS -no-compress FILES ${theirs})
    endif()
endfunction()
