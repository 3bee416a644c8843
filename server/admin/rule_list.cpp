#include "server/admin/rule_list.h"

#include "common/rulebook/chance_tables.h"
#include "common/rulebook/house_rules.h"

namespace vedette::admin {
namespace {

Json rules_of(const Mode& mode) {
  const wire::Rules usual = default_rules(mode);
  Json rules = Json::array();
  for (const HouseRule& rule : house_rules_of(mode)) {
    rules.push_back({{"key", key_of(rule)},
                     {"purpose", rule.purpose},
                     {"usual", is_list(rule) ? "" : value_of(usual, rule)},
                     {"isList", is_list(rule)},
                     {"isDuration", rule.is_duration},
                     {"unset", rule.unset},
                     {"choices", choices_of(rule)},
                     {"least", rule.range.least},
                     {"most", rule.range.most},
                     {"step", rule.range.step}});
  }
  Json tables = Json::array();
  for (const ChanceTable& table :
       mode.has_map ? chance_tables(usual) : std::vector<ChanceTable>{}) {
    tables.push_back({{"key", table.key},
                      {"purpose", table_purpose(table.key)},
                      {"rows", table.rows},
                      {"usual", table.values}});
  }
  return {{"rules", rules}, {"tables", tables}};
}

}  // namespace

Json rule_list() {
  Json modes = Json::object();
  for (const wire::Setting::Mode kind :
       {wire::Setting::MAP, wire::Setting::LADDER, wire::Setting::COMBINED}) {
    wire::Setting setting;
    setting.set_mode(kind);
    modes[std::string{mode_of(setting).keyword}] = rules_of(mode_of(setting));
  }
  return modes;
}

}  // namespace vedette::admin
