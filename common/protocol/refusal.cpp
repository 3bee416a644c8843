#include "common/protocol/refusal.h"

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/protocol/repeated.h"

namespace vedette {
namespace {

MaybeRefusal check_length(std::string_view what, std::string_view text, int limit) {
  if (trim(text).empty()) {
    return refuse(Refusal::BAD_REQUEST, "The {} is empty.", what);
  }
  if (const int length = character_count(text); length > limit) {
    return refuse(Refusal::OVER_LIMIT, "The {} has {} characters; the limit is {}.", what, length,
                  limit);
  }
  return kAllowed;
}

}  // namespace

Refusal refuse_unknown(std::string_view what, std::string_view name,
                       std::span<const std::string> known) {
  std::string help = suggestion(name, known);
  if (help.empty() && !known.empty()) {
    help = fmt::format(" Choose {}.", list_of(known, "or"));
  }
  return refuse(Refusal::UNKNOWN_NAME, "There is no {} called {}.{}", what, quote(name), help);
}

MaybeRefusal check_name(std::string_view what, std::string_view name) {
  if (has_controls(name)) {
    return refuse(Refusal::BAD_REQUEST, "The {} {} holds a control character.", what, quote(name));
  }
  return check_length(what, name, limits::kNameCharacters);
}

MaybeRefusal check_new_name(std::string_view what, std::string_view name,
                            std::span<const std::string> taken) {
  if (auto refusal = check_name(fmt::format("{} name", what), name)) {
    return refusal;
  }
  const std::string folded = fold_case(tidy(name));
  for (const std::string& other : taken) {
    if (fold_case(other) == folded) {
      return refuse(Refusal::NAME_TAKEN, "There is already a {} called {}.", what, quote(other));
    }
  }
  return kAllowed;
}

MaybeRefusal check_text(std::string_view what, std::string_view text) {
  return check_length(what, text, limits::kTextCharacters);
}

}  // namespace vedette
