#include "client/screen/control/forms.h"

#include <algorithm>

#include "client/screen/control/battle_keys.h"
#include "client/screen/control/dialog_keys.h"
#include "client/screen/scene.h"

namespace vedette::screen {
namespace {

using client::Field;

std::vector<Field> filled_in(const Form& form) {
  std::vector<Field> fields;
  fields.reserve(form.fields.size());
  for (const Form::Field& field : form.fields) {
    fields.push_back({field.label, field.type, field.input.text(), field.lead});
  }
  return fields;
}

void settle(const ClientState& state, Form& form) {
  std::vector<Field> fields = filled_in(form);
  settle_choices(state, form.command, fields);
  for (std::size_t place = 0; place < fields.size(); ++place) {
    if (is_chosen(fields[place].type)) {
      form.fields[place].input = LineInput{fields[place].start};
    }
  }
}

/// What is picked or under the cursor, if that is of the type.
std::string picked_text(const Scene& scene, Field::Type type) {
  using enum Field::Type;
  const std::optional<FormationName>& selected = scene.ui.selected;
  const Formation* formation = selected_formation(scene);
  const wire::Town* town = scene.board.town_at(scene.ui.cursor);
  switch (type) {
    case kSide: return selected ? std::string{keyword(selected->side)} : "";
    case kFormation: return selected ? client::as_typed(selected->name) : "";
    case kUnit: return formation == nullptr ? "" : client::as_typed(formation->units(0).name());
    case kTown: return town == nullptr ? "" : client::as_typed(town->name());
    case kArea: return scene.board.name(scene.ui.cursor);
    case kChoice:
    case kCard:
    case kWord:
    case kFile:
    case kList:
    case kText: break;
  }
  return "";
}

void open_form(ConsoleSession& session, const Menu::Item& item) {
  const Scene scene = session.scene();
  Form form{item.label, item.command, {}};
  for (const Field& field : item.fields) {
    const std::string picked = picked_text(scene, field.type);
    form.fields.push_back({field_label(field, scene.view.table()), field.type,
                           LineInput{picked.empty() ? field.start : picked}, field.lead});
  }
  settle(session.state(), form);
  session.ui().page = std::move(form);
}

void open_order_form(ConsoleSession& session, const std::string& title, const std::string& order) {
  open_form(session, form_item(session.state(), title, for_displayed_side(session.scene(), order)));
}

void change_choice(const ClientState& state, Form& form, bool backwards) {
  const auto place = static_cast<std::size_t>(form.row);
  const Strings choices = form_choices(state, form.command, filled_in(form), place);
  if (choices.empty()) {
    return;
  }
  form.fields[place].input =
      LineInput{next_among(choices, form.fields[place].input.text(), backwards)};
  settle(state, form);
}

/// For an item whose one field is a list that starts with every platoon in it.
void open_ticks(ConsoleSession& session, const Menu::Item& item) {
  Menu list{.title = item.fields.front().label + "?", .items = {}, .gathers = item};
  for (const std::string& typed : form_choices(session.state(), item.command, item.fields, 0)) {
    const std::string name = client::name_from_typed(typed);
    const wire::Standing* row =
        find_by(session.state().view.standings(), &wire::Standing::platoon, name);
    list.items.push_back({.label = name,
                          .help = row == nullptr ? "" : row->player(),
                          .command = typed,
                          .is_ticked = true});
  }
  session.ui().page = std::move(list);
}

}  // namespace

void choose_from(ConsoleSession& session, const Menu& menu, int row) {
  const Menu::Item item = menu.items.at(static_cast<std::size_t>(row));
  session.close_page();
  if (item.command.empty()) {
    open_battle(session, item.battle);
  } else if (item.fields.empty()) {
    session.run(item.command);
  } else if (const Field& only = item.fields.front();
             item.fields.size() == 1 && only.type == Field::Type::kList && !only.start.empty()) {
    open_ticks(session, item);
  } else {
    open_form(session, item);
  }
}

void send_ticks(ConsoleSession& session, const Menu& list) {
  Strings ticked;
  for (const Menu::Item& item : list.items) {
    if (item.is_ticked) {
      ticked.push_back(item.command);
    }
  }
  std::vector<Field> fields = list.gathers->fields;
  fields.front().start = join(ticked, ", ");
  session.run_form(list.gathers->command, fields, [&session] { session.close_page(); });
}

void open_transfer_form(ConsoleSession& session) {
  open_order_form(session, "Give a unit to another formation", "transfer");
}

void open_march_form(ConsoleSession& session) {
  open_order_form(session, "Standing order", "march");
  // With a formation picked the cursor is on it, which is nowhere to march to.
  if (Form& form = std::get<Form>(session.ui().page);
      selected_formation(session.scene()) != nullptr) {
    form.fields.back().input = LineInput{};
    form.row = 1;
  }
}

void press_in_form(ConsoleSession& session, Form& form, Key key) {
  const bool is_choice = is_chosen(form.fields.at(static_cast<std::size_t>(form.row)).type);
  if (is_choice && (key == key::kLeft || key == key::kRight || key == U' ')) {
    return change_choice(session.state(), form, key == key::kLeft);
  }
  const Outcome outcome = press_in(form, key);
  if (outcome == Outcome::kCancelled) {
    session.ui().page = {};
  }
  // A refusal leaves the form open, to be put right.
  else if (outcome == Outcome::kAccepted) {
    session.run_form(form.command, filled_in(form), [&session] { session.ui().page = {}; });
  }
}

}  // namespace vedette::screen
