# shellcheck shell=bash
# Fuzzes the native reader under ASan and UBSan. Its corpus and any crash stay in build/fuzz.

# fuzz_reader SECONDS
fuzz_reader() {
    local folder=build/fuzz source options=()
    mkdir -p $folder/corpus
    for source in sandbox/reader/*.cpp tests/sandbox/reader/fuzz.cpp; do
        echo "#include \"$PWD/$source\""
    done >$folder/unit.cpp
    [ "$(uname -m)" != x86_64 ] || options=(-msse4.2)
    "$(command -v clang++-19 || echo clang++)" -std=c++20 -O1 -gline-tables-only "${options[@]}" \
        -Wno-deprecated-declarations -Isandbox -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
        $folder/unit.cpp -o $folder/reader
    PYTHONPATH=tests/sandbox/reader build/tools/bin/python -B -m random_tables $folder/corpus
    $folder/reader -max_total_time="$1" -max_len=2048 -timeout=20 -artifact_prefix=$folder/ \
        -dict=tests/sandbox/reader/fuzz.dict -verbosity=0 -print_funcs=0 -print_final_stats=1 $folder/corpus
}
