cmake_minimum_required(VERSION 3.25)
project(Vedette VERSION 0.1.0 LANGUAGES C CXX)

option(VEDETTE_SERVER "Build vedette-server; the clients need none of its sources" ON)
option(VEDETTE_TESTS "Build the tests" OFF)
set(VEDETTE_NODE_PATH /usr/share/nodejs CACHE PATH "The folder that holds react and react-dom, version 18")
option(VEDETTE_FUZZ "Build the fuzzer too; it needs Clang" OFF)

# Every build on the system that CI uses has the same flags, so that testing after playing rebuilds
# nothing. Elsewhere a new warning must not stop a club's build.
cmake_host_system_information(RESULT system QUERY DISTRIB_ID DISTRIB_VERSION_ID)
if("${system};${CMAKE_SYSTEM_PROCESSOR};${CMAKE_CXX_COMPILER_ID}" MATCHES "^debian;12;x86_64;GNU$")
  set(is_tried_system ON)
endif()
option(VEDETTE_WERROR "Treat warnings as errors" ${is_tried_system})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Library headers dominate compile time, so each layer is compiled as one unit by default.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NOT EXISTS ${PROJECT_SOURCE_DIR}/server)
  set(VEDETTE_SERVER OFF)
endif()

# A library whose name changes from one Debian to the next is linked in, so that one package
# installs on all of them. On a system that has no static copy, the shared one serves.
find_library(Protobuf_LIBRARY NAMES libprotobuf.a protobuf REQUIRED)
find_library(utf8proc_library NAMES libutf8proc.a utf8proc REQUIRED)

find_package(Boost 1.81 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
# From version 22 only protobuf's own description knows all that it needs. Debian's has none.
find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf REQUIRED)
endif()

# Only common/platform knows the system. Windows has neither ncurses nor libedit.
if(WIN32)
  set(platform windows)
  set(console basic)
  enable_language(RC)
  add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN CURL_STATICLIB
    UTF8PROC_STATIC)
  # One laptop serves one club, and a smaller download matters more there than speed.
  add_compile_options(-Wa,-mbig-obj $<$<CONFIG:Release>:-O1>)
else()
  set(platform posix)
  set(console curses)
endif()

add_library(project_options INTERFACE)
target_include_directories(project_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(project_options INTERFACE VEDETTE_VERSION="${PROJECT_VERSION}")
target_compile_options(project_options INTERFACE
  -Wall -Wextra -Wconversion -Wshadow -Wnon-virtual-dtor -Wimplicit-fallthrough -Wswitch-enum
  $<$<BOOL:${VEDETTE_WERROR}>:-Werror>)

# A layer is a folder's files, as a library. It may use only layers that came before it, and
# tests/layers.sh checks each include against layers.txt, which has what every folder may reach.
# PARTS lists folders inside it, from the bottom up. Each may use those before it.
# VARIANTS lists folders inside it that implement its headers in different ways, and only the one
# that WITH names is built.
# PRECOMPILE names headers to read once, with the commonest, for the rest of its top folder.
file(WRITE ${PROJECT_BINARY_DIR}/layers.txt "")
function(vedette_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "PROGRAM;WITH" "USES;PARTS;VARIANTS;LIBRARIES;PRECOMPILE")
  string(REPLACE / _ name ${folder})
  foreach(used IN LISTS layer_USES)
    string(REPLACE / _ used ${used})
    get_target_property(its_reach ${used} VEDETTE_REACH)
    list(APPEND reach ${its_reach})
    list(APPEND layer_LIBRARIES ${used})
  endforeach()
  list(REMOVE_DUPLICATES reach)

  list(TRANSFORM layer_PARTS PREPEND ${folder}/)
  foreach(part IN LISTS layer_PARTS folder)
    list(PREPEND reach ${part})
    list(JOIN reach " " line)
    file(APPEND ${PROJECT_BINARY_DIR}/layers.txt "${line}\n")
    file(GLOB its_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${part}/*.cpp)
    list(APPEND sources ${its_sources})
  endforeach()

  foreach(variant IN LISTS layer_VARIANTS)
    file(APPEND ${PROJECT_BINARY_DIR}/layers.txt "${folder}/${variant} ${line}\n")
  endforeach()
  if(layer_WITH)
    file(GLOB its_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/${layer_WITH}/*.cpp)
    list(APPEND sources ${its_sources})
  endif()

  if(layer_PROGRAM)
    set(name ${layer_PROGRAM})
    vedette_program(${name} SOURCES ${sources} USES ${layer_LIBRARIES})
  else()
    vedette_library(${name} SOURCES ${sources} USES ${layer_LIBRARIES})
    set_target_properties(${name} PROPERTIES VEDETTE_REACH "${reach}")
  endif()

  if(layer_PRECOMPILE)
    target_precompile_headers(${name} PRIVATE <algorithm> <chrono> <filesystem> <functional> <map>
      <ranges> <set> <fmt/format.h> ${layer_PRECOMPILE})
    set(precompiling_layer ${name} PARENT_SCOPE)
  elseif(precompiling_layer)
    target_precompile_headers(${name} REUSE_FROM ${precompiling_layer})
  endif()
endfunction()

function(vedette_library name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "" "SOURCES;USES")
  add_library(${name} STATIC ${library_SOURCES})
  target_link_libraries(${name} PUBLIC ${library_USES} PRIVATE project_options)
endfunction()

function(vedette_program name)
  cmake_parse_arguments(PARSE_ARGV 1 program "" "" "SOURCES;USES")
  add_executable(${name} ${program_SOURCES})
  target_link_libraries(${name} PRIVATE ${program_USES} project_options)
  if(WIN32)
    configure_file(${PROJECT_SOURCE_DIR}/deploy/windows/program.rc.in ${name}.rc)
    target_sources(${name} PRIVATE ${name}.rc)
  endif()
endfunction()

# Puts the files into the target as OUTPUT.inc, so that the program needs none beside it.
function(vedette_embed target output)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/]")
  add_custom_command(OUTPUT ${output}.inc DEPENDS ${ARGN} ${PROJECT_SOURCE_DIR}/common/embed.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output}.inc "-DFILES=${ARGN}"
            -P ${PROJECT_SOURCE_DIR}/common/embed.cmake)
  target_sources(${target} PRIVATE ${output}.inc)
endfunction()

# The same for scripts and styles, each bundled with what it imports for the oldest browsers that are
# served. The files are all in one folder.
function(vedette_bundle target output folder)
  find_program(esbuild esbuild REQUIRED)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/* ${PROJECT_SOURCE_DIR}/common/*.ts
       ${PROJECT_SOURCE_DIR}/common/*.css ${PROJECT_SOURCE_DIR}/common/*.woff2
       ${PROJECT_SOURCE_DIR}/client/seat/*.css)
  set(place ${CMAKE_CURRENT_BINARY_DIR}/${output})
  list(TRANSFORM ARGN REPLACE "\\.tsx?$" .js OUTPUT_VARIABLE bundles)
  list(TRANSFORM bundles PREPEND ${place}/)
  add_custom_command(OUTPUT ${bundles} DEPENDS ${sources} VERBATIM
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder}
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${VEDETTE_NODE_PATH}:${PROJECT_SOURCE_DIR}
            ${esbuild} ${ARGN} --outdir=${place} --bundle --minify --target=safari15,chrome90
            --jsx=automatic --loader:.woff2=dataurl --log-level=warning)
  vedette_embed(${target} ${output} ${bundles})
endfunction()

add_subdirectory(proto)
add_subdirectory(common)
add_subdirectory(client)
add_custom_target(programs DEPENDS vedette vedette-umpire vedette-web)
if(VEDETTE_SERVER)
  add_subdirectory(server)
  add_subdirectory(deploy)
endif()
if(VEDETTE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
