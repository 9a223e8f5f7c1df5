# A measurement, not a test: `ninja -C build endurance && build/endurance [MINUTES]`.
find_package(fmt REQUIRED)

add_executable(endurance EXCLUDE_FROM_ALL endurance.cpp)
set_target_properties(endurance PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(endurance PRIVATE ${RIPOSTE_WARNINGS})
target_link_libraries(endurance PRIVATE riposte_app fmt::fmt)
