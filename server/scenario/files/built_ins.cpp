#include "server/scenario/files/built_ins.h"

#include <array>

#include "common/base/unicode.h"
#include "common/platform/files.h"
#include "common/protocol/repeated.h"

namespace vedette::scenario {
namespace {

constexpr std::array kBuiltIn{
#include "server/built_in_scenarios.inc"
};
constexpr std::string_view kFactions = "factions";
}  // namespace

Strings built_in_names() {
  Strings names = texts_of(kBuiltIn, &EmbeddedFile::name);
  std::erase(names, kFactions);
  return names;
}

std::string_view built_in_text(std::string_view name) {
  const EmbeddedFile* found = find_by(kBuiltIn, &EmbeddedFile::name, lower_case(name));
  return found == nullptr || found->name == kFactions ? "" : found->text;
}

std::string_view built_in_factions_text() {
  return find_by(kBuiltIn, &EmbeddedFile::name, kFactions)->text;
}

}  // namespace vedette::scenario
