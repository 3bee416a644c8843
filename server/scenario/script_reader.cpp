#include "server/scenario/script_reader.h"

#include <algorithm>

#include "common/platoon/dice_tables.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/numbers.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

namespace {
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
      pack = full_pack(setting.rules());
    }
    const std::string code = item.value_or(std::string{});
    const std::optional<Card> card = parse_card(code);
    if (!card) {
      toml_file.add_problem(
          line_of(item),
          fmt::format(R"({} is not a card. Write one like "AH", "10S" or "red-joker".)",
                      item.is_string() ? quote(code) : "That"));
    } else if (const auto left = std::ranges::find(pack, *card); left == pack.end()) {
      toml_file.add_problem(line_of(item),
                            fmt::format("Card {} cannot be the {}: there is none left in the pack.",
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
