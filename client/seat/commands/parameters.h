#pragma once

#include <string>

#include "client/seat/grammar/parameter.h"

namespace vedette::client::takes {

/// Several commands take these parameters. `what` names one in a refusal, and `label` in a form.

using Type = FormField::Type;

Parameter<std::string> word(const std::string& usage, const std::string& what,
                            const std::string& label);
Parameter<int> number(const std::string& usage, const std::string& what, const std::string& label);
/// A number. If it was typed with a sign, it is added to what is there.
struct Figure {
  int value;
  bool is_change;
};
Parameter<Figure> figure(const std::string& usage, const std::string& what,
                         const std::string& label);
Parameter<std::string> resource();
/// Reads the rest of the line.
Parameter<std::string> text(const std::string& usage, const std::string& what,
                            const std::string& label);
Parameter<std::string> page_file();

/// Reads one of the words, some of which are sides' keywords, and returns its index.
std::size_t read_keyword(ParseState& parse, std::string_view what, const Strings& words);

/// Makes a parameter of one word, which is either a side's keyword or stands for another value.
/// `usage` lists the words, with SIDE where the sides come.
template <typename T>
Parameter<T> side_or(const std::string& what, const FormField& field,
                     const std::vector<std::pair<std::string, T>>& words, T (*value_for)(Side)) {
  return parameter(
      join(texts_of(words, &std::pair<std::string, T>::first), "|"), field,
      [=](ParseState& parse) -> T {
        const Board& board = parse.context.state.board;
        std::vector<std::pair<std::string, T>> all;
        for (const auto& word : words) {
          if (word.first != "SIDE") {
            all.push_back(word);
            continue;
          }
          for (const Side side : board.sides()) {
            all.emplace_back(keyword(board.setting(), side), value_for(side));
          }
        }
        return all.at(read_keyword(parse, what, texts_of(all, &std::pair<std::string, T>::first)))
            .second;
      });
}

/// Reads a side that has seats. Later parameters choose within it.
Parameter<Side> side();
/// Does the same for any side that has an army, as the neutrals may.
Parameter<Side> army();
/// Reads a side other than the one that the line has named, or whose order it is.
Parameter<Side> rival();
Parameter<wire::Relation> relation();
/// Reads a formation of the side that the line has named.
Parameter<const wire::Formation&> formation();
/// Reads a formation of the side whose order it is.
Parameter<const wire::Formation&> own_formation();
/// Reads a unit of the formation that the line has named.
Parameter<std::string> unit();
Parameter<Area> area();

/// Reads a battle that the seat knows more of than its number.
Parameter<const wire::Battle&> battle();

/// Reads any platoon of the campaign, whether or not its roster is known.
Parameter<std::string> platoon();
Strings all_platoons(const CommandContext& context);
/// Returns the players' names, which stand for their platoons.
Aliases players_of(const CommandContext& context);
/// Reads one of these platoons, by its own name or its player's.
std::string read_platoon(ParseState& parse, std::string_view what, const Strings& platoons,
                         std::size_t reserve);
/// Returns "commander" as an alias for whoever commands that roster or lineup.
Aliases commander_in(const Repeated<Item>& items);
/// Reads an item of the platoon that the line has named.
Parameter<std::string> roster_line();
/// Reads a platoon whose roster is known.
Parameter<const Platoon&> roster();
/// Reads a platoon whose roster is known. A seat that has a platoon may leave it out.
Parameter<const Platoon&> roster_or_own();
Parameter<std::string> faction();

}  // namespace vedette::client::takes
