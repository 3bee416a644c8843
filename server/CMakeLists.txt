find_package(CURL REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_path(toml_headers toml++/toml.h REQUIRED)
find_library(csv_library csv REQUIRED)
find_library(exif_library NAMES libexif.a exif REQUIRED)
find_library(jpeg_library NAMES libturbojpeg.a turbojpeg REQUIRED)
find_library(lemon_library NAMES liblemon.a lemon REQUIRED)
find_library(locale_library NAMES libboost_locale.a boost_locale REQUIRED)
if(WIN32)
  # Boost.Locale and libcurl use the system's own encodings and TLS there.
  target_link_libraries(CURL::libcurl INTERFACE bcrypt crypt32 ws2_32)
else()
  find_library(icu_library NAMES libicuuc.a icuuc REQUIRED)
endif()
find_library(minizip_library NAMES libminizip.a minizip REQUIRED)
find_library(pugixml_library NAMES libpugixml.a pugixml REQUIRED)
find_library(png_library NAMES libpng.a png REQUIRED)

vedette_layer(server/rules/state USES common/orders common/chance LIBRARIES proto_journal
  PRECOMPILE <proto/journal/record.pb.h> <proto/umpire/monitor.pb.h> <proto/wire/frame.pb.h>)
vedette_layer(server/rules/context USES server/rules/state)
vedette_layer(server/rules/platoon USES server/rules/context)
vedette_layer(server/rules/map USES server/rules/platoon)
vedette_layer(server/rules/army USES server/rules/map)
vedette_layer(server/rules/realm USES server/rules/army)
vedette_layer(server/rules/battle USES server/rules/army)
vedette_layer(server/rules/ladder USES server/rules/platoon LIBRARIES ${lemon_library})
vedette_layer(server/rules/pace USES server/rules/battle server/rules/realm)
vedette_layer(server/rules/modes USES server/rules/pace server/rules/ladder)
vedette_layer(server/rules/umpire USES server/rules/modes)

vedette_layer(server/scenario/spreadsheets USES common/text
  LIBRARIES ${csv_library} ${minizip_library} ${pugixml_library} ZLIB::ZLIB)
vedette_layer(server/scenario/files USES server/scenario/spreadsheets
  LIBRARIES Boost::headers ${locale_library} ${icu_library})
if(icu_library MATCHES "\\.a$")
  add_library(empty_icu_data STATIC scenario/files/empty_icu_data.c)
  target_link_libraries(server_scenario_files PUBLIC empty_icu_data)
endif()
vedette_embed(server_scenario_files built_in_scenarios
  scenarios/drill.toml scenarios/frontier.toml scenarios/europe.toml scenarios/ladder.toml
  scenarios/county.toml scenarios/hundred-days.toml scenarios/empires.toml scenarios/powers.toml
  scenarios/four-kings.toml scenarios/successors.toml scenarios/factions.toml)
vedette_layer(server/scenario/army_lists USES server/scenario/files)
vedette_layer(server/scenario PARTS pictures toml rules tables factions sides map forces realm
  USES server/scenario/army_lists
  LIBRARIES proto_journal ${exif_library} ${jpeg_library} ${png_library} ZLIB::ZLIB)
target_include_directories(server_scenario SYSTEM PUBLIC ${toml_headers})

vedette_layer(server/host PARTS messages campaign storage updates connections scheduling requests tasks
  USES server/rules/umpire server/scenario common/bot common/net)
vedette_layer(server/simulation USES server/rules/modes common/bot LIBRARIES Threads::Threads)
vedette_layer(server/training USES server/simulation server/scenario)
vedette_layer(server/training/cli PROGRAM vedette-train USES server/training common/cli)
# Only developers train the bot, so the trainer is built with the tests or when it is asked for.
set_target_properties(server_training vedette-train PROPERTIES
  EXCLUDE_FROM_ALL $<NOT:$<BOOL:${VEDETTE_TESTS}>>)
vedette_layer(server/store USES server/host LIBRARIES SQLiteCpp)
vedette_layer(server/notify USES server/store LIBRARIES CURL::libcurl Threads::Threads)
vedette_layer(server/publish PARTS gazette USES server/host server/simulation common/drawing)
vedette_bundle(server_publish assets publish/assets
  page.css document.css scoreboard.css scoreboard.ts chronicle.css chronicle.ts
  gazette_page.css gazette_page.ts slips.css survey.css survey.ts)
vedette_layer(server/net USES server/publish server/store common/http)
vedette_layer(server/hosting USES server/net server/notify common/cli)
vedette_layer(server/admin USES server/hosting LIBRARIES proto_admin)
vedette_bundle(server_admin map_style ../common/drawing map.css)
# Without React there is no gateway, and so the host's page is never served either.
if(EXISTS ${VEDETTE_NODE_PATH}/react-dom)
  vedette_bundle(server_admin admin_page admin/page app.tsx style.css)
else()
  vedette_embed(server_admin admin_page)
endif()
vedette_layer(server/cli PROGRAM vedette-server USES server/admin)
