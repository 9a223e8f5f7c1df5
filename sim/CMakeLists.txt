riposte_layer(sim FOLDERS math rules state systems ai narration)

# On x86 xxHash's library picks the widest vector instructions, which halves the cost of a hash.
# Elsewhere its header alone gives the same values.
include(CheckLibraryExists)
check_library_exists(xxhash XXH3_64bits_dispatch "" RIPOSTE_XXHASH_DISPATCH)
if(RIPOSTE_XXHASH_DISPATCH)
    target_compile_definitions(riposte_sim PRIVATE RIPOSTE_XXHASH_DISPATCH)
    target_link_libraries(riposte_sim PRIVATE xxhash)
endif()

# A tick is many small functions, so the rules always compile as one unit and inline across files.
# Narration is left as it is: at -O3, GCC 12 warns falsely about its strings.
get_target_property(narration riposte_sim SOURCES)
set(rules ${narration})
list(FILTER rules EXCLUDE REGEX /narration/)
list(FILTER narration INCLUDE REGEX /narration/)
set_source_files_properties(${rules} PROPERTIES UNITY_GROUP rules)
set_source_files_properties(${narration} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
set_target_properties(riposte_sim PROPERTIES UNITY_BUILD ON)
target_compile_options(riposte_sim PRIVATE $<$<CONFIG:Release>:-O3>)
