find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/library[.]cpp$")
add_library(assay_reader STATIC ${sources})
target_include_directories(assay_reader PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_include_directories(assay_reader SYSTEM PUBLIC "${FAST_FLOAT_INCLUDE_DIR}")
target_link_libraries(assay_reader PUBLIC nlohmann_json::nlohmann_json Threads::Threads)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # pyarrow needs this much too. Wider registers are chosen at run time.
    target_compile_options(assay_reader PUBLIC -msse4.2)
endif()

# The data service loads it from the folder "reader" beside its runtime.
add_library(assay-reader MODULE library.cpp)
target_link_libraries(assay-reader PRIVATE assay_reader)
set_target_properties(assay-reader PROPERTIES PREFIX "" SUFFIX ".so"
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/reader")
set_target_properties(assay_reader assay-reader PROPERTIES CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
# One unit lets the compiler inline across files, and parses the JSON header once.
set_target_properties(assay_reader PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
