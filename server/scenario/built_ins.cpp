#include "server/scenario/built_ins.h"

#include <array>

#include "common/base/unicode.h"
#include "common/game/repeated.h"

namespace vedette::scenario {
namespace {
struct BuiltIn {
  std::string_view name;
  std::string_view text;
};

constexpr std::array kBuiltIn{
#include "server/built_in_scenarios.inc"
};
constexpr std::string_view kFactions = "factions";
}  // namespace

Lines built_in_names() {
  Lines names = texts_of(kBuiltIn, &BuiltIn::name);
  std::erase(names, kFactions);
  return names;
}

std::string_view built_in_text(std::string_view name) {
  const BuiltIn* found = find_by(kBuiltIn, &BuiltIn::name, lower_case(name));
  return found == nullptr || found->name == kFactions ? "" : found->text;
}

std::string_view built_in_factions_text() {
  return find_by(kBuiltIn, &BuiltIn::name, kFactions)->text;
}

}  // namespace vedette::scenario
