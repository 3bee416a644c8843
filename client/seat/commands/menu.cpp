#include "client/seat/commands/menu.h"

#include <map>

#include "client/seat/commands/interpreter.h"

namespace vedette::client {
namespace {

MenuItem item_for(const ClientState& state, const std::string& line, const MenuItemSpec& entry) {
  MenuItem item{std::string{entry.title}, std::string{entry.hint}, line, fields_after(state, line)};
  for (FormField& field : item.fields) {
    if (entry.one_of_each && field.type == FormField::Type::kList) {
      field.label = field.label_for_one;
      field.type = FormField::Type::kChoice;
    } else if (entry.ticks_all && field.type == FormField::Type::kList) {
      field.value = join(next_arguments(state, line + " " + field.prefix), ", ");
    } else if (entry.from_file && field.type == FormField::Type::kChoice) {
      field.label += "'s file";
      field.type = FormField::Type::kFile;
    }
  }
  return item;
}

}  // namespace

MenuItem form_item(const ClientState& state, const std::string& label, const std::string& line) {
  return {label, "", line, fields_after(state, line)};
}

std::vector<MenuItem> items_of(const ClientState& state, MenuItemSpec::Menu menu,
                               const std::string& subject) {
  std::multimap<int, MenuItem> ranked;
  for (const CommandSpec* command : within_scope(grammar_for(state), state.board)) {
    if (state.view.table().has_ending() && !command->allowed_after_end) {
      continue;
    }
    for (const MenuItemSpec& entry : command->entries) {
      if (entry.menu == menu && is_allowed(check_scope(entry.scope, state.board.mode())) &&
          (entry.is_offered == nullptr || entry.is_offered(state.board.setting()))) {
        Strings words{std::string{command->name}, subject, std::string{entry.words}};
        std::erase(words, "");
        ranked.emplace(entry.rank, item_for(state, join(words, " "), entry));
      }
    }
  }
  std::vector<MenuItem> items;
  items.reserve(ranked.size());
  for (auto& [rank, item] : ranked) {
    items.push_back(std::move(item));
  }
  return items;
}

Menu rulings_menu(const ClientState& state) {
  Menu menu{"Rulings", items_of(state, MenuItemSpec::Menu::kRulings)};
  menu.items.insert(menu.items.begin(), {"Battle results", "Settle, amend or void one"});
  return menu;
}

}  // namespace vedette::client
