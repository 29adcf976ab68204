# write_licences(FILE...)
# Gathers the licences of the system packages that own these files, then those of the runtime.
function(write_licences)
    execute_process(
        COMMAND "${home}/runtime/bin/python" -I -B "${source}/installer/licences.py" system ${ARGN}
        OUTPUT_VARIABLE system COMMAND_ERROR_IS_FATAL ANY)
    set(runtime "")
    if(EXISTS "${home}/runtime/THIRD-PARTY.txt")
        file(READ "${home}/runtime/THIRD-PARTY.txt" runtime)
    endif()
    file(WRITE "${home}/licenses/THIRD-PARTY.txt"
        "Assay uses the software below, each part under its own licence.\n\n${system}${runtime}")
endfunction()
