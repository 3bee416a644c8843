#include "client/screen/control/forms.h"

#include <algorithm>

#include "client/screen/control/battle_keys.h"
#include "client/screen/control/dialog_keys.h"
#include "client/screen/screen_model.h"

namespace vedette::screen {
namespace {

using client::FormField;

std::vector<FormField> filled_in(const FormDialog& form) {
  std::vector<FormField> fields;
  fields.reserve(form.fields.size());
  for (const FormDialog::Field& field : form.fields) {
    fields.push_back({field.label, field.type, field.input.text(), field.prefix});
  }
  return fields;
}

void settle(const ClientState& state, FormDialog& form) {
  std::vector<FormField> fields = filled_in(form);
  settle_choices(state, form.command, fields);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    if (is_chosen(fields[index].type)) {
      form.fields[index].input = LineInput{fields[index].value};
    }
  }
}

/// Returns the name of whatever of that type is selected or under the cursor, or nothing.
std::string picked_text(const ScreenModel& model, FormField::Type type) {
  using enum FormField::Type;
  const std::optional<FormationName>& selected = model.ui.selected;
  const Formation* formation = selected_formation(model);
  const wire::Town* town = model.board.town_at(model.ui.cursor);
  switch (type) {
    case kSide: return selected ? typed_keyword(model.board.setting(), selected->side) : "";
    case kFormation: return selected ? client::as_typed(selected->name) : "";
    case kUnit: return formation == nullptr ? "" : client::as_typed(formation->units(0).name());
    case kTown: return town == nullptr ? "" : client::as_typed(town->name());
    case kArea: return model.board.name(model.ui.cursor);
    case kChoice:
    case kCard:
    case kWord:
    case kFile:
    case kList:
    case kText: break;
  }
  return "";
}

void open_form(ConsoleSession& session, const MenuDialog::Item& item) {
  const ScreenModel model = session.model();
  FormDialog form{item.label, item.command, {}};
  for (const FormField& field : item.fields) {
    const std::string picked = picked_text(model, field.type);
    form.fields.push_back({field_label(field, model.view.table()), field.type,
                           LineInput{picked.empty() ? field.value : picked}, field.prefix});
  }
  settle(session.state(), form);
  session.ui().page = std::move(form);
}

void open_order_form(ConsoleSession& session, const std::string& title, const std::string& order) {
  open_form(session, form_item(session.state(), title, for_displayed_side(session.model(), order)));
}

void change_choice(const ClientState& state, FormDialog& form, bool backwards) {
  const auto index = static_cast<std::size_t>(form.row);
  const Strings choices = form_choices(state, form.command, filled_in(form), index);
  if (choices.empty()) {
    return;
  }
  form.fields[index].input =
      LineInput{next_among(choices, form.fields[index].input.text(), backwards)};
  settle(state, form);
}

/// Opens a checklist for an item whose one field is a list that starts with every platoon in it.
void open_ticks(ConsoleSession& session, const MenuDialog::Item& item) {
  MenuDialog list{.title = item.fields.front().label + "?", .items = {}, .checklist_for = item};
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

void choose_from(ConsoleSession& session, const MenuDialog& menu, int row) {
  const MenuDialog::Item item = menu.items.at(static_cast<std::size_t>(row));
  session.close_page();
  if (item.command.empty()) {
    open_battle(session, item.battle);
  } else if (item.fields.empty()) {
    session.run(item.command);
  } else if (const FormField& only = item.fields.front(); item.fields.size() == 1 &&
                                                          only.type == FormField::Type::kList &&
                                                          !only.value.empty()) {
    open_ticks(session, item);
  } else {
    open_form(session, item);
  }
}

void send_ticks(ConsoleSession& session, const MenuDialog& list) {
  Strings ticked;
  for (const MenuDialog::Item& item : list.items) {
    if (item.is_ticked) {
      ticked.push_back(item.command);
    }
  }
  std::vector<FormField> fields = list.checklist_for->fields;
  fields.front().value = join(ticked, ", ");
  session.run_form(list.checklist_for->command, fields, [&session] { session.close_page(); });
}

void open_transfer_form(ConsoleSession& session) {
  open_order_form(session, "Give a unit to another formation", "transfer");
}

void open_march_form(ConsoleSession& session) {
  open_order_form(session, "Standing order", "march");
  // With a formation picked the cursor is on it, which is nowhere to march to.
  if (auto& form = std::get<FormDialog>(session.ui().page);
      selected_formation(session.model()) != nullptr) {
    form.fields.back().input = LineInput{};
    form.row = 1;
  }
}

void press_in_form(ConsoleSession& session, FormDialog& form, Key key) {
  const bool is_choice = is_chosen(form.fields.at(static_cast<std::size_t>(form.row)).type);
  if (is_choice && (key == key::kLeft || key == key::kRight || key == U' ')) {
    return change_choice(session.state(), form, key == key::kLeft);
  }
  const DialogOutcome outcome = press_in(form, key);
  if (outcome == DialogOutcome::kCancelled) {
    session.ui().page = {};
  }
  // A refusal leaves the form open, to be put right.
  else if (outcome == DialogOutcome::kAccepted) {
    session.run_form(form.command, filled_in(form), [&session] { session.ui().page = {}; });
  }
}

}  // namespace vedette::screen
