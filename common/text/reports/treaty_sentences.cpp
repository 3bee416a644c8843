#include "common/text/reports/treaty_sentences.h"

#include "common/base/grammar.h"
#include "common/map/side_names.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/treaty_text.h"

namespace vedette {

std::string proposal_sentence(const Board& board, const wire::Proposed& proposed) {
  const wire::Treaty& offer = proposed.offer();
  if (!proposed.has_ended_by()) {
    return offer_sentence(board, offer);
  }
  return proposed.ended_by() == offer.side()
             ? fmt::format("{} the offer of {} to {}.",
                           side_subject(board, offer.side(), "withdraws"),
                           offered_phrase(offer.relation()), side_name(board, offer.with()))
             : fmt::format("{} {} offer of {}.", side_subject(board, offer.with(), "declines"),
                           side_possessive(board, offer.side()), offered_phrase(offer.relation()));
}

std::string turned_back_sentence(const Board& board, const wire::TurnedBack& turned_back) {
  const std::string whose = side_possessive(board, turned_back.holder());
  std::string why = whose + " troops are there, and you are not at war with them";
  if (turned_back.cause() != wire::TurnedBack::FORMATION) {
    why = turned_back.cause() == wire::TurnedBack::TOWN
              ? fmt::format("the town is {}, and the peace forbids entering it", whose)
              : whose + " troops are there, in a battle";
  }
  return fmt::format(
      "{} turns back from {}: {}.",
      opening_sentence(owned_phrase(board, turned_back.side(), turned_back.formation())),
      place_phrase(board, turned_back.area()), why);
}

std::string knockout_sentence(const Board& board, const wire::KnockedOut& knockout) {
  const Side side = knockout.side();
  if (knockout.returns()) {
    return fmt::format("{} back in the campaign, since the army would not have broken.",
                       side_subject(board, side, "is"));
  }
  return fmt::format("{}, and {} out. The formations leave the map, and the towns turn neutral.",
                     knockout.cause() == wire::KnockedOut::RESIGNATION
                         ? side_subject(board, side, "has") + " resigned"
                         : opening_sentence(side_possessive(board, side)) + " army is broken",
                     with_verb(side_name(board, side), "is"));
}

}  // namespace vedette
