#include "server/scenario/script_reader.h"

#include <algorithm>

#include "common/platoon/dice_tables.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/house_rules.h"
#include "common/rulebook/numbers.h"
#include "common/rulebook/pack.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

namespace {
std::string examples_of_cards(const wire::Setting& setting) {
  return has_powers(setting)
             ? fmt::format(R"("{0}:K", "{0}:10" or "{0}:joker")", keyword(setting, wire::RED))
             : R"("AH", "10S" or "red-joker")";
}

/// Returns whether the script's last round so far has a card of that side's already.
bool is_dealt_twice(const wire::Setting& setting, const journal::Script& script, Card card) {
  const auto in_round = script.cards_size() % std::ssize(sides_of(setting));
  return deals_rounds(setting.rules()) &&
         std::any_of(script.cards().end() - in_round, script.cards().end(), [card](int earlier) {
           return side_of(static_cast<Card>(earlier)) == side_of(card);
         });
}

int largest_die(const wire::Setting& setting) {
  int faces = kDefaultFaces;
  for (const wire::Faction& faction : setting.platoons().factions()) {
    for (const wire::DiceTable* table : tables_of(faction)) {
      faces = std::max(faces, table->faces());
    }
    for (const TableEntry* entry : entries_and_options(faction)) {
      faces = std::max(faces, entry->count().faces());
      for (const wire::Effect& effect : entry->effects()) {
        faces = std::max(faces, effect.men().faces());
      }
      for (const wire::DiceTable::Onward& onward : entry->onward()) {
        faces = std::max(faces, onward.times().faces());
      }
    }
  }
  return faces;
}
}  // namespace

journal::Script read_script(std::string_view bytes, const std::string& file,
                            const wire::Setting& setting) {
  TomlFile toml_file{bytes, file};
  const TomlTable root{toml_file, toml_file.root(), {"A chance file", {}, {"cards", "dice"}}};
  journal::Script script;
  std::vector<Card> pack;
  for (const toml::node& item : root.list("cards")) {
    if (pack.empty()) {
      pack = full_pack(setting);
    }
    const std::string code = item.value_or(std::string{});
    const std::optional<Card> card = parse_card(setting, code);
    if (!card) {
      toml_file.add_problem(line_of(item), fmt::format("{} is not a card. Write one like {}.",
                                                       item.is_string() ? quote(code) : "That",
                                                       examples_of_cards(setting)));
    } else if (const auto left = std::ranges::find(pack, *card); left == pack.end()) {
      toml_file.add_problem(line_of(item),
                            fmt::format("Card {} cannot be the {}: there is none left in the pack.",
                                        script.cards_size() + 1, card_title(*card)));
    } else if (is_dealt_twice(setting, script, *card)) {
      toml_file.add_problem(
          line_of(item),
          fmt::format("Card {} cannot be the {}: each round deals one card to every side.",
                      script.cards_size() + 1, card_title(*card)));
    } else {
      pack.erase(left);
      script.add_cards(*card);
    }
  }
  for (const toml::node& item : root.list("dice")) {
    const std::int64_t die = item.value_exact<std::int64_t>().value_or(0);
    if (die < 1 || die > largest_die(setting)) {
      toml_file.add_problem(line_of(item),
                            fmt::format("Die {} must be a whole number from 1 to {}.",
                                        script.dice_size() + 1, largest_die(setting)));
    }
    script.add_dice(static_cast<int>(die));
  }
  toml_file.throw_if_problems();
  return script;
}

}  // namespace vedette::scenario
