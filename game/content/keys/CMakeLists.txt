riposte_layer(keys PUBLIC riposte_sim riposte_support)
# The tables are built once, and optimising them takes far longer than building them. This is set on
# a library of their own, since a file with options of its own is left out of its folder's unit.
target_compile_options(riposte_keys PRIVATE -O0)
