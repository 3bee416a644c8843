find_package(GTest REQUIRED)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_subdirectory(bench)

# The tests spend their time in the product, so optimising them would only slow the build.
if(NOT VEDETTE_FUZZ)
  add_compile_options(-O0)
endif()

vedette_library(test_support
  SOURCES support/aimless_play.cpp support/bots.cpp support/browser.cpp support/console.cpp
          support/contest.cpp support/fixtures.cpp support/giants.cpp
          support/platoon_plots.cpp support/process.cpp
          support/random_campaign.cpp support/random_play.cpp support/replay.cpp
          support/setup.cpp support/sockets.cpp support/tmux.cpp support/web_page.cpp
          support/world.cpp
  USES client_screen_control client_link client_web_desk common_bot server_notify server_publish
       server_scenario server_store GTest::gtest)
target_compile_definitions(test_support PRIVATE
  VEDETTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" VEDETTE_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

# The sanitizers' presets raise it, since the bot plays a hundred times slower there.
set(VEDETTE_TEST_SECONDS 300 CACHE STRING "How long a test may run before it counts as hung")

function(vedette_tests name)
  vedette_program(${name} SOURCES ${ARGN} USES test_support GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name} DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT ${VEDETTE_TEST_SECONDS})
endfunction()

vedette_tests(rules_tests
  rules/battle_test.cpp rules/board_test.cpp rules/cards_test.cpp rules/contact_test.cpp
  rules/house_rules_test.cpp rules/marches_test.cpp rules/shapes_test.cpp rules/table_test.cpp
  rules/victory_test.cpp)
vedette_tests(orders_tests
  orders/deadlines_test.cpp orders/dispatch_test.cpp orders/posts_test.cpp
  orders/random_orders_test.cpp orders/runs_test.cpp orders/subordinates_test.cpp)
vedette_tests(campaign_tests
  campaign/battles_test.cpp campaign/commands_test.cpp campaign/objectives_test.cpp
  campaign/random_armies_test.cpp campaign/reorganising_test.cpp campaign/scenario_keys_test.cpp
  campaign/turns_test.cpp)
vedette_tests(umpire_tests
  umpire/amendments_test.cpp umpire/control_test.cpp umpire/corrections_test.cpp
  umpire/previews_test.cpp umpire/seats_test.cpp)
vedette_tests(platoon_tests
  platoon/combined_test.cpp platoon/faction_files_test.cpp platoon/ladder_test.cpp
  platoon/next_season_test.cpp platoon/people_test.cpp platoon/players_dice_test.cpp
  platoon/printed_tables_test.cpp platoon/random_seasons_test.cpp platoon/rosters_test.cpp platoon/season_test.cpp platoon/worked_examples_test.cpp)
vedette_tests(server_tests
  host/features_test.cpp host/host_test.cpp host/long_work_test.cpp host/random_campaigns_test.cpp
  host/view_changes_test.cpp scenario/army_sheet_test.cpp scenario/maps_test.cpp
  scenario/real_lists_test.cpp scenario/scenario_test.cpp scenario/table_pasting_test.cpp
  secrecy/twin_test.cpp store/database_test.cpp)
target_link_libraries(server_tests PRIVATE server_office)
vedette_tests(bot_tests bot/bot_test.cpp bot/simulation_test.cpp)
vedette_library(fuzz_targets
  SOURCES fuzz/file_targets.cpp fuzz/seat_targets.cpp fuzz/targets.cpp USES test_support)
vedette_tests(fuzz_tests fuzz/corpus_test.cpp)
target_link_libraries(fuzz_tests PRIVATE fuzz_targets)
if(VEDETTE_FUZZ)
  vedette_program(fuzzer SOURCES fuzz/main.cpp USES fuzz_targets -fsanitize=fuzzer)
endif()
vedette_tests(client_tests
  client/commands_test.cpp client/declarations_test.cpp client/output_test.cpp
  client/web_desk_test.cpp
  common/common_test.cpp common/html_test.cpp common/tls_session_test.cpp)
vedette_tests(screen_tests
  screen/keys_test.cpp screen/maps_test.cpp
  screen/platoon_screens_test.cpp screen/screens_test.cpp
  screen/slips_test.cpp)
target_link_libraries(screen_tests PRIVATE client_screen_terminal)
vedette_tests(e2e_tests
  e2e/campaign_test.cpp e2e/club_test.cpp e2e/pages_test.cpp e2e/platoons_test.cpp
  e2e/programs_test.cpp e2e/seats_test.cpp e2e/simulate_test.cpp e2e/terminal_test.cpp
  e2e/tls_test.cpp e2e/written_orders_test.cpp)
vedette_tests(promise_tests
  promises/durable_test.cpp promises/fair_test.cpp promises/faulty_disk.cpp
  promises/frozen_test.cpp promises/json_schema_test.cpp
  promises/lasting_test.cpp promises/load_test.cpp promises/once_test.cpp
  promises/recovery_test.cpp promises/saves_test.cpp promises/secret_test.cpp)
add_dependencies(e2e_tests vedette vedette-server vedette-umpire vedette-web)
add_dependencies(promise_tests vedette vedette-server vedette-umpire vedette-web)

# These need a namespace, and say so where there can be none.
function(vedette_script_test name script)
  add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${PROJECT_BINARY_DIR}/bin)
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT ${VEDETTE_TEST_SECONDS})
endfunction()
vedette_script_test(Lan.ThreeMachinesJoinByCodeAlone e2e/lan.sh)
vedette_script_test(Durable.AFullDiskRefusesOrdersUntilThereIsRoom promises/full-disk.sh)

# In a real browser. tests/run.sh installs what they need.
foreach(name armies campaign gateway ladder league notices orders pages recovery secrecy workshop)
  add_test(NAME Web.${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/web/${name}.test.mjs)
  set_tests_properties(Web.${name} PROPERTIES
    ENVIRONMENT VEDETTE_BIN=${PROJECT_BINARY_DIR}/bin TIMEOUT ${VEDETTE_TEST_SECONDS})
endforeach()

add_test(NAME Layers.NoIncludeRunsBack
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh ${PROJECT_BINARY_DIR}/layers.txt)
