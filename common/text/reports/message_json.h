#pragma once

#include <string>

#include <google/protobuf/message.h>

#include "common/formats/json.h"
#include "common/map/board.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// Returns every field under its own name, with areas, cards and sides as they are typed and bytes
/// in hex. Parts that are absent are left out. A message that can hold an area, a side or a card
/// needs its board.
Json message_json(const google::protobuf::Message& message, const Board* board = nullptr);

template <typename Message>
Json list_json(const Repeated<Message>& messages, const Board* board = nullptr) {
  Json list = Json::array();
  for (const Message& message : messages) {
    list.push_back(message_json(message, board));
  }
  return list;
}

/// Returns null for NO_SIDE.
Json side_json(const wire::Setting& setting, Side side);
/// Returns the name of the fact's kind, as in "card_turned".
std::string kind_name(const wire::Fact& fact);
/// Returns a side, a ladder's champion, or "draw".
std::string winner_word(const wire::Setting& setting, const wire::Ending& ending);
Json report_json(const Board& board, const wire::Report& report);

/// Returns one line of valid UTF-8, whatever the strings hold.
std::string json_line(const Json& json);

}  // namespace vedette
