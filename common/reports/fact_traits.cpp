#include "common/reports/fact_traits.h"

#include <functional>

#include "common/battle/lineups.h"
#include "common/protocol/repeated.h"
#include "common/rulebook/numbers.h"

namespace vedette {
namespace {

constexpr bool kYes = true;
constexpr bool kNo = false;

FactTraits row_for(const wire::SeatChanged& changed) {
  const bool is_added = changed.change() == wire::SeatChanged::ADDED;
  // A backup must know which codes are cut off.
  return {kNo,
          kNo,
          kNo,
          !is_added,
          kNo,
          is_added && changed.by_host() ? Tone::kSetup : Tone::kPlain,
          DirtyScope::kAll};
}

FactTraits row_for(const wire::Moved& moved) {
  return {kYes,
          moved.cause() == wire::Moved::RULING,
          kNo,
          kNo,
          kNo,
          Tone::kPlain,
          DirtyScope::kPositions};
}

FactTraits row_for(const wire::Spotted& spotted) {
  // An ally's marches would crowd out the side's own news.
  if (spotted.has_ally()) {
    return {kYes,
            kNo,
            kNo,
            kNo,
            kNo,
            spotted.has_move() ? Tone::kFaint : Tone::kRoutine,
            DirtyScope::kForces};
  }
  return {kYes,
          kNo,
          kNo,
          kNo,
          kNo,
          spotted.has_move() ? Tone::kPlain : Tone::kSetup,
          DirtyScope::kForces};
}

FactTraits row_for(const wire::Freed& freed) {
  return {kYes,
          kNo,
          freed.cause() == wire::Freed::ENEMY_MOVED,
          kNo,
          kNo,
          Tone::kPlain,
          DirtyScope::kPositions};
}

FactTraits row_for(const wire::TownChanged& changed, Side hearer) {
  const bool is_bad_news = is_side(hearer) && changed.owner() != hearer && !changed.is_learned();
  return {kYes,
          is_bad_news,
          is_bad_news,
          kNo,
          kNo,
          is_bad_news ? Tone::kUrgent : Tone::kImportant,
          DirtyScope::kPositions};
}

FactTraits row_for(const wire::BattleClosed& closed) {
  return {kYes,
          kNo,
          kYes,
          is_fixture(closed.battle()),
          closed.has_dice(),
          Tone::kImportant,
          DirtyScope::kAll};
}

FactTraits row_for_fixture(const Battle& fixture) {
  // A bye that is given up leaves the standings.
  return {kYes,
          kNo,
          kNo,
          kNo,
          kNo,
          Tone::kPlain,
          fixture.has_ends_bye_of() ? DirtyScope::kAll : DirtyScope::kForces};
}

FactTraits row_for(const wire::AftermathRevised& revised) {
  const bool has_news = !revised.towns().empty() || !revised.diversions().empty();
  return {
      kNo, kNo, kNo, kNo, kNo, has_news ? Tone::kPlain : Tone::kRoutine, DirtyScope::kPositions};
}

FactTraits row_for(const wire::Deadline& deadline) {
  const bool is_news = deadline.is_near() || deadline.is_unattended() || deadline.ends_pause() ||
                       deadline.has_moved_by() || deadline.has_extended_to();
  return {kNo, kNo, kNo, kNo, kNo, is_news ? Tone::kPlain : Tone::kRoutine, DirtyScope::kPositions};
}

FactTraits row_for(const wire::DeadlineMissed& missed) {
  const bool is_habit =
      any_of(missed.defaulters(), [](const auto& one) { return one.in_a_row() >= kMissesToTell; });
  return {kNo, kNo, kNo, kNo, kNo, is_habit ? Tone::kUrgent : Tone::kFaint, DirtyScope::kPositions};
}

FactTraits row_for(const wire::ResourceChanged& changed) {
  using Line = wire::ResourceChanged;
  // The lines of every turn would crowd out the news.
  const bool is_usual =
      contains(std::array{Line::UNTOLD, Line::YIELD, Line::UPKEEP}, changed.cause());
  const Tone tone = is_usual ? Tone::kFaint : Tone::kPlain;
  return {
      kNo, kNo, kNo, kNo, kNo, changed.has_unpaid() ? Tone::kUrgent : tone, DirtyScope::kPositions};
}

bool has_roll(const wire::Chapter& chapter) {
  return any_of(chapter.notes(), std::mem_fn(&wire::Note::has_roll));
}

FactTraits row_for(const wire::PlatoonChanged& changed) {
  const wire::Chapter& chapter = changed.chapter();
  return {kNo,
          kNo,
          kNo,
          kNo,
          has_roll(chapter) || chapter.enlistment().has_new_faction(),
          chapter.has_enlistment() ? Tone::kRoutine : Tone::kPlain,
          chapter.has_muster() || chapter.has_reward() ? DirtyScope::kForces : DirtyScope::kAll};
}

FactTraits row_for(const wire::PlatoonRevised& revised) {
  return {kNo, kNo, kNo, kNo, any_of(revised.chapters(), has_roll), Tone::kPlain, DirtyScope::kAll};
}

}  // namespace

// NOLINTNEXTLINE(readability-function-size): one switch lets the compiler name any missing fact.
FactTraits traits_of(const wire::Fact& fact, Side hearer) {
  using wire::Fact;
  using enum Tone;
  using enum DirtyScope;
  // clang-format off
  // NOLINTBEGIN(bugprone-branch-clone): each kind has its own row.
  switch (fact.kind_case()) {
    //                                   late  alarm keep  copy  audit tone      dirty
    case Fact::kFairness:        return {kNo,  kNo,  kNo,  kNo,  kYes, kRoutine, kAll};
    case Fact::kTroopsSet:       return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kTransferred:     return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kReadied:         return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kPlayBegan:       return {kYes, kNo,  kNo,  kYes, kNo,  kPlain,   kAll};
    case Fact::kCardTurned:      return {kYes, kNo,  kYes, kNo,  kYes, kFaint,   kPositions};
    case Fact::kJokerRolled:     return {kYes, kNo,  kYes, kNo,  kYes, kDice,    kPositions};
    case Fact::kCardEnded:       return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kPartPaid:        return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kAdvanceBlocked:  return {kYes, kYes, kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kScouted:         return {kYes, kYes, kYes, kNo,  kYes, kDice,    kAll};
    case Fact::kObserved:        return {kNo,  kYes, kNo,  kNo,  kNo,  kUrgent,  kPositions};
    case Fact::kDisclosed:       return {kYes, kYes, kYes, kNo,  kNo,  kDice,    kAll};
    case Fact::kBattleOpened:    return {kYes, kYes, kYes, kNo,  kNo,  kUrgent,  kAll};
    case Fact::kBattleJoined:    return {kYes, kNo,  kYes, kNo,  kNo,  kPlain,   kAll};
    case Fact::kBattleNews:      return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kHalted:          return {kYes, kNo,  kNo,  kYes, kNo,  kPlain,   kAll};
    case Fact::kDrafted:         return {kNo,  kNo,  kNo,  kNo,  kNo,  kRoutine, kForces};
    case Fact::kOffered:         return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kForces};
    case Fact::kDisputed:        return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kAgreed:          return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kDestroyed:       return {kYes, kNo,  kNo,  kNo,  kNo,  kUrgent,  kAll};
    case Fact::kBattleReset:     return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kCalledOff:       return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kAmended:         return {kYes, kYes, kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kPaused:          return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kResumed:         return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kRewound:         return {kYes, kNo,  kNo,  kNo,  kYes, kPlain,   kAll};
    case Fact::kFinished:        return {kYes, kNo,  kYes, kYes, kNo,  kImportant, kAll};
    case Fact::kReopened:        return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kSaid:            return {kNo,  kNo,  kNo,  kNo,  kNo,  kChat,    kPositions};
    case Fact::kLinedUp:         return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kForces};
    case Fact::kRoundPaired:     return {kYes, kNo,  kNo,  kYes, kNo,  kPlain,   kAll};
    case Fact::kChallenged:      return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kRetired:         return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kRuleChanged:     return {kYes, kYes, kYes, kNo,  kYes, kPlain,   kAll};
    case Fact::kMarchOrdered:    return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kMarchingChanged: return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kRestored:        return {kYes, kNo,  kNo,  kNo,  kYes, kUrgent,  kAll};
    case Fact::kBriefed:         return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kAwaited:         return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kAll};
    case Fact::kArrived:         return {kYes, kYes, kNo,  kNo,  kNo,  kImportant, kAll};
    case Fact::kTurnBegan:       return {kNo,  kNo,  kNo,  kNo,  kNo,  kImportant, kForces};
    case Fact::kReorganised:     return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kForces};
    case Fact::kRenamed:         return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kForces};
    case Fact::kAssigned:        return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kForces};
    case Fact::kCommandReadied:  return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kCommandPassed:   return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kCardHanded:      return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kStrengthChanged: return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kForces};
    case Fact::kStraggled:       return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kForces};
    case Fact::kRetreatChosen:   return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kForces};
    case Fact::kUnamended:       return {kNo,  kNo,  kNo,  kNo,  kNo,  kUrgent,  kPositions};
    case Fact::kRecounted:       return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kForces};
    case Fact::kPoolRecounted:   return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kInstructed:      return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kSealed:          return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kWentAway:        return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kOrdersCalled:    return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kOrdersCalledOff: return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kRunBegan:        return {kYes, kNo,  kNo,  kNo,  kNo,  kImportant, kPositions};
    case Fact::kRunEnded:        return {kYes, kNo,  kNo,  kYes, kNo,  kImportant, kPositions};
    case Fact::kRested:          return {kYes, kNo,  kNo,  kNo,  kNo,  kImportant, kPositions};
    case Fact::kPlatoonAsked:    return {kNo,  kNo,  kNo,  kNo,  kYes, kPlain,   kForces};
    case Fact::kContinued:       return {kNo,  kNo,  kNo,  kYes, kNo,  kImportant, kPositions};
    case Fact::kRelabelled:      return {kNo,  kNo,  kNo,  kYes, kNo,  kImportant, kPositions};
    case Fact::kBotSeated:       return {kNo,  kNo,  kNo,  kNo,  kNo,  kImportant, kPositions};
    case Fact::kUndone:          return {kYes, kNo,  kNo,  kNo,  kYes, kPlain,   kAll};
    case Fact::kStoryChanged:    return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kHandedOver:      return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kForces};
    case Fact::kAttendance:      return {kNo,  kNo,  kNo,  kNo,  kNo,  kFaint,   kPositions};
    case Fact::kProposed:        return {kNo,  kNo,  kYes, kNo,  kNo,  kImportant, kPositions};
    case Fact::kTreaty:          return {kYes, kYes, kYes, kNo,  kNo,  kImportant, kForces};
    case Fact::kTurnedBack:      return {kYes, kYes, kYes, kNo,  kNo,  kPlain,   kForces};
    case Fact::kKnockedOut:      return {kYes, kYes, kYes, kYes, kYes, kImportant, kAll};
    case Fact::kRollDue:         return {kNo,  kNo,  kNo,  kNo,  kNo,  kRoutine, kPositions};
    case Fact::kTableRolled:     return {kNo,  kNo,  kYes, kNo,  kYes, kImportant, kPositions};
    case Fact::kBefell:          return {kNo,  kNo,  kNo,  kNo,  kNo,  kRoutine, kPositions};
    case Fact::kDilemma:         return {kNo,  kNo,  kNo,  kNo,  kNo,  kUrgent,  kPositions};
    case Fact::kDecided:         return {kNo,  kNo,  kYes, kNo,  kNo,  kPlain,   kPositions};
    case Fact::kConditions:      return {kYes, kNo,  kNo,  kNo,  kNo,  kPlain,   kPositions};
    case Fact::kFrozen:          return {kNo,  kNo,  kNo,  kNo,  kNo,  kImportant, kPositions};
    case Fact::kTagged:          return {kNo,  kNo,  kNo,  kNo,  kNo,  kPlain,   kForces};
    case Fact::kSiege:           return {kNo,  kYes, kYes, kNo,  kNo,  kUrgent,  kForces};
    case Fact::kSupplyCut:       return {kNo,  kNo,  kYes, kNo,  kNo,  kImportant, kForces};
    case Fact::kThrown:          return {kNo,  kNo,  kYes, kNo,  kYes, kDice,    kPositions};
    case Fact::kResourceChanged: return row_for(fact.resource_changed());
    case Fact::kDeadlineMissed:  return row_for(fact.deadline_missed());
    case Fact::kSpotted:         return row_for(fact.spotted());
    case Fact::kDeadlineSet:     return row_for(fact.deadline_set());
    case Fact::kSeatChanged:     return row_for(fact.seat_changed());
    case Fact::kMoved:           return row_for(fact.moved());
    case Fact::kFreed:           return row_for(fact.freed());
    case Fact::kTownChanged:     return row_for(fact.town_changed(), hearer);
    case Fact::kBattleClosed:    return row_for(fact.battle_closed());
    case Fact::kFixtureMade:     return row_for_fixture(fact.fixture_made());
    case Fact::kAftermathRevised: return row_for(fact.aftermath_revised());
    case Fact::kPlatoonChanged:  return row_for(fact.platoon_changed());
    case Fact::kPlatoonRevised:  return row_for(fact.platoon_revised());
    case Fact::KIND_NOT_SET:     break;
  }
  // NOLINTEND(bugprone-branch-clone)
  // clang-format on
  return {kYes, kNo, kNo, kNo, kNo, kPlain, kAll};
}

bool is_ruling(const wire::Fact& fact) {
  const wire::Settlement::Means means = fact.agreed().settlement().means();
  // Any other ruling that changes the game needs a reason.
  return !fact.reason().empty() || fact.has_disclosed() || fact.has_rule_changed() ||
         fact.has_fixture_made() || means == wire::Settlement::RULED ||
         means == wire::Settlement::IMPOSED_DICE;
}

}  // namespace vedette
