# xxHash is used as a header, so the simulation links nothing.
riposte_layer(sim FOLDERS math rules state systems ai narration)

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
