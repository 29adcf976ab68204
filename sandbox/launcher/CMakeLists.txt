find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)

# The parts that every system builds, so that the Seatbelt profile is tested on Linux too.
add_library(assay_launcher STATIC
    companion.cpp control.cpp disk_quota.cpp folder_growth.cpp policy.cpp posix.cpp proxy_relay.cpp
    syscall_rules.cpp container/engine.cpp macos/seatbelt_profile.cpp)
target_include_directories(assay_launcher PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(assay_launcher PUBLIC nlohmann_json::nlohmann_json Threads::Threads)

add_executable(assay-sandbox main.cpp supervisor.cpp container/container_jail.cpp
    container/init_link.cpp)
target_link_libraries(assay-sandbox PRIVATE assay_launcher)
if(APPLE)
    target_sources(assay-sandbox PRIVATE macos/seatbelt_jail.cpp)
else()
    find_library(SECCOMP_LIBRARY seccomp REQUIRED)
    target_sources(assay-sandbox PRIVATE linux/bubblewrap_arguments.cpp linux/bubblewrap_jail.cpp
        linux/jails.cpp linux/landlock_jail.cpp linux/landlock_rules.cpp linux/process_tree.cpp
        linux/syscall_allowlist.cpp linux/syscall_filter.cpp linux/systemd_scope.cpp)
    target_link_libraries(assay-sandbox PRIVATE "${SECCOMP_LIBRARY}")
endif()
