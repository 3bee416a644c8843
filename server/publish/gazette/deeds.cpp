#include "server/publish/gazette/deeds.h"

#include <array>

#include "common/base/unicode.h"
#include "common/map/compass.h"
#include "common/text/phrases/phrases.h"
#include "server/publish/gazette/places.h"

namespace vedette::publish {
namespace {

constexpr std::size_t kSentencesInParagraph = 4;

/// `variant` picks among words that mean the same, so that neighbouring sentences differ.
std::string march_phrase(const Board& board, const Deed& deed, std::size_t variant) {
  constexpr std::array kVerbs{"marched", "moved", "pushed"};
  const Area from = deed.way.front();
  const Area to = deed.way.back();
  if (from == to) {
    return "marched out and came back " + to_phrase(board, to);
  }
  if (at_phrase(board, to) == "outside " + place_name(board, from)) {
    return fmt::format("marched {} out of {}", bearing_name(board.layout(), from, to),
                       place_name(board, from));
  }
  const bool is_start_named = board.town_at(from) != nullptr || board.layout().grid() == nullptr;
  return fmt::format(
      "{} {}{} {}", kVerbs.at(variant % kVerbs.size()), bearing_name(board.layout(), from, to),
      is_start_named ? " from " + place_name(board, from) : "", to_phrase(board, to));
}

std::string predicate_of(const Board& board, const Deed& deed, std::size_t variant) {
  Strings phrases;
  if (!deed.way.empty()) {
    phrases.push_back(march_phrase(board, deed, variant));
  }
  if (const std::vector<Area>& towns = deed.towns_taken; !towns.empty()) {
    const bool is_where_it_stands = towns.size() == 1 && towns.front() == deed.way.back();
    phrases.push_back(
        "took " + (is_where_it_stands ? "the town" : list_of(texts_of(towns, [&board](Area town) {
          return place_name(board, town);
        }))));
  }
  if (!deed.ending.empty()) {
    phrases.push_back(deed.ending);
  }
  return list_of(phrases);
}

/// Names the side only when the account turns to it.
std::string clause_of(const Board& board, const Deed& deed, bool is_side_new, std::size_t variant) {
  std::string who = is_side_new ? force_name(board, deed.side, deed.formation) : deed.formation;
  if (deed.formation.empty()) {
    who = is_side_new ? "a formation of " + side_possessive(board, deed.side) : "another formation";
  }
  return fmt::format("{} {}", who, predicate_of(board, deed, variant));
}

std::string_view link_between(const Deed* last, const Deed& next, std::size_t variant) {
  constexpr std::array<std::string_view, 3> kToOtherSide{"Meanwhile ", "", "Elsewhere "};
  constexpr std::array<std::string_view, 3> kToSameSide{"", "Then ", ""};
  if (last == nullptr || !is_side(last->side)) {
    return "";
  }
  return (last->side == next.side ? kToSameSide : kToOtherSide).at(variant % kToSameSide.size());
}

/// Two plain marches of one side share a sentence.
bool can_share_sentence(const Deed& one, const Deed& next) {
  return one.side == next.side && one.ending.empty() && one.towns_taken.empty() &&
         (one.formation.empty() || one.formation != next.formation);
}

/// Makes one deed of neighbours that differ only in their formation, such as joining one attack.
std::vector<Deed> with_likes_joined(std::span<const Deed> deeds) {
  std::vector<Deed> joined;
  Strings names;
  for (const Deed& deed : deeds) {
    if (joined.empty() || deed.formation.empty() || !deed.way.empty() ||
        !joined.back().way.empty() || joined.back().side != deed.side ||
        joined.back().ending != deed.ending) {
      joined.push_back(deed);
      names.clear();
    }
    names.push_back(deed.formation);
    joined.back().formation = list_of(names);
  }
  return joined;
}

}  // namespace

std::string force_name(const Board& board, Side side, const std::string& names) {
  return names.substr(0, names.find(' ')).ends_with("'s")
             ? fmt::format("{} of {}", names, side_name(board, side))
             : owned_phrase(board, side, names);
}

Strings paragraphs_of(const Board& board, std::span<const Deed> single_deeds) {
  const std::vector<Deed> deeds = with_likes_joined(single_deeds);
  Strings sentences;
  for (std::size_t index = 0; index < deeds.size(); ++index) {
    const Deed& deed = deeds[index];
    if (!is_side(deed.side)) {
      sentences.push_back(opening_sentence(deed.ending));
      continue;
    }
    const Deed* last = index == 0 ? nullptr : &deeds[index - 1];
    std::string sentence{link_between(last, deed, sentences.size())};
    sentence += clause_of(board, deed, last == nullptr || last->side != deed.side, index);
    if (index + 1 < deeds.size() && can_share_sentence(deed, deeds[index + 1])) {
      ++index;
      sentence += ", while " + clause_of(board, deeds[index], false, index);
    }
    sentences.push_back(
        (deed.formation.empty() ? capitalised(sentence) : opening_sentence(sentence)) + ".");
  }
  Strings paragraphs;
  for (std::span<const std::string> rest = sentences; !rest.empty();) {
    // One sentence is not left to stand alone.
    const std::size_t count =
        rest.size() <= kSentencesInParagraph + 1 ? rest.size() : kSentencesInParagraph;
    paragraphs.push_back(join(rest.first(count), " "));
    rest = rest.subspan(count);
  }
  return paragraphs;
}

}  // namespace vedette::publish
