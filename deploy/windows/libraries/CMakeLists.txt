# The libraries that Vedette needs and that Debian does not build for MinGW. libraries.sh has put
# their sources in SOURCES.
cmake_minimum_required(VERSION 3.25)
project(VedetteLibraries LANGUAGES C CXX)
include(CMakePackageConfigHelpers)
include(ExternalProject)

# A club's laptop has time to spare, and every build of the package waits for these.
set(optimisation -O1)
add_compile_options(${optimisation} -w)
set(CMAKE_CXX_STANDARD 20)
set(prefix ${CMAKE_INSTALL_PREFIX})

# Compiles a library that needs no configuring. SOURCES and HEADERS are patterns in its folder, and
# the headers are installed in the folder INTO.
function(plain_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 library "" "INTO" "SOURCES;HEADERS;DEFINE;INCLUDE")
  foreach(list SOURCES HEADERS INCLUDE)
    list(TRANSFORM library_${list} PREPEND ${SOURCES}/${folder}/)
  endforeach()
  file(GLOB sources ${library_SOURCES})
  add_library(${name} STATIC ${sources})
  target_compile_definitions(${name} PRIVATE ${library_DEFINE})
  target_include_directories(${name} PRIVATE ${library_INCLUDE} ${prefix}/include)
  install(TARGETS ${name})
  if(library_HEADERS)
    file(GLOB headers ${library_HEADERS})
    file(COPY ${headers} DESTINATION ${prefix}/include/${library_INTO})
  endif()
endfunction()

# Builds a library with its own CMake files. The other arguments are their options.
function(cmake_library folder)
  ExternalProject_Add(${folder} SOURCE_DIR ${SOURCES}/${folder} CMAKE_ARGS ${ARGN}
    --toolchain ${CMAKE_TOOLCHAIN_FILE} -DCMAKE_INSTALL_PREFIX=${prefix} -DCMAKE_PREFIX_PATH=${prefix}
    -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=${optimisation} -DBUILD_SHARED_LIBS=OFF)
endfunction()

# Headers are the same on every system, so those that are installed here serve. They are linked one
# by one, since the rest of /usr/include is for Linux.
function(installed_headers package target folder)
  file(CREATE_LINK /usr/include/${folder} ${prefix}/include/${folder} SYMBOLIC)
  add_library(${target} INTERFACE)
  target_compile_definitions(${target} INTERFACE ${ARGN})
  install(TARGETS ${target} EXPORT ${package}Config INCLUDES DESTINATION include)
  install(EXPORT ${package}Config NAMESPACE ${package}:: DESTINATION lib/cmake/${package})
endfunction()

file(MAKE_DIRECTORY ${prefix}/include)
installed_headers(Boost headers boost)
installed_headers(CLI11 CLI11 CLI)
installed_headers(date date_headers date)
installed_headers(fmt fmt-header-only fmt FMT_HEADER_ONLY)
installed_headers(nlohmann_json nlohmann_json nlohmann)
installed_headers(tomlplusplus tomlplusplus toml++)
installed_headers(lemon lemon_headers lemon)
file(STRINGS /usr/include/boost/version.hpp boost_version REGEX "^#define BOOST_LIB_VERSION")
string(REGEX REPLACE ".*\"([0-9]+)_([0-9]+).*" "\\1.\\2" boost_version "${boost_version}")
write_basic_package_version_file(${prefix}/lib/cmake/Boost/BoostConfigVersion.cmake
  VERSION ${boost_version} COMPATIBILITY AnyNewerVersion)

# GCC 12.2 writes a path as UTF-8, but reads one as Latin-1. This copy of its header, which is found
# first, reads UTF-8 as later versions do.
find_file(path_header bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} REQUIRED
  NO_CMAKE_FIND_ROOT_PATH)
file(READ ${path_header} text)
string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>\n\t      { } __cvt;\n\t      if (__str_codecvt_in_all"
  "_UCvt : std::codecvt_utf8_utf16<wchar_t>\n{ } __cvt;\nif (__str_codecvt_in_all" text "${text}")
file(WRITE ${prefix}/include/bits/fs_path.h "${text}")

plain_library(boost_locale boost/libs/locale/src SOURCES boost/locale/encoding/codepage.cpp
  INCLUDE . DEFINE BOOST_LOCALE_SOURCE)
set(unused_protocols DICT FILE FTP GOPHER IMAP LDAP LDAPS MQTT POP3 RTSP SMB TELNET TFTP)
list(TRANSFORM unused_protocols PREPEND CURL_DISABLE_)
# Windows's own TLS knows which certificates the machine trusts.
plain_library(curl curl SOURCES lib/*.c lib/*/*.c HEADERS include/curl/*.h INTO curl
  INCLUDE include lib DEFINE BUILDING_LIBCURL CURL_STATICLIB ${unused_protocols} ENABLE_IPV6
  USE_SCHANNEL USE_WINDOWS_SSPI _WIN32_WINNT=0x0A00)
target_precompile_headers(curl PRIVATE ${SOURCES}/curl/lib/curl_setup.h)
plain_library(csv libcsv SOURCES libcsv.c HEADERS csv.h)
file(TOUCH ${SOURCES}/libexif/config.h)
file(WRITE ${prefix}/include/libexif/_stdint.h "#include <stdint.h>\n")
plain_library(exif libexif SOURCES libexif/*.c libexif/*/*.c HEADERS libexif/*.h INTO libexif
  INCLUDE . DEFINE GETTEXT_PACKAGE="" LOCALEDIR="")
plain_library(lemon liblemon SOURCES lemon/base.cc)
plain_library(minizip minizip SOURCES ioapi.c unzip.c zip.c HEADERS *.h INTO minizip)
file(COPY_FILE ${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${SOURCES}/libpng1.6/pnglibconf.h)
file(REMOVE ${SOURCES}/libpng1.6/pngtest.c)
plain_library(png libpng1.6 SOURCES png*.c HEADERS png.h pngconf.h pnglibconf.h
  DEFINE WIN32_LEAN_AND_MEAN)
plain_library(pugixml pugixml/src SOURCES pugixml.cpp HEADERS *.hpp)
plain_library(qrcodegencpp qr-code-generator/cpp SOURCES qrcodegen.cpp HEADERS qrcodegen.hpp
  INTO qrcodegen)
plain_library(utf8proc utf8proc SOURCES utf8proc.c HEADERS utf8proc.h DEFINE UTF8PROC_STATIC)

ExternalProject_Add(openssl SOURCE_DIR ${SOURCES}/openssl
  CONFIGURE_COMMAND <SOURCE_DIR>/Configure mingw64 CC=${CMAKE_C_COMPILER} "CFLAGS=${optimisation}"
    --prefix=${prefix} --libdir=lib no-shared no-module no-dso no-engine no-legacy no-tests
    no-autoload-config no-aria no-bf no-blake2 no-camellia no-cast no-cmp no-cms no-comp no-ct no-des
    no-dsa no-dtls no-ec2m no-gost no-idea no-md4 no-mdc2 no-ocb no-ocsp no-rc2 no-rc4 no-rmd160
    no-scrypt no-seed no-siphash no-siv no-sm2 no-sm3 no-sm4 no-srp no-srtp no-ts no-ui-console
    no-whirlpool no-makedepend AR=${CMAKE_AR} RANLIB=${CMAKE_RANLIB} RC=x86_64-w64-mingw32-windres
  BUILD_COMMAND make -s -j2 build_libs
  INSTALL_COMMAND make -s install_dev)

cmake_library(libjpeg-turbo -DENABLE_SHARED=OFF -DWITH_SIMD=OFF)
cmake_library(googletest -DCMAKE_CXX_STANDARD=14)

# SQLite's own makefile joins its sources into one, with programs that run here.
ExternalProject_Add(sqlite_source SOURCE_DIR ${SOURCES}/sqlite3 BUILD_IN_SOURCE ON
  CONFIGURE_COMMAND "" BUILD_COMMAND make -s -f Makefile.linux-gcc TOP=. BCC=cc sqlite3.c
  INSTALL_COMMAND ${CMAKE_COMMAND} -E copy sqlite3.h ${prefix}/include
  BUILD_BYPRODUCTS ${SOURCES}/sqlite3/sqlite3.c)
add_library(sqlite3 STATIC ${SOURCES}/sqlite3/sqlite3.c)
add_dependencies(sqlite3 sqlite_source)
plain_library(SQLiteCpp sqlitecpp SOURCES src/*.cpp HEADERS include/SQLiteCpp)
target_link_libraries(SQLiteCpp PUBLIC sqlite3)
install(TARGETS SQLiteCpp sqlite3 EXPORT SQLiteCppConfig INCLUDES DESTINATION include)
install(EXPORT SQLiteCppConfig DESTINATION lib/cmake/SQLiteCpp)

# Only the library is built, since the protoc that is installed here has the same version.
set(protobuf_INSTALL OFF CACHE BOOL "")
set(protobuf_BUILD_TESTS OFF CACHE BOOL "")
set(protobuf_BUILD_PROTOC_BINARIES OFF CACHE BOOL "")
set(protobuf_WITH_ZLIB OFF CACHE BOOL "")
add_subdirectory(${SOURCES}/protobuf protobuf EXCLUDE_FROM_ALL)
add_custom_target(protobuf ALL DEPENDS libprotobuf)
target_compile_definitions(libprotobuf PRIVATE NDEBUG)
target_precompile_headers(libprotobuf PRIVATE <algorithm> <atomic> <functional> <iostream> <map>
  <memory> <mutex> <set> <sstream> <string> <unordered_map> <unordered_set> <vector>)
set_target_properties(libprotobuf PROPERTIES CXX_STANDARD 14)
install(TARGETS libprotobuf)
install(DIRECTORY ${SOURCES}/protobuf/src/google TYPE INCLUDE FILES_MATCHING REGEX "\\.(h|inc)$")
