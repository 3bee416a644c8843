#include "client/web/api/actions.h"

#include <span>
#include <vector>

#include "client/seat/commands/form.h"
#include "common/map/side_names.h"
#include "common/rulebook/house_rules.h"

namespace vedette::web {
namespace {

using client::FormField;

constexpr bool is_same_type(FormField::Type type, page::Field::Type message) {
  return static_cast<int>(type) == message;
}
static_assert(is_same_type(FormField::Type::kChoice, page::Field::CHOICE) &&
              is_same_type(FormField::Type::kSide, page::Field::SIDE) &&
              is_same_type(FormField::Type::kFormation, page::Field::FORMATION) &&
              is_same_type(FormField::Type::kArea, page::Field::AREA) &&
              is_same_type(FormField::Type::kCard, page::Field::CARD) &&
              is_same_type(FormField::Type::kFile, page::Field::FILE) &&
              is_same_type(FormField::Type::kList, page::Field::LIST) &&
              is_same_type(FormField::Type::kText, page::Field::TEXT));

std::vector<FormField> fields_from(const Repeated<page::Field>& messages) {
  // The work of finding a form's choices grows with the square of its fields.
  constexpr int kMaxFields = 28;
  if (messages.size() > kMaxFields) {
    throw client::BadCommand{refuse(Refusal::OVER_LIMIT, "That request has too many parts.")};
  }
  std::vector<FormField> fields;
  for (const page::Field& field : messages) {
    fields.push_back({.label = field.label(),
                      .type = page::Field::Type_IsValid(field.type())
                                  ? static_cast<FormField::Type>(field.type())
                                  : FormField::Type::kText,
                      .value = field.value(),
                      .prefix = field.lead()});
  }
  return fields;
}

/// A platoon in a list to tick has its player's name too, since the umpire is looking at the
/// players.
std::string choice_label(const ClientState& state, const std::string& value, FormField::Type type) {
  const std::string name = client::name_from_typed(value);
  for (const Side side : state.board.sides()) {
    if (name == keyword(state.board.setting(), side) &&
        (type == FormField::Type::kSide || type == FormField::Type::kChoice) &&
        !is_ladder(state.board)) {
      return side_label(state.board, side);
    }
  }
  const wire::Standing* row = find_by(state.view.standings(), &wire::Standing::platoon, name);
  return type == FormField::Type::kList && row != nullptr && row->has_player()
             ? fmt::format("{} ({})", name, row->player())
             : name;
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

page::Action action_message(const ClientState& state, const client::MenuItem& item) {
  page::Action action = plain_action(item.label, item.command);
  action.set_help(item.help);
  action.set_question(item.is_final && item.fields.empty()
                          ? fmt::format("{}? It cannot be taken back.", item.label)
                          : item.question);
  for (const FormField& field : item.fields) {
    page::Field& added = *action.add_fields();
    // The console's label for a list speaks of commas, but a page has boxes to tick.
    added.set_label(field.type == FormField::Type::kList
                        ? field.label
                        : client::field_label(field, state.view.table()));
    added.set_type(static_cast<page::Field::Type>(field.type));
    added.set_is_chosen(client::is_chosen(field.type));
    added.set_lead(field.prefix);
    added.set_value(field.value);
  }
  return action;
}

page::Action plain_action(const std::string& label, const std::string& line) {
  page::Action action;
  action.set_label(label);
  action.set_line(line);
  return action;
}

bool is_typed_command(const page::Action& action) {
  return action.line().empty() && action.fields_size() == 1;
}

client::CommandInput command_input(const page::Action& action, Side viewed) {
  if (is_typed_command(action)) {
    return {action.fields(0).value(), {}, viewed};
  }
  return {action.line(), fields_from(action.fields()), viewed};
}

page::FormResponse form_options(const ClientState& state, const page::FormRequest& request) {
  const std::string& line = request.line();
  std::vector<FormField> fields = fields_from(request.fields());
  page::FormResponse response;
  for (std::size_t index = 0; index < fields.size(); ++index) {
    FormField& field = fields[index];
    client::settle_choices(state, line, std::span{fields}.first(index + 1));
    const Strings choices =
        field.type == FormField::Type::kText || field.type == FormField::Type::kFile
            ? Strings{}
            : client::form_choices(state, line, fields, index);
    page::FieldOptions& options = *response.add_options();
    options.set_default_value(field.value);
    options.set_hint(line == "rule" && index == 0 ? rule_hint(state.board, field.value) : "");
    for (const std::string& value : choices) {
      page::Choice& choice = *options.add_choices();
      choice.set_value(value);
      choice.set_label(choice_label(state, value, field.type));
    }
    // Later fields have no choices until this one holds something.
    if (field.value.empty()) {
      const std::string first = choices.empty() ? "1" : choices.front();
      const bool is_quoted = client::is_chosen(field.type) || field.type == FormField::Type::kList;
      field.value = is_quoted ? first : client::name_from_typed(first);
    }
  }
  return response;
}

}  // namespace vedette::web
