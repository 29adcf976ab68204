find_package(nlohmann_json 3.10 REQUIRED)

# The parts that every system builds, so that the Seatbelt profile is tested on Linux too.
add_library(assay_launcher STATIC
    control.cpp disk_quota.cpp policy.cpp posix.cpp supervisor.cpp macos/seatbelt_profile.cpp)
target_include_directories(assay_launcher PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(assay_launcher PUBLIC nlohmann_json::nlohmann_json)

add_executable(assay-sandbox main.cpp)
target_link_libraries(assay-sandbox PRIVATE assay_launcher)
if(APPLE)
    target_sources(assay-sandbox PRIVATE macos/seatbelt_jail.cpp)
else()
    find_library(SECCOMP_LIBRARY seccomp REQUIRED)
    target_sources(assay-sandbox PRIVATE linux/bubblewrap_arguments.cpp linux/bubblewrap_jail.cpp
        linux/process_tree.cpp linux/syscall_filter.cpp)
    target_link_libraries(assay-sandbox PRIVATE "${SECCOMP_LIBRARY}")
endif()
