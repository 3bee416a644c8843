find_package(GTest REQUIRED)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
if(NOT WIN32)
  add_subdirectory(bench)
endif()

# The tests spend their time in the product, so optimising them would only slow the build.
if(NOT VEDETTE_FUZZ)
  add_compile_options(-O0)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
# On Windows only the tests that run in one process are built. tests/windows has the others.
if(WIN32)
  list(FILTER support_sources EXCLUDE REGEX "/(browser|console|process|sockets|tmux).cpp$")
else()
  set(full_screen client_screen_control)
endif()
vedette_library(test_support SOURCES ${support_sources}
  USES ${full_screen} client_link client_web_api common_bot server_notify server_publish
       server_scenario server_store GTest::gtest)
target_compile_definitions(test_support PRIVATE
  VEDETTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" VEDETTE_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

# The sanitizers' presets raise it, since the bot plays a hundred times slower there.
set(VEDETTE_TEST_SECONDS 300 CACHE STRING "How long a test may run before it counts as hung")

# A program of tests is made of all the C++ in its folders.
function(vedette_tests name)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  vedette_program(${name} SOURCES ${sources} USES test_support GTest::gmock GTest::gtest_main)
  if(NOT CMAKE_CROSSCOMPILING)
    gtest_discover_tests(${name} DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT ${VEDETTE_TEST_SECONDS})
  endif()
endfunction()

vedette_tests(rules_tests rules)
vedette_tests(server_tests host scenario secrecy store)
target_link_libraries(server_tests PRIVATE server_admin)
if(WIN32)
  return()
endif()
vedette_tests(orders_tests orders club)
target_link_libraries(orders_tests PRIVATE common_http)
vedette_tests(campaign_tests campaign powers realm)
vedette_tests(umpire_tests umpire)
vedette_tests(solo_tests solo story)
vedette_tests(platoon_tests platoon)
vedette_tests(property_tests properties)
vedette_tests(bot_tests bot)
target_link_libraries(bot_tests PRIVATE server_training)
vedette_tests(client_tests client common)
vedette_tests(screen_tests screen)
target_link_libraries(screen_tests PRIVATE client_screen_terminal)
vedette_tests(e2e_tests e2e)
vedette_tests(promise_tests promises)

vedette_library(fuzz_targets
  SOURCES fuzz/admin_target.cpp fuzz/file_targets.cpp fuzz/seat_targets.cpp fuzz/targets.cpp
  USES test_support server_admin)
vedette_program(fuzz_tests SOURCES fuzz/corpus_test.cpp USES fuzz_targets GTest::gmock GTest::gtest_main)
gtest_discover_tests(fuzz_tests DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT ${VEDETTE_TEST_SECONDS})
if(VEDETTE_FUZZ)
  vedette_program(fuzzer SOURCES fuzz/main.cpp USES fuzz_targets -fsanitize=fuzzer)
endif()

add_dependencies(e2e_tests vedette vedette-server vedette-umpire vedette-web)
add_dependencies(promise_tests vedette vedette-server vedette-umpire vedette-web)

# These need a namespace, and say so where there can be none.
function(vedette_script_test name script)
  add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${PROJECT_BINARY_DIR}/bin)
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT ${VEDETTE_TEST_SECONDS})
endfunction()
vedette_script_test(Lan.ThreeMachinesJoinByCodeAlone e2e/lan.sh)
vedette_script_test(Package.RestartsAndStopsTheService e2e/package-scripts.sh)
vedette_script_test(Durable.AFullDiskRefusesOrdersUntilThereIsRoom promises/full-disk.sh)

# In a real browser. tests/run.sh installs what they need.
file(GLOB web_tests CONFIGURE_DEPENDS web/*.test.mjs)
list(FILTER web_tests EXCLUDE REGEX "/crawler.test.mjs$")
foreach(file IN LISTS web_tests)
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME Web.${name} COMMAND node ${file})
  set_tests_properties(Web.${name} PROPERTIES
    ENVIRONMENT VEDETTE_BIN=${PROJECT_BINARY_DIR}/bin TIMEOUT ${VEDETTE_TEST_SECONDS})
endforeach()

# The crawler has a test for each scenario, so that they can run side by side.
file(GLOB crawled CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/server/scenarios/*.toml maps/*.toml)
list(FILTER crawled EXCLUDE REGEX "/(factions|powers).toml$")
foreach(file IN LISTS crawled ITEMS club no-fog solo)
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME Crawler.${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/web/crawler.test.mjs)
  set_tests_properties(Crawler.${name} PROPERTIES TIMEOUT ${VEDETTE_TEST_SECONDS}
    ENVIRONMENT "VEDETTE_BIN=${PROJECT_BINARY_DIR}/bin;VEDETTE_SCENARIO=${name}")
endforeach()

add_test(NAME Layers.NoIncludeRunsBack
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh ${PROJECT_BINARY_DIR}/layers.txt)
