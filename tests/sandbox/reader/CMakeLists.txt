add_executable(reader_driver driver.cpp)
target_link_libraries(reader_driver PRIVATE assay_reader)

# `./dev fuzz` links it with libFuzzer. Here it is only kept compiling.
add_library(reader_fuzz OBJECT fuzz.cpp)
target_link_libraries(reader_fuzz PRIVATE assay_reader)
