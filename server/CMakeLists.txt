find_package(SQLiteCpp REQUIRED)
find_path(toml_headers toml++/toml.h REQUIRED)
find_library(csv_library csv REQUIRED)

vedette_layer(server/rules/state USES common/orders common/chance LIBRARIES proto_journal)
vedette_layer(server/rules/play USES server/rules/state)
vedette_layer(server/rules/platoon USES server/rules/play)
vedette_layer(server/rules/map USES server/rules/platoon)
vedette_layer(server/rules/battle USES server/rules/map)
vedette_layer(server/rules/ladder USES server/rules/platoon)
vedette_layer(server/rules/modes USES server/rules/battle server/rules/ladder)
vedette_layer(server/rules/umpire USES server/rules/modes)

vedette_layer(server/scenario USES common/text LIBRARIES proto_journal ${csv_library})
target_include_directories(server_scenario SYSTEM PUBLIC ${toml_headers})
vedette_embed(server_scenario built_in_scenarios
  scenarios/drill.toml scenarios/frontier.toml scenarios/europe.toml scenarios/ladder.toml
  scenarios/county.toml scenarios/factions.toml)

vedette_layer(server/host USES server/rules/umpire common/net common/text)
vedette_layer(server/simulation USES server/rules/modes common/bot LIBRARIES Threads::Threads)
vedette_layer(server/store USES server/host LIBRARIES SQLiteCpp)
vedette_layer(server/publish USES server/host server/simulation common/drawing)
vedette_bundle(server_publish assets publish/assets
  page.css document.css board.css board.ts chronicle.css chronicle.ts slips.css survey.css survey.ts)
vedette_layer(server/net USES server/publish server/store)
vedette_layer(server/cli PROGRAM vedette-server USES server/net server/scenario common/cli)
