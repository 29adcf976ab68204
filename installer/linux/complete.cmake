# Runs at install time, with the variables that cmake/Install.cmake sets: adds what is not a copy.

file(MAKE_DIRECTORY "${prefix}/bin")
file(RELATIVE_PATH executable "${prefix}/bin" "${home}/bin/assay")
file(CREATE_LINK "${executable}" "${prefix}/bin/assay" SYMBOLIC)

message(STATUS "Installing: ${home}/runtime")
execute_process(COMMAND "${source}/installer/bundle_python.sh" "${home}/runtime"
    RESULT_VARIABLE status ERROR_VARIABLE complaint)
if(status EQUAL 3 AND EXISTS "${checkout_runtime}/stamp")
    message(STATUS "There is no micromamba, so this installation will use the system's Python.")
    file(REMOVE_RECURSE "${home}/runtime")
    file(COPY "${checkout_runtime}/" DESTINATION "${home}/runtime")
elseif(NOT status EQUAL 0)
    message(FATAL_ERROR "${complaint}")
endif()

set(python "${home}/runtime/bin/python" -I -B)
execute_process(COMMAND ${python} -m compileall -q -f --invalidation-mode checked-hash
    -s "${prefix}" "${home}/python" COMMAND_ERROR_IS_FATAL ANY)

include("${CMAKE_CURRENT_LIST_DIR}/licences.cmake")
write_licences(${libraries})

find_program(rsvg_convert rsvg-convert)
if(rsvg_convert)
    foreach(size 16 24 32 48 64 128 256 512)
        file(MAKE_DIRECTORY "${icons}/${size}x${size}/apps")
        execute_process(COMMAND "${rsvg_convert}" --width ${size} --height ${size}
            --output "${icons}/${size}x${size}/apps/assay.png" "${source}/resources/icons/app.svg"
            COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
else()
    message(STATUS "There is no rsvg-convert, so the icon is installed as SVG only.")
endif()
