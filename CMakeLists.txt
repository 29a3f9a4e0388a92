cmake_minimum_required(VERSION 3.22)
project(drifttool VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Sorts a Terraform or OpenTofu plan into real changes, noise and dangerous replacements")

option(BUILD_TESTING "Build the tests" ON)
option(DRIFTTOOL_WERROR "Treat warnings as errors" OFF)
option(DRIFTTOOL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(DRIFTTOOL_FUZZ "Build the libFuzzer targets (Clang, with DRIFTTOOL_SANITIZE)" OFF)
set(DRIFTTOOL_PACKS "${PROJECT_SOURCE_DIR}/rules" CACHE PATH "The rule packs to embed")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<BOOL:${DRIFTTOOL_WERROR}>:-Werror>)
# GCC 12 reports impossible overlaps in std::string's operator+ (its bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
if(DRIFTTOOL_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
    $<$<BOOL:${DRIFTTOOL_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(pugixml CONFIG REQUIRED)
find_package(simdjson CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(yaml-cpp CONFIG REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()
# Debian's re2 has no CMake package.
find_package(re2 CONFIG QUIET)
if(NOT TARGET re2::re2)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
  add_library(re2::re2 ALIAS PkgConfig::RE2)
endif()

# What the pack embedder needs as well as the program.
file(GLOB base_sources CONFIGURE_DEPENDS src/support/*.cpp src/value/*.cpp src/rules/*.cpp)
add_library(drifttool_base STATIC ${base_sources})
target_include_directories(drifttool_base PUBLIC include)
target_link_libraries(drifttool_base PUBLIC fmt::fmt Threads::Threads
  PRIVATE Iconv::Iconv nlohmann_json::nlohmann_json OpenSSL::Crypto pugixml::pugixml re2::re2 yaml-cpp::yaml-cpp)

add_executable(embed_packs src/embed/embed_packs.cpp)
target_link_libraries(embed_packs PRIVATE drifttool_base)
file(GLOB_RECURSE packs CONFIGURE_DEPENDS "${DRIFTTOOL_PACKS}/*.yaml")
add_custom_command(OUTPUT packs.cpp COMMAND embed_packs "${DRIFTTOOL_PACKS}" packs.cpp DEPENDS embed_packs ${packs}
  COMMENT "Checking and embedding the rule packs" VERBATIM)
set_source_files_properties("${PROJECT_BINARY_DIR}/packs.cpp" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS
  src/plan/*.cpp src/diff/*.cpp src/classify/*.cpp src/authoring/*.cpp src/sources/*.cpp src/report/*.cpp src/cli/*.cpp)
add_library(drifttool_core STATIC ${core_sources} "${PROJECT_BINARY_DIR}/packs.cpp")
target_include_directories(drifttool_core PUBLIC src)
target_link_libraries(drifttool_core PUBLIC drifttool_base
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json pugixml::pugixml simdjson::simdjson)
set_source_files_properties(src/report/formats.cpp PROPERTIES COMPILE_DEFINITIONS DRIFTTOOL_VERSION="${PROJECT_VERSION}")

add_executable(drifttool src/main.cpp)
target_link_libraries(drifttool PRIVATE drifttool_core)

include(GNUInstallDirs)
install(TARGETS drifttool)
include(scripts/packaging.cmake OPTIONAL)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
