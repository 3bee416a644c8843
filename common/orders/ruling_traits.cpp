#include "common/orders/ruling_traits.h"

#include "common/map/solo.h"

namespace vedette {

RulingTraits traits_of(umpire::Ruling::KindCase kind) {
  using umpire::Ruling;
  using enum ModeScope;
  using enum ReasonPolicy;
  // clang-format off
  // NOLINTBEGIN(bugprone-branch-clone): each kind has its own row.
  switch (kind) {
    //                                     scope          reason     ended  preview
    case Ruling::kStart:           return {kAll,          kUnasked,  false, true};
    case Ruling::kPause:           return {kAll,          kOptional, false, true};
    case Ruling::kResume:          return {kAll,          kUnasked,  false, true};
    case Ruling::kActFor:          return {kAll,          kNone,     false, false};
    case Ruling::kAnnounce:        return {kAll,          kNone,     true,  false};
    case Ruling::kDisclose:        return {kOnMap,        kUnasked,  false, true};
    case Ruling::kFinish:          return {kAll,          kOptional, false, true};
    case Ruling::kBattle:          return {kAll,          kNone,     true,  true};
    case Ruling::kRelocate:        return {kOnMap,        kNeeded,   false, true};
    case Ruling::kSetStrength:     return {kWithUnits,    kNeeded,   false, true};
    case Ruling::kAddUnit:         return {kWithUnits,    kNeeded,   false, true};
    case Ruling::kRemoveFormation: return {kWithUnits,    kNeeded,   false, true};
    case Ruling::kSetTown:         return {kOnMap,        kNeeded,   false, true};
    case Ruling::kAmend:           return {kAll,          kNeeded,   true,  true};
    case Ruling::kVoidResult:      return {kAll,          kNeeded,   true,  true};
    case Ruling::kRewind:          return {kAll,          kNeeded,   true,  true};
    case Ruling::kChangeSeat:      return {kAll,          kNone,     true,  false};
    case Ruling::kPlatoon:         return {kWithPlatoons, kNone,     true,  true};
    case Ruling::kFixture:         return {kWithPlatoons, kNone,     false, true};
    case Ruling::kPairRound:       return {kLadder,       kNone,     false, true};
    case Ruling::kAddPlatoon:      return {kLadder,       kNone,     false, true};
    case Ruling::kCorrectRoster:   return {kWithPlatoons, kNeeded,   false, true};
    case Ruling::kChangeRule:      return {kAll,          kOptional, true,  true};
    case Ruling::kEngage:          return {kWithUnits,    kNeeded,   false, true};
    case Ruling::kAssign:          return {kWithUnits,    kNeeded,   false, true};
    case Ruling::kRun:             return {kOnMap,        kUnasked,  false, true};
    case Ruling::kExtend:          return {kOnMap,        kNone,     false, false};
    case Ruling::kSeatBot:         return {kAll,          kNone,     true,  false};
    case Ruling::kSetTreaty:       return {kOnMap,        kNeeded,   false, true};
    case Ruling::kSetResource:     return {kOnMap,        kNeeded,   false, true};
    case Ruling::kRollTable:       return {kOnMap,        kNone,     false, false};
    case Ruling::kTag:             return {kOnMap,        kNeeded,   false, true};
    case Ruling::KIND_NOT_SET:     break;
  }
  // NOLINTEND(bugprone-branch-clone)
  // clang-format on
  return {kAll, kNone, false, true};
}

bool may_rule(const Board& board, const wire::Seat& seat, const umpire::Ruling& ruling) {
  return seat.audience() == wire::UMPIRE || (plays_against_bot(board, seat) && !ruling.preview() &&
                                             (ruling.has_amend() || ruling.has_void_result()));
}

}  // namespace vedette
