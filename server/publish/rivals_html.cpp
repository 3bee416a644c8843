#include "server/publish/rivals_html.h"

#include "common/base/grammar.h"
#include "common/map/side_names.h"
#include "common/rulebook/cards.h"

namespace vedette::publish {

Html rivals_html(const Board& board) {
  const bool is_listed = has_powers(board.setting());
  Html html;
  for (const Side side : board.sides()) {
    const std::string name = full_side_name(board, side);
    const bool is_first = side == board.sides().front();
    html +=
        markup(R"({}<span class="{}">{}</span>)", is_first ? "" : (is_listed ? ", " : " against "),
               colour_word(board.setting(), side),
               is_listed ? fmt::format("{} {}", emblem_of(side), name)
                         : (is_first ? name : within_sentence(name)));
  }
  return markup("<p>{}</p>", html);
}

}  // namespace vedette::publish
