find_package(SQLiteCpp REQUIRED)
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)

vedette_layer(server_rules
  SOURCES rules/chat.cpp rules/flow.cpp rules/fog.cpp rules/orders.cpp rules/play.cpp
          rules/battle/aftermath.cpp rules/battle/dice.cpp rules/battle/reporting.cpp
          rules/ladder/challenges.cpp rules/ladder/fixtures.cpp rules/ladder/membership.cpp
          rules/ladder/pairing.cpp rules/ladder/standings.cpp rules/map/dealing.cpp
          rules/map/deploying.cpp rules/map/occupation.cpp rules/map/stepping.cpp
          rules/map/victory.cpp rules/platoon/after_game.cpp rules/platoon/careers.cpp
          rules/platoon/choices.cpp rules/platoon/ledger.cpp rules/platoon/lining_up.cpp
          rules/platoon/muster.cpp rules/platoon/platoon_orders.cpp
          rules/platoon/roster_corrections.cpp rules/platoon/tables.cpp rules/state/apply.cpp
          rules/state/apply_battles.cpp rules/state/apply_platoons.cpp rules/state/armies.cpp
          rules/state/career.cpp rules/state/game.cpp rules/state/invariants.cpp
          rules/state/position.cpp rules/umpire/amendments.cpp rules/umpire/corrections.cpp
          rules/umpire/rulings.cpp
  USES common_game proto_journal)

set(built_in_scenarios "")
foreach(name IN ITEMS drill frontier ladder county factions)
  set(file ${CMAKE_CURRENT_SOURCE_DIR}/scenarios/${name}.toml)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(APPEND built_in_scenarios "BuiltIn{\"${name}\", R\"scenario(${text})scenario\"},\n")
endforeach()
file(CONFIGURE OUTPUT built_in_scenarios.inc CONTENT "@built_in_scenarios@" @ONLY)

vedette_layer(server_scenario
  SOURCES scenario/built_ins.cpp scenario/catalogue.cpp scenario/document.cpp scenario/encoding.cpp
          scenario/entries.cpp scenario/faction_reader.cpp scenario/forces_reader.cpp
          scenario/map_reader.cpp scenario/placement.cpp scenario/platoons_reader.cpp
          scenario/roster_reader.cpp scenario/rules_reader.cpp scenario/scenario_reader.cpp
          scenario/script_reader.cpp
  USES common_game proto_journal PkgConfig::tomlplusplus)

vedette_layer(server_host
  SOURCES host/campaign.cpp host/commit_gate.cpp host/connections.cpp host/host.cpp
          host/host_requests.cpp host/keyed_chance.cpp host/library.cpp host/logs.cpp
          host/monitor.cpp host/queries.cpp host/seats.cpp
  USES server_rules common_crypto)

vedette_layer(server_store SOURCES store/data_folder.cpp store/database.cpp
  USES common_crypto proto_journal SQLiteCpp)

vedette_layer(server_net SOURCES net/control_socket.cpp net/server.cpp
  USES server_host server_store common_net)

vedette_layer(server_publish SOURCES publish/history.cpp publish/scenario_summary.cpp
  USES server_host common_text)

vedette_program(vedette-server
  SOURCES cli/administer.cpp cli/inspect.cpp cli/main.cpp
  USES server_net server_publish server_scenario common_cli)
