find_package(SQLiteCpp REQUIRED)
find_path(toml_headers toml++/toml.h REQUIRED)
find_library(csv_library csv REQUIRED)

vedette_layer(server_rules
  SOURCES rules/chat.cpp rules/flow.cpp rules/fog.cpp rules/orders.cpp rules/play.cpp
          rules/battle/aftermath.cpp rules/battle/dice.cpp rules/battle/reporting.cpp
          rules/ladder/challenges.cpp rules/ladder/fixtures.cpp rules/ladder/membership.cpp
          rules/ladder/pairing.cpp rules/ladder/standings.cpp rules/map/dealing.cpp
          rules/map/deploying.cpp rules/map/marching.cpp rules/map/occupation.cpp
          rules/map/stepping.cpp rules/map/victory.cpp rules/platoon/after_game.cpp
          rules/platoon/careers.cpp rules/platoon/choices.cpp rules/platoon/ledger.cpp
          rules/platoon/lining_up.cpp rules/platoon/muster.cpp rules/platoon/platoon_orders.cpp
          rules/platoon/roster_corrections.cpp rules/platoon/tables.cpp rules/state/apply.cpp
          rules/state/apply_battles.cpp rules/state/apply_marches.cpp
          rules/state/apply_platoons.cpp rules/state/armies.cpp rules/state/career.cpp
          rules/state/event_list.cpp
          rules/state/game.cpp rules/state/invariants.cpp rules/state/position.cpp
          rules/umpire/amendments.cpp rules/umpire/corrections.cpp rules/umpire/previews.cpp
          rules/umpire/rule_changes.cpp rules/umpire/rulings.cpp
  USES common_chance proto_journal)

# Writes OUTPUT.inc, a list of each file's name and text, so that the program needs no file beside it.
function(vedette_embed output folder)
  foreach(name IN LISTS ARGN)
    set(file ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${name})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    string(REGEX REPLACE "\\.toml$" "" name ${name})
    string(APPEND entries "EmbeddedFile{\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output}.inc CONTENT "@entries@" @ONLY)
endfunction()

vedette_embed(built_in_scenarios scenarios
  drill.toml frontier.toml europe.toml ladder.toml county.toml factions.toml)
vedette_embed(assets publish/assets
  page.css document.css board.css board.js chronicle.css chronicle.js slips.css survey.css)

vedette_layer(server_scenario
  SOURCES scenario/army_sheet.cpp scenario/built_ins.cpp scenario/catalogue.cpp
          scenario/document.cpp scenario/encoding.cpp scenario/entries.cpp
          scenario/faction_reader.cpp scenario/forces_reader.cpp scenario/map_reader.cpp
          scenario/placement.cpp scenario/platoons_reader.cpp scenario/roster_reader.cpp
          scenario/rules_reader.cpp scenario/scenario_reader.cpp scenario/script_reader.cpp
          scenario/spreadsheet.cpp scenario/starter.cpp
  USES common_game common_text proto_journal ${csv_library})
target_include_directories(server_scenario SYSTEM PUBLIC ${toml_headers})

vedette_layer(server_host
  SOURCES host/campaign.cpp host/clocks.cpp host/commit_gate.cpp host/connections.cpp host/feed.cpp
          host/host.cpp host/host_errands.cpp host/keyed_chance.cpp host/lanes.cpp host/library.cpp
          host/logs.cpp host/monitor.cpp host/outboxes.cpp host/queries.cpp host/responses.cpp
          host/seats.cpp host/sitting.cpp host/turns.cpp host/unknown_fields.cpp host/updates.cpp
          host/view_mirror.cpp
  USES server_rules common_crypto)

vedette_layer(server_simulation
  SOURCES simulation/match.cpp simulation/series.cpp simulation/survey.cpp
  USES server_rules common_bot Threads::Threads)

vedette_layer(server_store
  SOURCES store/auto_backups.cpp store/backup_shelf.cpp store/data_folder.cpp store/database.cpp
          store/readers.cpp store/sqlite_file.cpp
  USES common_game common_crypto proto_journal SQLiteCpp)

vedette_layer(server_net
  SOURCES net/beacon.cpp net/board_server.cpp net/control_socket.cpp net/listeners.cpp
          net/server.cpp net/turn_program.cpp
  USES server_publish server_store common_net)

vedette_layer(server_publish
  SOURCES publish/assets.cpp publish/board_page.cpp publish/chronicle.cpp publish/history.cpp
          publish/line_chart.cpp publish/map_pieces.cpp publish/map_svg.cpp publish/page.cpp
          publish/scenario_summary.cpp publish/slips.cpp publish/survey_page.cpp
          publish/survey_report.cpp
  USES server_host server_simulation common_text)

vedette_program(vedette-server
  SOURCES cli/administer.cpp cli/copies.cpp cli/inspect.cpp cli/main.cpp cli/options.cpp
          cli/restore.cpp cli/serve.cpp cli/server_log.cpp cli/simulate.cpp cli/transfer.cpp
          cli/verify.cpp
  USES server_net server_publish server_scenario common_cli)
