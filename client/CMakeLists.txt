pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

vedette_layer(client_link
  SOURCES link/link.cpp link/picture.cpp link/seat_book.cpp link/session.cpp
  USES common_net common_text proto_umpire)

vedette_layer(client_text
  SOURCES text/battle_text.cpp text/monitor_text.cpp text/preview_text.cpp text/sheet.cpp
          text/sheet_html.cpp text/view_json.cpp text/view_text.cpp
  USES common_text proto_umpire)

vedette_layer(client_commands
  SOURCES commands/arguments.cpp commands/battle_commands.cpp commands/command.cpp
          commands/interpreter.cpp
          commands/map_commands.cpp commands/seat_commands.cpp commands/umpire_commands.cpp
  USES client_link client_text)

vedette_layer(client_console
  SOURCES console/blocking.cpp console/joining.cpp console/json_console.cpp
          console/line_editor.cpp console/plain_console.cpp
  USES client_commands common_cli PkgConfig::libedit)

vedette_program(vedette
  SOURCES player/bot_player.cpp player/child_process.cpp player/main.cpp player/solo.cpp
  USES client_console common_bot)

vedette_program(vedette-umpire SOURCES umpire/main.cpp USES client_console)
