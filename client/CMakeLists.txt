pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)

vedette_layer(client_link
  SOURCES link/conversation.cpp link/dialler.cpp link/finder.cpp link/link.cpp link/picture.cpp
          link/recollection.cpp link/seat_book.cpp link/session.cpp link/view_change.cpp
          link/witness.cpp
  USES common_net common_audit proto_umpire)

vedette_layer(client_text
  SOURCES text/battle_text.cpp text/monitor_text.cpp text/preview_text.cpp text/sheet.cpp
          text/sheet_html.cpp text/sheet_text.cpp text/situation_text.cpp text/view_json.cpp
          text/view_text.cpp
  USES common_text proto_umpire)

vedette_layer(client_commands
  SOURCES commands/arguments.cpp commands/battle_commands.cpp commands/command.cpp
          commands/interpreter.cpp commands/map_commands.cpp commands/platoon_commands.cpp
          commands/result_arguments.cpp commands/seat_commands.cpp commands/umpire_commands.cpp
          commands/umpire_platoon_commands.cpp
  USES client_link client_text)

vedette_layer(client_screen
  SOURCES screen/canvas.cpp screen/line_input.cpp screen/scene.cpp screen/talk.cpp
          screen/control/battle_keys.cpp
          screen/control/controller.cpp screen/control/desk.cpp screen/control/dialog_keys.cpp
          screen/control/forms.cpp screen/control/lens.cpp screen/control/map_keys.cpp
          screen/control/page_keys.cpp screen/control/platoon_keys.cpp
          screen/control/platoon_menu.cpp screen/control/rulings_menu.cpp
          screen/draw/battle_page.cpp screen/draw/card_panel.cpp screen/draw/dialogs.cpp
          screen/draw/forces_panel.cpp screen/draw/frame.cpp screen/draw/guidance.cpp
          screen/draw/help_page.cpp screen/draw/inspector.cpp screen/draw/log_panel.cpp
          screen/draw/map_panel.cpp screen/draw/platoon_panels.cpp screen/draw/start_frame.cpp
          screen/draw/umpire_panels.cpp screen/draw/widgets.cpp
  USES client_commands)

vedette_layer(client_terminal
  SOURCES screen/terminal/palette.cpp screen/terminal/signals.cpp screen/terminal/terminal.cpp
  USES client_screen)
target_link_libraries(client_terminal PRIVATE PkgConfig::ncursesw)

vedette_layer(client_console
  SOURCES console/blocking.cpp console/joining.cpp console/json_console.cpp
          console/line_editor.cpp console/plain_console.cpp console/screen_console.cpp
  USES client_terminal common_cli PkgConfig::libedit)

vedette_program(vedette
  SOURCES player/audit_command.cpp player/bot_player.cpp player/child_process.cpp player/main.cpp
          player/solo.cpp player/start_screen.cpp player/tutorial.cpp
  USES client_console common_bot)

vedette_program(vedette-umpire SOURCES umpire/main.cpp USES client_console)
