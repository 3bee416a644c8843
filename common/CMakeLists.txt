find_library(qr_library NAMES libqrcodegencpp.a qrcodegencpp REQUIRED)

vedette_layer(common/base LIBRARIES fmt::fmt-header-only ${utf8proc_library})
vedette_layer(common/crypto USES common/base LIBRARIES Boost::headers OpenSSL::Crypto)
vedette_layer(common/cli USES common/base LIBRARIES proto_wire CLI11::CLI11)
vedette_layer(common/terms USES common/base LIBRARIES proto_wire PRECOMPILE <proto/wire/frame.pb.h>)
vedette_layer(common/formats USES common/terms LIBRARIES nlohmann_json::nlohmann_json)
vedette_layer(common/net USES common/crypto common/terms
  LIBRARIES Boost::headers OpenSSL::SSL Threads::Threads)

vedette_layer(common/rulebook USES common/terms)
vedette_layer(common/map USES common/rulebook)
vedette_layer(common/text_map USES common/map)
vedette_layer(common/army USES common/map)
vedette_layer(common/platoon USES common/army)
vedette_layer(common/battle USES common/platoon)
vedette_layer(common/orders USES common/battle LIBRARIES proto_umpire)
vedette_layer(common/reports USES common/battle)

vedette_layer(common/text PARTS phrases reports descriptions
  USES common/orders common/reports common/text_map common/crypto common/formats)
vedette_layer(common/drawing USES common/text LIBRARIES ${qr_library})
vedette_layer(common/http USES common/net common/formats LIBRARIES ZLIB::ZLIB)
vedette_layer(common/chance USES common/reports common/crypto)
vedette_layer(common/audit USES common/chance common/text)
vedette_layer(common/bot/analysis USES common/orders)
vedette_layer(common/bot/heuristic USES common/bot/analysis)
vedette_layer(common/bot/network USES common/bot/heuristic)
vedette_layer(common/bot USES common/bot/network)
