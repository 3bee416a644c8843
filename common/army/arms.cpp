#include "common/army/arms.h"

#include <algorithm>
#include <array>
#include <utility>

namespace vedette {
namespace {

constexpr std::array<std::string_view, 4> kArmWords{"infantry", "cavalry", "artillery", "armour"};

/// The first match decides, so that "horse artillery" is artillery and "armoured foot" is infantry.
constexpr auto kArmsByStem = std::to_array<std::pair<std::string_view, Arm>>(
    {{"artiller", Arm::kArtillery}, {"batter", Arm::kArtillery},   {"cannon", Arm::kArtillery},
     {"gun", Arm::kArtillery},      {"howitzer", Arm::kArtillery}, {"mortar", Arm::kArtillery},
     {"infantry", Arm::kInfantry},  {"foot", Arm::kInfantry},      {"cav", Arm::kCavalry},
     {"horse", Arm::kCavalry},      {"mounted", Arm::kCavalry},    {"dragoon", Arm::kCavalry},
     {"hussar", Arm::kCavalry},     {"lancer", Arm::kCavalry},     {"cuirassier", Arm::kCavalry},
     {"cossack", Arm::kCavalry},    {"knight", Arm::kCavalry},     {"chariot", Arm::kCavalry},
     {"armo", Arm::kArmour},        {"tank", Arm::kArmour},        {"panzer", Arm::kArmour},
     {"vehicle", Arm::kArmour}});

bool has_word_starting(std::string_view text, std::string_view stem) {
  const std::size_t at = text.find(stem);
  return at == 0 || (at != std::string_view::npos && (text[at - 1] == ' ' || text[at - 1] == '-'));
}

}  // namespace

std::string_view keyword(Arm arm) {
  return kArmWords.at(static_cast<std::size_t>(arm));
}

Arm arm_of(const wire::Unit& unit) {
  for (const auto& [stem, arm] : kArmsByStem) {
    if (has_word_starting(unit.type(), stem)) {
      return arm;
    }
  }
  return Arm::kInfantry;
}

Arm main_arm(const Repeated<wire::Unit>& units) {
  std::array<int, kArmWords.size()> sp{};
  for (const wire::Unit& unit : units) {
    sp.at(static_cast<std::size_t>(arm_of(unit))) += unit.sp();
  }
  return static_cast<Arm>(std::ranges::max_element(sp) - sp.begin());
}

}  // namespace vedette
