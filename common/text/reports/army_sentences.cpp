#include "common/text/reports/army_sentences.h"

#include <cstdlib>

#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/rulebook/calendar.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/realm_text.h"

namespace vedette {
namespace {

using Posting = wire::Reorganised::Posting;

/// Leaves out the destroyed units, which go along only so that they can be rebuilt.
std::string postings_phrase(const Repeated<Posting>& postings) {
  Strings names;
  for (const Posting& posting : postings) {
    if (posting.sp() > 0) {
      names.push_back(posting.name() == posting.unit()
                          ? posting.unit()
                          : fmt::format("{} (now {})", posting.unit(), posting.name()));
    }
  }
  return list_of(names);
}

int sp_posted(const Repeated<Posting>& postings) {
  int sp = 0;
  for (const Posting& posting : postings) {
    sp += posting.sp();
  }
  return sp;
}

}  // namespace

std::string army_sentence(const Board& board, const wire::Briefed& briefed) {
  Strings sentences;
  if (briefed.has_replacements()) {
    sentences.push_back(fmt::format("{} a pool of {} SP of replacements.",
                                    side_subject(board, briefed.side(), "has"),
                                    briefed.replacements()));
  }
  if (!briefed.resources().empty()) {
    sentences.push_back(fmt::format("{} with {}.", side_subject(board, briefed.side(), "starts"),
                                    sums_phrase(briefed.resources())));
  }
  if (!briefed.text().empty()) {
    sentences.push_back(fmt::format("{} briefing: {}",
                                    opening_sentence(side_possessive(board, briefed.side())),
                                    briefed.text()));
  }
  return join(sentences, " ");
}

std::string army_sentence(const Board& board, const wire::Awaited& awaited) {
  const wire::Troops& troops = awaited.troops();
  return fmt::format("{}, {} SP, is due at {} on {}.",
                     owned_phrase(board, awaited.side(), troops.formation()), sp_of(troops.units()),
                     place_phrase(board, troops.area()),
                     turn_phrase(board.setting(), troops.arrives()));
}

std::string army_sentence(const Board& board, const wire::Arrived& arrived) {
  return fmt::format("{} arrives at {} with {} SP.",
                     owned_phrase(board, arrived.side(), arrived.formation()),
                     place_phrase(board, arrived.area()), arrived.sp());
}

std::string army_sentence(const Board& board, const wire::Turn& turn) {
  const std::optional<Date> date = date_of(board.setting().calendar(), turn.number());
  return fmt::format("Turn {} begins{}. It has {}.", turn.number(),
                     date ? ": " + date_text(board.setting().calendar(), *date) : "",
                     count_of(turn.last_card() - turn.first_card() + 1, "card"));
}

std::string army_sentence(const Board& board, const wire::Reorganised& reorganised) {
  const std::string from = owned_phrase(board, reorganised.side(), reorganised.from());
  const std::string units = postings_phrase(reorganised.postings());
  const int sp = sp_posted(reorganised.postings());
  if (reorganised.kind() == wire::Reorganised::DETACH) {
    return fmt::format("{} detaches {}, {} SP: {}.", from, reorganised.to(), sp, units);
  }
  if (reorganised.kind() == wire::Reorganised::MERGE) {
    return fmt::format("{} merges into {}, bringing {} SP: {}.", from, reorganised.to(), sp, units);
  }
  return fmt::format("{} hands {} to {}.", from, units, reorganised.to());
}

std::string army_sentence(const Board& board, const wire::Renamed& renamed) {
  return fmt::format("{} is now called {}.", owned_phrase(board, renamed.side(), renamed.from()),
                     renamed.to());
}

std::string army_sentence(const Board& board, const wire::Assigned& assigned) {
  return fmt::format("The umpire gives {} to {}.",
                     owned_phrase(board, assigned.side(), assigned.formation()),
                     assigned.command());
}

std::string army_sentence(const wire::CardHanded& handed) {
  return fmt::format("{} card goes to {}.", handed.is_remainder() ? "The rest of the" : "This",
                     command_phrase(handed.to().name()));
}

std::string army_sentence(const Board& board, const wire::StrengthChanged& changed) {
  const std::string who = owned_phrase(board, changed.side(), changed.troops().formation());
  const int now = sp_of(changed.troops().units());
  if (changed.cause() == wire::StrengthChanged::ATTRITION) {
    return fmt::format("{} is out of supply and loses {} SP, leaving {}.", who, changed.sp(), now);
  }
  if (changed.cause() == wire::StrengthChanged::SURRENDER) {
    return fmt::format("{} surrenders, with {} SP.", who, changed.sp());
  }
  if (changed.cause() == wire::StrengthChanged::UNPAID ||
      changed.cause() == wire::StrengthChanged::EVENT) {
    return fmt::format(
        "{} {} {} SP{}, and {}.", who, changed.is_gain() ? "regains" : "loses", changed.sp(),
        changed.cause() == wire::StrengthChanged::UNPAID ? " for want of upkeep" : "",
        now == 0 ? "is no more" : fmt::format("now has {}", now));
  }
  if (changed.cause() == wire::StrengthChanged::REPLACEMENTS) {
    return fmt::format("{} draws {} SP of replacements, and now has {}.", who, changed.sp(), now);
  }
  return changed.sp() == 0 ? who + " gets none of its stragglers back."
                           : fmt::format("Stragglers bring {} SP back to {}, which now has {}.",
                                         changed.sp(), who, now);
}

std::string army_sentence(const Board& board, const wire::Straggled& straggled) {
  const std::string who = owned_phrase(board, straggled.side(), straggled.formation());
  return straggled.sp() == 0 ? who + " expects no stragglers."
                             : fmt::format("{} expects {} SP of stragglers back at the next turn.",
                                           who, straggled.sp());
}

std::string army_sentence(const Board& board, const wire::RetreatChosen& chosen) {
  return fmt::format("{} is to fall back on {} if it is beaten.",
                     owned_phrase(board, chosen.side(), chosen.formation()),
                     place_phrase(board, chosen.area()));
}

std::string army_sentence(const Board& board, const wire::Recounted& recounted) {
  const Formation& formation = recounted.formation();
  const std::string who = owned_phrase(board, recounted.side(), formation.name());
  if (formation.units().empty()) {
    return fmt::format("Under the amended result, {} is no longer on the map.", who);
  }
  return fmt::format("Under the amended result, {} {}has {} SP: {}.{}", who,
                     recounted.returns()
                         ? fmt::format("is back at {}, and ", place_phrase(board, formation.area()))
                         : "",
                     sp_of(formation.units()), join(texts_of(formation.units(), unit_phrase), ", "),
                     formation.stragglers() > 0
                         ? fmt::format(" It expects {} SP of stragglers.", formation.stragglers())
                         : "");
}

std::string army_sentence(const Board& board, const wire::PoolRecounted& recounted) {
  return fmt::format("Under the amended result, {} pool of replacements has {} SP.",
                     side_possessive(board, recounted.side()), recounted.sp());
}

std::string army_sentence(const Board& board, const wire::AftermathRevised& revised) {
  Strings sentences;
  for (const wire::AftermathRevised::Holding& holding : revised.towns()) {
    sentences.push_back(fmt::format(
        "{} is now {}.", place_phrase(board, holding.town()),
        is_side(holding.owner()) ? side_possessive(board, holding.owner()) : "neutral"));
  }
  for (const wire::AftermathRevised::Diversion& diversion : revised.diversions()) {
    const std::string wanted = fmt::format("A formation of {} cannot be put at {}",
                                           side_possessive(board, diversion.formation().side()),
                                           place_phrase(board, diversion.wanted()));
    sentences.push_back(
        diversion.area() == wire::NO_AREA
            ? wanted + ", and stays off the map."
            : fmt::format("{}, and is at {}.", wanted, place_phrase(board, diversion.area())));
  }
  return sentences.empty() ? fmt::format("The map agrees with battle {}.", revised.battle())
                           : join(sentences, " ");
}

std::string army_sentence(const Board& board, const wire::Unamended& unamended) {
  return fmt::format(
      "{}, which fought in {}, cannot be {} {} SP, so that part of the amendment is not made.",
      unamended.unit(), owned_phrase(board, unamended.side(), unamended.formation()),
      unamended.sp() > 0 ? "given back" : "made to lose", std::abs(unamended.sp()));
}

std::string passing_sentence(const wire::Command& command) {
  return command.name().empty()
             ? fmt::format("{} pass on this card.", capitalised(command_phrase("")))
             : command.name() + " passes on this card.";
}

}  // namespace vedette
