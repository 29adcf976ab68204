# The programs that `./dev bench` drives. They use only the product's public interfaces.
if(NOT LINUX)
    return()
endif()

add_executable(bench_probe probe.cpp drop_probe.cpp explore_probe.cpp
    long_conversation.cpp stall_meter.cpp step_probe.cpp
    window_probe.cpp)
target_link_libraries(bench_probe PRIVATE assay_ui)
assay_configure_target(bench_probe TRUE)

add_executable(bench_server server_costs.cpp)
target_link_libraries(bench_server PRIVATE assay_execution assay_test_support)
assay_configure_target(bench_server FALSE)

add_executable(bench_bare_window bare_window.cpp)
target_link_libraries(bench_bare_window PRIVATE Qt6::Widgets QScintilla::QScintilla)
assay_configure_target(bench_bare_window TRUE)
