# A client spends its time waiting for a person, and a club waits for the first build.
add_compile_options($<$<CONFIG:Release>:-O1>)

# All that a seat knows and can do, with no socket and no terminal.
vedette_layer(client/seat/state USES common/orders common/reports
  PRECOMPILE <proto/umpire/monitor.pb.h> <proto/wire/frame.pb.h>)
vedette_layer(client/seat/text USES common/text common/audit)
vedette_embed(client_seat_text sheet_style seat/text/sheet.css)
vedette_layer(client/seat/grammar USES client/seat/state client/seat/text)
vedette_layer(client/seat/club USES client/seat/state client/seat/text)
vedette_layer(client/seat/commands USES client/seat/grammar client/seat/club)
vedette_layer(client/seat/view_models USES client/seat/commands)

vedette_layer(client/link USES client/seat/state common/audit common/net)

if(console STREQUAL curses)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
  pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
  vedette_layer(client/screen USES client/seat/view_models)
  vedette_layer(client/screen/draw USES client/screen)
  vedette_layer(client/screen/control USES client/screen/draw)
  vedette_layer(client/screen/terminal USES client/screen)
  target_link_libraries(client_screen_terminal PRIVATE PkgConfig::ncursesw)
  # The macros that ncurses needs would change what the standard headers say.
  set_target_properties(client_screen_terminal PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  set(full_screen client/screen/control client/screen/terminal LIBRARIES PkgConfig::libedit)
endif()

vedette_layer(client/console VARIANTS basic curses WITH ${console}
  USES client/link client/seat/commands common/cli ${full_screen})
vedette_layer(client/player PROGRAM vedette VARIANTS basic curses WITH ${console}
  USES client/console common/bot)
vedette_layer(client/umpire PROGRAM vedette-umpire USES client/console)

vedette_layer(client/web/api USES client/seat/view_models common/drawing LIBRARIES proto_page)
if(NOT EXISTS ${VEDETTE_NODE_PATH}/react-dom)
  message(WARNING "There is no React in ${VEDETTE_NODE_PATH}, so browsers will not be served.")
  add_custom_target(vedette-web)
  return()
endif()
vedette_layer(client/web/http USES client/web/api client/link common/http)
vedette_bundle(client_web_http page web/page app.tsx style.css)
vedette_layer(client/web PROGRAM vedette-web USES client/web/http common/cli)
