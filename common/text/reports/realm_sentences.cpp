#include "common/text/reports/realm_sentences.h"

#include "common/base/grammar.h"
#include "common/map/side_names.h"
#include "common/protocol/unlisted.h"
#include "common/realm/event_tables.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/realm_text.h"

namespace vedette {

std::string account_phrase(const Board& board, const wire::ResourceChanged& changed) {
  using Line = wire::ResourceChanged;
  const std::string& note = changed.note();
  switch (changed.cause()) {
    case Line::YIELD: return "the towns' yield";
    case Line::UPKEEP:
      return fmt::format(
          "upkeep{}{}", note.empty() ? "" : fmt::format(" ({})", note),
          changed.has_unpaid() ? fmt::format(", with {} unpaid", changed.unpaid()) : "");
    case Line::REPLACEMENTS: return "replacements for " + note;
    case Line::RECRUIT:
      return fmt::format("{}, raised at {}", note, place_phrase(board, changed.town()));
    case Line::SPENT:
    case Line::EVENT: return note;
    case Line::GIVEN: return "a gift to " + side_name(board, changed.other());
    case Line::RECEIVED: return "a gift from " + side_name(board, changed.other());
    case Line::RULING: return "a correction";
    case Line::AMENDMENT: return "the amended result";
    case Line::UNTOLD:
    case VEDETTE_UNLISTED(Line::Cause): break;
  }
  return "";
}

std::string realm_sentence(const Board& board, const wire::ResourceChanged& changed) {
  const std::string purpose = account_phrase(board, changed);
  return as_sentence(fmt::format("{} {} {} ({:+}){}{}", side_subject(board, changed.side(), "has"),
                                 changed.total(), changed.resource(), changed.change(),
                                 purpose.empty() ? "" : ": ", purpose));
}

std::string realm_sentence(const Board& board, const wire::TableRolled& rolled) {
  const wire::DueRoll& roll = rolled.roll();
  return fmt::format("{}{}{} ({}). {}", roll.table(),
                     is_side(roll.side()) ? ", for " + side_name(board, roll.side()) : "",
                     roll.town() == wire::NO_AREA ? "" : " at " + place_phrase(board, roll.town()),
                     throw_phrase(rolled.thrown()), as_sentence(rolled.text()));
}

std::string realm_sentence(const Board& board, const wire::Dilemma& dilemma) {
  const Strings lines = dilemma_lines(board.setting(), dilemma);
  return fmt::format("{} choice {} to make: {}", side_subject(board, dilemma.side(), "has"),
                     dilemma.number(), as_sentence(join(std::span{lines}.subspan(1), ", or ")));
}

std::string realm_sentence(const Board& board, const wire::Decided& decided) {
  const wire::Dilemma& dilemma = decided.dilemma();
  if (decided.means() == wire::Decided::WITHDRAWN) {
    return fmt::format("Under the amended result, {} no choice {} to make.",
                       with_verb(side_name(board, dilemma.side()), "has"), dilemma.number());
  }
  const std::string option =
      as_sentence(entry_behind(board.setting(), dilemma).options().at(decided.option() - 1).text());
  return decided.means() == wire::Decided::CHOSEN
             ? fmt::format("{}: {}", side_subject(board, dilemma.side(), "chooses"), option)
             : fmt::format("{} not chosen in time, so the first option that is open stands: {}",
                           side_subject(board, dilemma.side(), "has"), option);
}

std::string realm_sentence(const Board& board, const wire::Conditions& conditions) {
  const std::string changes =
      conditions_sentence(board, conditions.card_points(), conditions.rules());
  return changes.empty() ? "Cards and steps are as usual again." : changes;
}

std::string realm_sentence(const Board& board, const wire::Frozen& frozen) {
  return fmt::format("{} frozen for the next {}.", side_subject(board, frozen.side(), "is"),
                     frozen.cards() == 1 ? "card" : count_of(frozen.cards(), "card"));
}

std::string realm_sentence(const Board& board, const wire::Tagging& tagging) {
  const std::string what =
      tagging.town() == wire::NO_AREA
          ? owned_phrase(board, tagging.side(),
                         tagging.unit().empty()
                             ? tagging.formation()
                             : fmt::format("{}, of {},", tagging.unit(), tagging.formation()))
          : place_phrase(board, tagging.town());
  return fmt::format("{} is {} tagged {}.", what, tagging.removes() ? "no longer" : "now",
                     tagging.tag());
}

std::string realm_sentence(const Board& board, const wire::SupplyCut& cut) {
  return cut.formations().empty()
             ? fmt::format("The enemy no longer cuts {} supply.",
                           side_possessive(board, cut.side()))
             : fmt::format("The enemy has cut the supply of {}, for this turn.",
                           owned_phrase(board, cut.side(),
                                        list_of(texts_of(cut.formations(), std::identity{}))));
}

}  // namespace vedette
