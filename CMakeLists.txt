cmake_minimum_required(VERSION 3.21)
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.3 CACHE STRING "The oldest macOS that the programs run on")
project(Raymaze VERSION 0.3.0 DESCRIPTION "First-person mazes, robots and a deduction puzzle" LANGUAGES C CXX)
if(APPLE)
    enable_language(OBJCXX)
    set(CMAKE_OBJCXX_STANDARD 20)
endif()

include(FeatureSummary)
option(BUILD_TESTING "Build the tests and the benchmark" ON)

# Most of a file's time goes into Qt's headers and templates, so files are compiled in batches.
# The batches are small, so that a change to one file is still quick.
option(CMAKE_UNITY_BUILD "Compile source files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Source files in a batch")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets OpenGL OpenGLWidgets LinguistTools)

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache needs these two allowances to work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_CAST_TO_ASCII
    RAYMAZE_VERSION="${PROJECT_VERSION}")
# No fused multiply-add: a run must replay to the same bits on every processor.
# A switch that lacks a value is an error, so that the compiler lists what a new value needs.
if(MSVC)
    add_compile_options(/W4 /we4062 /utf-8 /fp:precise)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers -ffp-contract=off
        -Werror=switch)
endif()

if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes the source files of a unity batch for headers.
    add_compile_options(-Wno-subobject-linkage)
endif()

# Code that mostly calls Qt compiles in half the time if it is only lightly optimised. A target and
# the one whose precompiled header it reuses must agree in this, or Clang refuses the header.
option(RAYMAZE_QUICK_BUILD "Optimise the windows only lightly" OFF)
function(raymaze_optimise_lightly)
    if(RAYMAZE_QUICK_BUILD AND NOT MSVC)
        foreach(target IN LISTS ARGN)
            target_compile_options(${target} PRIVATE -Og)
        endforeach()
    endif()
endfunction()

add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(editor)
add_subdirectory(app)

include(resources/packaging/Packaging.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

feature_summary(WHAT ENABLED_FEATURES DISABLED_FEATURES)
