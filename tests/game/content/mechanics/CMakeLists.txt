riposte_tests(mechanics LINK riposte_content)
target_sources(mechanics_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests/sim/fight.cpp)
