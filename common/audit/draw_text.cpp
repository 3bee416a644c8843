#include "common/audit/draw_text.h"

#include <fmt/format.h>

#include "common/crypto/draw.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/numbers.h"

namespace vedette {

std::string outcome_text(const wire::Setting& setting, const RandomDraw& drawn) {
  if (drawn.stream == ChanceStream::kDeck) {
    return card_code(setting, drawn.card);
  }
  return drawn.choices == kDefaultFaces
             ? std::to_string(drawn.choice + 1)
             : fmt::format("{} on a d{}", drawn.choice + 1, drawn.choices);
}

}  // namespace vedette
