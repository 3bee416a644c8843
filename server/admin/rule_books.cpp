#include "server/admin/rule_books.h"

#include "common/rulebook/chance_tables.h"
#include "common/rulebook/house_rules.h"
#include "server/admin/string_lists.h"

namespace vedette::admin {
namespace {

HouseRuleInfo house_rule_info(const HouseRule& rule, const wire::Rules& defaults) {
  HouseRuleInfo info;
  info.set_key(key_of(rule));
  info.set_purpose(std::string{rule.purpose});
  info.set_default_value(is_list(rule) ? "" : value_of(defaults, rule));
  *info.mutable_choices() = to_repeated(choices_of(rule));
  info.set_is_list(is_list(rule));
  info.set_is_text(rule.form != HouseRule::Form::kPlain);
  info.set_unset_word(std::string{rule.unset});
  const auto [min, max, step] = rule.range;
  info.set_min(min);
  info.set_max(max);
  info.set_step(step);
  return info;
}

RuleBook rule_book_of(wire::Setting::Mode kind) {
  wire::Setting setting;
  setting.set_mode(kind);
  const ModeTraits& mode = mode_of(setting);
  const wire::Rules defaults = default_rules(mode);
  RuleBook book;
  for (const HouseRule& rule : house_rules_of(mode)) {
    *book.add_rules() = house_rule_info(rule, defaults);
  }
  if (!mode.has_map) {
    return book;
  }
  for (const ChanceTable& table : chance_tables(defaults)) {
    ChanceTableInfo& info = *book.add_tables();
    info.set_key(table.key);
    info.set_purpose(std::string{table_purpose(table.key)});
    *info.mutable_rows() = to_repeated(table.rows);
    *info.mutable_default_values() = to_repeated(table.values);
  }
  return book;
}

}  // namespace

RuleBooks describe_rule_books() {
  RuleBooks books;
  *books.mutable_map() = rule_book_of(wire::Setting::MAP);
  *books.mutable_ladder() = rule_book_of(wire::Setting::LADDER);
  *books.mutable_combined() = rule_book_of(wire::Setting::COMBINED);
  return books;
}

}  // namespace vedette::admin
