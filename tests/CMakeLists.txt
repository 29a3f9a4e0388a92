find_package(Catch2 CONFIG REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(drifttool_tests harness.cpp ${test_sources})
target_include_directories(drifttool_tests PRIVATE .)
target_compile_definitions(drifttool_tests PRIVATE TESTDATA="${PROJECT_SOURCE_DIR}/testdata")
target_link_libraries(drifttool_tests PRIVATE drifttool_core pugixml::pugixml)
if(Catch2_VERSION VERSION_LESS 3)
  target_sources(drifttool_tests PRIVATE catch2_main.cpp)
  target_link_libraries(drifttool_tests PRIVATE Catch2::Catch2)
else()
  target_link_libraries(drifttool_tests PRIVATE Catch2::Catch2WithMain)
endif()
# Optimising assertions costs minutes and gains nothing.
target_compile_options(drifttool_tests PRIVATE -O0 -U_FORTIFY_SOURCE)

include(Catch)
catch_discover_tests(drifttool_tests)

if(DRIFTTOOL_FUZZ)
  add_executable(drifttool_fuzz fuzz/fuzz.cpp)
  target_link_libraries(drifttool_fuzz PRIVATE drifttool_core -fsanitize=fuzzer)
else()
  # Still compiled and linted, so that it cannot rot.
  add_library(drifttool_fuzz OBJECT fuzz/fuzz.cpp)
  target_link_libraries(drifttool_fuzz PRIVATE drifttool_core)
endif()
