add_subdirectory(launcher)
add_subdirectory(reader)

# The app finds its Python beside itself: bin/../runtime and bin/../python.
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/python" "${PROJECT_BINARY_DIR}/python" SYMBOLIC)
if(NOT ASSAY_RUNTIME_DIR STREQUAL "${PROJECT_BINARY_DIR}/runtime")
    file(CREATE_LINK "${ASSAY_RUNTIME_DIR}" "${PROJECT_BINARY_DIR}/runtime" SYMBOLIC)
endif()
