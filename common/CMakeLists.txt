vedette_layer(common_base
  SOURCES base/clock.cpp base/failure.cpp base/files.cpp base/unicode.cpp base/words.cpp
  USES fmt::fmt-header-only ${utf8proc_library})

vedette_layer(common_game
  SOURCES game/area.cpp game/battles.cpp game/board.cpp game/cards.cpp game/chance_tables.cpp
          game/deployment.cpp game/duties.cpp game/forces.cpp game/house_rules.cpp game/items.cpp
          game/knowledge.cpp game/lineups.cpp game/platoons.cpp game/routes.cpp game/steps.cpp
          game/story.cpp game/verdict.cpp
  USES common_base proto_wire)

vedette_layer(common_crypto
  SOURCES crypto/digest.cpp crypto/draw.cpp crypto/seat_code.cpp
  USES common_base OpenSSL::Crypto)

vedette_layer(common_net
  SOURCES net/address.cpp net/channel.cpp net/discovery.cpp net/framing.cpp net/interfaces.cpp
          net/tls.cpp net/tls_session.cpp
  USES common_crypto Boost::headers OpenSSL::SSL Threads::Threads)

vedette_layer(common_text
  SOURCES text/battle_sentences.cpp text/columns.cpp text/faction_text.cpp text/html.cpp
          text/map_text.cpp text/message_json.cpp text/phrases.cpp text/platoon_sentences.cpp
          text/roster_text.cpp text/rules_text.cpp text/sentences.cpp
  USES common_game common_crypto nlohmann_json::nlohmann_json)

vedette_layer(common_chance SOURCES chance/draws.cpp chance/evidence.cpp
  USES common_game common_crypto)

vedette_layer(common_audit SOURCES chance/audit.cpp chance/roll_log.cpp
  USES common_chance common_text)

vedette_layer(common_bot
  SOURCES bot/assaults.cpp bot/bot.cpp bot/dispositions.cpp bot/intelligence.cpp bot/level.cpp
          bot/plain_play.cpp bot/planner.cpp bot/prospects.cpp bot/reach.cpp bot/situation.cpp
  USES common_game)

vedette_layer(common_cli SOURCES cli/command_line.cpp USES common_base proto_wire CLI11::CLI11)
