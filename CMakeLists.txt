cmake_minimum_required(VERSION 4.4)
project(gridnim LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Gridnim needs GCC 16 or later; found ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

option(GRIDNIM_TESTS "Build the tests, and everything else, under ASan and UBSan" OFF)
option(GRIDNIM_BENCH "Build the native benchmark" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # conda-forge's Emscripten has no clang-scan-deps.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic)

include(FetchContent)
FetchContent_Declare(
  xsimd SYSTEM
  URL https://github.com/xtensor-stack/xsimd/archive/refs/tags/14.2.0.tar.gz
  FIND_PACKAGE_ARGS 14 CONFIG)
FetchContent_MakeAvailable(xsimd)

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fno-exceptions -flto -Wno-version-check)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-march=x86-64-v2) # For the popcount instruction.
endif()
if(GRIDNIM_TESTS)
  add_compile_options(-O2 -g1 -Werror -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

file(GLOB core_sources CONFIGURE_DEPENDS wasm/core/*.cpp wasm/games/*.cpp)
add_library(gridnim_core STATIC ${core_sources})
target_include_directories(gridnim_core PUBLIC wasm)
target_compile_features(gridnim_core PUBLIC cxx_std_23)
target_link_libraries(gridnim_core PRIVATE xsimd)

if(EMSCRIPTEN)
  # Every page that embeds a board downloads the module, so only the kernels trade size for speed.
  set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
  file(GLOB kernels wasm/core/text.cpp wasm/games/*.cpp)
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -Os)
  add_executable(solver wasm/bindings.cpp)
  target_link_libraries(solver PRIVATE gridnim_core embind --js-library=${PROJECT_SOURCE_DIR}/wasm/unused-types.js)
  target_link_options(
    solver PRIVATE
    -flto -Wno-version-check --emit-tsd=solver.d.ts
    -sEXPORT_ES6 -sMODULARIZE -sMINIMAL_RUNTIME -sENVIRONMENT=web -sFILESYSTEM=0 -sMALLOC=emmalloc
    -sEXPORTED_RUNTIME_METHODS=HEAPU8
    -sINITIAL_MEMORY=4MB -sSTACK_SIZE=256KB
    # Without these embind calls `new Function`, which a strict Content Security Policy forbids.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)
  return()
endif()

add_library(gridnim STATIC wasm/native/gridnim.cpp)
target_link_libraries(gridnim PUBLIC gridnim_core)

if(GRIDNIM_TESTS)
  FetchContent_Declare(
    GTest SYSTEM
    URL https://github.com/google/googletest/archive/refs/tags/v1.18.0.tar.gz
    FIND_PACKAGE_ARGS 1.18 CONFIG)
  FetchContent_MakeAvailable(GTest)
  file(GLOB test_sources CONFIGURE_DEPENDS tests/native/*.cpp)
  add_executable(native_tests ${test_sources})
  target_link_libraries(native_tests PRIVATE gridnim GTest::gtest_main)
  enable_testing()
  include(GoogleTest)
  gtest_discover_tests(native_tests)
endif()

if(GRIDNIM_BENCH)
  add_executable(native_bench tests/bench/native.cpp)
  target_link_libraries(native_bench PRIVATE gridnim)
endif()
