#include "client/web/api/actions.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "client/seat/commands/army_menu.h"
#include "client/seat/commands/form.h"
#include "common/rulebook/house_rules.h"
#include "common/terms/repeated.h"

namespace vedette::web {
namespace {

using client::Field;

/// As the page knows them, in the order of Field::Type.
constexpr std::array<std::string_view, 11> kFieldTypes{
    "choice", "side", "formation", "unit", "town", "area", "card", "word", "file", "list", "text"};
static_assert(kFieldTypes.size() == static_cast<std::size_t>(Field::Type::kText) + 1);

Json field_json(const Field& field, const std::string& label) {
  return {{"label", label},
          {"type", kFieldTypes.at(static_cast<std::size_t>(field.type))},
          {"isChosen", client::is_chosen(field.type)},
          {"lead", field.lead},
          {"value", field.start}};
}

std::vector<Field> fields_of(const Json& action) {
  std::vector<Field> fields;
  for (const Json& field : action.at("fields")) {
    const auto* type = std::ranges::find(kFieldTypes, field.at("type").get<std::string>());
    fields.push_back({.label = field.at("label"),
                      .type = type == kFieldTypes.end()
                                  ? Field::Type::kText
                                  : static_cast<Field::Type>(type - kFieldTypes.begin()),
                      .start = field.at("value"),
                      .lead = field.at("lead")});
  }
  return fields;
}

/// Whoever ticks platoons is looking at their players.
Json choices_json(const ClientState& state, const Strings& choices, bool with_players) {
  Json list = Json::array();
  for (const std::string& typed : choices) {
    std::string label = client::name_from_typed(typed);
    if (const wire::Standing* row =
            find_by(state.view.standings(), &wire::Standing::platoon, label);
        with_players && row != nullptr && row->has_player()) {
      label += fmt::format(" ({})", row->player());
    }
    list.push_back({{"value", typed}, {"label", label}});
  }
  return list;
}

std::string rule_hint(const Board& board, const std::string& key) {
  const std::vector<HouseRule> rules = house_rules_of(board.mode());
  const HouseRule* rule = find_by(rules, key_of, key);
  const std::vector<std::pair<std::string, std::string>> settings = rule_settings(board.setting());
  const auto* setting = find_by(settings, &std::pair<std::string, std::string>::first, key);
  return setting == nullptr
             ? ""
             : fmt::format("{}. It is now {}.",
                           rule == nullptr ? "What that card or die gives" : rule->purpose,
                           setting->second);
}

}  // namespace

Json action_json(const ClientState& state, const client::MenuItem& item) {
  Json action = plain_action(item.label, item.command,
                             item.is_final && item.fields.empty()
                                 ? fmt::format("{}? It cannot be taken back.", item.label)
                                 : "");
  action["help"] = item.help;
  for (const Field& field : item.fields) {
    // A list is ticked here, and has no commas to speak of.
    action["fields"].push_back(field_json(
        field, field.type == Field::Type::kList ? field.label
                                                : client::field_label(field, state.view.table())));
  }
  return action;
}

Json form_action(const ClientState& state, const std::string& label, const std::string& line) {
  return action_json(state, {label, "", line, client::fields_after(state, line)});
}

Json plain_action(const std::string& label, const std::string& line, const std::string& question) {
  return {{"label", label},
          {"help", ""},
          {"line", line},
          {"question", question},
          {"fields", Json::array()}};
}

std::string for_side_on_show(const Sight& sight, const std::string& line) {
  return is_umpire(sight.state) && is_side(side_of(sight.view.audience()))
             ? fmt::format("as {} {}", keyword(sight.view.audience()), line)
             : line;
}

Json battle_link(const std::string& label, int battle) {
  return {{"label", label}, {"battle", battle}};
}

Json platoon_link(const std::string& label, const std::string& platoon) {
  return {{"label", label}, {"platoon", platoon}};
}

Side side_on_show(const ClientState& state, const Json& query) {
  for (const Side side : kSides) {
    if (is_umpire(state) && query.contains("view") && query.at("view") == keyword(side)) {
      return side;
    }
  }
  return wire::NO_SIDE;
}

client::CommandInput input_of(const ClientState& state, const Json& action) {
  client::CommandInput input{action.at("line"), fields_of(action), side_on_show(state, action)};
  // "Type a command" has no line but what is typed in its one field.
  if (input.line.empty() && input.fields.size() == 1) {
    input.line = input.fields.front().start;
    input.fields.clear();
  }
  return input;
}

Json settled_fields(const ClientState& state, const Json& action) {
  const std::string line = action.at("line");
  std::vector<Field> fields = fields_of(action);
  Json list = Json::array();
  for (std::size_t place = 0; place < fields.size(); ++place) {
    Field& field = fields[place];
    client::settle_choices(state, line, std::span{fields}.first(place + 1));
    const Strings choices = field.type == Field::Type::kText || field.type == Field::Type::kFile
                                ? Strings{}
                                : client::form_choices(state, line, fields, place);
    Json& json = list.emplace_back(field_json(field, field.label));
    json["choices"] = choices_json(state, choices, field.type == Field::Type::kList);
    json["hint"] = line == "rule" && place == 0 ? rule_hint(state.board, field.start) : "";
    // Later fields have no choices until this one holds something.
    if (field.start.empty()) {
      const std::string first = choices.empty() ? "1" : choices.front();
      const bool is_quoted = client::is_chosen(field.type) || field.type == Field::Type::kList;
      field.start = is_quoted ? first : client::name_from_typed(first);
    }
  }
  return list;
}

Json formation_actions(const ClientState& state, const Json& query) {
  const client::Context context =
      context_for(state, query.at("side") == keyword(wire::RED) ? wire::RED : wire::BLACK);
  Json actions = Json::array();
  if (const Formation* formation =
          find_formation(knowledge_of(context).army, query.at("name").get<std::string>())) {
    for (const client::MenuItem& item : army_menu(context, *formation).items) {
      actions.push_back(action_json(state, item));
    }
  }
  return {{"actions", actions}};
}

}  // namespace vedette::web
