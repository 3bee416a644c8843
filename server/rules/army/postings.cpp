#include "server/rules/army/postings.h"

#include <set>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "server/rules/context/army_facts.h"

namespace vedette::rules {
namespace {

std::set<std::string> folded_names(const Strings& names) {
  std::set<std::string> folded;
  for (const std::string& name : names) {
    folded.insert(fold_case(name));
  }
  return folded;
}

/// Returns a name that is not in `taken`, and adds it there.
std::string take_name(const std::string& name, std::set<std::string>& taken) {
  std::string candidate = name;
  for (int count = 2; !taken.insert(fold_case(candidate)).second; ++count) {
    const std::string suffix = fmt::format(" {}", count);
    candidate = encode(decode(name).substr(0, limits::kNameCharacters - suffix.size())) + suffix;
  }
  return candidate;
}

}  // namespace

std::string name_apart(const std::string& name, const Strings& taken) {
  std::set<std::string> folded = folded_names(taken);
  return take_name(name, folded);
}

wire::Reorganised reorganisation(const RuleContext& context, Side side,
                                 wire::Reorganised::Kind kind, const std::string& from,
                                 const std::string& to, const Strings& units) {
  std::set<std::string> taken =
      folded_names(kind == wire::Reorganised::DETACH ? Strings{} : all_units_of(context, side, to));
  wire::Reorganised change;
  change.set_side(side);
  change.set_kind(kind);
  change.set_from(from);
  change.set_to(to);
  const Formation& giver = *find_formation(context.army(side), from);
  for (const std::string& unit : units) {
    wire::Reorganised::Posting& posting = *change.add_postings();
    posting.set_unit(unit);
    posting.set_name(take_name(unit, taken));
    posting.set_sp(sp_of_unit(giver.units(), unit));
  }
  return change;
}

void post_units(RuleContext& context, Side side, wire::Reorganised::Kind kind,
                const std::string& from, const std::string& to, const Strings& units) {
  context.emit(facts::reorganised(reorganisation(context, side, kind, from, to, units)));
}

Strings all_units_of(const RuleContext& context, Side side, const std::string& formation) {
  const int number = find_formation(context.army(side), formation)->number();
  return texts_of(context.position().registers[side].formation_entry(number).unit_entries,
                  &UnitEntry::name);
}

}  // namespace vedette::rules
